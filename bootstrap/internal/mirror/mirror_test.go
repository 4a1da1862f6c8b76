package mirror_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/mirror"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/swiftstore"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/openstacktest"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func TestMain(m *testing.M) {
	testenv.NoOpenStack()
	m.Run()
}

func TestRemoveTakesOnlyWhatWasPublished(t *testing.T) {
	program := "c-bin/" + strings.Repeat("0a", 32)
	for name, test := range map[string]struct{ objects, left []string }{
		"never made":       {},
		"only programs":    {objects: []string{program}},
		"somebody's files": {objects: []string{program, "c-bin/diary"}, left: []string{"c-bin/diary"}},
	} {
		cloud := openstacktest.New(t)
		cloud.Operate(t)
		for _, object := range test.objects {
			cloud.Set(object, "content")
		}
		s, err := swiftstore.Open("swift://state/c", func(ctx context.Context) (*osclient.Client, error) { return osclient.Connect(ctx, osclient.Options{}) })
		if err != nil {
			t.Fatal(err)
		}
		cluster := &complete.Cluster{Name: "c"}
		cluster.Spec.CloudProvider = api.OpenStack
		m, err := mirror.Of(t.Context(), s, cluster)
		if err == nil {
			err = m.Remove(t.Context())
		}
		left := slices.Sorted(maps.Keys(cloud.Objects()))
		if err != nil || !slices.Equal(left, test.left) || len(cloud.Containers()) != len(test.left) {
			t.Errorf("%s: got %v, with %q left in %q", name, err, left, cloud.Containers())
		}
	}
}
