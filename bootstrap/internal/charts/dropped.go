package charts

import (
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// Dropped returns the name of the chart that an addon of the stored channel came from,
// if the manifests neither ask for it nor switch it off.
func Dropped(addon string, releases []Release, entries []manifest.Chart) (name string, dropped bool) {
	name, fromChart := strings.CutSuffix(addon, ownSuffix)
	if i := slices.IndexFunc(Table, func(r Row) bool { return r.Addon == addon }); i >= 0 {
		name, fromChart = Table[i].Name, true
	}
	return name, fromChart &&
		!slices.ContainsFunc(releases, func(r Release) bool { return r.Addon == addon }) &&
		!slices.ContainsFunc(entries, func(c manifest.Chart) bool { return c.Name == name && c.Off() })
}
