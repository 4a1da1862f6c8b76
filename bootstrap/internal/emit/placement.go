package emit

import (
	"cmp"
	"context"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
)

// Placed returns the request for the same cluster at the given addresses.
func (r Request) Placed(placement complete.Placement) (Request, error) {
	cluster, problems := complete.Placed(r.Manifests, r.Cluster.Spec.ConfigBase, placement)
	r.Cluster = cluster
	return r, problems.Err()
}

// recallAddresses keeps a run that has not asked the cloud from taking the addresses out of a running cluster's configs.
func (e *emitter) recallAddresses(ctx context.Context) error {
	if e.Cluster.Spec.CloudProvider != api.OpenStack || len(e.Cluster.Placement.ControlPlanes) > 0 {
		return nil
	}
	stored, err := state.ReadPlacement(ctx, e.draft)
	if err != nil || len(stored.ControlPlanes) == 0 {
		return err
	}
	stored.BinaryMirror = cmp.Or(e.Cluster.Placement.BinaryMirror, stored.BinaryMirror)
	e.Request, err = e.Placed(stored)
	return err
}
