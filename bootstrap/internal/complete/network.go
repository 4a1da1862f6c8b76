package complete

import (
	"cmp"
	"encoding/binary"
	"net/netip"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// sharedSpace is RFC 6598's range, which few networks use for hosts.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

var (
	defaultServices = netip.MustParsePrefix("100.64.0.0/13")
	defaultVPC      = netip.MustParsePrefix("172.20.0.0/16")
)

const dnsOffset = 10

// network fills in the ranges. Pods get the second half of nonMasqueradeCIDR.
func (c *completer) network() {
	spec := &c.Spec
	if spec.Networking == (manifest.Networking{}) {
		spec.Networking.Kubenet = &struct{}{}
	}
	if spec.CloudProvider == api.AWS && !spec.NetworkCIDR.IsValid() && spec.NetworkID == "" &&
		!slices.ContainsFunc(spec.Subnets, func(s manifest.Subnet) bool { return s.CIDR.IsValid() && !defaultVPC.Overlaps(s.CIDR) }) {
		spec.NetworkCIDR = defaultVPC
		if spec.Networking.AmazonVPC != nil {
			spec.NonMasqueradeCIDR = cmp.Or(spec.NonMasqueradeCIDR, defaultVPC)
		}
	}
	if !c.Metal() {
		c.subnets()
	}
	if spec.Networking.External != nil && c.Metal() && !c.Outside() {
		c.warn(&c.Header, "spec.networking.external", "on metal this is the same as kubenet: protokube makes the routes")
	}

	spec.NonMasqueradeCIDR = cmp.Or(spec.NonMasqueradeCIDR, sharedSpace)
	space := spec.NonMasqueradeCIDR.Masked()
	if space.Bits() == 0 {
		space = sharedSpace
	}
	if !spec.NonMasqueradeCIDR.Addr().Is4() || space.Bits() > 24 {
		c.refuse(&c.Header, "spec.nonMasqueradeCIDR", "must be an IPv4 range no smaller than a /24")
		return
	}
	// The components' own settings stand in for the cluster's, so that all agree.
	if server := spec.KubeAPIServer; server != nil {
		c.adopt(&spec.ServiceClusterIPRange, "spec.kubeAPIServer.serviceClusterIPRange", server.ServiceClusterIPRange)
	}
	if manager := spec.KubeControllerManager; manager != nil {
		c.adopt(&spec.PodCIDR, "spec.kubeControllerManager.clusterCIDR", manager.ClusterCIDR)
	}
	spec.ServiceClusterIPRange = cmp.Or(spec.ServiceClusterIPRange, defaultServices)
	spec.PodCIDR = cmp.Or(spec.PodCIDR,
		netip.PrefixFrom(offset(space.Addr(), 1<<(31-space.Bits())), space.Bits()+1))

	services := spec.ServiceClusterIPRange.Masked()
	if !services.Addr().Is4() || services.Bits() > 28 {
		c.refuse(&c.Header, "spec.serviceClusterIPRange", "must be an IPv4 range no smaller than a /28")
		return
	}
	c.DNSAddress = offset(services.Addr(), dnsOffset)
	c.refuseOverlaps()
}

func (c *completer) adopt(clusters *netip.Prefix, path strict.Path, text string) {
	if text == "" {
		return
	}
	prefix, err := netip.ParsePrefix(text)
	switch {
	case err != nil:
		c.refuse(&c.Header, path, "%s is not a range such as 10.0.0.0/16", strict.Quote(text))
	case clusters.IsValid() && *clusters != prefix:
		c.refuse(&c.Header, path, "differs from the cluster's range, %s", clusters)
	default:
		*clusters = prefix
	}
}

// refuseOverlaps comes after the defaults, which can collide with the user's ranges too.
func (c *completer) refuseOverlaps() {
	pods, services := c.Spec.PodCIDR, c.Spec.ServiceClusterIPRange
	if pods.Overlaps(services) {
		c.refuse(&c.Header, "spec.podCIDR", "the pods' range %s overlaps the services' range %s", pods, services)
	}
	if c.Spec.Networking.CNI != nil || c.Spec.Networking.UsesENIs() {
		// The plugin may well give pods addresses of the hosts' network.
		pods = netip.Prefix{}
		// Older manifests then carve the services' range out of that network too.
		if c.Spec.NonMasqueradeCIDR == c.Spec.NetworkCIDR {
			return
		}
	}
	for _, taken := range []netip.Prefix{pods, services} {
		const advice = "choose another nonMasqueradeCIDR, podCIDR or serviceClusterIPRange"
		if taken.Overlaps(c.Spec.NetworkCIDR) {
			c.refuse(&c.Header, "spec.networkCIDR", "overlaps %s, which is for pods or services: %s", taken, advice)
			continue
		}
		for i, host := range c.Slipway.ControlPlanes {
			if taken.Contains(host.Address) {
				c.refuse(&c.written.Slipway.Header, strict.Path("spec.controlPlanes").Index(i).Field("address"),
					"is in %s, which is for pods or services: %s", taken, advice)
			}
		}
	}
}

func offset(base netip.Addr, n uint32) netip.Addr {
	return netip.AddrFrom4([4]byte(binary.BigEndian.AppendUint32(nil, binary.BigEndian.Uint32(base.AsSlice())+n)))
}

// names chooses how the cluster is named in DNS.
func (c *completer) names() {
	spec := &c.Spec
	spec.ClusterDNSDomain = cmp.Or(spec.ClusterDNSDomain, "cluster.local")
	spec.KubeDNS.Provider = "CoreDNS"

	dns := &spec.Topology.DNS.Type
	if c.Metal() && *dns != "" && *dns != manifest.DNSNone {
		c.warn(&c.Header, "spec.topology.dns.type", "has no effect: on metal Slipway publishes no DNS record")
	}
	gossip := strings.HasSuffix(c.Name, ".k8s.local")
	if !c.Metal() && *dns != manifest.DNSNone && (!gossip || spec.DNSZone != "") {
		spec.MasterPublicName = cmp.Or(spec.MasterPublicName, "api."+c.Name)
	}
	// kOps finds the hosts of a .k8s.local cluster by gossip. Slipway's hosts need no names.
	if c.Metal() || gossip {
		*dns = manifest.DNSNone
	}
	*dns = cmp.Or(*dns, manifest.DNSPublic)
	if spec.CloudProvider == api.AWS {
		c.awsAPI()
	}
}

// podNetwork tells a node what it must know of the pod network.
func (c *completer) podNetwork(g *Group) {
	config, chosen := &g.Config, c.Spec.Networking
	network := &config.Networking
	network.NonMasqueradeCIDR, network.ServiceClusterIPRange = c.Spec.NonMasqueradeCIDR, c.Spec.ServiceClusterIPRange
	network.Kindnet, network.KubeRouter = chosen.Kindnet, chosen.KubeRouter
	switch {
	case chosen.AmazonVPC != nil:
		network.AmazonVPC = &struct{}{}
	case chosen.Flannel != nil:
		network.Flannel = &struct{}{}
	case chosen.Calico != nil:
		network.Calico = &api.Calico{}
		if chosen.Calico.WireguardEnabled {
			network.Calico.WireguardEnabled = new(true)
		}
	case chosen.Cilium != nil:
		network.Cilium = &api.Cilium{}
		if chosen.UsesENIs() {
			network.Cilium.IPAM = chosen.Cilium.IPAM
		}
		config.UseCiliumEtcd = slices.Contains(c.EtcdNames(), api.EtcdCilium)
	case chosen.CNI != nil && chosen.CNI.UsesSecondaryIP:
		network.CNI = chosen.CNI
	}
	if chosen.UsesENIs() {
		config.DefaultMachineType = g.MachineType()
	}
	// These three bring the plugins' programs with them.
	config.InstallCNIAssets = chosen.AmazonVPC == nil && chosen.Calico == nil && chosen.Cilium == nil
	config.UsesKubenet = chosen.UsesKubenet()
	config.Slipway.MetricsAddress = c.Slipway.MetricsAddress
	if c.HostsRoutePods() {
		config.Slipway.PodRoutes = c.Spec.PodCIDR
	}
}

// HostsRoutePods reports whether each host has routes to the others' pods, which protokube makes.
func (c *Cluster) HostsRoutePods() bool {
	if c.Spec.CloudProvider == api.OpenStack {
		return c.Spec.Networking.Kubenet != nil && !*c.Spec.KubeControllerManager.ConfigureCloudRoutes
	}
	return c.Metal() && !c.Outside() && c.Spec.Networking.UsesKubenet()
}
