package channel

import (
	"log/slog"

	"github.com/blang/semver/v4"
)

// Select keeps one entry of each name. Of those that suit the server, each takes
// the place of the one before if it Replaces it. It asks for the server's
// version only if an entry depends on it.
func Select(channels []Channel, serverVersion func() (semver.Version, error), log *slog.Logger) ([]Addon, error) {
	var entries, selected []Addon
	for _, channel := range channels {
		entries = append(entries, channel.Addons...)
	}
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
			if first := selected[place]; entry.Variant().Replaces(first.Variant()) {
				selected[place] = entry
			} else if entry.Variant() == first.Variant() && entry.ManifestHash == "" && (entry.Manifest != first.Manifest || entry.Channel.ID() != first.Channel.ID()) {
				log.Warn("skipping an entry that nothing tells from an earlier one: give it a name or an id of its own", "addon", entry.Name, "channel", entry.Channel)
			}
			continue
		}
		places[entry.Name] = len(selected)
		selected = append(selected, entry)
	}
	return selected, nil
}
