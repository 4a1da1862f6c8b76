//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/integration/bench/internal/report"
	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
)

const journalsDir = "journals"

// clock comes first in every contestant's user data. Hosts read the machine's own clock.
// The sync keeps what the lab wrote to make the host out of the contestant's syncs. Programs are read
// first, since an image's have been on disk for minutes, and the other contestants' were just written.
const clock = `stamp() { date +%s%N >"/run/bench-$1"; }
start() {
	cat /usr/bin/containerd* /usr/sbin/runc /usr/local/bin/kube* /opt/kops/bin/* >/dev/null 2>&1 || :
	sync -f /var; stamp "$1"
}
`

// The stamps that user data leaves.
const (
	stampStarted  = "started"
	stampFetching = "fetching"
	stampFetched  = "fetched"
	// containerd starts between these two, for the pulls.
	stampUnpacked = "unpacked"
	stampPulling  = "pulling"
)

// A heat is one boot of one contestant.
type heat struct {
	role  report.Role
	entry report.Entry
	spec  host.Spec
	// admin is the cluster's kubeconfig, unless the host is to write it to adminFile.
	admin     []byte
	adminFile string
}

// A runner is a heat's host.
type runner struct {
	*host.Host
	root string
	api  *apiClient
}

// onHost boots a host, calls use, and saves the host's journal. It leaves the host running.
func (b *bench) onHost(ctx context.Context, h heat, use func(context.Context, *runner) error) error {
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	booted, err := b.Lab.Boot(ctx, h.spec)
	if err != nil {
		return err
	}
	r := &runner{Host: booted}
	if r.root, err = r.Root(); err != nil {
		return err
	}
	go r.abortOnFailure(ctx, abort)
	err = use(ctx, r)
	if r.api != nil {
		r.api.close()
	}
	ctx = context.WithoutCancel(ctx)
	if err != nil {
		err = fmt.Errorf("%w\n%s", err, r.Report(ctx, cluster.NodeupUnit, "containerd.service", "kubelet.service"))
	}
	journal, journalErr := r.Exec(ctx, "sh", "-c", "journalctl --output=short-precise --no-hostname && { nodeup status --timeline 2>&1 || :; }")
	file := filepath.Join(b.out, journalsDir, fmt.Sprintf("%s-%s-%d.log", h.role, h.entry, b.round))
	return errors.Join(err, journalErr, os.WriteFile(file, []byte(journal), 0o644))
}

// abortOnFailure spares the wait for a host whose user data has failed.
func (r *runner) abortOnFailure(ctx context.Context, abort context.CancelCauseFunc) {
	var result struct{ V1 struct{ Errors []string } }
	err := again(ctx, func() error {
		// The name in /run is an absolute link, which would lead out of the host.
		content, err := os.ReadFile(r.root + "var/lib/cloud/data/result.json")
		return errors.Join(err, json.Unmarshal(content, &result))
	})
	if err == nil && len(result.V1.Errors) > 0 {
		abort(fmt.Errorf("cloud-init: %s", strings.Join(result.V1.Errors, "; ")))
	}
}

// race times a heat, calls after while its host still runs, and then removes the host.
func (b *bench) race(ctx context.Context, h heat, after func(context.Context, *runner, *report.Boot) error) (boot report.Boot, err error) {
	err = b.onHost(ctx, h, func(ctx context.Context, r *runner) (err error) {
		if boot, err = b.follow(ctx, h, r); err != nil {
			return err
		}
		return after(ctx, r, &boot)
	})
	if err != nil {
		return boot, err
	}
	return boot, b.retire(ctx, h)
}

// retire removes a heat's host, and a worker's traces in its cluster.
func (b *bench) retire(ctx context.Context, h heat) error {
	if err := b.Lab.Remove(ctx, h.spec.Name); err != nil || h.role != report.Worker {
		return err
	}
	api, err := newAPIClient(b.Lab.Network, h.admin)
	if err != nil {
		return err
	}
	defer api.close()
	return api.forget(ctx, h.spec.Name)
}

// follow watches a host until it runs a pod. It starts no process meanwhile.
func (b *bench) follow(ctx context.Context, h heat, r *runner) (boot report.Boot, err error) {
	err = again(ctx, func() (err error) {
		if h.adminFile != "" {
			if h.admin, err = os.ReadFile(r.root + h.adminFile); err != nil {
				return err
			}
		}
		r.api, err = newAPIClient(b.Lab.Network, h.admin)
		return err
	})
	if err != nil {
		return boot, err
	}
	registered, ready, err := r.api.awaitNode(ctx, r.Name)
	if err != nil {
		return boot, err
	}
	pod, err := r.api.runPod(ctx, r.Name)
	if err != nil {
		return boot, err
	}
	started, err := r.stamp(ctx, stampStarted)
	if err != nil {
		return boot, err
	}
	kubelet, unitErr := r.kubeletStart(ctx, started)
	load, loadErr := loadAverage()
	since := func(t time.Time) float64 { return t.Sub(started).Seconds() }
	return report.Boot{Kubelet: since(kubelet), Registered: since(registered), Ready: since(ready), Pod: since(pod), Load: load}, errors.Join(unitErr, loadErr)
}

// stamp waits until the user data has left it.
func (r *runner) stamp(ctx context.Context, name string) (time.Time, error) {
	var nanoseconds int64
	err := again(ctx, func() error { return scan(r.root+"run/bench-"+name, "%d", &nanoseconds) })
	return time.Unix(0, nanoseconds), err
}

// kubeletStart is the first on the clock. The unit knows only its last, and kubeadm init restarts it.
func (r *runner) kubeletStart(ctx context.Context, since time.Time) (time.Time, error) {
	const unitStarted = "MESSAGE_ID=39f53479d3a045ac8e11786248231fbf"
	out, err := r.Exec(ctx, "journalctl", "--quiet", "--output=short-unix", fmt.Sprintf("--since=@%d.%06d", since.Unix(), since.Nanosecond()/1e3), unitStarted, "UNIT=kubelet.service")
	if err != nil {
		return time.Time{}, err
	}
	var seconds, microseconds int64
	if _, err := fmt.Sscanf(out, "%d.%d", &seconds, &microseconds); err != nil {
		return time.Time{}, fmt.Errorf("reading kubelet's start in the journal: %w", err)
	}
	return time.Unix(seconds, microseconds*1e3), nil
}

func (r *runner) nodeupEnd(ctx context.Context) (time.Time, error) {
	out, err := r.Exec(ctx, "systemctl", "show", "--timestamp=us+utc", "--value", "--property=ExecMainExitTimestamp", cluster.NodeupUnit)
	if err != nil {
		return time.Time{}, err
	}
	return time.Parse("Mon 2006-01-02 15:04:05.000000 MST", strings.TrimSpace(out))
}

// clocked starts the clock in the first line of a script.
func clocked(script []byte) ([]byte, error) {
	interpreter, rest, _ := bytes.Cut(script, []byte("\n"))
	if !bytes.HasPrefix(interpreter, []byte("#!")) {
		return nil, errors.New("the user data is not a plain script: take additionalUserData out of the manifest")
	}
	return fmt.Appendf(nil, "%s\n%sstart %s\n%s", interpreter, clock, stampStarted, rest), nil
}
