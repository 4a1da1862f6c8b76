// Package daemon starts the duties that protokube's config calls for.
package daemon

import (
	"context"
	"fmt"
	"log/slog"
	"net/netip"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/etchosts"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/protokube/internal/balancer"
	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
	"github.com/slipway-k8s/slipway/protokube/internal/routes"
)

// How often to look at what can't be watched.
const (
	hostsInterval  = 5 * time.Second
	labelsInterval = 20 * time.Second
	addonsInterval = time.Minute
	// remoteLabelsInterval is longer, since each group costs each control plane a paid request.
	remoteLabelsInterval = time.Minute
	// seedsInterval is the least time between a worker's readings of endpoints.json.
	seedsInterval     = 3 * time.Second
	endpointsInterval = 30 * time.Second
	bindingsInterval  = time.Hour
)

// role is what a control plane and a worker do differently.
type role struct {
	// serve answers on the role's listener, which is already open.
	serve func(context.Context) error
	// duties run until their context ends, and outlast every failure.
	duties []func(context.Context)
	// addresses are what the cluster's names stand for. They may differ after moved is raised.
	addresses func() []netip.Addr
	moved     loop.Signal
}

// Run carries out a validated config until ctx ends. It fails only if its files
// or its listener are unusable, never because the API server or the store is away.
func Run(ctx context.Context, config *api.ProtokubeConfig, host Host, log *slog.Logger) error {
	client, err := kube.Load(config.Kubeconfig, log)
	if err != nil {
		return cli.Invalid(err)
	}
	var r *role
	if config.Worker != nil {
		r, err = worker(ctx, config, client, host, log)
	} else {
		r, err = controlPlane(config, client, host, log)
	}
	if err != nil {
		return err
	}
	if config.PodRoutes.IsValid() {
		router := &routes.Router{API: client, Self: config.NodeName, Pods: config.PodRoutes, Namespace: host.Network, Log: log}
		r.duties = append(r.duties, router.Run)
	}

	hosts := &etchosts.File{Path: host.HostsFile, Log: log}
	syncHosts := func(context.Context) error {
		return hosts.Sync(etchosts.Entries{Names: config.LocalNames, Addresses: r.addresses()})
	}
	r.duties = append(r.duties, func(ctx context.Context) {
		loop.Loop{Duty: "keeping the hosts file", Every: hostsInterval, Wake: r.moved, Log: log}.Run(ctx, syncHosts)
	})
	// Units that start after this one may need the names. The loop reports a failure.
	_ = syncHosts(ctx)

	if err := host.Ready(); err != nil {
		log.Warn("couldn't tell systemd that protokube is ready", "cause", err)
	}
	log.Info("started", "version", cli.Version, "cluster", config.ClusterName, "node", config.NodeName)
	running, ctx := errgroup.WithContext(ctx)
	running.Go(func() error { return r.serve(ctx) })
	for _, duty := range r.duties {
		running.Go(func() error { duty(ctx); return nil })
	}
	return running.Wait()
}

func worker(ctx context.Context, config *api.ProtokubeConfig, client *kube.Client, host Host, log *slog.Logger) (*role, error) {
	if len(config.Worker.APIServers) == 0 && config.Worker.Store == "" {
		return nil, cli.Invalidf("worker.apiServers: required without worker.store")
	}
	listener, err := host.ListenBalancer()
	if err != nil {
		return nil, fmt.Errorf("the API balancer: %w", err)
	}
	moved := loop.NewSignal()
	members := balancer.NewMembers(config.Worker.APIServers, config.Worker.MembersFile, moved, log)
	b := &balancer.Balancer{Members: members, Dial: balancer.DialTCP, Log: log}
	duties := []func(context.Context){func(ctx context.Context) { members.Learn(ctx, client) }}
	if config.Worker.Store != "" {
		state, err := host.AWS.OpenStore(config.Worker.Store)
		if err != nil {
			return nil, cli.Invalidf("worker.store: %w", err)
		}
		seeder := &balancer.Seeder{Members: members, Port: api.APIPort, Pause: seedsInterval, Read: func(ctx context.Context) ([]netip.Addr, error) {
			return join.ControlPlanes(ctx, state)
		}}
		seeder.Prime(ctx)
		duties = append(duties, seeder.Run)
	}
	return &role{
		serve:     func(ctx context.Context) error { return b.Serve(ctx, listener) },
		duties:    duties,
		addresses: members.Addresses,
		moved:     moved,
	}, nil
}
