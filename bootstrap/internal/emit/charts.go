package emit

import (
	"context"
	"fmt"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/chartaddons"
	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// renderCharts returns the addons that come from charts. It only reads the store.
func (r Request) renderCharts(ctx context.Context, stored *state.View) (*chartaddons.Result, error) {
	releases, warnings, problems := charts.Select(r.Cluster, r.Cluster.Options)
	if len(problems) > 0 {
		return nil, problems
	}
	if !r.Prune {
		if err := r.refuseDropped(ctx, stored, releases); err != nil {
			return nil, err
		}
	}
	rendered, err := chartaddons.Build(ctx, stored, releases, r.Charts)
	if err != nil {
		return nil, err
	}
	rendered.Warnings = slices.Concat(warnings, rendered.Warnings)
	return rendered, nil
}

// refuseDropped keeps a forgotten file, or an edit of the Cluster, from uninstalling a chart.
func (r Request) refuseDropped(ctx context.Context, stored *state.View, releases []charts.Release) error {
	text, err := stored.Get(ctx, store.BootstrapChannelKey)
	if err != nil {
		return err
	}
	var channel api.Channel
	_ = yaml.Unmarshal(text, &channel) // a damaged one is written anew
	var problems strict.Problems
	for _, addon := range channel.Spec.Addons {
		if name, dropped := charts.Dropped(addon.Name, releases, r.Cluster.Slipway.Charts); dropped {
			problems = append(problems, strict.Problem{Message: fmt.Sprintf("the store's channel has the chart %s, which the manifests no longer ask for: "+
				"bring it back, or have the running cluster lose it with --prune", name)})
		}
	}
	return problems.Err()
}
