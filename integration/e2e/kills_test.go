//go:build e2e && slow && linux

package e2e

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/leak"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// Each of the two hosts is killed this often in its first boot, and in changes of its config.
const killsInBoot, killsInChanges = 6, 14

// killedFleet is a control plane and a worker, with two configs for each.
type killedFleet struct {
	*fleet
	chance *rand.Rand
}

// plantedText is the content of a private file asset.
const plantedText = "zq4file7kw3xv"

var killedConfigs = [2]string{`
  kubelet: {maxPods: 100}
  hooks: [{name: marker, manifest: "Type=oneshot\nExecStart=/bin/sh -c 'echo 0 >/run/marker'"}]
  fileAssets: [{name: a, path: /opt/a, content: ` + plantedText + `}]
`, `
  kubelet: {maxPods: 101}
  containerd: {logLevel: warn}
  hooks: [{name: marker, manifest: "Type=oneshot\nExecStart=/bin/sh -c 'echo 1 >/run/marker'"}]
  fileAssets: [{name: a, path: /opt/a/b, content: ` + plantedText + `}]
`}

func TestSlowKills(t *testing.T) {
	f := newKilledFleet(t)
	clean, took := map[string][]string{}, map[string]time.Duration{}
	for _, m := range f.Members {
		f.awaitAPI(t, m)
		check(t, f.Boot(patiently(t), m))
		eventually(t, m.Name+" is set up", func(ctx context.Context) error { return f.Configured(ctx, m) })
		clean[m.Name], took[m.Name] = f.settled(t, m, 0), lastRunTook(t, f.host(t, m))
	}

	f.run(t, []subtest{
		{"a first boot that is killed ends as a clean one", func(t *testing.T) {
			for _, m := range f.Members {
				check(t, f.Lab.Remove(patiently(t), m.Name))
			}
			for _, m := range f.Members {
				f.bootAndStop(t, m)
				// Each run gets further than the last, so together they cover one clean run.
				for range killsInBoot {
					if !f.kill(t, m, took[m.Name]/killsInBoot) {
						t.Logf("%s was set up before its next kill", m.Name)
						break
					}
				}
				f.rerun(t, m)
				requireSameHost(t, clean[m.Name], f.settled(t, m, 0))
			}
			check(t, f.WaitReady(patiently(t), t.Output()))
		}},
		{"a change that is killed ends as a clean one", func(t *testing.T) {
			for _, m := range f.Members {
				t.Run(m.Name, func(t *testing.T) { f.testKilledChanges(t, m) })
			}
		}},
		{"runs take turns", f.testTurns},
		{"no journal, console, status or bundle holds a secret", f.testNothingLeaked},
		{"hosts reboot with all else down", f.testRebootsAlone},
	})
}

func newKilledFleet(t *testing.T) *killedFleet {
	example, err := os.ReadFile(labExample(t))
	check(t, err)
	// The example's last two groups aren't needed.
	documents := strings.Split(string(example), "---\n")[:4]
	text := func(config int) []byte {
		return []byte(strings.Replace(strings.Join(documents, "---\n"), "\nspec:\n", "\nspec:"+killedConfigs[config], 1))
	}
	file := filepath.Join(t.TempDir(), "cluster.yaml")
	check(t, os.WriteFile(file, text(1), 0o600))
	manifest, err := cluster.ReadManifest(file)
	check(t, err)
	l := startLab(t)
	c, err := cluster.Emit(t.Context(), l, manifest, filepath.Join(testenv.Root(t), "bin"))
	check(t, err)
	f := &killedFleet{&fleet{Cluster: c, controlPlane: c.With(cluster.ControlPlane)[0], workers: c.With(cluster.Worker)}, rand.New(rand.NewPCG(1, 2))}
	f.Members = append([]cluster.Member{f.controlPlane}, f.workers...)
	f.keepBootConfigs(t, 1)

	patched, err := cluster.ForLab(text(0), l.Ingredients)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(l.Dir, "cluster.yaml"), patched, 0o600))
	check(t, f.EmitWith(t.Context()))
	for _, m := range f.Members {
		check(t, f.Enroll(t.Context(), m))
	}
	f.keepBootConfigs(t, 0)
	return f
}

func (f *killedFleet) bootConfig(m cluster.Member, config int) string {
	return fmt.Sprint(f.UserData(m), ".", config)
}

func (f *killedFleet) keepBootConfigs(t *testing.T, config int) {
	for _, m := range f.Members {
		check(t, os.WriteFile(f.bootConfig(m, config), f.userData(t, m).BootConfig, 0o644))
	}
}

func (f *killedFleet) give(t *testing.T, m cluster.Member, config int) {
	copyIn(t, f.host(t, m), f.bootConfig(m, config), api.BootConfigPath)
	sh(t, f.host(t, m), `chmod 644 "$1"`, api.BootConfigPath)
}

// awaitAPI keeps a worker's run from being mostly a wait for the control plane.
func (f *killedFleet) awaitAPI(t *testing.T, m cluster.Member) {
	if m.Role == cluster.Worker {
		eventually(t, "the control plane is Ready", func(ctx context.Context) error { return f.NodeReady(ctx, f.controlPlane) })
	}
}

// bootAndStop boots a host as far as its first download.
func (f *killedFleet) bootAndStop(t *testing.T, m cluster.Member) {
	f.awaitAPI(t, m)
	check(t, f.Lab.GoOffline())
	check(t, f.Boot(patiently(t), m))
	eventually(t, "nodeup has started", func(ctx context.Context) error {
		_, err := f.host(t, m).Exec(ctx, "sh", "-c", `systemctl is-active cloud-final && test "$(systemctl is-active "$0")" = activating`, cluster.NodeupUnit)
		return err
	})
	sh(t, f.host(t, m), `systemctl kill --signal=KILL "$1"; systemctl stop "$1"`, cluster.NodeupUnit)
	check(t, f.Lab.GoOnline())
}

var doneLine = regexp.MustCompile(`\bdone\b.* changes=\d+ took=(\S+)`)

func lastRunTook(t *testing.T, h *host.Host) time.Duration {
	runs := doneLine.FindAllStringSubmatch(sh(t, h, `journalctl --sync; journalctl --output=cat --unit "$1"`, cluster.NodeupUnit), -1)
	if runs == nil {
		t.Fatal("the journal shows no run that was done")
	}
	took, err := time.ParseDuration(runs[len(runs)-1][1])
	check(t, err)
	return took
}

// kill starts nodeup and, within the given time, kills it and all that it started. It reports whether it was still at work.
func (f *killedFleet) kill(t *testing.T, m cluster.Member, within time.Duration) bool {
	delay := time.Duration(f.chance.Float64() * float64(within))
	out := sh(t, f.host(t, m), `systemctl reset-failed; systemctl start --no-block "$1"; sleep "$2"
		systemctl kill --signal=KILL "$1" || :
		while [ "$(systemctl show --value --property=MainPID "$1")" != 0 ]; do sleep 0.05; done
		systemctl show --value --property=Result "$1"
		systemctl stop "$1"; journalctl --sync
		journalctl --output=cat _SYSTEMD_INVOCATION_ID="$(systemctl show --value --property=InvocationID "$1")"`,
		cluster.NodeupUnit, fmt.Sprintf("%.3f", delay.Seconds()))
	lines := strings.Split(out, "\n")
	killed := lines[0] == "signal" && !doneLine.MatchString(out)
	if killed {
		t.Logf("killed on %s after %s: %.120s", m.Name, delay.Round(time.Millisecond), lines[len(lines)-1])
	}
	return killed
}

func (f *killedFleet) rerun(t *testing.T, m cluster.Member) {
	sh(t, f.host(t, m), `systemctl reset-failed; systemctl restart "$1"`, cluster.NodeupUnit)
}

// settledScript lists what nodeup and its packages have made, and fails if a restart is owed.
// It leaves out what useradd does when it is killed: a backup, or a lock that names a dead process.
const settledScript = `
find /etc /opt /srv /usr/local /usr/sbin /usr/lib/systemd/system /var/lib/slipway /var/cache/nodeup -xdev \
	! -path '/etc/cni/*' ! -name '*-' ! -path '/etc/*.lock' -printf '%p %M %u %l\n'
find /usr/bin /var/lib/kube* -maxdepth 1 -name '.*'
dpkg --audit
fresh() {
	started=$(systemctl show --value --timestamp=us+utc --property=ExecMainStartTimestamp "$1")
	[ -z "$(find "$2" -newermt "$started")" ] || { echo "$1 is older than $2" >&2; exit 1; }
	systemctl show --property=Id,ActiveState,NeedDaemonReload "$1" | xargs
}
fresh kubelet /var/lib/kubelet/kubelet.conf
fresh containerd /etc/containerd/config.toml
fresh containerd /etc/sysconfig/containerd
fresh protokube /etc/kubernetes/protokube/config.yaml
`

// settled checks that a host has all of a config in effect, and describes it.
func (f *killedFleet) settled(t *testing.T, m cluster.Member, config int) []string {
	t.Helper()
	h := f.host(t, m)
	requireNoPlan(t, h)
	eventually(t, "the hook has run", func(ctx context.Context) error {
		_, err := h.Exec(ctx, "grep", "-x", fmt.Sprint(config), "/run/marker")
		return err
	})
	// kubelet writes a file for logind before it takes this lock.
	eventually(t, "kubelet delays a shutdown", func(ctx context.Context) error {
		_, err := h.Exec(ctx, "sh", "-c", "systemd-inhibit --list | grep kubelet")
		return err
	})
	return slices.Sorted(strings.SplitSeq(sh(t, h, settledScript), "\n"))
}

func requireSameHost(t *testing.T, clean, got []string) {
	t.Helper()
	if diff := cmp.Diff(clean, got); diff != "" {
		t.Errorf("the host isn't as after a clean run (-clean +got):\n%s", diff)
	}
}

func (f *killedFleet) testKilledChanges(t *testing.T, m cluster.Member) {
	var clean [2][]string
	for _, config := range []int{1, 0} {
		f.give(t, m, config)
		f.rerun(t, m)
		clean[config] = f.settled(t, m, config)
	}
	took, config := lastRunTook(t, f.host(t, m)), 0
	for kills := 0; kills < killsInChanges && !t.Failed(); {
		config = 1 - config
		f.give(t, m, config)
		if f.kill(t, m, took) {
			kills++
		} else {
			took = took * 3 / 4
		}
		f.rerun(t, m)
		requireSameHost(t, clean[config], f.settled(t, m, config))
	}
	eventually(t, "kubelet shows its setting", func(ctx context.Context) error {
		pods, err := f.Kubectl(ctx, "get", "node", m.Name, "--output=jsonpath={.status.capacity.pods}")
		if err == nil && pods != fmt.Sprint(100+config) {
			return fmt.Errorf("it has room for %s pods", pods)
		}
		return err
	})
	f.give(t, m, 0)
	f.rerun(t, m)
}

// testTurns lets three runs of one change go at the same moment.
func (f *killedFleet) testTurns(t *testing.T) {
	m := f.workers[0]
	f.give(t, m, 1)
	changes := sh(t, f.host(t, m), `cd "$(mktemp -d)"; exec 9</var/lib/slipway/lock; flock 9
		for i in 1 2 3; do /opt/kops/bin/nodeup 9<&- 2>"$i" & pids="${pids-} $!"; done
		for i in 1 2 3; do until grep -qs 'another nodeup is running' "$i"; do sleep 0.1; done; done
		test -f /opt/a; exec 9<&-
		for pid in $pids; do wait "$pid"; done
		grep -ho 'changes=[0-9]*' 1 2 3 | sort`)
	if !regexp.MustCompile(`^changes=0\nchanges=0\nchanges=[1-9]\d*$`).MatchString(changes) {
		t.Errorf("one run should have made all the changes:\n%s", changes)
	}
	f.settled(t, m, 1)
}

func (f *killedFleet) testNothingLeaked(t *testing.T) {
	secrets, said := leak.Secrets{plantedText: "a private file asset"}, map[string]string{}
	for _, m := range f.Members {
		h := f.host(t, m)
		keys := sh(t, h, `grep -rIhs '' /srv/kubernetes /srv/slipway/*/pki /etc/kubernetes /var/lib/kube*/kubeconfig* /var/lib/slipway/host.key || :`)
		if secrets.AddKeys("a key of "+m.Name, []byte(keys)) < 4 {
			t.Fatalf("too few keys were found on %s", m.Name)
		}
		said["the console of "+m.Name] = h.Console()
		for what, script := range map[string]string{
			"journal": "journalctl --output=cat; cat /var/log/cloud-init-output.log",
			"status":  "/opt/kops/bin/nodeup status 2>&1 || :",
			"bundle":  "/opt/kops/bin/nodeup doctor --bundle /root/bundle.tgz 2>&1 || :; tar -xzOf /root/bundle.tgz",
		} {
			said["the "+what+" of "+m.Name] = sh(t, h, script)
		}
	}
	status, err := f.Slipway(t.Context(), "status", "-o", "json")
	if said["slipway status"] = fmt.Sprint(status, err); !strings.Contains(status, f.workers[0].Name) {
		t.Errorf("slipway status lacks the worker: %s", said["slipway status"])
	}
	for where, text := range said {
		if found := secrets.In([]byte(text)); found != nil {
			t.Errorf("%s holds %q", where, found)
		}
	}
}

func (f *killedFleet) testRebootsAlone(t *testing.T) {
	check(t, f.Lab.GoOffline())
	var err error
	f.Admin, err = f.Kubeconfig(t.Context())
	check(t, err)
	// The control plane has the folder mounted, so it is emptied.
	entries, err := os.ReadDir(f.Store())
	check(t, err)
	for _, entry := range entries {
		check(t, os.RemoveAll(filepath.Join(f.Store(), entry.Name())))
	}
	for _, m := range f.Members {
		check(t, f.Lab.PowerOff(patiently(t), m.Name))
	}
	for _, m := range []cluster.Member{f.workers[0], f.controlPlane} {
		fetched := f.installs(t, f.host(t, m))
		check(t, f.Lab.PowerOn(patiently(t), m.Name))
		eventually(t, m.Name+" is set up", func(ctx context.Context) error { return f.Configured(ctx, m) })
		sh(t, f.host(t, m), `for unit in containerd kubelet protokube; do systemctl is-active "$unit"; done`)
		requireNoPlan(t, f.host(t, m))
		if diff := cmp.Diff(fetched, f.installs(t, f.host(t, m))); diff != "" {
			t.Errorf("%s tried to download (-before +after):\n%s", m.Name, diff)
		}
	}
	check(t, f.WaitReady(patiently(t), t.Output()))
}
