package command

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/mirror"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osrun"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
)

// destroyCommand is the flags of destroy.
type destroyCommand struct {
	*target
	yes, purge bool
}

// Destroy returns the command that removes an OpenStack cluster.
func (a *App) Destroy() *cobra.Command {
	command := &cobra.Command{
		Use:   "destroy --name NAME --yes",
		Short: "Remove an OpenStack cluster",
		Long: `Destroy removes what Slipway made for a cluster in its OpenStack project, etcd's
volumes too, and then empties its state store except for pki/, secrets/ and
backups/. It leaves what you supplied, such as a network or a floating IP.`,
		Example: `  export OS_CLOUD=mine KOPS_STATE_STORE=swift://my-state
  slipway destroy --name openstack.example.com          # only lists
  slipway destroy --name openstack.example.com --yes`,
		Args: noArgs,
	}
	c := &destroyCommand{target: a.newTarget(command)}
	command.Flags().BoolVarP(&c.yes, "yes", "y", false, "remove the cluster; without it, what would go is only shown")
	command.Flags().BoolVar(&c.purge, "purge", false, "remove the store's keys, secrets and etcd backups too")
	command.RunE = a.run(func(ctx context.Context, _ []string) error { return c.destroy(ctx) })
	return command
}

func (c *destroyCommand) destroy(ctx context.Context) error {
	s, set, err := c.find(ctx)
	if err != nil {
		return err
	}
	if c.offline {
		return cli.Invalidf("destroy needs the cloud, which --offline rules out")
	}
	teardown := &osrun.Teardown{Store: s, Purge: c.purge, Progress: c.streams.Err}
	if set != nil {
		cluster, problems := complete.Complete(set, s.URL(""))
		if len(problems) == 0 {
			teardown.Model, problems = osmodel.Build(cluster, nil)
		}
		if len(problems) > 0 {
			return problems
		}
		if teardown.Client, err = c.connect(ctx, cluster); err != nil {
			return err
		}
		if teardown.Mirror, err = mirror.Of(ctx, s, cluster); err != nil {
			return err
		}
	}
	return c.confirm(ctx, c.yes, s, teardown.Plan, teardown.Destroy)
}

// find returns the store, and the manifests that were applied. Those of -f stand in if it has none.
// They are nil for a cluster that was destroyed before, of which only keys and backups are left.
func (c *destroyCommand) find(ctx context.Context) (s store.Store, given *manifest.Set, err error) {
	if len(c.files) > 0 {
		c.ignoreUnsupported = true
		if given, err = c.load(ctx); err == nil {
			err = onOpenStack("destroy", given)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	if s, err = c.open(); err != nil {
		return nil, nil, err
	}
	if marker, err := state.ReadMarker(ctx, s); err != nil || marker == nil && given != nil {
		return s, given, err
	}
	stored, err := c.loadStored(ctx, s)
	switch {
	case errors.Is(err, state.ErrNoManifests):
		return s, given, nil
	case err != nil:
		return nil, nil, err
	}
	return s, stored, onOpenStack("destroy", stored)
}
