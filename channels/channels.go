// Package channels installs, repairs and prunes a cluster's addons from channels
// in kOps' format, and keeps the same record of them as kOps does.
//
// Under internal, package channel reads channels and manifests, cluster talks to
// the API server, install brings the two together, and command is the command line.
package channels

import (
	"context"

	"github.com/slipway-k8s/slipway/channels/internal/command"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// Main runs the channels command and returns its exit code. args excludes the program's name.
func Main(ctx context.Context, args []string, streams cli.Streams) int {
	return cli.Exit("channels", command.Run(ctx, args, streams), streams.Err)
}
