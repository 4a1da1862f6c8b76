package daemon

import (
	"context"
	"fmt"
	"log/slog"
	"net/netip"

	"github.com/slipway-k8s/slipway/protokube/internal/balancer"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

// forwardToAPI gives a control plane the workers' port, so that a DaemonSet
// which can't wait for kube-proxy has one address for the API on every host.
func forwardToAPI(server netip.AddrPort, host Host, log *slog.Logger) (func(context.Context), error) {
	listener, err := host.ListenBalancer()
	if err != nil {
		return nil, fmt.Errorf("the API's local port: %w", err)
	}
	members := balancer.NewMembers([]netip.AddrPort{server}, "", loop.NewSignal(), log)
	b := &balancer.Balancer{Members: members, Dial: balancer.DialTCP, Log: log}
	return func(ctx context.Context) {
		if err := b.Serve(ctx, listener); err != nil {
			log.Error("the API's local port has closed", "cause", err)
		}
	}, nil
}
