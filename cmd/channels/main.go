// Command channels installs and updates a cluster's addons.
package main

import (
	"github.com/slipway-k8s/slipway/channels"
	"github.com/slipway-k8s/slipway/internal/cli"
)

func main() { cli.Run(channels.Main) }
