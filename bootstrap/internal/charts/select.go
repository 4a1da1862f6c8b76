package charts

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// ownSuffix ends the addon's name of a user's chart.
const ownSuffix = ".charts.slipway"

// Select returns a cluster's charts in the order of its channel: the rows that it asks for, then the user's.
func Select(c *complete.Cluster, opts manifest.Options) (releases []Release, warnings, problems strict.Problems) {
	if c.Outside() {
		return nil, nil, nil
	}
	s := selection{Cluster: c}
	for _, row := range Table {
		if row.Wanted(c) {
			s.addRow(row)
		}
	}
	for i, chart := range c.Slipway.Charts {
		s.addOwn(chart, entryPath(i))
	}
	s.checkNetwork(opts)
	return s.releases, s.warnings, s.problems
}

type selection struct {
	*complete.Cluster
	releases           []Release
	warnings, problems strict.Problems
}

func entryPath(i int) strict.Path { return strict.Path("spec.charts").Index(i) }

func rowNamed(name string) (Row, bool) {
	if i := slices.IndexFunc(Table, func(r Row) bool { return r.Name == name }); i >= 0 {
		return Table[i], true
	}
	return Row{}, false
}

func (s *selection) addRow(row Row) {
	var change manifest.Chart
	origin := s.Problemf(row.Field, "")
	if i := slices.IndexFunc(s.Slipway.Charts, func(c manifest.Chart) bool { return c.Name == row.Name }); i >= 0 {
		change, origin = s.Slipway.Charts[i], s.SlipwayHeader.Problemf(entryPath(i), "")
	}
	release := Release{Addon: row.Addon, NeedsRollingUpdate: row.NeedsRollingUpdate, OnHostNetwork: row.OnHostNetwork, Network: row.isNetwork(), Origin: origin}
	if change.Off() {
		if release.Network {
			s.warnings = append(s.warnings, release.Problemf("%s is the pod network: with its chart off, a running cluster loses it, "+
				"and no node becomes Ready until you install it yourself", row.Name))
		}
		return
	}

	settings := Context{Cluster: s.Cluster, ChartVersion: cmp.Or(change.Version, row.Versions[s.Version.Minor]), Repository: row.Repository}
	release.Values = row.Values(&settings)
	s.warnings, s.problems = append(s.warnings, settings.warnings...), append(s.problems, settings.problems...)
	change.Name, change.Version = row.Name, cmp.Or(change.Version, settings.ChartVersion)
	if change.Version == "" {
		s.problems = append(s.problems, release.Problemf("Slipway knows no version of the chart %s for Kubernetes 1.%d: "+
			"choose one in the Slipway document, with charts: [{name: %[1]s, version: ...}]", row.Name, s.Version.Minor))
	}
	change.Repository, change.Chart = cmp.Or(change.Repository, settings.Repository), cmp.Or(change.Chart, row.Chart)
	change.Namespace = cmp.Or(change.Namespace, row.Namespace)
	s.add(release, change)
}

func (s *selection) addOwn(chart manifest.Chart, at strict.Path) {
	refuse := func(format string, args ...any) {
		s.problems = append(s.problems, s.SlipwayHeader.Problemf(at, format, args...))
	}
	switch row, builtIn := rowNamed(chart.Name); {
	case builtIn && (row.Wanted(s.Cluster) || chart.Off()):
	case builtIn && chart.Chart == "":
		// What was left behind by a change of network must not install a second one.
		refuse("nothing in the Cluster asks for the built-in chart %s: remove this entry, "+
			"or make it a chart of your own by giving chart, repository and version", chart.Name)
	case chart.Repository == "" || chart.Version == "":
		var names []string
		for _, row := range Table {
			names = append(names, row.Name)
		}
		hint := strict.Suggest(chart.Name, slices.DeleteFunc(names, func(name string) bool { return name == chart.Name }))
		refuse("%s changes no built-in chart, so it needs a repository and a version%s", chart.Name, hint)
	case !chart.Off():
		s.add(Release{Addon: chart.Name + ownSuffix, Network: chart.Name == s.plugin(), Origin: s.SlipwayHeader.Problemf(at, "")}, chart)
	}
}

func (s *selection) add(r Release, chart manifest.Chart) {
	r.Name, r.Namespace = chart.Name, cmp.Or(chart.Namespace, metav1.NamespaceSystem)
	r.Source = Source{chart.Repository, cmp.Or(chart.Chart, chart.Name), chart.Version}
	r.Digest, r.UserValues = chart.SHA256, chart.Values
	r.Kubernetes, r.Registries, r.ImagePins = s.Version, s.Spec.Assets, s.Slipway.Assets.Digests
	s.releases = append(s.releases, r)
}

// plugin is the key of a pod network that needs an addon, or "".
func (s *selection) plugin() string {
	if network := s.Spec.Networking; !network.UsesKubenet() && network.CNI == nil {
		return network.Chosen()[0]
	}
	return ""
}

// checkNetwork refuses a pod network that nothing would install.
func (s *selection) checkNetwork(opts manifest.Options) {
	name := s.plugin()
	if name != "kindnet" && name != "kuberouter" || s.Slipway.HasChart(name) {
		return
	}
	at := strict.Path("spec.networking").Field(name)
	const cause = "Slipway has no chart for this pod network, so no node would become Ready"
	if opts.IgnoreUnsupported {
		s.warnings = append(s.warnings, s.Problemf(at, cause+" until you install it yourself; hosts are set up for it"))
		return
	}
	s.problems = append(s.problems, s.Problemf(at, cause+": choose another, add a chart named %s to the Slipway document, "+
		"or pass --ignore-unsupported and install it yourself", name))
}
