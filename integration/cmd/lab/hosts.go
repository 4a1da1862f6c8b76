//go:build linux

package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// onHost completes a command whose first argument names a host.
func (a *app) onHost(cmd *cobra.Command, run func(ctx context.Context, h *host.Host, args []string) error) *cobra.Command {
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := lab.Open(a.name)
		if err != nil {
			return err
		}
		h, err := l.Host(args[0])
		if err != nil {
			return cli.Invalid(err)
		}
		args = args[1:]
		if len(args) > 0 && args[0] == "--" {
			args = args[1:]
		}
		return run(cmd.Context(), h, args)
	}
	return cmd
}

func (a *app) exec() *cobra.Command {
	cmd := &cobra.Command{Use: "exec HOST CMD...", Short: "Run a command on a host, as root", Args: cobra.MinimumNArgs(2)}
	cmd.Flags().SetInterspersed(false)
	return a.onHost(cmd, func(ctx context.Context, h *host.Host, args []string) error {
		if isTerminal(a.In) && isTerminal(a.Out) {
			return a.attach(h.TerminalCommand(ctx, args...))
		}
		return a.attach(h.Command(ctx, args...))
	})
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (a *app) logs() *cobra.Command {
	cmd := &cobra.Command{Use: "logs HOST [UNIT]", Short: "Print a host's journal, or one unit's", Args: cobra.RangeArgs(1, 2)}
	follow := cmd.Flags().BoolP("follow", "f", false, "go on printing new lines")
	return a.onHost(cmd, func(ctx context.Context, h *host.Host, args []string) error {
		command := []string{"journalctl", "--no-pager", "--no-hostname"}
		if len(args) > 0 {
			command = append(command, "--unit="+args[0])
		}
		if *follow {
			command = append(command, "--follow")
		}
		return a.attach(h.Command(ctx, command...))
	})
}

func (a *app) reboot() *cobra.Command {
	cmd := &cobra.Command{Use: "reboot HOST", Short: "Reboot a host, and wait until its systemd runs again", Args: cobra.ExactArgs(1)}
	return a.onHost(cmd, func(ctx context.Context, h *host.Host, _ []string) error { return h.Reboot(ctx) })
}

func (a *app) ssh() *cobra.Command {
	cmd := &cobra.Command{Use: "ssh HOST [CMD...]", Short: "Log in to a host with the cluster's SSH key", Args: cobra.MinimumNArgs(1)}
	cmd.Flags().SetInterspersed(false)
	return a.onHost(cmd, func(ctx context.Context, h *host.Host, args []string) error {
		if _, err := exec.LookPath("ssh"); err != nil {
			return fmt.Errorf("%w: apt-get install openssh-client", err)
		}
		c, err := a.cluster()
		if err != nil {
			return err
		}
		return a.attach(c.SSHCommand(ctx, h, args...))
	})
}

func (a *app) kubectl() *cobra.Command {
	return &cobra.Command{
		Use:                "kubectl ARGS...",
		Short:              "Run kubectl as the cluster's admin",
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := a.cluster()
			if err != nil {
				return err
			}
			kubectl, err := c.KubectlCommand(cmd.Context(), args...)
			if err != nil {
				return err
			}
			return a.attach(kubectl)
		},
	}
}

func (a *app) cluster() (*cluster.Cluster, error) {
	l, err := lab.Open(a.name)
	if err != nil {
		return nil, err
	}
	return cluster.Open(l)
}

func (a *app) status() *cobra.Command {
	return &cobra.Command{
		Use:   "status",
		Short: "List the lab's hosts and their state",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			names, err := lab.List()
			if err != nil {
				return err
			}
			if others := slices.DeleteFunc(names, func(name string) bool { return name == a.name }); len(others) > 0 {
				fmt.Fprintln(a.Err, "other labs:", strings.Join(others, ", "))
			}
			l, err := lab.Open(a.name)
			if err != nil {
				return err
			}
			hosts, err := l.Hosts()
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(a.Out, 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "HOST\tADDRESS\tSYSTEMD\tNODEUP")
			for _, h := range hosts {
				// systemctl fails for most states; a host that is off prints none.
				system, _ := h.Exec(cmd.Context(), "systemctl", "is-system-running")
				nodeup, _ := cluster.UnitProperties(cmd.Context(), h, cluster.NodeupUnit)
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", h.Name, h.Address, cmp.Or(strings.TrimSpace(system), "off"), cmp.Or(nodeup["SubState"], "-"))
			}
			return table.Flush()
		},
	}
}
