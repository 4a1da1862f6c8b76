// Package daemon starts the duties that protokube's config calls for.
package daemon

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/etchosts"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/protokube/internal/addons"
	"github.com/slipway-k8s/slipway/protokube/internal/balancer"
	"github.com/slipway-k8s/slipway/protokube/internal/joinserver"
	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/labels"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
	"github.com/slipway-k8s/slipway/protokube/internal/routes"
)

// How often to look at what can't be watched.
const (
	hostsInterval  = 5 * time.Second
	labelsInterval = 20 * time.Second
	addonsInterval = time.Minute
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
	newRole := controlPlane
	if config.Worker != nil {
		newRole = worker
	}
	r, err := newRole(config, client, host, log)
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

func worker(config *api.ProtokubeConfig, client *kube.Client, host Host, log *slog.Logger) (*role, error) {
	if len(config.Worker.APIServers) == 0 {
		return nil, cli.Invalidf("worker.apiServers: required")
	}
	listener, err := host.ListenBalancer()
	if err != nil {
		return nil, fmt.Errorf("the API balancer: %w", err)
	}
	moved := loop.NewSignal()
	members := balancer.NewMembers(config.Worker.APIServers, config.Worker.MembersFile, moved, log)
	b := &balancer.Balancer{Members: members, Dial: balancer.DialTCP, Log: log}
	return &role{
		serve:     func(ctx context.Context) error { return b.Serve(ctx, listener) },
		duties:    []func(context.Context){func(ctx context.Context) { members.Learn(ctx, client) }},
		addresses: members.Addresses,
		moved:     moved,
	}, nil
}

func controlPlane(config *api.ProtokubeConfig, client *kube.Client, host Host, log *slog.Logger) (*role, error) {
	cp := config.ControlPlane
	server, err := joinServer(config, client, log)
	if err != nil {
		return nil, cli.Invalid(err)
	}
	listener, err := host.ListenJoin()
	if err != nil {
		return nil, fmt.Errorf("the join service: %w", err)
	}
	labeller := &labels.Labeller{API: client, Store: server.Store, Self: config.NodeName, OwnLabels: cp.NodeLabels, Refresh: labelsInterval, Log: log}
	applier := &addons.Applier{Binary: cp.ChannelsBinary, Channels: cp.Channels, Kubeconfig: config.Kubeconfig, Ready: client.Ready, Every: addonsInterval, Log: log}
	return &role{
		serve:     func(ctx context.Context) error { return server.Serve(ctx, listener) },
		duties:    []func(context.Context){labeller.Run, applier.Run},
		addresses: func() []netip.Addr { return []netip.Addr{loopback} },
	}, nil
}

func joinServer(config *api.ProtokubeConfig, client *kube.Client, log *slog.Logger) (*joinserver.Server, error) {
	cp := config.ControlPlane
	if config.CloudProvider != api.Metal {
		return nil, fmt.Errorf("cloudProvider: the join service can verify only %s hosts, not %q", api.Metal, config.CloudProvider)
	}
	state, err := store.Open(cp.Store)
	if err != nil {
		return nil, err
	}
	certificate, err := tls.LoadX509KeyPair(cp.ServerCert, cp.ServerKey)
	if err != nil {
		return nil, fmt.Errorf("the join service's certificate %s: %w", cp.ServerCert, err)
	}
	ca, err := loadCA(cp.CACert, cp.CAKey)
	if err != nil {
		return nil, fmt.Errorf("the CA %s: %w", cp.CACert, err)
	}
	return &joinserver.Server{
		Cluster:       config.ClusterName,
		ReservedNames: append([]string{config.NodeName}, config.LocalNames...),
		Verifier:      joinserver.Enrolments{Store: state},
		Store:         state,
		API:           client,
		Certificate:   certificate,
		CA:            ca,
		Lifetime:      cp.CertificateLifetime.Duration,
		Log:           log,
	}, nil
}

func loadCA(certFile, keyFile string) (*pki.CA, error) {
	cert, err := os.ReadFile(certFile)
	if err != nil {
		return nil, err
	}
	key, err := os.ReadFile(keyFile)
	if err != nil {
		return nil, err
	}
	return pki.ParseCA(cert, key)
}
