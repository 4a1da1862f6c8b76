package osapply

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/extensions/layer3/routers"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

type router struct {
	object
	Gateway routers.GatewayInfo `json:"external_gateway_info"`
	Routes  []routers.Route
}

// isInterface is true of a router's port on a subnet. Plain, distributed and replicated routers each have their own word.
func (p *port) isInterface() bool {
	return strings.Contains(p.DeviceOwner, "_interface") && p.DeviceOwner != "network:router_ha_interface"
}

// attached lists the ids of the subnets on a router.
func (r *round) attached(routerID string) (subnetIDs []string) {
	for _, p := range r.seen.ports {
		if p.DeviceID == routerID && p.isInterface() {
			for _, ip := range p.FixedIPs {
				subnetIDs = append(subnetIDs, ip.SubnetID)
			}
		}
	}
	return subnetIDs
}

func (r *round) router() {
	want := r.want.Router
	if want == nil {
		return
	}
	networkID, subnetID := r.external(want.External)
	gateway := &routers.GatewayInfo{NetworkID: networkID}
	if subnetID != "" {
		gateway.ExternalFixedIPs = []routers.ExternalFixedIP{{SubnetID: subnetID}}
	}
	var attached []string
	if found := claim(r, owned(r.Cloud, r.seen.routers), func(o *router) bool { return len(r.attached(o.ID)) > 0 }); found != nil {
		r.set(want.Ref, handle{id: found.ID})
		attached = r.attached(found.ID)
		r.gateway(found, gateway, subnetID)
	} else {
		r.create(want.Ref, func(ctx context.Context) (handle, error) {
			made, err := routers.Create(ctx, r.neutron, routers.CreateOpts{
				Name: want.Name, Description: r.mark(want.Ref), GatewayInfo: gateway, AvailabilityZoneHints: want.ZoneHints,
			}).Extract()
			if err != nil {
				return handle{}, err
			}
			return handle{id: made.ID}, nil
		}).early = true
	}
	for _, link := range r.want.Interfaces {
		if !slices.Contains(attached, r.lookUp(osmodel.KindSubnet, link.Subnet).id) {
			r.create(link.Ref, func(ctx context.Context) (handle, error) {
				opts := routers.AddInterfaceOpts{SubnetID: r.lookUp(osmodel.KindSubnet, link.Subnet).id}
				return handle{}, routers.AddInterface(ctx, r.neutron, r.get(want.Ref).id, opts).Err
			}).early = true
		}
	}
}

func (r *round) gateway(found *router, gateway *routers.GatewayInfo, subnetID string) {
	want, moves := r.want.Router, found.Gateway.NetworkID != gateway.NetworkID
	inSubnet := subnetID == "" || slices.ContainsFunc(found.Gateway.ExternalFixedIPs, func(ip routers.ExternalFixedIP) bool { return ip.SubnetID == subnetID })
	switch {
	case gateway.NetworkID == "" || !moves && inSubnet:
	case moves && slices.ContainsFunc(r.seen.floatingIPs, func(ip *floatingIP) bool { return ip.RouterID == found.ID }):
		r.refuse(r.clusterDoc(), want.NetworkPath, "the router has floating IPs of the network %s, and can't move to another until they are deleted", found.Gateway.NetworkID)
	default:
		r.update(want.Ref, "gateway", func(ctx context.Context) error {
			return routers.Update(ctx, r.neutron, found.ID, routers.UpdateOpts{GatewayInfo: gateway}).Err
		}).early = true
	}
}

func (r *round) sweepRouters() {
	for _, found := range owned(r.Cloud, r.seen.routers) {
		var users []string
		var leaving []*subnet
		for _, id := range r.attached(found.ID) {
			switch s := byID(r.seen.subnets, id); {
			case s == nil:
				users = append(users, "subnet "+id)
			// Taking a subnet off the router would cut off whatever is still on it.
			case !r.owns(&s.object) || r.kept[id] && r.kept[found.ID] || len(r.occupants(id)) > 0:
				users = append(users, "subnet "+label(&s.object))
			default:
				leaving = append(leaving, s)
			}
		}
		goes := !r.kept[found.ID] && !r.spare(osmodel.KindRouter, &found.object, users)
		for _, s := range leaving {
			name := "ri-" + strings.TrimSuffix(r.refOf(osmodel.KindSubnet, &s.object).Name, "."+r.cluster)
			r.add(osmodel.Ref{Kind: osmodel.KindInterface, Name: name}, Delete, "", func(ctx context.Context) error {
				return r.detach(ctx, found, s, goes)
			})
		}
		if goes {
			r.discard(r.refOf(osmodel.KindRouter, &found.object), r.neutron, "routers/"+found.ID)
		}
	}
}

func (r *round) detach(ctx context.Context, from *router, s *subnet, routerGoes bool) error {
	// Neutron keeps an interface that a route needs, and the cloud controller adds routes to pods.
	if routerGoes && len(from.Routes) > 0 {
		if err := r.write(ctx, func() error {
			return routers.Update(ctx, r.neutron, from.ID, routers.UpdateOpts{Routes: &[]routers.Route{}}).Err
		}); err != nil {
			return err
		}
	}
	return ignore(r.write(ctx, func() error {
		return routers.RemoveInterface(ctx, r.neutron, from.ID, routers.RemoveInterfaceOpts{SubnetID: s.ID}).Err
	}), http.StatusNotFound)
}
