//go:build e2e && linux

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// awkward must pass through a unit file unchanged.
const awkward = `a "b" 'c' \n \ $HOME ${X} %n ; é`

// richGroup uses the settings that only a real host can judge.
const richGroup = `
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: rich}
spec:
  role: Node
  subnets: [rack]
  taints: ["example.com/rich:NoSchedule"]
  kubelet: {maxPods: 42}
  containerd:
    nri: {pluginRequestTimeout: 3s}
    configAdditions: {'plugins."io.containerd.grpc.v1.cri".max_concurrent_downloads': 7}
  sysctlParameters: [net.ipv4.tcp_keepalive_time=321]
  fileAssets: [{name: note, path: /etc/note, content: aGk=, isBase64: true, mode: "0644"}]
  hooks:
  - {name: early, before: [kubelet.service], manifest: "Type=oneshot\nExecStart=/bin/sh -c 'systemctl is-active kubelet >/run/early; true'"}
  - {name: fstrim.timer, disabled: true}
  - execContainer: {image: %q, command: [sh, -c, 'printf %%s "$0" >/rootfs/run/from-container', %q]}
`

var drySpellings = []string{"--dry-run", "-dry-run=true", "--dryrun", "--target=dryrun"}

// testDryRun takes a stock host through its first run and a repair, with a dry run before each.
func (f *fleet) testDryRun(t *testing.T) {
	m := cluster.Member{Name: "rich-1", Group: "rich", Role: cluster.Worker, Address: netip.MustParseAddr("10.77.0.210")}
	group := filepath.Join(f.Lab.Dir, "rich.yaml")
	check(t, os.WriteFile(group, fmt.Appendf(nil, richGroup, ingredients.BusyboxImage, awkward), 0o600))
	check(t, f.EmitWith(t.Context(), group))
	check(t, f.Enroll(t.Context(), m))
	h, err := f.Lab.Boot(patiently(t), host.Spec{Name: m.Name, Address: m.Address, UserData: []byte("#!/bin/sh\n")})
	check(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(h.Report(context.Background(), "kubelet", "containerd", "kops-hook-2-ig"))
		}
		check(t, f.Lab.Remove(context.Background(), m.Name))
	})
	sh(t, h, "cloud-init status --wait")
	copyIn(t, h, filepath.Join(f.Binaries, "nodeup"), api.NodeupPath)
	copyIn(t, h, f.UserData(m), "/opt/user-data")
	const conf = "--conf=/opt/user-data"

	requireReadOnly(t, h, conf)
	requireForetold(t, h, conf, "create package chrony", "create user slipway", "update sysctl net.ipv4.tcp_keepalive_time", "start unit early.service")
	eventually(t, "the host is Ready and its hooks have run", func(ctx context.Context) error {
		// Until kube-proxy runs, containerd would pull the sandbox image again by itself.
		if _, err := h.Exec(ctx, "sh", "-c", "test -s /run/from-container && pgrep -x kube-proxy"); err != nil {
			return err
		}
		return f.NodeReady(ctx, m)
	})
	got := sh(t, h, `cat /run/early /proc/sys/net/ipv4/tcp_keepalive_time /etc/note /run/from-container`)
	if want := "inactive\n321\nhi" + awkward; got != want {
		t.Errorf("the hooks, sysctl and file gave %q, want %q", got, want)
	}
	sh(t, h, `containerd config dump | grep -q 'max_concurrent_downloads = 7'`)
	requireValidUnits(t, h)
	requireValidContainerdConfig(t, h)
	sh(t, h, api.NodeupPath+` verify "$1"`, conf)

	const sandbox = "registry.k8s.io/pause:3.10.1"
	sh(t, h, `echo '# an edit' >>/var/lib/kubelet/kubelet.conf; rm /opt/cni/bin/ptp; systemctl stop protokube.socket; ctr -n k8s.io images ls -q labels.'"io.cri-containerd.pinned"'==pinned | xargs ctr -n k8s.io images rm`)
	eventually(t, "the sandbox image counts as missing", func(ctx context.Context) error {
		_, err := h.Exec(ctx, "sh", "-c", api.NodeupPath+" --dry-run "+conf+" | grep -q "+sandbox)
		return err
	})
	requireReadOnly(t, h, conf)
	requireForetold(t, h, conf, "restart unit kubelet.service", "update archive cni-plugins", "create image "+sandbox)

	requireReadOnly(t, f.host(t, f.controlPlane), "--conf="+api.BootConfigPath)
}

func copyIn(t *testing.T, h *host.Host, from, to string) {
	t.Helper()
	file, err := os.Open(from)
	check(t, err)
	defer file.Close()
	cmd := h.Command(t.Context(), "sh", "-c", `mkdir -p "$(dirname "$0")" && cat >"$0" && chmod 755 "$0"`, to)
	cmd.Stdin = file
	_, err = host.Output(cmd)
	check(t, err)
}

// addStrace copies the machine's strace, with its libraries and their loader, and returns the command that runs it.
func addStrace(t *testing.T, h *host.Host) string {
	strace := testenv.Program(t, "strace")
	libraries, err := host.Output(exec.CommandContext(t.Context(), "ldd", strace))
	check(t, err)
	for _, file := range append(regexp.MustCompile(`/\S+`).FindAllString(libraries, -1), strace) {
		copyIn(t, h, file, "/var/tmp/strace/"+filepath.Base(file))
	}
	return "/var/tmp/strace/ld-linux-*.so.* --library-path /var/tmp/strace /var/tmp/strace/strace"
}

// reads matches the calls that take a file's name and change nothing.
var reads = regexp.MustCompile(`^\d+ +(<\.\.\. |(execve|newfstatat|statx|statfs|l?stat|readlink(at)?|faccessat2?|access|getcwd)\(|open(at2?)?\(.*O_RDONLY[|,) ])`)

// requireReadOnly watches every spelling of a dry run, as root and as an ordinary user.
func requireReadOnly(t *testing.T, h *host.Host, conf string) {
	t.Helper()
	strace := addStrace(t, h)
	before := snapshot(t, h)
	for _, user := range []string{"root", "nobody"} {
		for _, spelling := range drySpellings {
			trace := sh(t, h, strace+` -f -qq -u "$1" -e signal=none -e trace=%file,fchmod,fchown,ftruncate,fsync -o /run/trace "$2" "$3" "$4" >/dev/null && cat /run/trace`,
				user, api.NodeupPath, spelling, conf)
			if !strings.Contains(trace, "os-release") {
				t.Fatalf("the trace is not of a whole run:\n%s", trace)
			}
			for line := range strings.Lines(trace) {
				if !reads.MatchString(line) && !strings.Contains(line, "???") || strings.Contains(line, "O_CREAT") || strings.Contains(line, "O_TRUNC") {
					t.Errorf("%s on %s as %s: %s", spelling, h.Name, user, line)
				}
			}
		}
	}
	files := func(lines []string) []string {
		return slices.DeleteFunc(lines, func(line string) bool { return !strings.HasPrefix(line, "file ") })
	}
	if diff := cmp.Diff(files(before), files(snapshot(t, h))); diff != "" {
		t.Errorf("a dry run changed %s (-before +after):\n%s", h.Name, diff)
	}
}

// requireForetold makes a dry run and a real one, and compares their plans.
func requireForetold(t *testing.T, h *host.Host, conf string, among ...string) {
	t.Helper()
	var plans [2][]string
	for i, flag := range []string{"--dry-run", "--retries=200"} {
		var plan struct {
			Changes []struct{ Action, Kind, Name string }
		}
		check(t, json.Unmarshal([]byte(sh(t, h, api.NodeupPath+` -o json "$@"`, conf, flag)), &plan))
		for _, c := range plan.Changes {
			plans[i] = append(plans[i], c.Action+" "+c.Kind+" "+c.Name)
		}
	}
	if diff := cmp.Diff(plans[0], plans[1]); diff != "" {
		t.Errorf("-dry +real:\n%s", diff)
	}
	for _, want := range among {
		if !slices.Contains(plans[0], want) {
			t.Errorf("want %q in %q", want, plans[0])
		}
	}
}
