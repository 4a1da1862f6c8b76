// Package command is nodeup's command line, and the order in which a run does its work.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/term"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
	"github.com/slipway-k8s/slipway/nodeup/internal/describe"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
	"github.com/slipway-k8s/slipway/nodeup/internal/report"
	"github.com/slipway-k8s/slipway/nodeup/internal/snapshot"
)

// Run runs the command that args name.
func Run(ctx context.Context, args []string, streams cli.Streams) error {
	opts, err := parse(args)
	if err != nil {
		return err
	}
	var command func(*run, context.Context) error
	switch opts.command {
	case "help":
		_, err := io.WriteString(streams.Out, usage)
		return err
	case "version":
		_, err := fmt.Fprintln(streams.Out, "nodeup", cli.Version)
		return err
	case "":
		command = (*run).setUp
		if opts.install {
			command = (*run).install
		}
	case "renew":
		command = (*run).renew
	case "snapshot":
		command = (*run).snapshot
	default:
		return cli.Invalidf("unknown command %q; see nodeup --help", opts.command)
	}
	r, err := newRun(opts, streams)
	if err != nil {
		return err
	}
	defer r.close()
	return command(r, ctx)
}

// setUp is a boot.
func (r *run) setUp(ctx context.Context) error {
	description, h, err := r.describe(ctx)
	if err != nil {
		return err
	}
	if err := r.converge(ctx, description, h.Diff); err != nil || r.dryRun {
		return err
	}
	return r.supplier.Prune(description)
}

func (r *run) renew(ctx context.Context) error {
	description, h, err := r.describe(ctx)
	if err != nil {
		return err
	}
	return r.converge(ctx, description, h.DiffRenewal)
}

// install leaves the work to systemd, so that cloud-init goes on and the log is in the journal.
func (r *run) install(ctx context.Context) error {
	distro, err := facts.Distro(r.root)
	if err != nil {
		return err
	}
	conf := api.BootConfigPath
	if r.conf != "" && r.live {
		if conf, err = filepath.Abs(r.conf); err != nil {
			return err
		}
	}
	h := r.host(config.StateDir+"/unit.json", nil)
	description := describe.Installer(distro.UnitDir, append([]string{"--conf=" + conf}, r.passOn...))
	return r.converge(ctx, description, h.Diff)
}

// describe does the first three steps: load, gather facts, describe.
func (r *run) describe(ctx context.Context) (host.Description, *host.Host, error) {
	loaded, err := r.load(ctx)
	if err != nil {
		return nil, nil, err
	}
	var f facts.Facts
	err = r.retry.Do(ctx, "gathering facts", func() (err error) {
		f, err = facts.Gather(ctx, r.factSources, loaded.Boot, loaded.Nodeup)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	description, err := describe.Host(loaded, f)
	if err != nil {
		return nil, nil, cli.Invalidf("the config of the group %s can't be used:\n%w", loaded.Boot.InstanceGroupName, err)
	}
	return description, r.host(config.StateDir+"/record.json", f.Distro.PackageManager), nil
}

// converge does the last two: diff, and apply or print.
func (r *run) converge(ctx context.Context, d host.Description, diff func(context.Context, host.Description) (*host.Plan, error)) error {
	if !r.dryRun {
		unlock, err := r.lock(ctx)
		if err != nil {
			return err
		}
		defer unlock()
	}
	plan, err := diff(ctx, d)
	if err != nil {
		return err
	}
	if !r.dryRun {
		for _, c := range plan.Changes {
			r.log.Info("planned", string(c.Action), string(c.Kind), "name", c.Name)
		}
		if err := plan.Apply(ctx); err != nil {
			return err
		}
		r.log.Info("done", "changes", len(plan.Changes), "took", time.Since(r.started).Round(time.Millisecond))
	}
	switch {
	case r.format == cli.JSON:
		return cli.WriteJSON(r.out, plan)
	case r.dryRun:
		return report.Write(r.out, plan.Changes, report.Options{Colour: wantsColour(r.out), Content: r.content})
	}
	return nil
}

func wantsColour(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("NO_COLOR") == ""
}

func (r *run) snapshot(ctx context.Context) error {
	if !r.live || r.dryRun {
		return cli.Invalidf("a snapshot is of a running host, so it takes neither --root nor --dry-run")
	}
	loaded, err := r.load(ctx)
	if err != nil {
		return err
	}
	if loaded.Nodeup.Slipway == nil || loaded.Nodeup.Slipway.PlainEtcd == nil {
		return errors.New("this host doesn't run plain etcd")
	}
	var errs []error
	for _, cluster := range loaded.Nodeup.EtcdClusterNames {
		if name, err := snapshot.MemberOf(cluster).Save(ctx, time.Now()); err != nil {
			errs = append(errs, fmt.Errorf("etcd cluster %s: %w", cluster, err))
		} else {
			fmt.Fprintln(r.out, name)
		}
	}
	return errors.Join(errs...)
}
