package osmodel

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// FloatingIP is an outside address for a port or the balancer.
type FloatingIP struct {
	Ref
	External
	Target Ref `json:"target"`
	// Supplied is valid if the address is the user's. It is then attached, and never deleted.
	Supplied netip.Addr `json:"supplied,omitzero"`
}

// Record is an A record in Designate.
type Record struct {
	Ref
	// Zone is a name or an id, or empty for the closest zone above the record.
	Zone    string `json:"zone,omitempty"`
	Targets []Ref  `json:"targets"`
}

// SuppliedPath is the field of the Slipway document that lists the user's floating IPs.
const SuppliedPath strict.Path = "spec.openstack.floatingIPs"

func (b *builder) isPublic(g *complete.Group, subnet manifest.Subnet) bool {
	outside, asked := b.external(), g.Spec.AssociatePublicIP
	if asked == nil {
		return outside.Network != "" && (g.Role == api.RoleBastion || subnet.Type != manifest.SubnetPrivate)
	}
	if *asked && outside.Network == "" {
		b.refuse(&g.Header, "spec.associatePublicIp", "needs the Cluster's %s", outside.NetworkPath)
	}
	return *asked
}

func (b *builder) suppliedAddresses() {
	supplied, doc := b.c.Slipway.OpenStack.FloatingIPs, &b.c.SlipwayHeader
	var names []string
	for i, ip := range b.FloatingIPs {
		b.FloatingIPs[i].Supplied, names = supplied[ip.Name], append(names, ip.Name)
	}
	users := map[netip.Addr]string{}
	for _, name := range slices.Sorted(maps.Keys(supplied)) {
		switch address, path := supplied[name], SuppliedPath.Field(name); {
		case !slices.Contains(names, name):
			b.refuse(doc, path, "the cluster has no floating IP of this name, as `slipway plan --offline` lists them%s", strict.Suggest(name, names))
		case !address.Is4():
			b.refuse(doc, path, "want an IPv4 address")
		case users[address] != "":
			b.refuse(doc, path, "%s has this address too", users[address])
		default:
			users[address] = name
		}
	}
}

// Outermost returns the floating IP of a port or the balancer, or else the thing itself.
func (m *Model) Outermost(target Ref) Ref {
	if i := slices.IndexFunc(m.FloatingIPs, func(ip FloatingIP) bool { return ip.Target == target }); i >= 0 {
		return m.FloatingIPs[i].Ref
	}
	return target
}

func (m *Model) entrances(role api.Role) []Ref {
	var refs []Ref
	for _, server := range m.withRole(role) {
		refs = append(refs, m.Outermost(Ref{KindPort, server.Port}))
	}
	return refs
}

// APIEntrances are the resources at whose addresses users reach the API.
func (m *Model) APIEntrances() []Ref {
	if m.Balancer != nil {
		return []Ref{m.Outermost(m.Balancer.Ref)}
	}
	return m.entrances(api.RoleControlPlane)
}

// Placed are the resources whose addresses go into user data and certificates, and so must exist before any server.
func (m *Model) Placed() []Ref { return slices.Concat(m.controlPlanePorts(), m.apiFronts()) }

func (m *Model) controlPlanePorts() []Ref {
	var ports []Ref
	for _, server := range m.ControlPlanes() {
		ports = append(ports, Ref{KindPort, server.Port})
	}
	return ports
}

// apiFronts are all that stands in front of the control planes' ports, with what users dial first.
func (m *Model) apiFronts() []Ref {
	var refs []Ref
	if m.Balancer != nil {
		refs = slices.Compact([]Ref{m.Outermost(m.Balancer.Ref), m.Balancer.Ref})
	}
	return append(refs, slices.DeleteFunc(m.entrances(api.RoleControlPlane), func(ref Ref) bool { return ref.Kind == KindPort })...)
}

// Placement looks up the addresses of all that is Placed. It is empty, and ok false, while one is missing.
func (m *Model) Placement(address func(Ref) (netip.Addr, bool)) (_ complete.Placement, ok bool) {
	var addresses []netip.Addr
	for _, ref := range m.Placed() {
		found, ok := address(ref)
		if !ok {
			return complete.Placement{}, false
		}
		addresses = append(addresses, found)
	}
	n := len(m.ControlPlanes())
	return complete.Placement{ControlPlanes: addresses[:n:n], API: addresses[n:]}, true
}

func (b *builder) records() {
	c := b.c
	bastionPath, bastionName := strict.Path("spec.topology.bastion.bastionPublicName"), ""
	if bastion := c.Spec.Topology.Bastion; bastion != nil {
		bastionName = bastion.PublicName
	}
	if c.Spec.Topology.DNS.Type == manifest.DNSNone {
		if bastionName != "" {
			b.warn(&c.Header, bastionPath, "has no effect: the cluster has no DNS zone")
		}
		if c.Spec.DNSZone != "" {
			b.warn(&c.Header, "spec.dnsZone", "has no effect: Slipway makes no records for a .k8s.local name or the DNS type None")
		}
		return
	}
	add := func(name string, targets []Ref) {
		b.Records = append(b.Records, Record{Ref{KindRecord, strings.ToLower(strings.TrimSuffix(name, ".")) + "."}, c.Spec.DNSZone, targets})
	}
	add(b.apiName(), b.APIEntrances())
	switch bastions := b.entrances(api.RoleBastion); {
	case bastionName == "":
	case strings.EqualFold(bastionName, b.apiName()):
		b.refuse(&c.Header, bastionPath, "is the API's name: choose another")
	case len(bastions) == 0:
		b.warn(&c.Header, bastionPath, "has no effect: the cluster has no bastion")
	default:
		add(bastionName, bastions)
	}
}
