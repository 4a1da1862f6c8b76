package osapply

import (
	"context"
	"slices"

	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/networks"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

type network struct {
	object
	External bool `json:"router:external"`
	// PortSecurity is the default of its ports, and nil on a cloud that can't turn it off.
	PortSecurity *bool `json:"port_security_enabled"`
}

func (r *round) networkID() string { return r.get(r.want.Network.Ref).id }

func (r *round) network() {
	want := r.want.Network
	if want == nil {
		return
	}
	var found *network
	if want.ID == "" {
		found = claim(r, owned(r.Cloud, r.seen.networks), func(n *network) bool { return len(r.subnetsOf(n.ID)) > 0 })
	} else if found = byID(r.seen.networks, want.ID); found == nil {
		r.refuse(r.clusterDoc(), "spec.networkID", "the project sees no network with this id: see `openstack network list`")
		return
	}
	if i := slices.IndexFunc(r.seen.ports, func(p *port) bool { return r.owns(&p.object) && (found == nil || p.NetworkID != found.ID) }); i >= 0 {
		r.refuse(r.clusterDoc(), "spec.networkID", "the cluster is on the network %s, and can't move to another", r.seen.ports[i].NetworkID)
	}
	if found != nil {
		r.set(want.Ref, handle{id: found.ID})
		return
	}
	r.create(want.Ref, func(ctx context.Context) (handle, error) {
		made, err := networks.Create(ctx, r.neutron, networks.CreateOpts{
			Name: want.Name, Description: r.mark(want.Ref), AvailabilityZoneHints: want.ZoneHints,
		}).Extract()
		if err != nil {
			return handle{}, err
		}
		return handle{id: made.ID}, nil
	}).early = true
}

func (r *round) sweepNetworks() {
	for _, n := range unclaimed(r, owned(r.Cloud, r.seen.networks)) {
		var users []string
		for _, s := range r.subnetsOf(n.ID) {
			if r.kept[s.ID] || !r.owns(&s.object) {
				users = append(users, "subnet "+label(&s.object))
			}
		}
		if n.ID != r.model.Network.ID && !r.spare(osmodel.KindNetwork, &n.object, users) {
			r.discard(r.refOf(osmodel.KindNetwork, &n.object), r.neutron, "networks/"+n.ID)
		}
	}
}

// external returns the ids of an outside network, and of its subnet if one is named.
func (r *round) external(want osmodel.External) (networkID, subnetID string) {
	outside, problem := choose(filter(r.seen.networks, func(n *network) bool { return n.External }), "external network", want.Network)
	if outside == nil {
		r.refuse(r.clusterDoc(), want.NetworkPath, "%s", problem)
		return "", ""
	}
	if want.Subnet == "" {
		return outside.ID, ""
	}
	// Many clouds hide the subnets of their external networks.
	visible := r.subnetsOf(outside.ID)
	if len(visible) == 0 && uuid.MatchString(want.Subnet) {
		return outside.ID, want.Subnet
	}
	found, problem := choose(visible, "external subnet", want.Subnet)
	if found == nil {
		r.refuse(r.clusterDoc(), want.SubnetPath, "%s", problem)
		return outside.ID, ""
	}
	return outside.ID, found.ID
}
