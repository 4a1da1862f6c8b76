package api

import (
	"net/netip"
	"net/url"
	"strings"

	"github.com/slipway-k8s/slipway/internal/strict"
)

// The keys of a server's metadata by which the join service knows it. They are kOps'.
const (
	NovaClusterKey = "KubernetesCluster"
	NovaGroupKey   = "KopsInstanceGroup"
	NovaRoleKey    = "KopsRole"
)

// MetadataAddress is where a metadata service of the form http://ADDRESS[:PORT] listens.
func MetadataAddress(endpoint string) (netip.AddrPort, bool) {
	u, err := url.Parse(endpoint)
	if err != nil || strings.TrimSuffix(endpoint, "/") != "http://"+u.Host {
		return netip.AddrPort{}, false
	}
	if u.Port() == "" {
		u.Host += ":80"
	}
	address, err := netip.ParseAddrPort(u.Host)
	return address, err == nil && address.Addr().Zone() == ""
}

// MetadataEndpoint reports a metadata service that is set and has no address,
// without which a firewall couldn't keep pods from it.
func (c Checker) MetadataEndpoint(path strict.Path, endpoint string) {
	if _, ok := MetadataAddress(endpoint); !ok && endpoint != "" {
		c.Reportf(path, "want http://ADDRESS or http://ADDRESS:PORT, with an IP address and no path")
	}
}
