package state

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// slipwayKey is the Slipway document, if the cluster has one.
const slipwayKey = "slipway.yaml"

// ReadManifests returns the stored manifests: the cluster, the Slipway document, then the groups.
// It warns of stray files.
func ReadManifests(ctx context.Context, r store.Reader) ([]manifest.Source, strict.Problems, error) {
	if err := RequireCluster(ctx, r); err != nil {
		return nil, nil, err
	}
	groups, strays, err := ListGroups(ctx, r)
	if err != nil {
		return nil, nil, err
	}
	var sources []manifest.Source
	for _, key := range append([]string{store.ClusterKey, slipwayKey}, groups...) {
		data, err := store.Read(ctx, r, key)
		switch {
		case err == nil:
			sources = append(sources, manifest.Source{Name: r.URL(key), Data: data})
		case !errors.Is(err, fs.ErrNotExist):
			return nil, nil, err
		case key == store.ClusterKey:
			return nil, nil, cli.Invalidf("the first emit into %s did not finish: run it again, with -f", r.URL(""))
		}
	}
	return sources, strays, nil
}

// PutManifests adds the manifests to a draft. The cluster's is last, and marks a finished emit.
func PutManifests(ctx context.Context, d *Draft, set *manifest.Set) error {
	documents := map[string]*manifest.Header{}
	for _, group := range set.Groups {
		documents[store.GroupKey(group.Metadata.Name)] = &group.Header
	}
	if set.Slipway.Written() {
		documents[slipwayKey] = &set.Slipway.Header
	} else if err := d.Remove(ctx, slipwayKey); err != nil {
		return err
	}
	keys := append(slices.Sorted(maps.Keys(documents)), store.ClusterKey)
	documents[store.ClusterKey] = &set.Cluster.Header
	for _, key := range keys {
		data, err := documents[key].Encode()
		if err != nil {
			return err
		}
		if err := d.Put(ctx, key, data); err != nil {
			return err
		}
	}
	return nil
}
