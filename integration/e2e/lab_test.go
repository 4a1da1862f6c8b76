//go:build e2e && linux

package e2e

import (
	"context"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
)

// TestLab tests the lab with a host that has nothing of Slipway's on it.
func TestLab(t *testing.T) {
	machineIsUnchanged := watchMachine(t)
	l, shared := startLab(t), t.TempDir()
	spec := host.Spec{
		Name:     "bare",
		Address:  netip.MustParseAddr("10.77.0.50"),
		UserData: []byte("#!/bin/sh\nhostname >>/root/ran\n"),
		Shares:   []host.Share{{Source: shared, Path: "/srv/shared"}},
	}
	h, err := l.Boot(patiently(t), spec)
	check(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(h.Console(), h.Report(context.Background(), "chrony.service", "containerd.service", "kubelet.service"))
		}
	})
	bootedCleanly := func(t *testing.T) {
		eventually(t, "the boot has finished", func(ctx context.Context) error {
			_, err := h.Exec(ctx, "systemctl", "is-system-running", "--wait")
			return err
		})
		if ran := sh(t, h, "cat /root/ran"); ran != "bare" {
			t.Errorf("the user data should have run once, on bare; it wrote %q", ran)
		}
	}
	t.Run("runs its user data", bootedCleanly)

	t.Run("is sealed", func(t *testing.T) {
		if links := sh(t, h, "ls /sys/class/net | xargs"); links != "eth0 lo" {
			t.Errorf("the host has the links %q", links)
		}
		routes, err := host.Output(l.Network.Command(t.Context(), "cat", "/proc/self/net/route"))
		check(t, err)
		if lines := strings.Split(strings.TrimSpace(routes), "\n"); len(lines) != 2 || !strings.HasPrefix(lines[1], "br0\t00004D0A\t") {
			t.Errorf("the gateway should route only 10.77.0.0/24:\n%s", routes)
		}
	})

	t.Run("sees a share live and read-only", func(t *testing.T) {
		check(t, os.WriteFile(filepath.Join(shared, "late"), []byte("news"), 0o600))
		if got := sh(t, h, "cat /srv/shared/late"); got != "news" {
			t.Errorf("the host read %q", got)
		}
		if _, err := h.Exec(t.Context(), "rm", "/srv/shared/late"); err == nil {
			t.Error("the host deleted a shared file")
		}
	})

	t.Run("refuses a taken name or address", func(t *testing.T) {
		for _, twin := range []host.Spec{{Name: spec.Name, Address: spec.Address.Next()}, {Name: "twin", Address: spec.Address}} {
			if _, err := l.Boot(patiently(t), twin); err == nil || !strings.Contains(err.Error(), "already has") {
				t.Errorf("booting %s at %s: %v", twin.Name, twin.Address, err)
			}
		}
	})

	t.Run("obeys the lab command", func(t *testing.T) { testCommand(t, l, h) })

	t.Run("installs packages", func(t *testing.T) {
		sh(t, h, `export DEBIAN_FRONTEND=noninteractive; apt-get update
			apt-get install --yes iptables libapparmor1 libseccomp2 util-linux logrotate chrony unattended-upgrades openssh-server sudo`)
		if !slices.ContainsFunc(downloads(t, l, h, "/apt/"), func(path string) bool { return strings.Contains(path, "chrony_") }) {
			t.Error("chrony didn't come from the gateway")
		}
		sh(t, h, "systemctl is-active chrony")
		if caps := sh(t, h, "setpriv --dump"); strings.Contains(caps, "sys_time") || strings.Contains(caps, "sys_module") {
			t.Errorf("the host could set the clock or load a module:\n%s", caps)
		}
	})

	t.Run("runs containers and a pod", func(t *testing.T) {
		testContainers(t, l, h)
		testPod(t, h)
	})

	var sysctls map[string]string
	t.Run("has kernel settings of its own", func(t *testing.T) {
		sysctls = setSysctls(t, h)
		checkSysctls(t, h, sysctls)
		sh(t, h, "test -r /proc/sys/vm/swappiness; test ! -w /proc/sys/vm/swappiness")
	})

	t.Run("reboots", func(t *testing.T) {
		before := sh(t, h, "iptables -N MARKER; cat /proc/sys/kernel/random/boot_id")
		check(t, h.Reboot(patiently(t)))
		bootedCleanly(t)
		if sh(t, h, "cat /proc/sys/kernel/random/boot_id") == before {
			t.Error("the boot ID is the same")
		}
		if rules := sh(t, h, "iptables -S"); strings.Contains(rules, "MARKER") {
			t.Error("a firewall chain survived")
		}
		sh(t, h, "systemctl is-active chrony")
		checkSysctls(t, h, sysctls)
	})

	t.Run("leaves the machine's kernel settings alone", machineIsUnchanged)

	t.Run("frees the name and address of a removed host", func(t *testing.T) {
		check(t, l.Remove(patiently(t), spec.Name))
		h, err = l.Boot(patiently(t), spec)
		check(t, err)
		bootedCleanly(t)
		sh(t, h, "test ! -e /etc/sysctl.d/99-test.conf")
	})
}
