//go:build e2e && slow && linux

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
)

// trafficScript pings a pod and calls its Service by name until /tmp/stop exists. Each loss is a line of /tmp/lost.
const trafficScript = `
repeat() { n=0; until [ -e /tmp/stop ]; do "$@" >/dev/null || echo "$*" >>/tmp/lost; n=$((n+1)); sleep 0.05; done; echo $n >>/tmp/sent; }
rm -f /tmp/stop /tmp/sent; : >/tmp/lost
exec </dev/null >/dev/null 2>>/tmp/lost # or kubectl would wait for the loops
repeat ping -c 1 -W 5 "$1" &
repeat curl -fsS --max-time 10 "http://$2.default.svc.cluster.local./" &`

func (f *haFleet) testProtokubeRestarts(t *testing.T) {
	f.testTraffic(t)
	readySince := f.readySince(t, f.Members)
	inPod := func(ctx context.Context, m cluster.Member, script string, args ...string) (string, error) {
		return f.Kubectl(ctx, append([]string{"exec", probeOn(m), "--", "sh", "-c", script, "sh"}, args...)...)
	}
	for i, m := range f.workers {
		var to corev1.Pod
		check(t, f.Get(t.Context(), &to, "pod", probeOn(f.workers[(i+1)%len(f.workers)])))
		_, err := inPod(t.Context(), m, trafficScript, to.Status.PodIP, to.Name)
		check(t, err)
	}
	// A route that went and came back between two pings would show here.
	for _, m := range f.Members {
		sh(t, f.host(t, m), "systemd-run --quiet --unit=route-changes --property=StandardOutput=file:/run/route-changes ip -4 monitor route")
	}

	for _, script := range []string{"systemctl restart protokube", "systemctl kill --signal=KILL protokube"} {
		for _, together := range [][]cluster.Member{f.workers, f.controlPlanes} {
			var all errgroup.Group
			for _, m := range together {
				h, ctx := f.host(t, m), patiently(t)
				all.Go(func() error { _, err := h.Exec(ctx, strings.Fields(script)...); return err })
			}
			check(t, all.Wait())
			f.testSettled(t)
		}
	}
	f.awaitHeartbeats(t, f.Members)

	for _, m := range f.workers {
		out, err := inPod(t.Context(), m, `touch /tmp/stop; until [ "$(wc -l </tmp/sent)" = 2 ]; do sleep 0.1; done 2>/dev/null; echo $(cat /tmp/sent); cat /tmp/lost`)
		check(t, err)
		sent, lost, _ := strings.Cut(out, "\n")
		if t.Logf("%s made these pings and calls: %s", probeOn(m), sent); lost != "" || slices.Contains(strings.Fields(sent), "0") {
			t.Errorf("%s lost:\n%s", probeOn(m), lost)
		}
	}
	for _, m := range f.Members {
		if changes := sh(t, f.host(t, m), "systemctl --quiet is-active route-changes && systemctl stop route-changes && cat /run/route-changes"); strings.Contains(changes, "proto 83") {
			t.Errorf("the routes of %s changed:\n%s", m.Name, changes)
		}
	}
	if diff := cmp.Diff(readySince, f.readySince(t, f.Members)); diff != "" {
		t.Errorf("Nodes have not been Ready throughout (-before +after):\n%s", diff)
	}
}

// awaitHeartbeats waits until every kubelet has renewed its Lease, so that none is on its way to NotReady.
func (f *haFleet) awaitHeartbeats(t *testing.T, members []cluster.Member) {
	now := time.Now()
	for _, m := range members {
		eventually(t, m.Name+" renews its Lease", func(ctx context.Context) error {
			var lease coordinationv1.Lease
			if err := f.Get(ctx, &lease, "--namespace=kube-node-lease", "lease", m.Name); err != nil || lease.Spec.RenewTime.After(now) {
				return err
			}
			return fmt.Errorf("it last did at %s", lease.Spec.RenewTime)
		})
	}
}
