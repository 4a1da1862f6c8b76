package complete

import (
	"cmp"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// proxy adds the cluster's own names and ranges to what bypasses the egress proxy.
func (c *completer) proxy() {
	spec := &c.Spec
	if spec.EgressProxy == nil {
		return
	}
	proxy := *spec.EgressProxy
	if u, err := url.Parse(proxy.URL()); err == nil && u.User != nil {
		c.warn(&c.Header, "spec.egressProxy.httpProxy.host",
			"holds a credential, which anyone who can read a host's user data or config will see; admit the hosts by address instead")
	}

	direct := strings.Fields(strings.ReplaceAll(proxy.Excludes, ",", " "))
	add := func(entries ...string) {
		for _, entry := range entries {
			if entry != "" && !slices.Contains(direct, entry) {
				direct = append(direct, entry)
			}
		}
	}
	add("127.0.0.1", "localhost", c.written.Cluster.Spec.ClusterDNSDomain, spec.MasterPublicName, c.Name)
	// A range of /0 only turns masquerading off, and is no wish to bypass the proxy.
	if space := spec.NonMasqueradeCIDR; space.Bits() > 0 {
		add(space.Addr().Next().String(), space.String())
	}
	if !c.Metal() {
		add("169.254.169.254")
		if metadata, err := url.Parse(cmp.Or(c.Slipway.OpenStack.MetadataEndpoint, c.Slipway.AWS.Endpoints.Metadata)); err == nil {
			add(metadata.Hostname())
		}
	}
	networks := append([]netip.Prefix{spec.NetworkCIDR}, spec.AdditionalNetworkCIDRs...)
	if !spec.NetworkCIDR.IsValid() {
		for _, subnet := range spec.Subnets {
			networks = append(networks, subnet.CIDR)
		}
	}
	for _, network := range networks {
		if network.IsValid() {
			add(network.String())
		}
	}
	for _, address := range c.Addresses() {
		add(address.String())
	}
	proxy.Excludes = strings.Join(direct, ",")
	spec.EgressProxy = &proxy
}
