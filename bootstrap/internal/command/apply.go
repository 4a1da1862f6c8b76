package command

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/internal/cli"
)

// applyCommand is the flags of apply.
type applyCommand struct {
	*planCommand
	yes bool
}

// Apply returns the command that makes or changes an OpenStack cluster.
func (a *App) Apply() *cobra.Command {
	command := &cobra.Command{
		Use:   "apply -f FILE --yes",
		Short: "Make or change an OpenStack cluster",
		Long: `Apply brings a cluster's OpenStack resources and its state store in line with its
manifests. What the cloud lacks, such as an image or quota, is reported before
anything is made, and a run that is stopped can be repeated. A server that is
out of date is listed, and replaced only when --replace names it.`,
		Example: `  export OS_CLOUD=mine KOPS_STATE_STORE=swift://my-state
  slipway apply -f examples/openstack.yaml --yes \
      --ssh-public-key ~/.ssh/id_ed25519.pub --host-credentials hosts.json

  slipway apply --name openstack.example.com --yes --replace web-1-openstack-example-com`,
		Args: noArgs,
	}
	c := &applyCommand{planCommand: a.newPlanCommand(command)}
	command.Flags().BoolVarP(&c.yes, "yes", "y", false, "make the changes; without it they are only shown")
	command.RunE = a.run(func(ctx context.Context, _ []string) error { return c.apply(ctx) })
	return command
}

func (c *applyCommand) apply(ctx context.Context) error {
	req, _, err := c.loadOpenStack(ctx)
	if err != nil {
		return err
	}
	if c.offline {
		return cli.Invalidf("apply needs the cloud, which --offline rules out: `slipway plan --offline` lists the resources")
	}
	run, err := c.start(ctx, req)
	if err != nil {
		return err
	}
	return c.confirm(ctx, c.yes, run.Store, run.Plan, run.Apply)
}
