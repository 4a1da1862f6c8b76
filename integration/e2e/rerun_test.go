//go:build e2e && linux

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/internal/api"
)

// snapshotScript prints a line for each file, service and container. A file that
// is rewritten gets a new inode or change time, a service that is restarted a new
// invocation, and a container a new pid.
const snapshotScript = `
files() { [ ! -d "$1" ] || find "$@" ! -type d -printf 'file %p inode=%i changed=%C@\n'; }
for dir in /etc /home /opt /root /srv /usr; do files "$dir" -xdev; done
for dir in /var/lib/kube* /var/lib/dpkg; do
	# kubelet keeps its own checkpoints beside its configuration.
	files "$dir" -maxdepth 1 ! -name '*_state' ! -name '.*' ! -name 'lock*'
done
for unit in $(systemctl list-units --type=service,socket,timer --state=running,listening,waiting --plain --no-legend | cut -d' ' -f1); do
	case $unit in
	# These come and go with logins and D-Bus calls.
	user@* | systemd-hostnamed.service | systemd-timedated.service | logrotate.service) ;;
	*) echo "unit $unit $(systemctl show --value --property=InvocationID "$unit")" ;;
	esac
done
if command -v ctr >/dev/null; then ctr --namespace k8s.io tasks list | sed -n 's/  */ /g; s/^\(.*\) RUNNING *$/container \1/p'; fi
`

func snapshot(t *testing.T, h *host.Host) []string {
	t.Helper()
	return slices.Sorted(strings.SplitSeq(sh(t, h, snapshotScript), "\n"))
}

func (f *fleet) testSecondRun(t *testing.T) {
	f.startProbes(t)
	for _, m := range f.Members {
		t.Run(m.Name, func(t *testing.T) {
			h := f.host(t, m)
			requireNoPlan(t, h)
			invocation := func() string {
				unit, err := cluster.UnitProperties(t.Context(), h, cluster.NodeupUnit)
				check(t, err)
				return unit["ExecMainStartTimestampMonotonic"]
			}
			before, first, fetched := snapshot(t, h), invocation(), f.installs(t, h)
			kinds := []string{"file ", "unit "}
			if m.Role != cluster.Bastion {
				kinds = append(kinds, "unit kubelet.service ", "container ")
			}
			for _, kind := range kinds {
				if !slices.ContainsFunc(before, func(line string) bool { return strings.HasPrefix(line, kind) }) {
					t.Fatalf("the snapshot has no line that starts with %q", kind)
				}
			}

			sh(t, h, `systemctl restart "$1"`, cluster.NodeupUnit)
			eventually(t, "nodeup has run again", func(ctx context.Context) error { return f.Configured(ctx, m) })
			if invocation() == first {
				t.Fatal("nodeup did not run again")
			}
			if diff := cmp.Diff(before, snapshot(t, h)); diff != "" {
				t.Errorf("the second run changed the host (-before +after):\n%s", diff)
			}
			if diff := cmp.Diff(fetched, f.installs(t, h)); diff != "" {
				t.Errorf("the second run downloaded (-before +after):\n%s", diff)
			}
		})
	}
}

// installs returns the assets and packages that a host has downloaded.
func (f *fleet) installs(t *testing.T, h *host.Host) []string {
	return append(downloads(t, f.Lab, h, "/assets/"), downloads(t, f.Lab, h, "/apt/")...)
}

func requireNoPlan(t *testing.T, h *host.Host) {
	t.Helper()
	var plan map[string]json.RawMessage
	script := "/opt/kops/bin/nodeup --dry-run -o json"
	if h.EC2 {
		// The environment would otherwise have the lab's defaults, which win over the saved endpoints.
		script = "set -a; . " + api.EnvPath + "; " + script
	}
	check(t, json.Unmarshal([]byte(sh(t, h, script)), &plan))
	var changes []struct{ Action, Kind, Name string }
	if err := json.Unmarshal(plan["changes"], &changes); err != nil {
		t.Fatalf("the plan's changes: %v", err)
	}
	if len(changes) > 0 {
		t.Errorf("nodeup would change %s: %v", h.Name, changes)
	}
}

func (f *fleet) testReboot(t *testing.T, m cluster.Member) {
	f.startProbes(t)
	h := f.host(t, m)
	before, err := h.BootID(t.Context())
	check(t, err)
	fetched := f.installs(t, h)

	check(t, h.Reboot(patiently(t)))
	check(t, f.WaitReady(patiently(t), t.Output()))
	eventually(t, "the Node shows the new boot", func(ctx context.Context) error {
		id, err := f.Kubectl(ctx, "get", "node", m.Name, "--output=jsonpath={.status.nodeInfo.bootID}")
		if err == nil && (id == before || id == "") {
			return fmt.Errorf("its boot ID is %q", id)
		}
		return err
	})
	f.testTraffic(t)

	// Only a cluster whose scheduler, controllers and kubelets all work again can
	// replace the pods.
	eventually(t, "the probes are deleted", func(ctx context.Context) error {
		_, err := f.Kubectl(ctx, "delete", "pods", "--selector=probe")
		return err
	})
	f.testTraffic(t)

	requireNoPlan(t, h)
	if diff := cmp.Diff(fetched, f.installs(t, h)); diff != "" {
		t.Errorf("the reboot downloaded (-before +after):\n%s", diff)
	}
}
