package charts_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/bootstrap/internal/helm"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/internal/testenv/chartcases"
)

// realChart is a release, and its maker's archive.
type realChart struct {
	charts.Release
	archive []byte
}

// eachRealChart runs a test once for each version of a chart and each set of values that the cases give it.
func eachRealChart(t *testing.T, test func(*testing.T, realChart)) {
	seen := map[string]bool{}
	for _, c := range slices.Concat(chartcases.Plain, chartcases.Tuned) {
		for _, minor := range chartcases.Minors {
			for _, release := range releasesOf(t, c, minor) {
				key := release.Source.String() + encoded(t, release.Values)
				if seen[key] {
					continue
				}
				seen[key] = true
				file := release.Source.Chart + "-" + release.Source.Version
				t.Run(fmt.Sprintf("%s/%s/1.%d", c.Name, file, minor), func(t *testing.T) {
					archive, err := os.ReadFile(testenv.Peer(t, "charts/"+file+".tgz"))
					if err != nil {
						t.Fatal(err)
					}
					test(t, realChart{release, archive})
				})
			}
		}
	}
}

func (c realChart) render(t *testing.T) (*helm.Output, []byte, error) {
	out, err := helm.Render(t.Context(), c.archive, c.Release, nil)
	if err != nil {
		return nil, nil, err
	}
	text, err := helm.Encode(out.Objects)
	return out, text, err
}

func (c realChart) mustRender(t *testing.T) (*helm.Output, []byte) {
	t.Helper()
	out, text, err := c.render(t)
	if err != nil {
		t.Fatal(err)
	}
	return out, text
}

func TestRealChartsHoldNoSecretAndNeverChange(t *testing.T) {
	eachRealChart(t, func(t *testing.T, c realChart) {
		out, first := c.mustRender(t)
		if _, second := c.mustRender(t); !bytes.Equal(first, second) {
			t.Error("two renderings differ")
		}
		if len(out.Objects) == 0 || out.UnknownValues != nil || out.Warnings != nil {
			t.Errorf("%d objects, the unknown values %q and the warnings %q", len(out.Objects), out.UnknownValues, out.Warnings)
		}
		onHostNetwork := c.OnHostNetwork == ""
		for _, object := range out.Objects {
			if kind := object.GetKind(); kind == "Secret" || kind == "StorageClass" {
				t.Errorf("it has the %s %s", kind, object.GetName())
			}
			if set, _, _ := unstructured.NestedBool(object.Object, "spec", "template", "spec", "hostNetwork"); set && object.GetName() == c.OnHostNetwork {
				onHostNetwork = true
			}
		}
		if !onHostNetwork {
			t.Errorf("it has no %s on its host's network", c.OnHostNetwork)
		}
	})
}

// Helm ignores a value that no template reads. So each is given another, which must show or be refused.
func TestRealChartsReadEveryValue(t *testing.T) {
	read := map[string]bool{}
	eachRealChart(t, func(t *testing.T, c realChart) {
		c.Values = decoded(t, encoded(t, c.Values))
		_, whole := c.mustRender(t)
		eachLeaf(c.Values, "", func(path string, in tree, key string) {
			id := c.Source.String() + " " + path
			if read[id] {
				return
			}
			switch value := in[key].(type) {
			case bool:
				in[key] = !value
			case float64:
				in[key] = value + 1
			case string:
				in[key] = value + "1"
			case []any:
				in[key] = append(slices.Clone(value), value[0])
			}
			_, changed, err := c.render(t)
			if read[id] = err != nil || !bytes.Equal(whole, changed); !read[id] {
				t.Errorf("the chart doesn't read %s", path)
			}
		})
	})
}
