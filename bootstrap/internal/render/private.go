package render

import (
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
)

// Private reports whether the group's user data holds text that not everyone may read.
func (g Group) Private() bool {
	return g.Config.Networking.EgressProxy.HasPassword() || privateBootConfig(g.Group)
}

// privateBootConfig can hold only for a bastion or a worker of an outside control plane, whose boot config has its whole nodeupconfig.
func privateBootConfig(g *complete.Group) bool {
	inline := g.Role == api.RoleBastion || g.Config.Outside() != nil
	return inline && (g.Config.Networking.EgressProxy.HasPassword() || slices.ContainsFunc(g.Config.FileAssets, api.FileAsset.Private))
}
