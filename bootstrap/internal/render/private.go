package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
)

// Private reports whether the group's user data holds text that not everyone may read.
func (g Group) Private() bool { return hasProxyPassword(g.Group) || privateBootConfig(g.Group) }

// privateBootConfig can hold only for a bastion, whose boot config has its whole nodeupconfig.
func privateBootConfig(g *complete.Group) bool {
	return g.Role == api.RoleBastion && (hasProxyPassword(g) || slices.ContainsFunc(g.Config.FileAssets, isPrivate))
}

func hasProxyPassword(g *complete.Group) bool {
	proxy := g.Config.Networking.EgressProxy
	return proxy != nil && strings.Contains(proxy.URL(), "@")
}

func isPrivate(asset api.FileAsset) bool {
	mode, err := strconv.ParseUint(cmp.Or(asset.Mode, "0440"), 8, 12)
	return err != nil || mode&0o004 == 0
}
