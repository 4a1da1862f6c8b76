//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/internal/cli"
)

func (a *app) up() *cobra.Command {
	var file, binaries string
	var timeout time.Duration
	cmd := &cobra.Command{
		Use:   "up -f FILE",
		Short: "Boot the cluster of a metal manifest, and wait until it is ready",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if file == "" {
				return cli.Invalidf("up needs -f FILE")
			}
			if binaries == "" {
				self, err := os.Executable()
				if err != nil {
					return err
				}
				binaries = filepath.Dir(self)
			}
			return a.bringUp(cmd.Context(), file, binaries, timeout)
		},
	}
	cmd.Flags().StringVarP(&file, "filename", "f", "", "the manifest")
	cmd.Flags().StringVar(&binaries, "binaries", "", "the directory of slipway and the host programs (default: this program's)")
	cmd.Flags().DurationVar(&timeout, "timeout", 10*time.Minute, "how long the booted hosts may take to be ready")
	return cmd
}

func (a *app) bringUp(ctx context.Context, file, binaries string, timeout time.Duration) error {
	manifest, err := cluster.ReadManifest(file)
	if err != nil {
		return err
	}
	if err := cluster.CheckBinaries(binaries); err != nil {
		return err
	}
	l, err := lab.Start(ctx, a.name, lab.Detached, a.Err)
	if err != nil {
		return err
	}
	abandon := func(err error) error { return errors.Join(err, lab.Down(context.WithoutCancel(ctx), a.name)) }

	c, err := cluster.Emit(ctx, l, manifest, binaries)
	if err != nil {
		return abandon(err)
	}
	fmt.Fprintf(a.Err, "booting the %d hosts of %s\n", len(c.Members), c.Name)
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err := c.Boot(waiting, c.Members...); err != nil {
		return abandon(err)
	}
	self := os.Args[0]
	if a.name != defaultName {
		self += " --name " + a.name
	}
	if err := c.WaitReady(waiting, a.Err); ctx.Err() != nil {
		return abandon(errors.New("interrupted"))
	} else if err != nil {
		fmt.Fprint(a.Err, c.Report(ctx))
		return fmt.Errorf("%w\nThe hosts are left running: see %s logs HOST, and end them with %[2]s down", err, self)
	}
	_, err = fmt.Fprintf(a.Out, "%s is ready. Try:\n  %s kubectl get nodes\n  %[2]s ssh %s\n  %[2]s down\n", c.Name, self, c.Members[0].Name)
	return err
}

func (a *app) down() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "down",
		Short: "End the lab's hosts and delete their disks",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			names := []string{a.name}
			if all {
				names, err = lab.List()
			}
			for _, name := range names {
				err = errors.Join(err, lab.Down(cmd.Context(), name))
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "take every lab down, those of tests too")
	return cmd
}

func (a *app) prepare() *cobra.Command {
	return &cobra.Command{
		Use:   "prepare",
		Short: "Only build the ingredients that are not cached yet",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := ingredients.Prepare(cmd.Context(), a.Err); err != nil {
				return err
			}
			if _, err := ingredients.Moto(cmd.Context(), a.Err); err != nil {
				return err
			}
			_, _, err := ingredients.Tofu(cmd.Context(), a.Err)
			return err
		},
	}
}
