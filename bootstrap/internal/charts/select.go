package charts

import (
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Select returns a cluster's charts, in the order of its channel.
func Select(c *complete.Cluster, _ manifest.Options) (releases []Release, warnings, problems strict.Problems) {
	for _, row := range Table {
		if !row.Wanted(c) {
			continue
		}
		settings := Context{Cluster: c, ChartVersion: row.Versions[c.Version.Minor]}
		values := row.Values(&settings)
		warnings, problems = append(warnings, settings.warnings...), append(problems, settings.problems...)
		releases = append(releases, Release{
			Name: row.Name, Addon: row.Addon, Namespace: row.Namespace, Values: values,
			Source:     Source{row.Repository, row.Chart, settings.ChartVersion},
			Kubernetes: c.Version, Registries: c.Spec.Assets,
			NeedsRollingUpdate: row.NeedsRollingUpdate, Network: row.isNetwork(), Origin: c.Problemf(row.Field, ""),
		})
	}
	return releases, warnings, problems
}
