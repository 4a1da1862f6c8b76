package manifest

import (
	"slices"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// checkChannels refuses the entries of spec.addons that no control plane could read.
func checkChannels(c api.Checker, addons []Addon) {
	for i, addon := range addons {
		path := strict.Path("spec.addons").Index(i).Field("manifest")
		if _, err := api.ParseChannelURL(addon.Manifest); err != nil {
			c.Reportf(path, "%v", err)
		} else if first := slices.Index(addons, addon); first < i {
			c.Reportf(path, "repeats spec.addons[%d]", first)
		}
	}
}
