package osmodel

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// SecurityGroup admits only what its rules name.
type SecurityGroup struct{ Ref }

// Protocol is an IP protocol as Neutron spells it. The empty one is all of them.
type Protocol string

// The protocols of the rules.
const (
	TCP  Protocol = "tcp"
	UDP  Protocol = "udp"
	ICMP Protocol = "icmp"
	IPIP Protocol = "4"
)

// Traffic is a protocol and a range of ports. Zero ports are all of them.
type Traffic struct {
	Protocol Protocol `json:"protocol,omitempty"`
	From     int      `json:"fromPort,omitempty"`
	To       int      `json:"toPort,omitempty"`
}

func (t Traffic) String() string {
	switch t.From {
	case 0:
		return cmp.Or(string(t.Protocol), "all")
	case t.To:
		return fmt.Sprintf("%s/%d", t.Protocol, t.From)
	}
	return fmt.Sprintf("%s/%d-%d", t.Protocol, t.From, t.To)
}

// Remote is the other end of a rule. One field is set.
type Remote struct {
	CIDR netip.Prefix `json:"remoteCIDR,omitzero"`
	// Peer stands for a security group's members, a port's address or a subnet's range.
	Peer Ref `json:"remote,omitzero"`
}

// Rule lets traffic into the members of a group, or out of them.
type Rule struct {
	Ref
	Group  string `json:"securityGroup"`
	Egress bool   `json:"egress,omitempty"`
	Traffic
	Remote
}

// RuleName describes a rule.
func RuleName(group string, egress bool, traffic Traffic, remote string) string {
	if egress {
		return fmt.Sprintf("%s: %s to %s", group, traffic, remote)
	}
	return fmt.Sprintf("%s: %s from %s", group, traffic, remote)
}

func tcp(port int) Traffic { return Traffic{TCP, port, port} }
func udp(port int) Traffic { return Traffic{UDP, port, port} }

var everything Traffic

// GroupName is the security group of a role's hosts.
func GroupName(role api.Role, cluster string) string {
	return map[api.Role]string{api.RoleControlPlane: "masters.", api.RoleNode: "nodes.", api.RoleBastion: "bastion."}[role] + cluster
}

func (b *builder) apiName() string { return cmp.Or(b.c.Spec.MasterPublicName, "api."+b.c.Name) }

func (b *builder) securityGroup(name string) Remote {
	group := SecurityGroup{Ref{KindSecurityGroup, name}}
	b.SecurityGroups = append(b.SecurityGroups, group)
	for _, anywhere := range []string{"0.0.0.0/0", "::/0"} {
		b.Rules = append(b.Rules, Rule{
			Ref: Ref{KindRule, RuleName(name, true, everything, anywhere)}, Group: name, Egress: true, Remote: Remote{CIDR: netip.MustParsePrefix(anywhere)},
		})
	}
	return Remote{Peer: group.Ref}
}

func (b *builder) allow(group Remote, from []Remote, traffic ...Traffic) {
	for _, remote := range from {
		for _, t := range traffic {
			rule := Rule{Group: group.Peer.Name, Traffic: t, Remote: remote}
			rule.Ref = Ref{KindRule, RuleName(rule.Group, false, t, cmp.Or(remote.Peer.Name, remote.CIDR.String()))}
			if !slices.Contains(b.Rules, rule) {
				b.Rules = append(b.Rules, rule)
			}
		}
	}
}

func (b *builder) firewall() {
	c := b.c
	masters, nodes := b.securityGroup(GroupName(api.RoleControlPlane, c.Name)), b.securityGroup(GroupName(api.RoleNode, c.Name))
	workers := []Remote{nodes}
	if b.routesPods() {
		workers = append(workers, Remote{CIDR: c.Spec.PodCIDR})
	}
	b.allow(nodes, append(slices.Clone(workers), masters), everything)
	b.allow(masters, workers, b.openToWorkers()...)
	// By address, because a group as a source also stands for its members' allowed address pairs, which are every pod.
	for _, port := range b.controlPlanePorts() {
		b.allow(masters, []Remote{{Peer: port}}, everything)
	}

	ssh := b.access("spec.sshAccess", c.Spec.SSHAccess)
	if b.hasBastion() {
		bastion := b.securityGroup(GroupName(api.RoleBastion, c.Name))
		b.allow(bastion, ssh, tcp(22))
		ssh = []Remote{bastion}
		b.allow(masters, ssh, tcp(api.APIPort))
	}
	b.allow(masters, ssh, tcp(22))
	b.allow(nodes, ssh, tcp(22))
	if outside := b.access("spec.nodePortAccess", c.Spec.NodePortAccess); len(outside) > 0 {
		from, to := b.nodePorts()
		b.allow(nodes, outside, Traffic{TCP, from, to}, Traffic{UDP, from, to})
	}

	if b.apiSeesClients() {
		if slices.Contains(b.SecurityGroups, SecurityGroup{Ref{KindSecurityGroup, b.apiName()}}) {
			b.refuse(&c.Header, "spec.masterPublicName", "is the name of a role's security group: choose another")
		}
		b.allow(b.securityGroup(b.apiName()), b.access(apiAccessPath, c.Spec.KubernetesAPIAccess), tcp(api.APIPort))
	}
	if b.Balancer != nil {
		// An amphora may take an address in each member's subnet, and call from there.
		subnets := []Remote{{Peer: Ref{KindSubnet, b.Balancer.Subnet}}}
		for _, member := range b.Balancer.Members {
			subnets = append(subnets, Remote{Peer: Ref{KindSubnet, member.Subnet}})
		}
		b.allow(masters, subnets, tcp(api.APIPort))
	}
}

// openToWorkers is all that workers and pods may reach on a control plane.
func (b *builder) openToWorkers() []Traffic {
	const dns, dnsMetrics, nodeExporter, kubeProxy, kubelet, controllerManager, scheduler = 53, 9153, 9100, 10249, 10250, 10257, 10259
	ports := []Traffic{
		tcp(api.APIPort), tcp(api.JoinPort), tcp(dns), udp(dns), tcp(dnsMetrics), tcp(nodeExporter),
		{TCP, kubeProxy, kubelet}, {TCP, controllerManager, scheduler}, {Protocol: ICMP},
	}
	bgp, ipip, vxlan, linuxVXLAN, geneve := tcp(179), Traffic{Protocol: IPIP}, udp(4789), udp(8472), udp(6081)
	typha, ciliumHealthAndHubble, calicoWireGuard, ciliumWireGuard := tcp(5473), Traffic{TCP, 4240, 4244}, udp(51820), udp(51871)
	switch n := b.c.Spec.Networking; {
	case n.Calico != nil:
		ports = append(ports, bgp, ipip, vxlan, typha)
		if n.Calico.WireguardEnabled {
			ports = append(ports, calicoWireGuard)
		}
	case n.Cilium != nil:
		ports = append(ports, linuxVXLAN, geneve, ciliumHealthAndHubble, ciliumWireGuard)
	case n.Flannel != nil:
		ports = append(ports, linuxVXLAN, udp(8285))
	case n.KubeRouter != nil:
		ports = append(ports, bgp, ipip)
	case n.CNI != nil:
		// The plugin is unknown, so these are the usual ones.
		ports = append(ports, bgp, ipip, vxlan, linuxVXLAN, geneve, typha, ciliumHealthAndHubble)
	}
	if metrics := b.c.Slipway.MetricsAddress; metrics.Addr().IsUnspecified() {
		ports = append(ports, tcp(int(metrics.Port())))
	}
	// Cilium's agents are its etcd's clients.
	if cilium, _ := api.EtcdCilium.Ports(); slices.Contains(b.c.EtcdNames(), api.EtcdCilium) {
		ports = append(ports, tcp(int(cilium.Client)))
	}
	return ports
}

const apiAccessPath strict.Path = "spec.kubernetesApiAccess"

func (b *builder) access(list strict.Path, sources []string) []Remote {
	var remotes []Remote
	for i, source := range sources {
		prefix, err := netip.ParsePrefix(source)
		if err != nil {
			b.refuse(&b.c.Header, list.Index(i), "a prefix list is only for AWS: give a CIDR")
			continue
		}
		remotes = append(remotes, Remote{CIDR: prefix})
	}
	return remotes
}

func (b *builder) nodePorts() (from, to int) {
	low, high, _ := strings.Cut(cmp.Or(b.c.Spec.KubeAPIServer.ServiceNodePortRange, "30000-32767"), "-")
	from, _ = strconv.Atoi(low)
	to, _ = strconv.Atoi(high)
	if from < 1 || to < from || to > 65535 {
		b.refuse(&b.c.Header, "spec.kubeAPIServer.serviceNodePortRange", "want a range such as 30000-32767")
	}
	return from, to
}
