// Command slipway turns a cluster's manifests into a state store and user data.
package main

import (
	"github.com/slipway-k8s/slipway/bootstrap"
	"github.com/slipway-k8s/slipway/internal/cli"
)

func main() { cli.Run(bootstrap.Main) }
