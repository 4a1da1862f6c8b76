package chartaddons

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/addons"
	"github.com/slipway-k8s/slipway/bootstrap/internal/helm"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// keepStored fills in for the charts that are not at hand. An addon that left the channel would be removed from the cluster.
func (r *Result) keepStored(ctx context.Context, stored *state.View, jobs []*job) error {
	for _, j := range jobs {
		if !j.lacking() {
			continue
		}
		current, err := currentAddon(ctx, stored, j.Addon)
		if err == nil && current != nil {
			j.private = current.Private
			j.objects, err = helm.Decode(j.Addon, current.Manifest)
		}
		if err != nil {
			return fmt.Errorf("--offline: can't keep the addon %s, so run this without --offline: %w", j.Addon, err)
		}
		outcome := "it is left out"
		if current != nil {
			outcome = "its addon stays as it was, whatever has changed in its settings"
		} else if j.Network {
			outcome += ", and no node becomes Ready"
		}
		r.Lacking = append(r.Lacking, j.Problemf("the chart %s needs a download: until a run without --offline, %s", j.Source, outcome))
	}
	return nil
}

// currentAddon returns an addon of a store's channel, or nil if it has none of that name.
func currentAddon(ctx context.Context, r store.Reader, name string) (*addons.Addon, error) {
	text, err := store.Read(ctx, r, store.BootstrapChannelKey)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var channel api.Channel
	if yaml.Unmarshal(text, &channel) != nil || channel.Kind != api.ChannelKind {
		return nil, fmt.Errorf("%s is damaged", r.URL(store.BootstrapChannelKey))
	}
	for _, entry := range channel.Spec.Addons {
		if entry.Name != name {
			continue
		}
		key := path.Join(path.Dir(store.BootstrapChannelKey), entry.Manifest)
		manifest, err := store.Read(ctx, r, key)
		if err != nil {
			return nil, err
		}
		if api.ManifestDigest(manifest).String() != entry.ManifestHash {
			return nil, fmt.Errorf("%s is damaged", r.URL(key))
		}
		return &addons.Addon{Name: name, Manifest: manifest, Private: strings.HasPrefix(key, store.SecretsFolder+"/")}, nil
	}
	return nil, nil
}
