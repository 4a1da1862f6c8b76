package osmodel

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Network is the cluster's Neutron network.
type Network struct {
	Ref
	// ID is set if the network is the user's. It is then never changed or deleted.
	ID        string   `json:"id,omitempty"`
	ZoneHints []string `json:"availabilityZoneHints,omitempty"`
}

// Subnet is a range of the network. They are in the manifest's order.
type Subnet struct {
	Ref
	// ID is set if the subnet is the user's.
	ID         string       `json:"id,omitempty"`
	CIDR       netip.Prefix `json:"cidr,omitzero"`
	DNSServers []string     `json:"dnsServers,omitempty"`
}

// External is a network outside, and perhaps one of its subnets, each by name or id.
type External struct {
	Network string `json:"externalNetwork"`
	Subnet  string `json:"externalSubnet,omitempty"`
	// NetworkPath and SubnetPath are the fields that name them.
	NetworkPath, SubnetPath strict.Path `json:"-"`
}

// Router joins the subnets to each other and to the outside.
type Router struct {
	Ref
	External
	ZoneHints []string `json:"availabilityZoneHints,omitempty"`
}

// Interface puts a subnet on the router.
type Interface struct {
	Ref
	Subnet string `json:"subnet"`
}

func (b *builder) subnetName(name string) string { return name + "." + b.c.Name }

// subnet is the manifest's subnet of that name, which validation has made sure of.
func (b *builder) subnet(name string) manifest.Subnet {
	return b.c.Spec.Subnets[slices.IndexFunc(b.c.Spec.Subnets, func(s manifest.Subnet) bool { return s.Name == name })]
}

// external is the router's outside, whose Network is empty if there is none.
func (b *builder) external() External {
	outside := External{NetworkPath: CloudPath + ".router.externalNetwork", SubnetPath: CloudPath + ".router.externalSubnet"}
	if router := b.cloud.Router; router != nil {
		outside.Network, outside.Subnet = router.ExternalNetwork, router.ExternalSubnet
	}
	return outside
}

func (b *builder) network() {
	c := b.c
	b.Network = &Network{Ref: Ref{KindNetwork, c.Name}, ID: c.Spec.NetworkID}
	if b.cloud.Network != nil {
		b.Network.ZoneHints = b.cloud.Network.AvailabilityZoneHints
	}
	if b.Network.ID != "" && len(b.Network.ZoneHints) > 0 {
		b.warn(&c.Header, CloudPath+".network.availabilityZoneHints", "has no effect: the network exists already")
	}
	if len(c.Spec.Subnets) == 0 {
		b.refuse(&c.Header, "spec.subnets", "a cluster on OpenStack needs a subnet")
	}
	var router api.OpenStackRouter
	if b.cloud.Router != nil {
		router = *b.cloud.Router
	}
	resolvers, existing := b.resolvers(router.DNSServers), 0
	for i, written := range c.Spec.Subnets {
		path := strict.Path("spec.subnets").Index(i)
		subnet := Subnet{Ref: Ref{KindSubnet, b.subnetName(written.Name)}, ID: written.ID, CIDR: written.CIDR}
		switch {
		case written.ID != "" && c.Spec.NetworkID == "":
			b.refuse(&c.Header, path.Field("id"), "an existing subnet needs its network's id in spec.networkID")
		case written.ID != "":
			existing++
		case !written.CIDR.Addr().Is4():
			b.refuse(&c.Header, path.Field("cidr"), "give an IPv4 range, or room for one in spec.networkCIDR, or the id of an existing subnet")
		default:
			subnet.DNSServers = resolvers
		}
		if written.Region != "" && written.Region != b.Region {
			b.refuse(&c.Header, path.Field("region"), "a cluster is in one region, and an earlier subnet is in %s", b.Region)
		}
		b.Subnets = append(b.Subnets, subnet)
	}
	if len(resolvers) > 0 && existing == len(b.Subnets) {
		b.warn(&c.Header, CloudPath+".router.dnsServers", "has no effect: the subnets exist already")
	}
	b.router(router, existing)
}

func (b *builder) router(settings api.OpenStackRouter, existing int) {
	c, outside := b.c, b.external()
	switch {
	case outside.Network == "" && outside.Subnet != "":
		b.refuse(&c.Header, outside.SubnetPath, "needs externalNetwork")
	case outside.Network == "" && existing < len(b.Subnets):
		b.warn(&c.Header, outside.NetworkPath, "is not set, so Slipway makes no router: hosts can download nothing until you route their subnets")
	case existing > 0 && existing < len(b.Subnets):
		b.warn(&c.Header, "spec.subnets", "some exist already, so Slipway makes no router: add the new ones to yours")
	case existing == 0:
		b.Router = &Router{Ref: Ref{KindRouter, dashed(c.Name)}, External: outside, ZoneHints: settings.AvailabilityZoneHints}
		for _, subnet := range c.Spec.Subnets {
			b.Interfaces = append(b.Interfaces, Interface{Ref{KindInterface, "ri-" + subnet.Name}, b.subnetName(subnet.Name)})
		}
	}
	if b.Router == nil && len(settings.AvailabilityZoneHints) > 0 {
		b.warn(&c.Header, CloudPath+".router.availabilityZoneHints", "has no effect: Slipway makes no router")
	}
}

func (b *builder) resolvers(list string) []string {
	var servers []string
	for text := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		address, err := netip.ParseAddr(text)
		if err != nil {
			b.refuse(&b.c.Header, CloudPath+".router.dnsServers", "want addresses with commas between them, found %s", strict.Quote(text))
		} else if !slices.Contains(servers, address.String()) {
			servers = append(servers, address.String())
		}
	}
	return servers
}

var dashed = strings.NewReplacer(".", "-", "_", "-").Replace

// checkPodRoutes warns of nodes that are not on one link, where each is to be the gateway to its pods.
func (b *builder) checkPodRoutes() {
	subnets := map[string]bool{}
	for _, port := range b.Ports {
		if b.c.Group(port.Group).Role != api.RoleBastion {
			subnets[port.Subnet] = true
		}
	}
	if b.c.HostsRoutePods() && len(subnets) > 1 {
		b.warn(&b.c.Header, "spec.networking", "with kubenet, pods reach only those on nodes of the same subnet, and the nodes are on %d: "+
			"use one subnet, or another pod network", len(subnets))
	}
}

// routesPods reports whether packets travel between hosts with pods' own addresses, which Neutron drops unless told.
func (b *builder) routesPods() bool {
	n := b.c.Spec.Networking
	return n.UsesKubenet() || n.Calico != nil || n.Cilium.RoutesNatively() || n.Kindnet != nil || n.KubeRouter != nil
}
