package manifest

import (
	"slices"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Bake holds the settings for golden images.
type Bake struct {
	// Include names the hooks and file assets that may be in an image. Any other may hold a secret.
	Include []string `json:"include,omitempty"`
}

// Of keeps the names that a group has, so that the others' user data doesn't change with them.
func (b Bake) Of(config *api.NodeupConfig) []string {
	var names []string
	for _, name := range b.Include {
		if slices.ContainsFunc(slices.Concat(config.Hooks...), func(h api.Hook) bool { return h.Name == name }) ||
			slices.ContainsFunc(config.FileAssets, func(f api.FileAsset) bool { return f.Name == name }) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (l *loader) checkBake(c api.Checker, bake Bake) {
	if l.Cluster == nil {
		return
	}
	hooks, files := l.Cluster.Spec.Hooks, l.Cluster.Spec.FileAssets
	for _, group := range l.Groups {
		hooks, files = slices.Concat(hooks, group.Spec.Hooks), slices.Concat(files, group.Spec.FileAssets)
	}
	for i, name := range bake.Include {
		isFile := func(f FileAsset) bool { return f.Name == name }
		known := slices.ContainsFunc(files, isFile) || slices.ContainsFunc(hooks, func(h Hook) bool { return h.Name == name })
		switch path := strict.Path("spec.bake.include").Index(i); {
		case name == "" || !known && !l.partial:
			c.Reportf(path, "no hook or file asset is named %s", strict.Quote(name))
		case slices.ContainsFunc(files, func(f FileAsset) bool { return isFile(f) && f.Secret() }):
			c.Reportf(path, "only its owner may read the file asset %s, so it counts as a secret, and no image holds one", strict.Quote(name))
		}
	}
}
