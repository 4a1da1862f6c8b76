package osapply

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"slices"

	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/extensions/layer3/floatingips"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

type floatingIP struct {
	object
	Address   netip.Addr `json:"floating_ip_address"`
	NetworkID string     `json:"floating_network_id"`
	PortID    string     `json:"port_id"`
	RouterID  string     `json:"router_id"`
}

func (r *round) supplied(ip *floatingIP) bool {
	return slices.ContainsFunc(r.model.FloatingIPs, func(want osmodel.FloatingIP) bool { return want.Supplied == ip.Address })
}

// ownFloatingIPs leaves out those that the manifests have since named as the user's.
func (r *round) ownFloatingIPs() []*floatingIP {
	return filter(owned(r.Cloud, r.seen.floatingIPs), func(ip *floatingIP) bool { return !r.supplied(ip) })
}

// floatingIPs goes by ports' ids, never by their addresses, which other networks have too.
func (r *round) floatingIPs() {
	own, marks := r.ownFloatingIPs(), map[string]bool{}
	for _, want := range r.want.FloatingIPs {
		marks[r.mark(want.Ref)] = true
	}
	for _, want := range r.want.FloatingIPs {
		portID, mark := r.get(want.Target).port, r.mark(want.Ref)
		holder := find(r.seen.floatingIPs, func(ip *floatingIP) bool { return portID != "" && ip.PortID == portID })
		if holder != nil && !r.owns(&holder.object) && !r.supplied(holder) {
			r.refuse(&r.model.Cluster.SlipwayHeader, osmodel.SuppliedPath.Field(want.Name),
				"%s has the floating IP %s, which is not the cluster's: name it here, or detach it", want.Target, holder.Address)
		}
		var found *floatingIP
		if want.Supplied.IsValid() {
			if found, mark = r.findSupplied(want), ""; found == nil {
				continue
			}
		} else {
			networkID, subnetID := r.external(want.External)
			// The balancer's keeps its address when the API gets another name.
			fit := filter(own, func(ip *floatingIP) bool {
				return ip.NetworkID == networkID && (ip.Description == mark || ip == holder && !marks[ip.Description])
			})
			if found = claim(r, fit, func(ip *floatingIP) bool { return ip == holder }); found == nil {
				r.createFloatingIP(want, holder, floatingips.CreateOpts{Description: mark, FloatingNetworkID: networkID, SubnetID: subnetID})
				continue
			}
		}
		r.set(want.Ref, handle{id: found.ID, address: found.Address})
		if r.owns(&found.object) && found.Description != mark {
			r.update(want.Ref, "description", func(ctx context.Context) error {
				return floatingips.Update(ctx, r.neutron, found.ID, floatingips.UpdateOpts{Description: &mark}).Err
			}).early = true
		}
		if found != holder {
			r.add(want.Ref, Update, "attach "+found.Address.String(), func(ctx context.Context) error {
				if err := r.attach(ctx, holder, ""); err != nil {
					return err
				}
				return r.explainTarget(ctx, want, r.attach(ctx, found, r.get(want.Target).port))
			}).early = true
		}
	}
}

func (r *round) findSupplied(want osmodel.FloatingIP) *floatingIP {
	doc, path := &r.model.Cluster.SlipwayHeader, osmodel.SuppliedPath.Field(want.Name)
	found := find(r.seen.floatingIPs, func(ip *floatingIP) bool { return ip.Address == want.Supplied })
	if found == nil {
		r.refuse(doc, path, "the project has no floating IP %s: see `openstack floating ip list`", want.Supplied)
		return nil
	}
	ours := slices.ContainsFunc(r.seen.ports, func(p *port) bool { return p.ID == found.PortID && r.owns(&p.object) }) ||
		slices.ContainsFunc(r.seen.balancers, func(lb *balancer) bool { return lb.Port == found.PortID && r.owns(&lb.object) })
	if found.PortID != "" && !ours {
		r.refuse(doc, path, "%s is attached to the port %s, which is not the cluster's: detach it first", want.Supplied, found.PortID)
	}
	return found
}

func (r *round) createFloatingIP(want osmodel.FloatingIP, holder *floatingIP, opts floatingips.CreateOpts) {
	r.add(want.Ref, Create, "", func(ctx context.Context) error {
		if err := r.attach(ctx, holder, ""); err != nil {
			return err
		}
		// With its port in the same call, so that Neutron refuses a second one.
		opts.PortID = r.get(want.Target).port
		err := r.make(ctx, want.Ref, func(ctx context.Context) (handle, error) {
			made, err := floatingips.Create(ctx, r.neutron, opts).Extract()
			if err != nil {
				return handle{}, err
			}
			address, err := netip.ParseAddr(made.FloatingIP)
			return handle{id: made.ID, address: address}, err
		})
		return r.explainTarget(ctx, want, err)
	}).early = true
}

// explainTarget gives the cause of a port that is not found: Octavia deletes that of a balancer which it fails to make.
func (r *round) explainTarget(ctx context.Context, want osmodel.FloatingIP, err error) error {
	if want.Target.Kind == osmodel.KindLoadBalancer && osclient.Status(err) == http.StatusNotFound {
		return cmp.Or(r.awaitActive(ctx), err)
	}
	return err
}

// attach moves a floating IP, if there is one, to a port or to none.
func (r *round) attach(ctx context.Context, ip *floatingIP, portID string) error {
	if ip == nil {
		return nil
	}
	return r.write(ctx, func() error {
		return floatingips.Update(ctx, r.neutron, ip.ID, floatingips.UpdateOpts{PortID: &portID}).Err
	})
}

func (r *round) sweepFloatingIPs() {
	for _, ip := range unclaimed(r, r.ownFloatingIPs()) {
		r.add(r.refOf(osmodel.KindFloatingIP, &ip.object), Delete, ip.Address.String(), func(ctx context.Context) error {
			return r.remove(ctx, r.neutron, "floatingips/"+ip.ID)
		})
	}
}
