// Package install compares the selected addons with a cluster's record of them,
// and applies those that differ.
package install

import (
	"context"
	"errors"
	"net/url"
	"slices"

	"github.com/slipway-k8s/slipway/channels/internal/channel"
	"github.com/slipway-k8s/slipway/channels/internal/cluster"
)

// systemGeneration is that of kOps 1.36.
const systemGeneration = 1

// Action is what an addon needs.
type Action string

// The actions.
const (
	None    Action = "none"
	Install Action = "install"
	Update  Action = "update"
)

// Step is the plan for one addon.
type Step struct {
	Addon  channel.Addon
	Action Action
	// Current is nil if the addon is not installed.
	Current *cluster.Record
}

// Plan returns a step for each addon. It reads each Namespace once, and no manifest.
func Plan(ctx context.Context, client *cluster.Client, addons []channel.Addon) ([]Step, error) {
	var steps []Step
	byNamespace := map[string][]cluster.Installed{}
	for _, addon := range addons {
		installed, known := byNamespace[addon.Namespace]
		if !known {
			var err error
			if installed, err = client.InstalledIn(ctx, addon.Namespace); err != nil {
				return nil, err
			}
			byNamespace[addon.Namespace] = installed
		}
		step := Step{Addon: addon, Action: Install}
		if i := slices.IndexFunc(installed, func(in cluster.Installed) bool { return in.Name == addon.Name }); i >= 0 {
			step.Action, step.Current = Update, &installed[i].Record
			if upToDate(*step.Current, addon) {
				step.Action = None
			}
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func upToDate(record cluster.Record, addon channel.Addon) bool {
	return record.ID == addon.ID && record.ManifestHash == addon.ManifestHash && record.SystemGeneration >= systemGeneration
}

// Check finds what would stop Apply before its first request.
func (s Step) Check(ctx context.Context) error {
	if s.Action == None {
		return nil
	}
	_, err := s.Addon.Objects(ctx)
	return err
}

// Apply applies the addon's objects and then records it. After a refused object
// it goes on with the rest but records nothing, so that the next run tries again.
func (s Step) Apply(ctx context.Context, client *cluster.Client) error {
	if s.Action == None {
		return nil
	}
	objects, err := s.Addon.Objects(ctx)
	if err != nil {
		return err
	}
	var failures []error
	for _, object := range objects {
		err := client.Apply(ctx, object)
		failures = append(failures, err)
		// Without a server, every other object would fail in the same way, and slowly.
		if errors.As(err, new(*url.Error)) || ctx.Err() != nil {
			break
		}
	}
	if err := errors.Join(append(failures, ctx.Err())...); err != nil {
		return err
	}
	return client.SetInstalled(ctx, cluster.Installed{
		Name:      s.Addon.Name,
		Namespace: s.Addon.Namespace,
		Record: cluster.Record{
			Channel:          s.Addon.Channel.String(),
			ID:               s.Addon.ID,
			ManifestHash:     s.Addon.ManifestHash,
			SystemGeneration: systemGeneration,
		},
	})
}
