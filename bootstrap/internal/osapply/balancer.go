package osapply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/gophercloud/gophercloud/v2/openstack/loadbalancer/v2/loadbalancers"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// provisioning is Octavia's state of a balancer or a part. Its operating status says nothing of that.
type provisioning struct {
	State string `json:"provisioning_status"`
}

func (p *provisioning) failed() bool  { return p.State == "ERROR" }
func (p *provisioning) pending() bool { return strings.HasPrefix(p.State, "PENDING_") }
func (p *provisioning) leaving() bool { return p.State == "PENDING_DELETE" }
func (p *provisioning) deleted() bool { return p.State == "DELETED" }

type balancer struct {
	object
	provisioning
	Address   netip.Addr `json:"vip_address"`
	Port      string     `json:"vip_port_id"`
	SubnetID  string     `json:"vip_subnet_id"`
	FlavorID  string     `json:"flavor_id"`
	Provider  string
	Listeners []struct{ ID string }
}

func (c *Cloud) surveyBalancers(ctx context.Context, seen *inventory) error {
	all, err := list[*balancer](ctx, c.session, listing{service: c.octavia, path: "lbaas/loadbalancers", key: "loadbalancers", query: url.Values{"project_id": {c.project}}})
	if err != nil {
		return err
	}
	seen.balancers = filter(all, func(lb *balancer) bool { return !lb.deleted() })
	for _, lb := range owned(c, seen.balancers) {
		if c.want.Balancer != nil && !lb.leaving() {
			if seen.parts[lb.ID], err = c.surveyParts(ctx, lb.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *round) balancer() {
	want := r.want.Balancer
	if want == nil {
		return
	}
	found := claim(r, owned(r.Cloud, r.seen.balancers), func(lb *balancer) bool { return len(lb.Listeners) > 0 })
	// One that failed before it had a listener has served nobody. Each run tries one successor.
	if found != nil && r.latest == nil && found.failed() && len(found.Listeners) == 0 {
		r.doomed[found.ID] = true
	}
	parts := &balancerParts{}
	switch {
	case found == nil:
		r.add(want.Ref, Create, "", func(ctx context.Context) error { return r.createBalancer(ctx, want.Address) }).early = true
	case r.doomed[found.ID] || found.leaving():
		r.replaceBalancer(found)
	default:
		parts = r.seen.parts[found.ID]
		r.set(want.Ref, handle{id: found.ID, port: found.Port, address: found.Address})
		r.compareBalancer(found)
	}
	r.parts(parts)
}

// replaceBalancer keeps the address, which certificates hold, unless another port has got it since the old one's went.
func (r *round) replaceBalancer(old *balancer) {
	want := r.want.Balancer
	taken := slices.ContainsFunc(r.seen.ports, func(p *port) bool { return p.ID != old.Port && p.addressIn(old.SubnetID) == old.Address })
	if !want.Address.IsValid() && !taken && old.SubnetID == r.lookUp(osmodel.KindSubnet, want.Subnet).id {
		r.formerVIP = old.Address
	}
	r.set(want.Ref, handle{address: cmp.Or(want.Address, r.formerVIP)})
	r.add(want.Ref, Replace, old.State, func(ctx context.Context) error {
		if err := r.deleteBalancer(ctx, old.ID); err != nil {
			return err
		}
		return r.createBalancer(ctx, want.Address)
	}).early = true
}

// createBalancer doesn't wait: the address and its port are there at once.
func (r *round) createBalancer(ctx context.Context, address netip.Addr) error {
	want := r.want.Balancer
	opts := loadbalancers.CreateOpts{
		Name: want.Name, Description: r.mark(want.Ref), VipSubnetID: r.lookUp(osmodel.KindSubnet, want.Subnet).id,
		Provider: want.Provider, FlavorID: want.FlavorID,
	}
	if address = cmp.Or(address, r.formerVIP); address.IsValid() {
		opts.VipAddress = address.String()
	}
	return r.make(ctx, want.Ref, func(ctx context.Context) (handle, error) {
		made, err := loadbalancers.Create(ctx, r.octavia, opts).Extract()
		if err != nil {
			return handle{}, err
		}
		address, err := netip.ParseAddr(made.VipAddress)
		return handle{id: made.ID, port: made.VipPortID, address: address}, err
	})
}

func (r *round) compareBalancer(found *balancer) {
	want := r.want.Balancer
	if found.pending() || found.failed() {
		r.add(want.Ref, Await, found.State, r.awaitActive).lane = balancerActive
	}
	if found.Name != want.Name || found.Description != r.mark(want.Ref) {
		r.add(want.Ref, Update, "name", r.inTurn(func(ctx context.Context) error {
			return loadbalancers.Update(ctx, r.octavia, found.ID, loadbalancers.UpdateOpts{Name: &want.Name, Description: new(r.mark(want.Ref))}).Err
		})).lane = balancerActive
	}
	var d differences
	d.add(found.SubnetID != r.lookUp(osmodel.KindSubnet, want.Subnet).id, "subnet")
	d.add(want.Address.IsValid() && found.Address != want.Address, "address")
	d.add(want.Provider != "" && found.Provider != want.Provider, "provider")
	d.add(want.FlavorID != "" && found.FlavorID != want.FlavorID, "flavor")
	if len(d) > 0 {
		r.note(want.Ref, "has another %s, which can't be changed: after `openstack loadbalancer delete --cascade %s`, apply makes a new one", d, found.ID)
	}
}

// awaitBalancer returns a balancer once it is not busy, or nil if it is gone.
func (r *round) awaitBalancer(ctx context.Context, id string) (lb *balancer, err error) {
	err = r.await(ctx, func() (string, error) {
		if lb, err = fetch[balancer](ctx, r.session, r.octavia, "lbaas/loadbalancers/"+id, "loadbalancer"); lb != nil && lb.pending() {
			return lb.State, nil
		}
		return "", err
	})
	if err != nil || lb == nil || lb.deleted() {
		return nil, err
	}
	return lb, nil
}

func (r *round) awaitActive(ctx context.Context) error {
	switch lb, err := r.awaitBalancer(ctx, r.get(r.want.Balancer.Ref).id); {
	case lb == nil:
		return cmp.Or(err, errors.New("the balancer was deleted meanwhile"))
	case lb.failed() && len(lb.Listeners) == 0:
		return fmt.Errorf("the balancer %s is in the state ERROR, and Octavia tells only the cloud's operator why; the next apply replaces it", lb.ID)
	case lb.failed():
		return fmt.Errorf("the balancer is in the state ERROR: have the cloud's operator fail it over, "+
			"or run `openstack loadbalancer delete --cascade %s` for apply to make a new one", lb.ID)
	}
	return nil
}

// inTurn makes each call once the balancer takes changes, and waits for it to be done.
func (r *round) inTurn(calls ...func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		r.balancing.Lock()
		defer r.balancing.Unlock()
		err := r.awaitActive(ctx)
		for _, send := range calls {
			if err == nil {
				err = r.write(ctx, func() error { return send(ctx) })
			}
			if err == nil {
				err = r.awaitActive(ctx)
			}
		}
		return err
	}
}

func (r *round) sweepBalancers() {
	for _, lb := range unclaimed(r, owned(r.Cloud, r.seen.balancers)) {
		r.add(r.refOf(osmodel.KindLoadBalancer, &lb.object), Delete, "", func(ctx context.Context) error { return r.deleteBalancer(ctx, lb.ID) })
	}
}

func (r *round) deleteBalancer(ctx context.Context, id string) error {
	lb, err := r.awaitBalancer(ctx, id)
	if lb == nil {
		return err
	}
	if err := r.remove(ctx, r.octavia, "lbaas/loadbalancers/"+id+"?cascade=true"); err != nil {
		return err
	}
	if lb, err = r.awaitBalancer(ctx, id); lb != nil {
		return fmt.Errorf("it is left in the state %s", lb.State)
	}
	return err
}
