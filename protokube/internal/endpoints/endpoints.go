// Package endpoints tells others where a cluster's control planes are on AWS:
// workers through the store's endpoints.json, and users through Route53.
//
// The addresses are wanted before there is an API to elect a leader in. Until
// then every control plane publishes the same function of EC2's list, and only
// where it finds something else, so they agree.
package endpoints

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

const (
	passTimeout = time.Minute
	// recordAge is how long the record is trusted while no address changes. Route53 allows an account five calls a second.
	recordAge = 5 * time.Minute
)

// Publisher keeps endpoints.json and the API's record.
type Publisher struct {
	AWS     *aws.Client
	Store   aws.Store
	Cluster string
	// Self is this control plane's instance id.
	Self string
	// Record is nil where a load balancer stands for the control planes, or there is no DNS.
	Record *api.APIRecord
	// Follows, if set, reports whether another control plane leads, and so publishes.
	Follows func() bool
	Every   time.Duration
	Log     *slog.Logger

	recorded   []netip.Addr
	recordedAt time.Time
}

// Run publishes until ctx ends.
func (p *Publisher) Run(ctx context.Context) {
	loop.Loop{Duty: "publishing the control planes' addresses", Every: p.Every, Log: p.Log}.Run(ctx, p.pass)
}

func (p *Publisher) pass(ctx context.Context) error {
	if p.Follows != nil && p.Follows() {
		p.recorded = nil // the leader may change it
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, passTimeout)
	defer cancel()
	instances, err := p.AWS.ControlPlanes(ctx, p.Cluster)
	if err != nil {
		return err
	}
	// A list that lacks this very host is stale or empty, and must not replace a good one.
	if !slices.ContainsFunc(instances, func(i aws.Instance) bool { return i.ID == p.Self && i.PrivateAddress.IsValid() }) {
		return fmt.Errorf("EC2 doesn't list this instance as running with the tags %s=%s and %s; if this lasts, check its tags",
			aws.ClusterTag, p.Cluster, aws.ControlPlaneTag)
	}
	return errors.Join(p.keepFile(ctx, addresses(instances, true)), p.keepRecord(ctx, instances))
}

func (p *Publisher) keepFile(ctx context.Context, private []netip.Addr) error {
	want, err := json.Marshal(api.Endpoints{ControlPlanes: private})
	if err != nil {
		return err
	}
	// Only the addresses are compared, so that two releases don't fight over the rest.
	// What can't be read is written: S3 may call a missing object forbidden.
	if data, err := store.Read(ctx, p.Store, store.EndpointsKey); err == nil {
		if got, err := api.ParseEndpoints(store.EndpointsKey, data); err == nil && slices.Equal(got.ControlPlanes, private) {
			return nil
		}
	}
	if err := p.Store.Put(ctx, store.EndpointsKey, append(want, '\n')); err != nil {
		return err
	}
	p.Log.Info("published the control planes' addresses", "to", p.Store.URL(store.EndpointsKey), "addresses", private)
	return nil
}

func (p *Publisher) keepRecord(ctx context.Context, instances []aws.Instance) error {
	r := p.Record
	if r == nil {
		return nil
	}
	want := addresses(instances, r.Private)
	if len(want) == 0 {
		return fmt.Errorf("no control plane has a public address for %s; give the API a load balancer, or use a private zone", r.Name)
	}
	if slices.Equal(want, p.recorded) && time.Since(p.recordedAt) < recordAge {
		return nil
	}
	p.recorded = nil // a call that fails may still have changed it
	zone, err := p.AWS.HostedZone(ctx, r.Zone, r.Private)
	changed := false
	if err == nil {
		changed, err = p.AWS.SetAddresses(ctx, zone, r.Name, want)
	}
	if err != nil {
		return fmt.Errorf("the record %s: %w", r.Name, err)
	}
	if p.recorded, p.recordedAt = want, time.Now(); changed {
		p.Log.Info("published the control planes' addresses", "to", r.Name, "addresses", want)
	}
	return nil
}

// addresses returns the private or the public ones, sorted.
func addresses(instances []aws.Instance, private bool) []netip.Addr {
	var all []netip.Addr
	for _, instance := range instances {
		address := instance.PublicAddress
		if private {
			address = instance.PrivateAddress
		}
		if address.IsValid() {
			all = append(all, address)
		}
	}
	slices.SortFunc(all, netip.Addr.Compare)
	return slices.Compact(all)
}
