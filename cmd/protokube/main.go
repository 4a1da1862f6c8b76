// Command protokube is the daemon that stays on every Kubernetes host.
package main

import (
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/protokube"
)

func main() { cli.Run(protokube.Main) }
