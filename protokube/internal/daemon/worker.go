package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/protokube/internal/balancer"
	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
	"github.com/slipway-k8s/slipway/protokube/internal/monitor"
)

func worker(ctx context.Context, config *api.ProtokubeWorker, client *kube.Client, host Host, metrics *monitor.Monitor, log *slog.Logger) (*role, error) {
	moved := loop.NewSignal()
	members := balancer.NewMembers(config.APIServers, config.MembersFile, moved, log)
	seeder, err := newSeeder(config, members, host)
	if err != nil {
		return nil, cli.Invalid(err)
	}
	listener, err := host.ListenBalancer()
	if err != nil {
		return nil, fmt.Errorf("the API balancer: %w", err)
	}
	metrics.WatchBalancer(members.Status)

	duties := []func(context.Context){func(ctx context.Context) { members.Watch(ctx, balancer.Readyz(client.TLS)) }}
	if len(config.Endpoints) == 0 {
		duties = append(duties, func(ctx context.Context) { members.Learn(ctx, client) })
	}
	if seeder != nil {
		seeder.Prime(ctx)
		duties = append(duties, seeder.Run)
	}
	b := &balancer.Balancer{Members: members, Dial: balancer.DialTCP, Log: log}
	return &role{
		serve:     func(ctx context.Context) error { return b.Serve(ctx, listener) },
		duties:    duties,
		addresses: members.Addresses,
		moved:     moved,
	}, nil
}

// newSeeder returns nil if the config itself lists the seeds.
func newSeeder(config *api.ProtokubeWorker, members *balancer.Members, host Host) (*balancer.Seeder, error) {
	seeder := &balancer.Seeder{Members: members, Pause: seedsInterval}
	switch {
	case len(config.Endpoints) > 0:
		seeder.Every = resolveInterval
		seeder.Read = func(ctx context.Context) ([]netip.AddrPort, error) {
			return balancer.Resolve(ctx, net.DefaultResolver.LookupNetIP, config.Endpoints)
		}
	case config.Store != "":
		state, err := host.AWS.OpenStore(config.Store)
		if err != nil {
			return nil, fmt.Errorf("worker.store: %w", err)
		}
		seeder.Read = func(ctx context.Context) (servers []netip.AddrPort, err error) {
			addresses, err := join.ControlPlanes(ctx, state)
			for _, address := range addresses {
				servers = append(servers, netip.AddrPortFrom(address, api.APIPort))
			}
			return servers, err
		}
	case len(config.APIServers) > 0:
		return nil, nil
	default:
		return nil, errors.New("worker.apiServers: required without worker.store or worker.endpoints")
	}
	return seeder, nil
}
