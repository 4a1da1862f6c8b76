package state

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// slipwayKey is the Slipway document, if the cluster has one.
const slipwayKey = "slipway.yaml"

// ErrNoManifests is the error for a store that is Slipway's, and holds no cluster's manifests.
var ErrNoManifests = errors.New("has no manifests")

// ReadManifests returns the stored manifests: the cluster, the Slipway document, then the groups.
// It warns of stray files.
func ReadManifests(ctx context.Context, r store.Reader) ([]manifest.Source, strict.Problems, error) {
	r = Cached(r)
	if err := RequireCluster(ctx, r); err != nil {
		return nil, nil, err
	}
	groups, strays, err := ListGroups(ctx, r)
	if err != nil {
		return nil, nil, err
	}
	sources, err := ReadManifestsWith(ctx, r, groups)
	return sources, strays, err
}

// ReadManifestsWith is ReadManifests for the groups with these keys.
func ReadManifestsWith(ctx context.Context, r store.Reader, groups []string) ([]manifest.Source, error) {
	var sources []manifest.Source
	for _, key := range append([]string{store.ClusterKey, slipwayKey}, groups...) {
		data, err := store.Read(ctx, r, key)
		switch {
		case err == nil:
			sources = append(sources, manifest.Source{Name: r.URL(key), Data: data})
		case !errors.Is(err, fs.ErrNotExist):
			return nil, err
		case key == store.ClusterKey:
			return nil, cli.Invalidf("%s %w: the first run did not finish, or the cluster was destroyed; write it again, with -f", r.URL(""), ErrNoManifests)
		}
	}
	return sources, nil
}

// EncodeManifests returns the manifests as the store holds them. The cluster's is last.
func EncodeManifests(set *manifest.Set) ([]Object, error) {
	var objects []Object
	var errs []error
	add := func(key string, document *manifest.Header) {
		data, err := document.Encode()
		objects, errs = append(objects, Object{Key: key, Content: data}), append(errs, err)
	}
	for _, group := range set.Groups {
		add(store.GroupKey(group.Metadata.Name), &group.Header)
	}
	if set.Slipway.Written() {
		add(slipwayKey, &set.Slipway.Header)
	}
	add(store.ClusterKey, &set.Cluster.Header)
	return objects, errors.Join(errs...)
}

// PutManifests adds what EncodeManifests gave to a draft. The cluster's marks a finished emit.
func PutManifests(ctx context.Context, d *Draft, manifests []Object) error {
	if !slices.ContainsFunc(manifests, func(o Object) bool { return o.Key == slipwayKey }) {
		if err := d.Remove(ctx, slipwayKey); err != nil {
			return err
		}
	}
	last := len(manifests) - 1
	if err := d.PutAll(ctx, manifests[:last]); err != nil {
		return err
	}
	return d.PutAll(ctx, manifests[last:])
}
