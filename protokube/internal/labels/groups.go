package labels

import (
	"context"
	"fmt"
	"maps"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// readTimeout keeps a store that stalls from stopping the labels for good.
const readTimeout = 20 * time.Second

// groupLabels reads workers' labels from the store, each group's once in maxAge
// however many of its Nodes change.
type groupLabels struct {
	store  store.Reader
	maxAge time.Duration

	since  time.Time
	groups map[string]reading
}

type reading struct {
	labels map[string]string
	err    error
}

// expire forgets what is old, and every failure.
func (g *groupLabels) expire() {
	if time.Since(g.since) >= g.maxAge {
		g.since, g.groups = time.Now(), map[string]reading{}
	}
	maps.DeleteFunc(g.groups, func(_ string, r reading) bool { return r.err != nil })
}

func (g *groupLabels) get(ctx context.Context, group string) (map[string]string, error) {
	r, ok := g.groups[group]
	if !ok {
		if r.labels, r.err = g.read(ctx, group); r.err != nil {
			r.err = fmt.Errorf("the labels of group %s: %w", group, r.err)
		}
		g.groups[group] = r
	}
	return r.labels, r.err
}

func (g *groupLabels) read(ctx context.Context, group string) (map[string]string, error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	key := store.ConfigKey(api.RoleNode, group)
	data, err := store.Read(ctx, g.store, key)
	if err != nil {
		return nil, err
	}
	// Only this field is decoded, so that a config from a newer emitter still yields it.
	var config struct {
		KubeletConfig *struct {
			NodeLabels map[string]string `json:"nodeLabels"`
		}
	}
	if err := yaml.Unmarshal(data, &config); err != nil {
		return nil, fmt.Errorf("%s: %w", g.store.URL(key), err)
	}
	// A file that is being copied may be empty, and must not strip every Node.
	if config.KubeletConfig == nil {
		return nil, fmt.Errorf("%s has no KubeletConfig", g.store.URL(key))
	}
	return config.KubeletConfig.NodeLabels, nil
}
