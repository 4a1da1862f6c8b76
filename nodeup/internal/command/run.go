package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/download"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/host/live"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
	"github.com/slipway-k8s/slipway/nodeup/internal/supply"
	"github.com/slipway-k8s/slipway/userdata"
)

// run connects the options to the machine that they point at.
type run struct {
	*options
	root host.Root
	// live is set when root is the running machine.
	live        bool
	system      live.System
	factSources facts.Options
	supplier    supply.Supplier
	retry       retry.Policy
	out         io.Writer
	log         *slog.Logger
	started     time.Time
}

func newRun(opts *options, streams cli.Streams) (*run, error) {
	r := &run{options: opts, root: "/", live: opts.root == "", out: streams.Out, log: cli.Logger(streams.Err), started: time.Now()}
	r.retry = retry.Policy{Retries: opts.retries, Log: r.log}
	if err := r.setRoot(); err != nil {
		return nil, err
	}
	r.factSources = facts.Options{Root: r.root, Live: r.live, Placeholders: opts.dryRun, Env: facts.Env(r.root, os.Getenv)}
	if opts.facts != "" {
		data, err := readInput(opts.facts)
		if err == nil {
			r.factSources.Given, err = facts.Parse(opts.facts, data)
		}
		if err != nil {
			return nil, cli.Invalid(err)
		}
	}
	r.factSources.Given.Arch = opts.arch
	cache, err := r.root.Resolve(opts.cache)
	r.supplier.Cache = download.Cache{Dir: cache}
	return r, err
}

func (r *run) setRoot() error {
	switch {
	case r.live && r.dryRun:
		return nil
	case r.live && os.Geteuid() != 0:
		return cli.Invalidf("only root can set this host up; try --dry-run")
	case r.live && r.arch != "" && string(r.arch) != runtime.GOARCH:
		return cli.Invalidf("this host is %s; --arch %s needs --root or --dry-run", runtime.GOARCH, r.arch)
	case r.live:
		return nil
	}
	dir, err := filepath.Abs(r.options.root)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return cli.Invalidf("--root: %w", err)
	}
	r.root = host.Root(dir)
	return nil
}

func (r *run) close() { r.system.Close() }

func (r *run) host(recordPath string, packages host.PackageManager) *host.Host {
	h := &host.Host{
		Root: r.root, RecordPath: recordPath, Packages: packages, Supplier: &r.supplier,
		Retry: r.retry, Log: r.log, Now: time.Now,
	}
	if r.live {
		h.System = &r.system
	}
	return h
}

// readInput reads a file that the command line names. Its parser refuses one that is cut off here.
func readInput(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, store.MaxDocument))
}

func (r *run) readBoot() (*api.BootConfig, *userdata.Contents, error) {
	name := r.conf
	if name == "" {
		var err error
		if name, err = r.root.Resolve(api.BootConfigPath); err != nil {
			return nil, nil, err
		}
	}
	data, err := readInput(name)
	if errors.Is(err, fs.ErrNotExist) && r.conf == "" {
		return nil, nil, fmt.Errorf("there is no %s; name a boot config or a user data file with --conf", name)
	} else if err != nil {
		return nil, nil, err
	}
	contents, err := userdata.Parse(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	boot, err := api.ParseBootConfig(name, contents.BootConfig)
	return boot, contents, err
}

// load reads the config, and tells the supplier where the rest comes from.
func (r *run) load(ctx context.Context) (*config.Loaded, error) {
	boot, contents, err := r.readBoot()
	if err != nil {
		return nil, cli.Invalid(err)
	}
	if r.live && !r.dryRun && boot.CloudProvider != api.Metal && boot.InstanceGroupRole != api.RoleBastion {
		return nil, cli.Invalidf("CloudProvider: nodeup can't boot a host on %s; only metal is supported", boot.CloudProvider)
	}
	from := config.Sources{Root: r.root, Copy: r.store != "", Log: r.log}
	if url := r.storeURL(boot); url != "" {
		from.Store = func() (store.Reader, error) {
			st, err := store.Open(url)
			return st, retry.Permanent(cli.Invalid(err))
		}
	}
	if boot.ConfigServer != nil {
		r.supplier.Identity = &supply.Identity{
			Root: r.root, Boot: boot, EnrolmentKey: contents.EnrolmentKey,
			HostName: func() (string, error) { return facts.HostName(ctx, r.factSources, boot) },
		}
		from.Join = r.supplier.Identity.Config
	}

	var loaded *config.Loaded
	err = r.retry.Do(ctx, "loading the config", func() (err error) {
		loaded, err = config.Load(ctx, boot, from)
		// The host's own store may be mounted late, but a copy that was named is there or not.
		if r.store != "" && errors.Is(err, fs.ErrNotExist) {
			return retry.Permanent(cli.Invalid(err))
		}
		return err
	})
	r.supplier.Config, r.supplier.Copy = loaded, from.Copy
	if from.Store != nil {
		r.supplier.Store = func() (store.Reader, error) { return from.StoreOf(loaded) }
	}
	return loaded, err
}

// storeURL takes a plain path for --store too.
func (r *run) storeURL(boot *api.BootConfig) string {
	if r.store == "" {
		return boot.ConfigBase
	}
	if dir, err := filepath.Abs(r.store); err == nil && !strings.Contains(r.store, "://") {
		return store.Dir(dir).URL("")
	}
	return r.store
}
