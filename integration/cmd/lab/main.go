//go:build linux

// Lab boots a Slipway cluster on this machine. docs/lab.md is its manual.
package main

import (
	"context"
	"errors"
	"os/exec"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/internal/cli"
)

func main() {
	lab.Init()
	cli.Run(run)
}

// app is what the commands share.
type app struct {
	cli.Streams
	name string // of the lab
}

const defaultName = "default"

func run(ctx context.Context, args []string, streams cli.Streams) int {
	a := &app{Streams: streams}
	understood := false
	root := &cobra.Command{
		Use:   "lab",
		Short: "Boot a Slipway cluster on this machine",
		// So that --name is read before a command that takes its arguments as they are.
		TraverseChildren:  true,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		Args:              cobra.NoArgs,
		RunE:              func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		PersistentPreRunE: func(*cobra.Command, []string) error {
			understood = true
			return cli.Invalid(lab.CheckName(a.name))
		},
	}
	root.PersistentFlags().StringVar(&a.name, "name", defaultName, "the lab to act on")
	root.AddCommand(a.up(), a.down(), a.prepare(), a.status(), a.exec(), a.logs(), a.reboot(), a.kubectl(), a.ssh(), a.openStack())
	root.SetArgs(args)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)

	err := root.ExecuteContext(ctx)
	if passed, ok := errors.AsType[exitCode](err); ok {
		return int(passed)
	}
	if !understood {
		err = cli.Invalid(err)
	}
	return cli.Exit("lab", err, streams.Err)
}

// exitCode is the failure of a program that has already spoken for itself.
type exitCode int

func (exitCode) Error() string { return "the command failed" }

// attach runs a command on the lab command's own streams.
func (a *app) attach(cmd *exec.Cmd) error {
	cmd.Stdin, cmd.Stdout, cmd.Stderr = a.In, a.Out, a.Err
	err := cmd.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exitCode(max(exit.ExitCode(), cli.ExitFailed))
	}
	return err
}
