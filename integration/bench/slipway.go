//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-k8s/slipway/integration/bench/internal/report"
	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

func (b *bench) cold(ctx context.Context, role report.Role) error {
	if err := b.slipway(ctx, role, report.Cold, ""); err != nil {
		return err
	}
	return b.far(ctx, func() error { return b.slipway(ctx, role, report.ColdFar, "") })
}

func (b *bench) baked(ctx context.Context, role report.Role) error {
	return b.slipway(ctx, role, report.Baked, b.images[role])
}

func (b *bench) slipway(ctx context.Context, role report.Role, entry report.Entry, image string) error {
	m := b.newMember(role)
	if role == report.Worker {
		if err := b.Enroll(ctx, m); err != nil {
			return err
		}
	}
	h, err := b.slipwayHeat(ctx, role, entry, m)
	if err != nil {
		return err
	}
	h.spec.Image = image
	// A boot counts only if nodeup also comes to a good end.
	boot, err := b.race(ctx, h, func(ctx context.Context, r *runner, boot *report.Boot) error {
		if err := b.awaitNodeup(ctx, m); err != nil {
			return err
		}
		started, stampErr := r.stamp(ctx, stampStarted)
		ended, err := r.nodeupEnd(ctx)
		boot.Nodeup = ended.Sub(started).Seconds()
		return errors.Join(stampErr, err)
	})
	if err == nil {
		b.record(role, entry, boot)
	}
	return err
}

func (b *bench) slipwayHeat(ctx context.Context, role report.Role, entry report.Entry, m cluster.Member) (h heat, err error) {
	h = heat{role: role, entry: entry, spec: host.Spec{Name: m.Name, Address: m.Address}}
	if role == report.ControlPlane {
		h.spec.Shares = []host.Share{{Source: b.Store(), Path: b.StorePath}}
	}
	userData, err := os.ReadFile(b.UserData(m))
	if err != nil {
		return h, err
	}
	if h.spec.UserData, err = clocked(userData); err != nil {
		return h, err
	}
	h.admin, err = b.slipwayAdmin(ctx)
	return h, err
}

func (b *bench) slipwayAdmin(ctx context.Context) ([]byte, error) {
	kubeconfig, err := b.Slipway(ctx, "kubeconfig", "--server", b.slipwayServer())
	return []byte(kubeconfig), err
}

func (b *bench) slipwayServer() string {
	return "https://" + b.models[report.ControlPlane].Address.String()
}

func (b *bench) awaitNodeup(ctx context.Context, m cluster.Member) error {
	return poll.Until(ctx, func(ctx context.Context) error {
		err := b.Configured(ctx, m)
		if errors.Is(err, cluster.ErrNodeupFailed) {
			return poll.Abort(err)
		}
		return err
	})
}

// bootModel measures on a role's model what would disturb a timed boot, and takes its files.
// The control plane stays, for workers to join.
func (b *bench) bootModel(ctx context.Context, role report.Role) error {
	m := b.models[role]
	h, err := b.slipwayHeat(ctx, role, "model", m)
	if err != nil {
		return err
	}
	b.round = 0
	err = b.onHost(ctx, h, func(ctx context.Context, r *runner) error {
		if err := b.recordPeak(ctx, r, m, report.Peak{Role: role}); err != nil {
			return err
		}
		alone := *b.Cluster
		alone.Members = []cluster.Member{m}
		if err := alone.WaitReady(ctx, io.Discard); err != nil {
			return err
		}
		if err := b.rerun(ctx, role, r); err != nil {
			return err
		}
		return b.takeFiles(ctx, role, r)
	})
	if err != nil {
		return fmt.Errorf("booting the first %s: %w", role, err)
	}
	b.say("%s: the model is set up", role)
	if role == report.Worker {
		return b.retire(ctx, h)
	}
	return nil
}

// rerun times nodeup from within the host, where runc's own start doesn't count.
func (b *bench) rerun(ctx context.Context, role report.Role, r *runner) error {
	timed := func(flag string) (report.Spread, error) {
		const script = `from=$EPOCHREALTIME; "$@" >&2; echo $((${EPOCHREALTIME/./} - ${from/./}))`
		var seconds []float64
		for range b.rounds {
			out, err := r.Exec(ctx, "bash", "-ec", script, "bash", api.NodeupPath, flag)
			microseconds, parseErr := strconv.ParseFloat(strings.TrimSpace(out), 64)
			if err != nil || parseErr != nil {
				return report.Spread{}, errors.Join(err, parseErr)
			}
			seconds = append(seconds, microseconds/1e6)
		}
		return report.SpreadOf(seconds), nil
	}
	// verify fails if there is anything to do.
	_, verifyErr := r.Exec(ctx, api.NodeupPath, "verify")
	nothing, runErr := timed("--retries=0")
	dry, dryErr := timed("--dry-run")
	if err := errors.Join(verifyErr, runErr, dryErr); err != nil {
		return err
	}
	b.report.Reruns = append(b.report.Reruns, report.Rerun{Role: role, NothingToDo: nothing, DryRun: dry})
	return nil
}

// bake makes an image for each role on a host that is then switched off.
func (b *bench) bake(ctx context.Context) error {
	const script = `cp -a /stock "$1"; cp /etc/apt/sources.list "$1/etc/apt/"
		/slipway/nodeup bake --unpack --root "$1" --cache /var/cache/bakes --store /store --conf "/store/$2"`
	shares := []host.Share{{Source: b.Lab.Ingredients.Root, Path: "/stock"}, {Source: b.Store(), Path: "/store"}, {Source: b.Binaries, Path: "/slipway"}}
	spec := host.Spec{Name: "baker", Address: netip.MustParseAddr("10.77.0.254"), UserData: []byte("#!/bin/sh\n" + clock + "stamp " + stampStarted), Shares: shares}
	err := b.onHost(ctx, heat{role: "baker", entry: report.Baked, spec: spec}, func(ctx context.Context, r *runner) error {
		if _, err := r.stamp(ctx, stampStarted); err != nil {
			return err
		}
		for _, role := range slices.DeleteFunc(slices.Clone(report.Roles), func(role report.Role) bool { return !b.times(role) }) {
			m := b.models[role]
			if _, err := r.Exec(ctx, "sh", "-ec", script, "sh", "/var/"+string(role), store.BootConfigKey(api.Role(m.Role), m.Group)); err != nil {
				return err
			}
			b.images[role] = filepath.Join(r.Var(), string(role))
			b.say("%s: the image is baked", role)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return b.Lab.PowerOff(ctx, spec.Name)
}
