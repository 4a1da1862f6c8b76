//go:build e2e && linux

package e2e

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
)

// The kernel settings that nodeup, kubelet and kube-proxy write.
var (
	machineWideSysctls = []string{
		"fs.file-max", "fs.inotify.max_user_instances", "fs.inotify.max_user_watches",
		"kernel.keys.root_maxbytes", "kernel.keys.root_maxkeys", "kernel.panic", "kernel.panic_on_oops",
		"kernel.softlockup_all_cpu_backtrace", "kernel.softlockup_panic",
		"net.core.netdev_max_backlog", "net.core.rmem_max", "net.core.wmem_max",
		"net.ipv4.neigh.default.gc_thresh1", "net.netfilter.nf_conntrack_max",
		"vm.max_map_count", "vm.overcommit_memory", "vm.panic_on_oom",
	}
	namespacedSysctls = map[string]string{
		"net.core.somaxconn":                 "32768",
		"net.ipv4.ip_forward":                "1",
		"net.ipv4.ip_local_reserved_ports":   "30000-32767",
		"net.ipv4.tcp_max_syn_backlog":       "8096",
		"net.ipv4.tcp_rmem":                  "4096\t87380\t16777216",
		"net.ipv4.tcp_slow_start_after_idle": "0",
		"net.ipv4.tcp_tw_reuse":              "1",
		"net.ipv4.tcp_wmem":                  "4096\t87380\t16777216",
	}
)

func sysctlPath(key string) string { return "/proc/sys/" + strings.ReplaceAll(key, ".", "/") }

// watchMachine returns a check that the machine's own settings are still what they are now.
func watchMachine(t *testing.T) func(*testing.T) {
	read := func(t *testing.T) map[string]string {
		keys := append(slices.Clone(machineWideSysctls), "net.bridge.bridge-nf-call-iptables", "net.bridge.bridge-nf-call-ip6tables")
		for key := range namespacedSysctls {
			keys = append(keys, key)
		}
		values := map[string]string{}
		for _, key := range keys {
			value, err := os.ReadFile(sysctlPath(key))
			if !errors.Is(err, fs.ErrNotExist) {
				check(t, err)
			}
			values[key] = string(value)
		}
		return values
	}
	before := read(t)
	return func(t *testing.T) {
		if diff := cmp.Diff(before, read(t)); diff != "" {
			t.Errorf("the machine's kernel settings changed (-before +after):\n%s", diff)
		}
	}
}

// setSysctls sets them all on a host, now and for later boots, and returns the values.
func setSysctls(t *testing.T, h *host.Host) map[string]string {
	values := map[string]string{}
	// The fence is inspected first, so that a hole in it fails the test without
	// harming the machine.
	for _, key := range machineWideSysctls {
		if kind := sh(t, h, `stat -f -c %T "$1"`, sysctlPath(key)); kind != "tmpfs" {
			t.Fatalf("%s is not shadowed: it is on %s", key, kind)
		}
		values[key] = "7"
	}
	machine, err := os.Readlink("/proc/thread-self/ns/net")
	check(t, err)
	if sh(t, h, "readlink /proc/self/ns/net") == machine {
		t.Fatal("the host is on the machine's network")
	}
	for key, value := range namespacedSysctls {
		values[key] = value
	}
	for key, value := range values {
		sh(t, h, `echo "$2" >"$3"; echo "$1 = $2" >>/etc/sysctl.d/99-test.conf`, key, value, sysctlPath(key))
	}
	return values
}

func checkSysctls(t *testing.T, h *host.Host, want map[string]string) {
	got := map[string]string{}
	for key := range want {
		got[key] = sh(t, h, `cat "$1"`, sysctlPath(key))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the host's kernel settings (-want +got):\n%s", diff)
	}
}
