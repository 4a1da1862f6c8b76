package osmodel

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Policy says how Nova spreads a server group over hypervisors.
type Policy string

// The policies.
const (
	AntiAffinity     Policy = "anti-affinity"
	SoftAntiAffinity Policy = "soft-anti-affinity"
	Affinity         Policy = "affinity"
	SoftAffinity     Policy = "soft-affinity"
)

// ServerGroup places the servers of one or more instance groups.
type ServerGroup struct {
	Ref
	Policy Policy `json:"policy"`
}

// AddressPair is a range besides its own from which a port may send.
type AddressPair struct {
	CIDR netip.Prefix `json:"cidr"`
	// MAC is empty for the port's own.
	MAC string `json:"mac,omitempty"`
}

// Port holds a server's address, and outlives the server.
type Port struct {
	Ref
	Group          string   `json:"instanceGroup"`
	Subnet         string   `json:"subnet"`
	SecurityGroups []string `json:"securityGroups"`
	// UsersGroups are security groups of the user's, by name or id.
	UsersGroups []string      `json:"additionalSecurityGroups,omitempty"`
	Pairs       []AddressPair `json:"allowedAddressPairs,omitempty"`
	Tags        []string      `json:"tags"`
}

// BootVolume is a root disk in Cinder, which goes with its server.
type BootVolume struct {
	// Size is in GiB, and 0 for what the flavor and the image need.
	Size int    `json:"size,omitempty"`
	Type string `json:"type,omitempty"`
}

// Server is one host. It boots with its group's user data, and its name is its node's.
type Server struct {
	Ref
	Group       string            `json:"instanceGroup"`
	Role        api.Role          `json:"role"`
	Zone        string            `json:"availabilityZone"`
	Flavor      string            `json:"flavor"`
	Image       string            `json:"image"`
	Port        string            `json:"port"`
	ServerGroup string            `json:"serverGroup"`
	KeyPair     string            `json:"keyPair,omitempty"`
	ConfigDrive bool              `json:"configDrive"`
	BootVolume  *BootVolume       `json:"bootVolume,omitempty"`
	Metadata    map[string]string `json:"metadata"`
	// ZonePath is the Cluster's field that gives the zone, and empty if the group does.
	ZonePath strict.Path `json:"-"`
}

const (
	maxHostName = 63
	// maxServers is the most nodes that Kubernetes supports.
	maxServers = 5000
)

// ControlPlanes are the servers with that role.
func (m *Model) ControlPlanes() []Server { return m.withRole(api.RoleControlPlane) }

func (m *Model) withRole(role api.Role) []Server {
	return slices.DeleteFunc(slices.Clone(m.Servers), func(s Server) bool { return s.Role != role })
}

func (b *builder) hasBastion() bool {
	return slices.ContainsFunc(b.c.Groups, func(g *complete.Group) bool { return g.Role == api.RoleBastion })
}

// size is a group's minSize. Nothing scales it towards maxSize.
func size(g *complete.Group) int {
	low, _ := g.Sizes()
	return int(low)
}

// subnets are those that a group names. If it names none, they are the ones
// that suit its role: the utility subnets for a bastion, and else the others.
func (b *builder) subnets(g *complete.Group) []manifest.Subnet {
	var subnets []manifest.Subnet
	for _, name := range g.Spec.Subnets {
		subnets = append(subnets, b.subnet(name))
	}
	if subnets == nil {
		subnets = slices.DeleteFunc(slices.Clone(b.c.Spec.Subnets), func(s manifest.Subnet) bool {
			return (s.Type == manifest.SubnetUtility) != (g.Role == api.RoleBastion)
		})
	}
	if len(subnets) == 0 {
		return b.c.Spec.Subnets
	}
	return subnets
}

func (b *builder) servers() {
	owners := map[string]string{}
	for _, g := range b.c.Groups {
		settings, metadata := b.annotations(g), b.metadata(g)
		subnets := b.subnets(g)
		if !b.checkGroup(g) || len(subnets) == 0 {
			continue
		}
		for n := 1; n <= size(g); n++ {
			name := dashed(fmt.Sprintf("%s-%d-%s", g.Name, n, b.c.Name))
			if other, taken := owners[name]; taken {
				b.refuse(&g.Header, "metadata.name", "its servers would have the same names as those of the group %s", other)
			}
			owners[name] = g.Name
			b.server(g, n, name, subnets[(n-1)%len(subnets)], settings, metadata)
		}
	}
}

func (b *builder) checkGroup(g *complete.Group) bool {
	if g.Spec.Image == "" {
		b.refuse(&g.Header, "spec.image", "OpenStack has no default: give the name or id of an image in Glance")
	}
	if g.Spec.MachineType == "" {
		b.refuse(&g.Header, "spec.machineType", "OpenStack has no default: give the name or id of a flavor")
	}
	if high := g.Spec.MaxSize; high != nil && int(*high) > size(g) {
		b.warn(&g.Header, "spec.maxSize", "has no effect: nothing scales a group on OpenStack, so its size is %d until you change minSize", size(g))
	}
	switch {
	case len(b.Servers)+size(g) > maxServers:
		b.refuse(&g.Header, "spec.minSize", "the cluster would have more than %d servers, which is Kubernetes' limit", maxServers)
	case g.Role == api.RoleControlPlane && size(g) != 1:
		b.refuse(&g.Header, "spec.minSize", "a group of control planes has one server, which holds one member of etcd: make a group for each")
	default:
		return true
	}
	return false
}

// server adds the nth server of a group. Subnets and zones are dealt in turn.
func (b *builder) server(g *complete.Group, n int, name string, subnet manifest.Subnet, settings groupSettings, metadata map[string]string) {
	port := Port{
		Ref: Ref{KindPort, "port-" + name}, Group: g.Name, Subnet: b.subnetName(subnet.Name),
		SecurityGroups: []string{GroupName(g.Role, b.c.Name)}, UsersGroups: g.Spec.AdditionalSecurityGroups, Pairs: settings.pairs,
		Tags: []string{Tag(KeyGroup, g.Name), Tag(KeyName, fmt.Sprintf("port-%s-%d", g.Name, n)), Tag(KeyCluster, b.c.Name)},
	}
	if g.Role == api.RoleControlPlane && b.apiSeesClients() {
		port.SecurityGroups = append(port.SecurityGroups, b.apiName())
	}
	server := Server{
		Ref: Ref{KindServer, cut(name, maxHostName)}, Group: g.Name, Role: g.Role, Zone: zone(g, n, subnet),
		Flavor: g.Spec.MachineType, Image: g.Spec.Image, Port: port.Name, ServerGroup: b.serverGroup(g, settings.placement),
		ConfigDrive: *b.cloud.Metadata.ConfigDrive, BootVolume: settings.bootVolume, Metadata: with(metadata, KeyName, name),
	}
	if len(g.Spec.Zones) == 0 {
		i := slices.IndexFunc(b.c.Spec.Subnets, func(s manifest.Subnet) bool { return s.Name == subnet.Name })
		server.ZonePath = strict.Path("spec.subnets").Index(i).Field("zone")
	}
	if b.KeyPair != nil {
		server.KeyPair = b.KeyPair.Name
	}
	b.Ports, b.Servers = append(b.Ports, port), append(b.Servers, server)
	if b.isPublic(g, subnet) {
		b.FloatingIPs = append(b.FloatingIPs, FloatingIP{Ref: Ref{KindFloatingIP, "fip-" + name}, External: b.external(), Target: port.Ref})
	}
}

func zone(g *complete.Group, n int, subnet manifest.Subnet) string {
	if zones := g.Spec.Zones; len(zones) > 0 {
		return zones[(n-1)%len(zones)]
	}
	if g.Role == api.RoleBastion {
		return cmp.Or(subnet.Zone, strings.TrimPrefix(subnet.Name, "utility-"))
	}
	return cmp.Or(subnet.Zone, subnet.Name)
}

func (b *builder) serverGroup(g *complete.Group, group ServerGroup) string {
	i := slices.IndexFunc(b.ServerGroups, func(other ServerGroup) bool { return other.Ref == group.Ref })
	if i < 0 {
		b.ServerGroups = append(b.ServerGroups, group)
	} else if other := b.ServerGroups[i]; other != group {
		b.refuse(&g.Header, annotationPath(affinityKey), "is %s, but another group in the server group %s has %s", group.Policy, group.Name, other.Policy)
	}
	return group.Name
}
