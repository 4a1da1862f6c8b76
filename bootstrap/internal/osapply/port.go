package osapply

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"strings"

	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/extensions/portsecurity"
	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/ports"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

type port struct {
	object
	NetworkID      string              `json:"network_id"`
	DeviceID       string              `json:"device_id"`
	DeviceOwner    string              `json:"device_owner"`
	MAC            string              `json:"mac_address"`
	FixedIPs       []ports.IP          `json:"fixed_ips"`
	SecurityGroups []string            `json:"security_groups"`
	Pairs          []ports.AddressPair `json:"allowed_address_pairs"`
	Up             bool                `json:"admin_state_up"`
	Secured        *bool               `json:"port_security_enabled"`
	Tags           []string

	// wanted says that it is one of the model's.
	wanted bool
}

// addressIn returns the port's address in a subnet, if it has one there.
func (p *port) addressIn(subnetID string) netip.Addr {
	address, _ := netip.ParseAddr(find(p.FixedIPs, func(ip ports.IP) bool { return ip.SubnetID == subnetID }).IPAddress)
	return address
}

// subnet is the id of the first subnet in which it has an IPv4 address.
func (p *port) subnet() string {
	return find(p.FixedIPs, func(ip ports.IP) bool { return !strings.Contains(ip.IPAddress, ":") }).SubnetID
}

func off(setting *bool) bool { return setting != nil && !*setting }

func (r *round) ports() {
	servers, candidates := map[string]osmodel.Server{}, map[string][]*port{}
	for _, s := range r.want.Servers {
		servers[s.Port] = s
	}
	for _, p := range owned(r.Cloud, r.seen.ports) {
		candidates[p.Description] = append(candidates[p.Description], p)
	}
	for _, want := range r.want.Ports {
		subnetID, running := r.lookUp(osmodel.KindSubnet, want.Subnet).id, r.staying(servers[want.Name].Name)
		inUse := func(p *port) bool { return running != nil && p.DeviceID == running.ID }
		// A port moves to another subnet only with a new server.
		fit := filter(candidates[r.mark(want.Ref)], func(p *port) bool { return inUse(p) || p.addressIn(subnetID).IsValid() })
		users := r.usersGroups(want)
		found := claim(r, fit, func(p *port) bool { return inUse(p) || running == nil && p.DeviceID != "" })
		if found == nil {
			r.add(want.Ref, Create, "", func(ctx context.Context) error { return r.createPort(ctx, want, users) }).early = true
			continue
		}
		found.wanted = true
		r.set(want.Ref, handle{id: found.ID, port: found.ID, address: cmp.Or(found.addressIn(subnetID), found.addressIn(found.subnet()))})
		r.comparePort(want, found, users)
	}
}

// usersGroups returns the ids of the security groups that the user adds.
func (r *round) usersGroups(want osmodel.Port) (ids []string) {
	for i, name := range want.UsersGroups {
		found, _ := choose(filter(r.seen.securityGroups, func(g *securityGroup) bool { return g.ProjectID == r.project }), "security group", name)
		if found == nil {
			var problem string
			if found, problem = choose(r.seen.securityGroups, "security group", name); found == nil {
				r.refuse(r.groupDoc(want.Group), usersGroupsPath.Index(i), "%s", problem)
				continue
			}
		}
		ids = append(ids, found.ID)
	}
	return ids
}

func (r *round) groupIDs(want osmodel.Port, others []string) []string {
	ids := slices.Clone(others)
	for _, name := range want.SecurityGroups {
		ids = append(ids, r.lookUp(osmodel.KindSecurityGroup, name).id)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func addressPairs(want osmodel.Port) []ports.AddressPair {
	pairs := []ports.AddressPair{}
	for _, pair := range want.Pairs {
		pairs = append(pairs, ports.AddressPair{IPAddress: pair.CIDR.String(), MACAddress: pair.MAC})
		// Neutron answers ARP for an address, but not for a range of one.
		if pair.CIDR.IsSingleIP() {
			pairs[len(pairs)-1].IPAddress = pair.CIDR.Addr().String()
		}
	}
	return pairs
}

func (r *round) createPort(ctx context.Context, want osmodel.Port, users []string) error {
	subnetID := r.lookUp(osmodel.KindSubnet, want.Subnet).id
	opts := portsecurity.PortCreateOptsExt{CreateOptsBuilder: ports.CreateOpts{
		Name: want.Name, Description: r.mark(want.Ref), NetworkID: r.networkID(), FixedIPs: []ports.IP{{SubnetID: subnetID}},
		SecurityGroups: new(r.groupIDs(want, users)), AllowedAddressPairs: addressPairs(want),
	}}
	// The join service trusts a request's address.
	if n := byID(r.seen.networks, r.networkID()); n != nil && off(n.PortSecurity) {
		opts.PortSecurityEnabled = new(true)
	}
	if err := r.make(ctx, want.Ref, func(ctx context.Context) (handle, error) {
		made, err := ports.Create(ctx, r.neutron, opts).Extract()
		if err != nil {
			return handle{}, err
		}
		return handle{id: made.ID, port: made.ID, address: (&port{FixedIPs: made.FixedIPs}).addressIn(subnetID)}, nil
	}); err != nil {
		return err
	}
	return r.tag(ctx, "ports", r.get(want.Ref).id, want.Tags)
}

// comparePort leaves what the cloud controller adds: a Service's security group, and a node's part of the pods' range.
func (r *round) comparePort(want osmodel.Port, found *port, users []string) {
	for _, id := range found.SecurityGroups {
		if g := byID(r.seen.securityGroups, id); g != nil && strings.HasPrefix(g.Name, "lb-sg-") {
			users = append(users, id)
		}
	}
	var have []osmodel.AddressPair
	for _, pair := range found.Pairs {
		have = append(have, osmodel.AddressPair{CIDR: osmodel.ParseRange(pair.IPAddress), MAC: cmp.Or(pair.MACAddress, found.MAC)})
	}
	covers := func(a, b osmodel.AddressPair) bool {
		return cmp.Or(a.MAC, found.MAC) == cmp.Or(b.MAC, found.MAC) && a.CIDR.Bits() <= b.CIDR.Bits() && a.CIDR.Contains(b.CIDR.Addr())
	}
	exceeds := func(these, those []osmodel.AddressPair) bool {
		return slices.ContainsFunc(these, func(b osmodel.AddressPair) bool {
			return !slices.ContainsFunc(those, func(a osmodel.AddressPair) bool { return covers(a, b) })
		})
	}
	var settings differences
	settings.add(!sameSet(found.SecurityGroups, r.groupIDs(want, users)), "security groups")
	settings.add(exceeds(have, want.Pairs) || exceeds(want.Pairs, have), "allowed address pairs")
	settings.add(off(found.Secured), "port security")
	settings.add(!found.Up, "administrative state")
	if len(settings) > 0 {
		r.update(want.Ref, settings.String(), func(ctx context.Context) error {
			opts := portsecurity.PortUpdateOptsExt{UpdateOptsBuilder: ports.UpdateOpts{
				SecurityGroups: new(r.groupIDs(want, users)), AllowedAddressPairs: new(addressPairs(want)), AdminStateUp: new(true),
			}}
			if off(found.Secured) {
				opts.PortSecurityEnabled = new(true)
			}
			return ports.Update(ctx, r.neutron, found.ID, opts).Err
		})
	}
	if missing := filter(want.Tags, func(tag string) bool { return !slices.Contains(found.Tags, tag) }); len(missing) > 0 {
		r.add(want.Ref, Update, "tags", func(ctx context.Context) error {
			return r.tag(ctx, "ports", found.ID, slices.Concat(found.Tags, missing))
		})
	}
}

func (r *round) sweepPorts() {
	for _, p := range unclaimed(r, owned(r.Cloud, r.seen.ports)) {
		var users []string
		if s := byID(r.seen.servers, p.DeviceID); s != nil && (!r.ownsServer(s) || r.kept[s.ID] && !r.goes(s)) {
			users = []string{"server " + s.Name}
		}
		if !r.spare(osmodel.KindPort, &p.object, users) {
			r.discard(r.refOf(osmodel.KindPort, &p.object), r.neutron, "ports/"+p.ID)
		}
	}
}

// usersOf names the holders of the matching ports that will be left after this round.
func (r *round) usersOf(matches func(*port) bool) (users []string) {
	for _, p := range filter(r.seen.ports, matches) {
		lb := find(r.seen.balancers, func(lb *balancer) bool { return lb.Port == p.ID })
		switch s, router := byID(r.seen.servers, p.DeviceID), byID(r.seen.routers, p.DeviceID); {
		case router != nil && p.isInterface() && !r.owns(&router.object):
			users = append(users, "router "+label(&router.object))
		case r.owns(&p.object) && !r.kept[p.ID], lb != nil && r.owns(&lb.object) && !r.kept[lb.ID]:
		// These go with a subnet or a balancer.
		case strings.HasPrefix(p.DeviceOwner, "network:"), strings.HasPrefix(p.Name, "octavia-lb-vrrp-"), strings.HasPrefix(p.Name, "ovn-lb-hm-"):
		case s != nil && r.ownsServer(s) && !r.kept[s.ID] && !r.owns(&p.object):
			// Added by hand to a server that goes. Nova may delete it, and else the next round finds it free.
		case s != nil:
			users = append(users, "server "+s.Name)
		case lb != nil:
			users = append(users, "load-balancer "+label(&lb.object))
		default:
			users = append(users, "port "+label(&p.object))
		}
	}
	return users
}
