package osapply

import (
	"context"
	"net/netip"
	"slices"

	"github.com/gophercloud/gophercloud/v2"
	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/subnets"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/internal/strict"
)

type subnet struct {
	object
	NetworkID  string `json:"network_id"`
	CIDR       netip.Prefix
	DNSServers []string `json:"dns_nameservers"`
}

func (r *round) subnetsOf(networkID string) []*subnet {
	return filter(r.seen.subnets, func(s *subnet) bool { return s.NetworkID == networkID })
}

func (r *round) subnets() {
	for i, want := range r.want.Subnets {
		path, siblings := strict.Path("spec.subnets").Index(i), r.subnetsOf(r.networkID())
		if want.ID != "" {
			if found := byID(siblings, want.ID); found == nil {
				r.refuse(r.clusterDoc(), path.Field("id"), "the network has no subnet with this id: see `openstack subnet list`")
			} else if r.set(want.Ref, handle{id: found.ID, cidr: found.CIDR}); !found.CIDR.Addr().Is4() {
				r.refuse(r.clusterDoc(), path.Field("id"), "is the subnet %s, and Slipway needs IPv4", found.CIDR)
			}
			continue
		}
		found := claim(r, marked(r.Cloud, siblings, want.Ref), nil)
		if found == nil {
			if other := find(siblings, func(s *subnet) bool { return s.CIDR.Overlaps(want.CIDR) }); other != nil {
				r.refuse(r.clusterDoc(), path.Field("cidr"), "overlaps %s, of the network's subnet %s", other.CIDR, label(&other.object))
			}
			r.createSubnet(want)
			continue
		}
		r.set(want.Ref, handle{id: found.ID, cidr: found.CIDR})
		if found.CIDR != want.CIDR.Masked() {
			r.refuse(r.clusterDoc(), path.Field("cidr"), "the subnet has the range %s, which can't be changed: add another subnet, and move the groups to it", found.CIDR)
		}
		if !slices.Equal(found.DNSServers, want.DNSServers) {
			r.update(want.Ref, "DNS servers", func(ctx context.Context) error {
				return subnets.Update(ctx, r.neutron, found.ID, subnets.UpdateOpts{DNSNameservers: new(append([]string{}, want.DNSServers...))}).Err
			}).early = true
		}
	}
}

func (r *round) createSubnet(want osmodel.Subnet) {
	r.create(want.Ref, func(ctx context.Context) (handle, error) {
		made, err := subnets.Create(ctx, r.neutron, subnets.CreateOpts{
			Name: want.Name, Description: r.mark(want.Ref), NetworkID: r.networkID(),
			IPVersion: gophercloud.IPv4, CIDR: want.CIDR.Masked().String(), DNSNameservers: want.DNSServers,
		}).Extract()
		if err != nil {
			return handle{}, err
		}
		return handle{id: made.ID, cidr: want.CIDR.Masked()}, nil
	}).early = true
}

func (r *round) sweepSubnets() {
	for _, s := range unclaimed(r, owned(r.Cloud, r.seen.subnets)) {
		if slices.ContainsFunc(r.model.Subnets, func(want osmodel.Subnet) bool { return want.ID == s.ID }) {
			r.kept[s.ID] = true
		} else if !r.spare(osmodel.KindSubnet, &s.object, r.occupants(s.ID)) {
			r.discard(r.refOf(osmodel.KindSubnet, &s.object), r.neutron, "subnets/"+s.ID)
		}
	}
}

// occupants names what will still have an address in a subnet after this round.
func (r *round) occupants(subnetID string) []string {
	return r.usersOf(func(p *port) bool { return p.addressIn(subnetID).IsValid() })
}
