//go:build e2e && linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
)

func (f *fleet) testProgramsAccept(t *testing.T) {
	for _, m := range []cluster.Member{f.controlPlane, f.workers[0]} {
		h := f.host(t, m)
		requireValidUnits(t, h)
		requireValidContainerdConfig(t, h)
		for manifest := range strings.FieldsSeq(sh(t, h, "ls /etc/kubernetes/manifests/*")) {
			f.requireValidPod(t, sh(t, h, `cat "$1"`, manifest))
		}
	}
	saved := sh(t, f.host(t, f.controlPlane), `systemctl start slipway-etcd-snapshot slipway-renew && find /var/lib/etcd-snapshots/main -name '*.db' -size +100k`)
	if saved == "" {
		t.Error("there is no snapshot of etcd")
	}
}

// requireValidUnits has systemd check every unit that nodeup wrote. It only warns of a setting that it doesn't know.
func requireValidUnits(t *testing.T, h *host.Host) {
	t.Helper()
	units := strings.Fields(sh(t, h, `grep -ls 'Written by nodeup' /lib/systemd/system/*.* || true`))
	if len(units) < 5 {
		t.Fatalf("%s has only the units %q", h.Name, units)
	}
	if out := sh(t, h, `systemd-analyze verify --man=no "$@" logrotate.timer 2>&1`, units...); out != "" {
		t.Errorf("systemd-analyze on %s:\n%s", h.Name, out)
	}
}

// requireValidContainerdConfig looks at containerd's own log, as it only warns of a key that it doesn't know.
func requireValidContainerdConfig(t *testing.T, h *host.Host) {
	t.Helper()
	out := sh(t, h, `containerd --config /etc/containerd/config.toml config dump 2>&1 >/dev/null; journalctl --boot --unit containerd; ctr plugins ls`)
	for line := range strings.Lines(out) {
		fields := strings.Fields(line)
		if strings.Contains(line, "unknown key") || len(fields) == 4 && strings.Contains(line, "cri") && fields[3] == "error" {
			t.Errorf("containerd on %s: %s", h.Name, line)
		}
	}
}

func (f *fleet) requireValidPod(t *testing.T, manifest string) {
	t.Helper()
	file := filepath.Join(f.Lab.Dir, "pod.yaml")
	check(t, os.WriteFile(file, []byte(manifest), 0o600))
	if _, err := f.Kubectl(t.Context(), "create", "--dry-run=server", "--validate=strict", "--warnings-as-errors", "--filename", file); err != nil {
		t.Errorf("%v\n%s", err, manifest)
	}
}
