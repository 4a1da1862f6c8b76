package channel

import (
	"log/slog"

	"github.com/blang/semver/v4"
)

// Select keeps one entry of each name: the last that suits the server, in the
// place of the first. It asks for the server's version only if an entry depends on it.
func Select(entries []Addon, serverVersion func() (semver.Version, error), log *slog.Logger) ([]Addon, error) {
	var selected []Addon
	places := map[string]int{}
	for _, entry := range entries {
		if entry.KubernetesVersion != "" {
			suits, err := semver.ParseRange(entry.KubernetesVersion)
			if err != nil {
				log.Warn("skipping an entry whose kubernetesVersion is not a range", "addon", entry.Name, "cause", err)
				continue
			}
			version, err := serverVersion()
			if err != nil {
				return nil, err
			}
			// A release candidate, or a vendor's build, counts as its release.
			version.Pre = nil
			if !suits(version) {
				continue
			}
		}
		if place, seen := places[entry.Name]; seen {
			selected[place] = entry
			continue
		}
		places[entry.Name] = len(selected)
		selected = append(selected, entry)
	}
	return selected, nil
}
