package state

import (
	"context"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/store"
)

// irreplaceable are the folders that can't be made again from the manifests.
var irreplaceable = []string{store.PKIFolder, store.SecretsFolder, "backups"}

// Clear adds to a draft the removal of a cluster. Unless purge is set, its keys, secrets
// and backups stay, under the marker. A store that is not marked as Slipway's is left alone.
func Clear(ctx context.Context, d *Draft, purge bool) error {
	marker, err := ReadMarker(ctx, d)
	if marker == nil {
		return err
	}
	keys, err := d.List(ctx, "")
	if err != nil {
		return err
	}
	// A run that is stopped must leave what the next one needs: whole manifests or none, and the marker.
	var first, cluster, manifests, version []Change
	for _, key := range keys {
		change := Change{Key: key, Action: Delete}
		switch folder, _, _ := strings.Cut(key, "/"); {
		case strings.HasPrefix(key, store.LockKey), key == store.MarkerKey:
		case !purge && (key == store.KopsVersionKey || slices.Contains(irreplaceable, folder)):
		case key == store.KopsVersionKey:
			version = append(version, change)
		case key == store.ClusterKey:
			cluster = append(cluster, change)
		case key == slipwayKey || folder == store.GroupsFolder:
			manifests = append(manifests, change)
		default:
			first = append(first, change)
		}
	}
	// The marker must not name host binaries that are gone.
	if len(marker.Binaries) > 0 && !purge {
		marker.Binaries = nil
		if err := marker.Put(ctx, d); err != nil {
			return err
		}
	}
	for _, batch := range [][]Change{first, cluster, manifests, version} {
		d.add(batch...)
	}
	if purge {
		d.add(Change{Key: store.MarkerKey, Action: Delete})
	}
	return nil
}
