package command

import (
	"context"
	"slices"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
)

// gossipUnit runs kOps' protokube.
const gossipUnit = "protokube.service"

// startGossip comes before a plan that asks for certificates, on a worker that
// learns kops-controller's address only from kOps' protokube.
func (r *run) startGossip(ctx context.Context, t *target, plan *host.Plan) error {
	joins := slices.ContainsFunc(plan.Changes, func(c host.Change) bool { return c.Kind == host.KindCertificate })
	at := slices.IndexFunc(t.description, func(c host.Component) bool {
		return slices.ContainsFunc(c.Units, func(u host.Unit) bool { return u.Name == gossipUnit })
	})
	if !joins || at < 0 || t.loaded.Nodeup.Slipway != nil || t.loaded.Boot.InstanceGroupRole != api.RoleNode {
		return nil
	}
	// With a record of its own, the rest of the host isn't taken for left over.
	h := *t.host
	h.RecordPath = config.StateDir + "/gossip.json"
	gossip, err := h.Diff(ctx, t.description[at:at+1])
	if err != nil {
		return err
	}
	return gossip.Apply(ctx)
}

// assignPrefix gives an IPv6-only instance the range that kops-controller makes its Node's pod range.
func (r *run) assignPrefix(ctx context.Context, t *target) error {
	boot := t.loaded.Boot
	if boot.CloudProvider != api.AWS || boot.InstanceGroupRole == api.RoleBastion || !t.loaded.Nodeup.Networking.IPv6Only() {
		return nil
	}
	return r.step(ctx, "assigning an IPv6 prefix", func() error { return r.aws.EnsureIPv6Prefix(ctx) })
}
