// Package protokube is the daemon that stays on a host after nodeup has set it
// up. It runs under systemd, so it works before and without the API server.
//
// Every control plane serves joins (internal/joinserver). The one that leads
// (internal/leader) labels Nodes (internal/labels), runs channels
// (internal/addons) and, on AWS, publishes the control planes' addresses
// (internal/endpoints). A worker balances over the API servers
// (internal/balancer). All keep the cluster's names in /etc/hosts and the routes
// to other nodes' pods (internal/routes), and report on themselves
// (internal/monitor). internal/daemon puts them together.
package protokube

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/protokube/internal/daemon"
)

const usage = `Usage: protokube [--config FILE]

protokube is the daemon that nodeup installs on every Kubernetes host.

  --config FILE   what to do (default ` + api.ProtokubeConfigPath + `)
  --version       print the version and exit
`

// Main runs protokube until ctx ends, and returns its exit code.
func Main(ctx context.Context, args []string, streams cli.Streams) int {
	return cli.Exit("protokube", run(ctx, args, streams), streams.Err)
}

func run(ctx context.Context, args []string, streams cli.Streams) error {
	flags := flag.NewFlagSet("protokube", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	path := flags.String("config", api.ProtokubeConfigPath, "")
	version := flags.Bool("version", false, "")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		_, err := io.WriteString(streams.Out, usage)
		return err
	case err != nil:
		return cli.Invalidf("%w; see protokube --help", err)
	case flags.NArg() > 0:
		return cli.Invalidf("unexpected argument %q; see protokube --help", flags.Arg(0))
	case *version:
		_, err := fmt.Fprintln(streams.Out, "protokube", cli.Version)
		return err
	}

	data, err := os.ReadFile(*path)
	if err != nil {
		return cli.Invalid(err)
	}
	config, err := api.ParseProtokubeConfig(*path, data)
	if err != nil {
		return cli.Invalid(err)
	}
	return daemon.Run(ctx, config, daemon.ThisHost(), cli.Logger(streams.Err))
}
