package render

import (
	"fmt"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
)

func (r *renderer) bootConfig(g *complete.Group, config []byte, hash api.ConfigHash) api.BootConfig {
	c := r.Cluster
	boot := api.BootConfig{
		CloudProvider:     c.Spec.CloudProvider,
		ClusterName:       c.Name,
		InstanceGroupName: g.Name,
		InstanceGroupRole: g.Role,
		NodeupConfigHash:  hash,
		Slipway:           &api.BootExtension{Version: api.FormatVersion, MetadataEndpoint: c.Slipway.OpenStack.MetadataEndpoint},
	}
	if readsPartOfStore(c, g) {
		boot.Slipway.Store = c.Spec.ConfigBase
	}
	switch {
	case c.Outside():
		boot.Slipway.NodeupConfig, boot.APIServerIPs = string(config), c.Addresses()
		if len(c.Slipway.Assets.HostBinaries) == 0 {
			boot.Slipway.Store = c.Spec.ConfigBase
		}
	case g.Role == api.RoleBastion:
		boot.Slipway.NodeupConfig = string(config)
	case g.Role == api.RoleControlPlane:
		boot.ConfigBase, boot.APIServerIPs = c.Spec.ConfigBase, c.Addresses()
	default:
		boot.APIServerIPs = c.Addresses()
		boot.ConfigServer = &api.ConfigServer{CACertificates: string(r.Keysets[api.KubernetesCA].Bundle())}
		if boot.Slipway.Store == "" {
			boot.ConfigServer.Servers = joinURLs(c)
		}
		if len(boot.APIServerIPs) > 0 || boot.Slipway.Store != "" {
			boot.ConfigServer.TLSServerName = api.JoinName(c.Name)
		}
	}
	return boot
}

// readsPartOfStore holds for the hosts whose role may read bin/ and endpoints.json, and no more.
func readsPartOfStore(c *complete.Cluster, g *complete.Group) bool {
	return c.Spec.CloudProvider == api.AWS && c.OnS3() && g.Role != api.RoleControlPlane
}

// joinURLs locate the join service: by address where those are known, and else by name.
func joinURLs(c *complete.Cluster) []string {
	var urls []string
	for _, address := range c.Addresses() {
		urls = append(urls, api.JoinURL(address))
	}
	if len(urls) == 0 {
		urls = append(urls, fmt.Sprintf("https://%s:%d/", api.JoinName(c.Name), api.JoinPort))
	}
	return urls
}
