package osapply

import (
	"cmp"
	"context"
	"net/netip"
	"sync"

	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/extensions/security/rules"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

type rule struct {
	ID           string
	Direction    rules.RuleDirection
	EtherType    rules.RuleEtherType
	Protocol     osmodel.Protocol
	Min          *int   `json:"port_range_min"`
	Max          int    `json:"port_range_max"`
	Prefix       string `json:"remote_ip_prefix"`
	Group        string `json:"remote_group_id"`
	AddressGroup string `json:"remote_address_group_id"`
}

// meaning is equal for rules that Neutron takes for the same, however they are spelt.
type meaning struct {
	group     string
	direction rules.RuleDirection
	family    rules.RuleEtherType
	traffic   osmodel.Traffic
	// Neither is set for anywhere.
	prefix netip.Prefix
	peer   string
}

var protocolSynonyms = map[osmodel.Protocol]osmodel.Protocol{"1": osmodel.ICMP, "6": osmodel.TCP, "17": osmodel.UDP, "ipip": osmodel.IPIP}

func (m meaning) plain() meaning {
	m.traffic.Protocol = cmp.Or(protocolSynonyms[m.traffic.Protocol], m.traffic.Protocol)
	if m.traffic.From == 1 && m.traffic.To == 65535 {
		m.traffic.From, m.traffic.To = 0, 0
	}
	if m.prefix = m.prefix.Masked(); m.prefix.Bits() == 0 {
		m.prefix = netip.Prefix{}
	}
	return m
}

func (found rule) meaning(group string) meaning {
	traffic := osmodel.Traffic{Protocol: found.Protocol, To: found.Max}
	if found.Min != nil {
		traffic.From = cmp.Or(*found.Min, -1) // ICMP's type 0 is not all types
	}
	return meaning{group, found.Direction, found.EtherType, traffic, osmodel.ParseRange(found.Prefix), cmp.Or(found.Group, found.AddressGroup)}.plain()
}

// meant is not known until all that the rule names exists.
func (r *round) meant(want osmodel.Rule) (_ meaning, known bool) {
	peer := r.get(want.Peer)
	m := meaning{
		group: r.lookUp(osmodel.KindSecurityGroup, want.Group).id, direction: rules.DirIngress, family: rules.EtherType4,
		traffic: want.Traffic, prefix: want.CIDR,
	}
	switch want.Peer.Kind {
	case osmodel.KindSecurityGroup:
		m.peer = peer.id
	case osmodel.KindSubnet:
		m.prefix = peer.cidr
	case osmodel.KindPort:
		m.prefix = netip.PrefixFrom(peer.address, peer.address.BitLen())
	}
	if want.Egress {
		m.direction = rules.DirEgress
	}
	if m.prefix.Addr().Is6() {
		m.family = rules.EtherType6
	}
	return m.plain(), m.group != "" && (m.prefix.IsValid() || m.peer != "")
}

// rules leaves the cluster's groups with the model's rules and no other.
func (r *round) rules() {
	groups := filter(r.seen.securityGroups, func(g *securityGroup) bool { return r.kept[g.ID] })
	present, wanted := map[meaning]bool{}, map[meaning]bool{}
	for _, g := range groups {
		for _, found := range g.Rules {
			present[found.meaning(g.ID)] = true
		}
	}
	batches := map[string]*ruleBatch{}
	for _, want := range r.want.Rules {
		m, known := r.meant(want)
		if !known || !present[m] && !wanted[m] {
			batch := cmp.Or(batches[want.Group], &ruleBatch{})
			batches[want.Group], batch.rules = batch, append(batch.rules, want)
			r.add(want.Ref, Create, "", func(ctx context.Context) error {
				batch.Do(func() { batch.err = r.createRules(ctx, batch.rules) })
				return batch.err
			})
		}
		wanted[m] = wanted[m] || known
	}
	for _, g := range groups {
		for _, found := range g.Rules {
			if m := found.meaning(g.ID); wanted[m] {
				delete(wanted, m)
			} else {
				r.discard(r.ruleRef(g, found, m), r.neutron, "security-group-rules/"+found.ID)
			}
		}
	}
}

// ruleBatch is a group's missing rules. They take one call, since calls for one group hold each other up.
type ruleBatch struct {
	sync.Once
	rules []osmodel.Rule
	err   error
}

func (r *round) createRules(ctx context.Context, wants []osmodel.Rule) error {
	var all []rules.CreateOpts
	for _, want := range wants {
		m, _ := r.meant(want)
		opts := rules.CreateOpts{
			SecGroupID: m.group, Direction: m.direction, EtherType: m.family, RemoteGroupID: m.peer,
			Protocol: rules.RuleProtocol(m.traffic.Protocol), PortRangeMin: m.traffic.From, PortRangeMax: m.traffic.To,
		}
		if m.prefix.IsValid() {
			opts.RemoteIPPrefix = m.prefix.String()
		}
		all = append(all, opts)
	}
	return r.write(ctx, func() error { return rules.CreateBulk(ctx, r.neutron, all).Err })
}

func (r *round) ruleRef(g *securityGroup, found rule, m meaning) osmodel.Ref {
	remote := cmp.Or(found.Prefix, m.peer, map[rules.RuleEtherType]string{rules.EtherType4: "0.0.0.0/0", rules.EtherType6: "::/0"}[m.family])
	if peer := byID(r.seen.securityGroups, m.peer); peer != nil {
		remote = label(&peer.object)
	}
	group := r.refOf(osmodel.KindSecurityGroup, &g.object).Name
	return osmodel.Ref{Kind: osmodel.KindRule, Name: osmodel.RuleName(group, m.direction == rules.DirEgress, m.traffic, remote)}
}
