// Package charts decides which Helm charts a cluster gets, at which versions
// and with which values. It does no I/O, and knows nothing of a chart's content.
package charts

import (
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Row is a chart that Slipway installs when a cluster's manifest asks for it.
type Row struct {
	// Name is the release's name, by which the Slipway document changes the row.
	// A pod network's is its key in spec.networking.
	Name string
	// Addon is the name in the channel. Changing it would remove the addon from running clusters.
	Addon string
	// Field is the setting of the Cluster that asks for the chart.
	Field strict.Path

	Repository, Chart, Namespace string
	// Versions has the chart's version for each minor version of Kubernetes.
	Versions map[uint64]string
	// NeedsRollingUpdate names the nodes that a change makes out of date.
	NeedsRollingUpdate string
	// OnHostNetwork names a Deployment that needs the metadata service, if its chart has no value for that.
	OnHostNetwork string

	Wanted func(*complete.Cluster) bool
	Values func(*Context) Values
}

func (r Row) isNetwork() bool { return strings.HasPrefix(string(r.Field), "spec.networking.") }

// Values are laid over a chart's own. They may hold whatever encoding/json
// marshals, and nil deletes a default.
type Values = map[string]any

// Context is what a row makes its values from.
type Context struct {
	*complete.Cluster
	// ChartVersion and Repository may be changed by the row, unless the Slipway document has set them.
	ChartVersion, Repository string

	warnings, problems strict.Problems
}

// Refuse reports a field of the Cluster that the chart can't honour.
func (c *Context) Refuse(path strict.Path, format string, args ...any) {
	c.problems = append(c.problems, c.Problemf(path, format, args...))
}

// Warn reports a field of the Cluster that can't have its full effect.
func (c *Context) Warn(path strict.Path, format string, args ...any) {
	c.warnings = append(c.warnings, c.Problemf(path, format, args...))
}
