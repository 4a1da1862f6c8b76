package emit

import (
	"context"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/chartaddons"
	"github.com/slipway-k8s/slipway/bootstrap/internal/chartrepo"
	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
)

// renderCharts returns the addons that come from charts. It only reads the store.
func renderCharts(ctx context.Context, cluster *complete.Cluster, stored *state.View, client *chartrepo.Client) (*chartaddons.Result, error) {
	releases, warnings, problems := charts.Select(cluster, cluster.Options)
	if len(problems) > 0 {
		return nil, problems
	}
	rendered, err := chartaddons.Build(ctx, stored, releases, client)
	if err != nil {
		return nil, err
	}
	rendered.Warnings = slices.Concat(warnings, rendered.Warnings)
	return rendered, nil
}
