package command

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/blang/semver/v4"
	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/channels/internal/channel"
	"github.com/slipway-k8s/slipway/channels/internal/cluster"
	"github.com/slipway-k8s/slipway/channels/internal/install"
	"github.com/slipway-k8s/slipway/internal/cli"
)

func applyChannelCommand(o *options) *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use:   "channel URL...",
		Short: "Install or update the addons of channels or plain manifests",
		Example: `  channels apply channel file:///srv/slipway/lab.example.com/addons/bootstrap-channel.yaml
  channels apply channel ./my-channel.yaml https://example.com/manifest.yaml --yes`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, "give the URL or path of a channel")
			}
			return o.applyChannels(cmd.Context(), args, yes)
		},
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "make the changes; without it they are only listed")
	return cmd
}

// applyChannels does all that it can: a channel or an addon that fails stops no other.
func (o *options) applyChannels(ctx context.Context, urls []string, yes bool) error {
	client, err := cluster.New(o.kubeconfig, o.log)
	if err != nil {
		return err
	}
	entries, loadErr := o.load(ctx, urls)
	if loadErr != nil && len(entries) == 0 {
		return loadErr
	}
	addons, err := channel.Select(entries, sync.OnceValues(func() (semver.Version, error) { return client.Version(ctx) }), o.log)
	if err != nil {
		return errors.Join(loadErr, err)
	}
	steps, err := install.Plan(ctx, client, addons)
	if err != nil {
		return errors.Join(loadErr, err)
	}

	failures := []error{loadErr}
	report := applyReport{DryRun: !yes, Addons: []addonReport{}}
	for _, step := range steps {
		for _, note := range step.Addon.Unsupported() {
			o.log.Warn(note, "addon", step.Addon.Name)
		}
		if yes {
			err = step.Apply(ctx, client)
		} else {
			err = step.Check(ctx)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("addon %s: %w", step.Addon.Name, err))
		}
		report.add(step, err)
	}
	return errors.Join(append(failures, o.print(report))...)
}

// load returns the entries of the channels that could be read, and the errors of the rest.
func (o *options) load(ctx context.Context, urls []string) ([]channel.Addon, error) {
	var entries []channel.Addon
	var failures []error
	for _, url := range urls {
		location, err := channel.ParseLocation(url)
		if err != nil {
			failures = append(failures, cli.Invalid(err))
			continue
		}
		loaded, err := channel.Load(ctx, location, o.log)
		entries, failures = append(entries, loaded...), append(failures, err)
	}
	return entries, errors.Join(failures...)
}
