package command

import (
	"context"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// connect returns the operator's client for the cluster's region.
func (t *target) connect(ctx context.Context, cluster *complete.Cluster) (*osclient.Client, error) {
	return t.signIn(ctx, &cluster.Cluster)
}

// signIn does so once for the store and the cloud. cluster is nil while it has yet to be read from the store.
func (t *target) signIn(ctx context.Context, cluster *manifest.Cluster) (_ *osclient.Client, err error) {
	var options osclient.Options
	var region string
	if cluster != nil {
		options.Insecure, region = skipsVerify(cluster), osmodel.Region(cluster)
	}
	if t.openStack == nil {
		if t.openStack, err = osclient.Connect(ctx, options); err != nil {
			return nil, err
		}
	}
	return t.openStack.In(region), nil
}

func skipsVerify(cluster *manifest.Cluster) bool {
	settings := cluster.Spec.CloudConfig.OpenStack
	return settings != nil && settings.InsecureSkipVerify != nil && *settings.InsecureSkipVerify
}
