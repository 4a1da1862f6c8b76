package charts

import (
	"github.com/blang/semver/v4"

	"github.com/slipway-k8s/slipway/internal/strict"
)

// follow takes the chart's version from a field that names the program's release.
func (c *Context) follow(field strict.Path, version, oldest string) {
	if version == "" {
		return
	}
	if isBefore(version, oldest) {
		c.Refuse(field, "the oldest release that Slipway sets up is %s: name a later one, or remove this for %s", oldest, c.ChartVersion)
	}
	c.ChartVersion = version
}

// isBefore is false if either is no version, which is reported elsewhere.
func isBefore(version, other string) bool {
	a, errA := semver.ParseTolerant(version)
	b, errB := semver.ParseTolerant(other)
	a.Pre = nil
	return errA == nil && errB == nil && a.LT(b)
}
