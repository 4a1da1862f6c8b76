package awsmodel

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
)

type securityGroupRule struct {
	Direction   direction                   `tf:"type"`
	Group       terraform.ID[securityGroup] `tf:"security_group_id"`
	Source      terraform.ID[securityGroup] `tf:"source_security_group_id"`
	IPv4        []netip.Prefix              `tf:"cidr_blocks"`
	IPv6        []netip.Prefix              `tf:"ipv6_cidr_blocks"`
	PrefixLists []string                    `tf:"prefix_list_ids"`
	Traffic     traffic
}

func (securityGroupRule) Type() string { return "aws_security_group_rule" }

type direction string

const (
	ingress direction = "ingress"
	egress  direction = "egress"
)

// traffic is a protocol and its ports. For ICMP they are a type and a code.
type traffic struct {
	Protocol string `tf:"protocol"`
	From     int    `tf:"from_port,always"`
	To       int    `tf:"to_port,always"`
}

var (
	everything = traffic{"-1", 0, 0}
	allUDP     = traffic{"udp", 1, 65535}
	allICMP    = traffic{"icmp", -1, -1}
	allICMPv6  = traffic{"icmpv6", -1, -1}
	ipInIP     = traffic{"4", 0, 65535}
	// tooBig is the message by which a path's MTU is found.
	tooBig = traffic{"icmp", 3, 4}
)

func tcp(port int) traffic { return traffic{"tcp", port, port} }

// label is the traffic's part of a rule's name.
func (t traffic) label() string {
	switch t {
	case everything:
		return "all-0to0"
	case ipInIP:
		return "4-0to0"
	}
	return fmt.Sprintf("%s-%dto%d", t.Protocol, t.From, t.To)
}

func (t traffic) describe() string {
	switch {
	case t == everything:
		return "all traffic"
	case t == ipInIP:
		return "IP protocol 4"
	case t == tooBig:
		return "icmp type 3 code 4"
	case t.From < 0:
		return "all " + t.Protocol
	case t.From == t.To:
		return fmt.Sprintf("%s %d", t.Protocol, t.From)
	}
	return fmt.Sprintf("%s %d-%d", t.Protocol, t.From, t.To)
}

// peer is the other end of a rule: a security group, a range or a prefix list.
type peer struct {
	// name stands for the peer in the names of rules, and shown in text for people.
	name, shown string
	group       terraform.ID[securityGroup]
	cidr        netip.Prefix
	prefixList  string
}

func (g group) peer() peer { return peer{name: g.name, shown: cmp.Or(g.override, g.name), group: g.id} }

func rangePeer(cidr netip.Prefix) peer {
	return peer{name: cidr.String(), shown: cidr.String(), cidr: cidr}
}

// accessPeers reads an access list.
func accessPeers(at field, sources []string) []peer {
	var peers []peer
	for i, source := range sources {
		if cidr, err := netip.ParsePrefix(source); err == nil {
			peers = append(peers, rangePeer(cidr))
		} else {
			at.index(i).id(source, "pl")
			peers = append(peers, peer{name: source, shown: source, prefixList: source})
		}
	}
	return peers
}

type rule struct {
	name      string
	direction direction
	on        group
	peer      peer
	traffic   traffic
}

// allow lets traffic into a group.
func (f *firewall) allow(from peer, to group, t traffic) {
	f.allowAs("from-"+from.name+"-ingress-"+t.label()+"-"+to.name, from, to, t)
}

// allowAs is for the rules that kOps names by their purpose.
func (f *firewall) allowAs(name string, from peer, to group, t traffic) {
	f.rules = append(f.rules, rule{name, ingress, to, from, t})
}

func (f *firewall) allowBetween(from, to []group, traffics ...traffic) {
	for _, source := range from {
		for _, target := range to {
			for _, t := range traffics {
				f.allow(source.peer(), target, t)
			}
		}
	}
}

func (f *firewall) allowOut(from group) {
	for _, to := range []peer{rangePeer(anyIPv4), rangePeer(anyIPv6)} {
		f.rules = append(f.rules, rule{"from-" + from.name + "-egress-" + everything.label() + "-" + to.name, egress, from, to, everything})
	}
}

// allowPathMTU lets a balancer's clients tell it that a packet is too big.
func (f *firewall) allowPathMTU(purpose string, from peer, to group) {
	if !from.cidr.Addr().Is6() {
		f.allowAs("icmp-pmtu-"+purpose+"-"+from.name, from, to, tooBig)
	}
	if !from.cidr.Addr().Is4() {
		f.allowAs("icmpv6-pmtu-"+purpose+"-"+from.name, from, to, allICMPv6)
	}
}

// usualRuleQuota is how many inbound rules AWS allows a group unless asked for more.
const usualRuleQuota = 60

// addRules writes each rule once, because AWS refuses a repeated one.
func (b *builder) addRules() {
	type meaning struct {
		direction direction
		on        terraform.ID[securityGroup]
		peer      string
		traffic   traffic
	}
	seen, inbound, needed := map[meaning]bool{}, map[terraform.ID[securityGroup]]int{}, map[string][]string{}
	for _, r := range b.firewall.rules {
		key := meaning{r.direction, r.on.id, r.peer.shown, r.traffic}
		if seen[key] {
			continue
		}
		seen[key] = true
		if r.direction == ingress && !r.peer.cidr.Addr().Is6() {
			if inbound[r.on.id]++; inbound[r.on.id] == usualRuleQuota+1 {
				b.at("spec").warn("the security group %s gets more than %d inbound rules: have AWS raise that quota", r.on.peer().shown, usualRuleQuota)
			}
		}
		if r.on.override != "" && b.Cluster.Slipway.AWS.LeaveSecurityGroupOverrides {
			needed[r.on.override] = append(needed[r.on.override], r.describe())
		} else {
			add(b.at("spec"), securityFile, r.name, r.resource())
		}
	}
	for _, id := range slices.Sorted(maps.Keys(needed)) {
		b.Needs = append(b.Needs, Need{"security group " + id, strings.Join(needed[id], "\n") + "\n"})
	}
}

func (r rule) describe() string {
	if r.direction == egress {
		return "egress: " + r.traffic.describe() + " to " + r.peer.shown
	}
	return "ingress: " + r.traffic.describe() + " from " + r.peer.shown
}

func (r rule) resource() securityGroupRule {
	made := securityGroupRule{Direction: r.direction, Group: r.on.id, Source: r.peer.group, Traffic: r.traffic}
	switch cidr := r.peer.cidr; {
	case cidr.Addr().Is4():
		made.IPv4 = []netip.Prefix{cidr}
	case cidr.Addr().Is6():
		made.IPv6 = []netip.Prefix{cidr}
	case r.peer.prefixList != "":
		made.PrefixLists = []string{r.peer.prefixList}
	}
	return made
}
