//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/localopenstack"
)

func (a *app) openStack() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "openstack",
		Short: "Run a real OpenStack with fake hypervisors",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	inside := &cobra.Command{
		Use:   "exec COMMAND...",
		Short: "Run a program as the user of the project that --name names",
		Args:  cobra.MinimumNArgs(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return a.asTenant(cmd.Context(), args) },
	}
	inside.Flags().SetInterspersed(false)
	cmd.AddCommand(inside, &cobra.Command{
		Use:   "up",
		Short: "Start the cloud, for exec and for tests to share",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := localopenstack.Up(cmd.Context(), a.Err)
			if err == nil {
				_, err = fmt.Fprintf(a.Out, "OpenStack is ready. Try:\n  %s openstack exec env\n  %[1]s openstack down\n", os.Args[0])
			}
			return err
		},
	}, &cobra.Command{
		Use:   "logs SERVICE",
		Short: "Print the log of a service, such as nova-api or neutron",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			cloud, err := localopenstack.Open()
			if err != nil {
				return err
			}
			log, err := cloud.Log(args[0])
			if err == nil {
				_, err = a.Out.Write(log)
			}
			return err
		},
	}, &cobra.Command{
		Use:   "down",
		Short: "End the cloud, and lose all that is in it",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return localopenstack.Down(cmd.Context()) },
	}, &cobra.Command{
		Use:   "prepare",
		Short: "Only build the ingredients that are not cached yet",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return localopenstack.Prepare(cmd.Context(), a.Err) },
	})
	return cmd
}

func (a *app) asTenant(ctx context.Context, command []string) (err error) {
	cloud, err := localopenstack.Open()
	if err != nil {
		return err
	}
	sealed, err := network.IsolateGateway()
	if err != nil {
		return err
	}
	defer func() { _ = sealed.Close() }()
	dir, err := os.MkdirTemp("", "lab-openstack")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	tenant, err := cloud.Tenant(ctx, a.name, sealed.Namespace(), dir)
	if err != nil {
		return err
	}
	defer func() { _ = tenant.Close() }()
	cmd := tenant.Command(ctx, command[0], command[1:]...)
	cmd.Env = append(cmd.Env, "LAB_HOST_CREDENTIALS="+tenant.CredentialFile)
	return a.attach(cmd)
}
