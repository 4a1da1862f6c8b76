package chartaddons

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/bootstrap/internal/helm"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

const pinsKey = "charts/pins.json"

func archiveKey(digest api.Digest) string { return "charts/sha256/" + digest.String() + ".tgz" }

func memoryKey(release string) string { return store.SecretsFolder + "/charts/" + release + ".json" }

// pins are the charts that the store has, or had. They stay, so that a change can be taken back offline.
type pins []pin

type pin struct {
	charts.Source
	SHA256 api.Digest `json:"sha256"`
}

func (ps pins) index(source charts.Source) int {
	return slices.IndexFunc(ps, func(p pin) bool {
		return p.Repository == source.Repository && p.Chart == source.Chart && p.HasVersion(source.Version)
	})
}

// recall starts each release's job with what the store has of it.
func recall(ctx context.Context, stored *state.View, releases []charts.Release) (pins, []*job, error) {
	var pinned pins
	if err := readJSON(ctx, stored, pinsKey, &pinned, "download and pin every chart anew"); err != nil {
		return nil, nil, err
	}
	var jobs []*job
	var keys []string
	for _, release := range releases {
		j := &job{Release: release, want: release.Digest}
		if i := pinned.index(release.Source); i >= 0 {
			j.want = cmp.Or(j.want, pinned[i].SHA256)
		}
		if !j.want.IsZero() {
			keys = append(keys, archiveKey(j.want))
		}
		jobs, keys = append(jobs, j), append(keys, memoryKey(j.Name))
	}
	if err := stored.Fetch(ctx, keys); err != nil {
		return nil, nil, err
	}
	for _, j := range jobs {
		if err := readJSON(ctx, stored, memoryKey(j.Name), &j.memory, "give the chart new keys and passwords"); err != nil {
			return nil, nil, err
		}
		if j.memory == nil {
			j.memory = helm.Memory{}
		}
		if j.want.IsZero() {
			continue
		}
		// A damaged archive is downloaded again, like one that is missing.
		if archive, err := stored.Get(ctx, archiveKey(j.want)); err != nil {
			return nil, nil, err
		} else if api.DigestOf(archive) == j.want {
			j.archive = archive
		}
	}
	return pinned, jobs, nil
}

func readJSON(ctx context.Context, stored *state.View, key string, target any, without string) error {
	data, err := stored.Get(ctx, key)
	// The decoder's error may quote a secret.
	if data != nil && json.Unmarshal(data, target) != nil {
		return fmt.Errorf("%s is damaged: restore it, or delete it to %s", stored.URL(key), without)
	}
	return err
}

// remember is the reverse of recall.
func (r *Result) remember(pinned pins, jobs []*job) error {
	records := map[string]any{}
	for _, j := range jobs {
		if j.lacking() {
			continue
		}
		r.Archives[j.Source] = j.archive
		digest := api.DigestOf(j.archive)
		if key := archiveKey(digest); !slices.ContainsFunc(r.archives, func(o state.Object) bool { return o.Key == key }) {
			r.archives = append(r.archives, state.Object{Key: key, Content: j.archive})
		}
		if i := pinned.index(j.Source); i >= 0 {
			pinned[i].SHA256 = digest
		} else {
			pinned = append(pinned, pin{j.Source, digest})
		}
		records[pinsKey] = pinned
		if len(j.memory) > 0 {
			records[memoryKey(j.Name)] = j.memory
		}
	}
	for _, key := range slices.Sorted(maps.Keys(records)) {
		content, err := json.MarshalIndent(records[key], "", "  ")
		if err != nil {
			return err
		}
		r.records = append(r.records, state.Object{Key: key, Content: append(content, '\n')})
	}
	return nil
}
