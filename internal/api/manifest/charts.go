package manifest

import (
	"encoding/json"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Chart changes the built-in Helm chart of the same name, or else adds one of the user's.
type Chart struct {
	Name string `json:"name"`
	// Enabled is true by default.
	Enabled    *bool  `json:"enabled,omitempty"`
	Repository string `json:"repository,omitempty"`
	// Chart is the name in the repository, where that is not Name.
	Chart   string `json:"chart,omitempty"`
	Version string `json:"version,omitempty"`
	// SHA256 is the archive's.
	SHA256    api.Digest `json:"sha256,omitzero"`
	Namespace string     `json:"namespace,omitempty"`
	// Values is a JSON object, or empty.
	Values json.RawMessage `json:"values,omitempty"`
}

// Off reports whether the chart is switched off.
func (c Chart) Off() bool { return c.Enabled != nil && !*c.Enabled }

// HasChart reports whether the document adds a chart, by its name or by that in its repository.
func (s SlipwaySpec) HasChart(name string) bool {
	return slices.ContainsFunc(s.Charts, func(c Chart) bool { return !c.Off() && (c.Name == name || c.Chart == name) })
}

// maxChartName leaves room for a suffix in the addon's name, which becomes an annotation's.
const maxChartName = 48

var chartName = regexp.MustCompile(`^[A-Za-z0-9][\w.-]*$`)

func checkCharts(c api.Checker, charts []Chart) {
	names := distinct[string]{}
	for i, chart := range charts {
		at := strict.Path("spec.charts").Index(i)
		if c.Required(at.Field("name"), chart.Name) {
			checkLabel(c, at.Field("name"), chart.Name, maxChartName)
			names.check(c, at.Field("name"), chart.Name)
		}
		if chart.Namespace != "" {
			checkLabel(c, at.Field("namespace"), chart.Namespace, validation.DNS1123LabelMaxLength)
		}
		if chart.Repository != "" {
			checkChartRepository(c, at.Field("repository"), chart.Repository)
			charts[i].Repository = strings.TrimRight(chart.Repository, "/")
		}
		if chart.Chart != "" && !chartName.MatchString(chart.Chart) {
			c.Reportf(at.Field("chart"), "want only the chart's name, found %s: the rest belongs in repository", strict.Quote(chart.Chart))
		}
		if _, err := semver.Parse(strings.TrimPrefix(chart.Version, "v")); err != nil && chart.Version != "" {
			c.Reportf(at.Field("version"), "want one exact version, as major.minor.patch, found %s", strict.Quote(chart.Version))
		}
		if len(chart.Values) > 0 && chart.Values[0] != '{' {
			c.Reportf(at.Field("values"), "want a mapping, as in a values.yaml; not its text or its file name")
		}
	}
}

func checkLabel(c api.Checker, at strict.Path, name string, limit int) {
	if len(name) > limit || len(validation.IsDNS1123Label(name)) > 0 {
		c.Reportf(at, "want up to %d lower-case letters, digits and '-', found %s", limit, strict.Quote(name))
	}
}

func checkChartRepository(c api.Checker, at strict.Path, raw string) {
	if !strings.HasPrefix(raw, "file:///") {
		if strings.HasPrefix(raw, "file:") || strings.IndexAny(raw, "/.~") == 0 {
			c.Reportf(at, "a folder needs three slashes and an absolute path, as in file:///srv/charts")
			return
		} else if !c.URL(at, raw, "https", "http", "oci") {
			return
		}
	}
	switch u, err := url.Parse(raw); {
	case err != nil:
		c.Reportf(at, "not a URL: write a %% as %%25")
	case u.User != nil || strings.ContainsAny(raw, "?#"):
		c.Reportf(at, "must hold no user, password or query, because the store keeps the manifests: "+
			"for a private chart, use a registry after `docker login`, or a file:/// folder")
	case path.Base(u.Path) == "index.yaml" || path.Ext(u.Path) == ".tgz":
		c.Reportf(at, "want the repository itself: leave out /%s", path.Base(u.Path))
	}
}
