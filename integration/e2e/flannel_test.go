//go:build e2e && slow && linux

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/services"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

const (
	flannelRegistry = "ghcr.io"
	flannelVersion  = "v0.28.9"
)

// TestSlowFlannel boots examples/lab.yaml on Flannel's own chart and programs.
// Its pods are not privileged, and change only their host's network namespace.
func TestSlowFlannel(t *testing.T) {
	charts := filepath.Dir(testenv.Peer(t, "charts/flannel-"+flannelVersion+".tgz"))
	images := []ingredients.Image{{
		Name: flannelRegistry + "/flannel-io/flannel:" + flannelVersion, Firewall: true,
		Programs: map[string]string{
			"opt/bin/flanneld":     testenv.Peer(t, "bin/flanneld"),
			"opt/bin/install-conf": testenv.Peer(t, "bin/flannel-install-conf"),
		},
	}, {
		Name: flannelRegistry + "/flannel-io/flannel-cni-plugin:v1.9.1-flannel3", Shell: true,
		Programs: map[string]string{"flannel": testenv.Peer(t, "bin/flannel-cni")},
	}}
	machineIsUnchanged := watchMachine(t)
	l := startLab(t)
	check(t, l.AddImages(t.Context(), images...))
	example, err := os.ReadFile(labExample(t))
	check(t, err)
	file := filepath.Join(t.TempDir(), "cluster.yaml")
	check(t, os.WriteFile(file, []byte(strings.NewReplacer(
		"kubenet: {}", fmt.Sprintf("flannel: {}\n  containerd: {registryMirrors: {%s: [%q]}}", flannelRegistry, services.RegistryURL),
		"etcd: plain", fmt.Sprintf("etcd: plain\n  charts: [{name: flannel, repository: %q}]", "file://"+charts),
	).Replace(string(example))), 0o600))

	f := bootFleet(t, l, file)
	f.run(t, []subtest{
		{"pods reach pods, Services and the API", f.testTraffic},
		{"the way to another host's pods is Flannel's tunnel", f.testTunnel},
		{"every node has the API at its local port", f.testLocalAPI},
		{"a second run of nodeup changes nothing", f.testSecondRun},
		{"a worker comes back from a reboot", func(t *testing.T) { f.testReboot(t, f.workers[0]) }},
		{"the machine's kernel settings are unchanged", machineIsUnchanged},
	})
}

func (f *fleet) testTunnel(t *testing.T) {
	f.startProbes(t)
	for _, from := range f.With(cluster.ControlPlane, cluster.Worker) {
		h := f.host(t, from)
		if files := sh(t, h, "ls /etc/cni/net.d"); files != "10-flannel.conflist" {
			t.Errorf("%s has the networks %q", from.Name, files)
		}
		for _, to := range f.workers {
			if to.Name == from.Name {
				continue
			}
			var pod corev1.Pod
			check(t, f.Get(t.Context(), &pod, "pod", probeOn(to)))
			eventually(t, from.Name+" reaches "+pod.Name, func(ctx context.Context) error {
				_, err := h.Exec(ctx, "curl", "-fsS", "--max-time", "10", "http://"+pod.Status.PodIP+":8080/")
				return err
			})
			if route := sh(t, h, `ip route get "$1"`, pod.Status.PodIP); !strings.Contains(route, " dev flannel.1 ") {
				t.Errorf("%s has the route %s", from.Name, route)
			}
		}
	}
}

// testLocalAPI does as Cilium's agents do: it verifies the address, and no name.
func (f *fleet) testLocalAPI(t *testing.T) {
	ca, err := f.Kubectl(t.Context(), "get", "configmap", "kube-root-ca.crt", `--output=jsonpath={.data.ca\.crt}`)
	check(t, err)
	for _, m := range f.With(cluster.ControlPlane, cluster.Worker) {
		code := sh(t, f.host(t, m), `echo "$1" | curl -sS --cacert /dev/stdin -o /dev/null -w '%{http_code}' "$2"`,
			ca, fmt.Sprintf("https://127.0.0.1:%d/api", api.BalancerPort))
		if code != "401" && code != "403" {
			t.Errorf("%s: an anonymous request got %s", m.Name, code)
		}
	}
}
