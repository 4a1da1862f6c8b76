//go:build e2e && linux

package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/services"
)

// A node's configuration, written without Slipway, so that a fault of the lab
// can be told from one of nodeup.
const (
	containerdConfig = `version = 3
[plugins."io.containerd.cri.v1.images"]
pinned_images.sandbox = "` + ingredients.PauseImage + `"
registry.config_path = "/etc/containerd/certs.d"
[plugins."io.containerd.cri.v1.runtime"]
restrict_oom_score_adj = true
containerd.runtimes.runc.options.SystemdCgroup = true`

	cniConfig = `{"cniVersion": "1.0.0", "name": "test", "plugins": [
{"type": "ptp", "ipam": {"type": "host-local", "subnet": "100.96.0.0/24", "routes": [{"dst": "0.0.0.0/0"}]}},
{"type": "portmap", "capabilities": {"portMappings": true}}]}`

	kubeletConfig = `apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
staticPodPath: /root/pods
cgroupDriver: systemd
failSwapOn: false
evictionHard: {nodefs.available: 0%}
imageGCHighThresholdPercent: 100
authentication: {webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}`

	staticPod = `apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
  - name: web
    image: ` + ingredients.BusyboxImage + `
    command: [sh, -c, "hostname >/tmp/index.html; exec httpd -f -p 80 -h /tmp"]
    ports: [{containerPort: 80, hostPort: 8080}]
    resources: {limits: {memory: 64Mi}}`
)

// testContainers installs the assets by hand, and runs the program of each image.
func testContainers(t *testing.T, l *lab.Lab, h *host.Host) {
	for _, asset := range ingredients.Assets() {
		hash, err := l.Ingredients.SHA256(asset)
		check(t, err)
		sh(t, h, `cd /root; curl -fsSO "$1$2"; echo "$3  $2" | sha256sum --check`, services.AssetsURL, asset.File, hash)
	}
	sh(t, h, `cd /root
		tar -C /usr -xf containerd-*.tar.gz; mkdir -p /opt/cni/bin; tar -C /opt/cni/bin -xf cni-plugins-*.tgz
		install runc.amd64 /usr/sbin/runc; install kubelet /usr/local/bin
		mkdir -p /etc/containerd/certs.d/_default
		printf '[host."%s"]\n' "$1" >/etc/containerd/certs.d/_default/hosts.toml
		echo "$2" >/etc/containerd/config.toml
		systemd-run --unit=containerd --service-type=notify --property=Delegate=yes containerd`, services.RegistryURL, containerdConfig)

	kube := func(name string) string {
		return fmt.Sprintf("%s/%s:v%s", ingredients.KubernetesRegistry, name, ingredients.KubernetesVersion)
	}
	for i, tc := range []struct{ image, command, want string }{
		{ingredients.BusyboxImage, "sh -c 'curl --version'", "https"},
		{ingredients.EtcdImage, "etcd --version", ingredients.EtcdVersion},
		{ingredients.CoreDNSImage, "/coredns -version", ingredients.CoreDNSVersion},
		{kube("kube-apiserver"), "/go-runner --log-file=/tmp/log --also-stdout kube-apiserver --version", ingredients.KubernetesVersion},
		{kube("kube-proxy"), "iptables -m comment --help", "comment match options"},
	} {
		out := sh(t, h, `ctr images pull --local --hosts-dir /etc/containerd/certs.d "$1" >/dev/null
			ctr run --rm --cgroup "" "$1" "$2" `+tc.command, tc.image, fmt.Sprint("test-", i))
		if !strings.Contains(out, tc.want) {
			t.Errorf("%s in %s printed no %q:\n%s", tc.command, tc.image, tc.want, out)
		}
	}
}

// testPod has a kubelet without a cluster run a pod, after testContainers.
func testPod(t *testing.T, h *host.Host) {
	sh(t, h, `mkdir -p /etc/cni/net.d /root/pods
		echo "$1" >/etc/cni/net.d/test.conflist; echo "$2" >/root/kubelet.yaml; echo "$3" >/root/pods/web.yaml
		systemd-run --unit=kubelet kubelet --config=/root/kubelet.yaml`, cniConfig, kubeletConfig, staticPod)
	eventually(t, "the pod serves on its host's port", func(ctx context.Context) error {
		out, err := h.Exec(ctx, "curl", "-fsS", "--max-time", "10", fmt.Sprintf("http://%s:8080/", h.Address))
		if err == nil && strings.TrimSpace(out) != "web-"+h.Name {
			return fmt.Errorf("it answered %q", out)
		}
		return err
	})
}
