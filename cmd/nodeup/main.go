// Command nodeup sets a machine up as a host of a Kubernetes cluster.
package main

import (
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/nodeup"
)

func main() { cli.Run(nodeup.Main) }
