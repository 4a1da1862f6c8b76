package state

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/store"
)

// PlacementKey is a copy of the cloud's addresses, for the commands that don't ask the cloud.
const PlacementKey = "addresses.json"

// ReadPlacement returns the addresses that the cluster had at its last apply, if any.
func ReadPlacement(ctx context.Context, r store.Reader) (placement complete.Placement, err error) {
	data, err := readIfExists(ctx, r, PlacementKey)
	if data == nil {
		return placement, err
	}
	if err := json.Unmarshal(data, &placement); err != nil {
		return placement, fmt.Errorf("%s is damaged; delete it, and `slipway apply` writes it again: %w", r.URL(PlacementKey), err)
	}
	return placement, nil
}

// PutPlacement adds the addresses to a draft, if there are any.
func PutPlacement(ctx context.Context, d *Draft, placement complete.Placement) error {
	if len(placement.ControlPlanes) == 0 {
		return nil
	}
	data, err := json.MarshalIndent(placement, "", "  ")
	if err != nil {
		return err
	}
	return d.Put(ctx, PlacementKey, append(data, '\n'))
}
