package command

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join/kopstest"
	"github.com/slipway-k8s/slipway/internal/pki"
)

const (
	proxyPassword = "pr0xy-pw"
	dockerConfig  = `{"auths": {"registry.example.com": {"auth": "ZG9ja2VyLXB3"}}}`
)

// worker is a directory that stands for a metal worker of a kOps cluster.
type worker struct {
	t          *testing.T
	root       string
	controller *kopstest.Controller
	boot       string
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, name, content string) string {
	t.Helper()
	must(t, errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), 0o644)))
	return name
}

func tarball(t *testing.T, members ...string) []byte {
	var buffer bytes.Buffer
	zipped := gzip.NewWriter(&buffer)
	archive := tar.NewWriter(zipped)
	for _, name := range members {
		must(t, archive.WriteHeader(&tar.Header{Name: name, Mode: 0o755}))
	}
	must(t, errors.Join(archive.Close(), zipped.Close()))
	return buffer.Bytes()
}

// workerConfig names assets that only its proxy can serve.
func workerConfig(t *testing.T) string {
	assets := map[string][]byte{
		"kubelet": []byte("kubelet"), "runc.amd64": []byte("runc"),
		"containerd-2.2.4-linux-amd64.tar.gz": tarball(t, "bin/containerd", "bin/ctr", "bin/containerd-shim-runc-v2"),
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host != "assets.invalid" || r.Header.Get("Proxy-Authorization") != "Basic "+base64.StdEncoding.EncodeToString([]byte("me:"+proxyPassword)) {
			t.Errorf("the proxy got %s %s, or no password", r.Method, r.URL)
		}
		_, _ = w.Write(assets[path.Base(r.URL.Path)])
	}))
	t.Cleanup(proxy.Close)
	config := "Assets:\n  amd64:\n"
	for name, content := range assets {
		config += fmt.Sprintf("  - %x@http://assets.invalid/%s\n", sha256.Sum256(content), name)
	}
	return config + `ClusterName: ` + kopstest.Cluster + `
KeypairIDs: {kubernetes-ca: "` + kopstest.KeypairID + `"}
KubeProxy: {clusterCIDR: 100.96.0.0/11, image: "registry.example.com/kube-proxy:v1.34.0"}
KubeletConfig: {clusterDNS: 100.64.0.10, clusterDomain: cluster.local, kubeconfigPath: /var/lib/kubelet/kubeconfig, podManifestPath: /etc/kubernetes/manifests}
KubernetesVersion: 1.34.0
Networking:
  egressProxy: {httpProxy: {host: "me:` + proxyPassword + `@` + proxy.Listener.Addr().String() + `"}}
  nonMasqueradeCIDR: 100.64.0.0/10
  serviceClusterIPRange: 100.64.0.0/13
UpdatePolicy: automatic
containerdConfig: {sandboxImage: "registry.example.com/pause:3.10", version: 2.2.4}
usesNoneDNS: true
`
}

func newWorker(t *testing.T) *worker {
	w := &worker{t: t, root: t.TempDir(), controller: kopstest.New(t)}
	c := w.controller
	c.Config, c.Secrets = workerConfig(t), map[string][]byte{"dockerconfig": []byte(dockerConfig)}
	hash := sha256.Sum256([]byte(c.Config))
	ca := strings.TrimSpace(string(pki.EncodeCertificate(c.CA.Certificate)))
	w.boot = `CloudProvider: metal
ClusterName: ` + kopstest.Cluster + `
ConfigBase: file://` + t.TempDir() + `
ConfigServer:
  CACertificates: |
    ` + strings.ReplaceAll(ca, "\n", "\n    ") + `
  servers:
  - ` + c.URL + `
  tlsServerName: kops-controller.internal.` + kopstest.Cluster + `
InstanceGroupName: nodes
InstanceGroupRole: Node
NodeupConfigHash: ` + base64.StdEncoding.EncodeToString(hash[:]) + "\n"
	key, err := pki.EncodeKey(c.MachineKey)
	must(t, err)
	for name, content := range map[string]string{
		"/etc/os-release": "ID=debian\nVERSION_ID=12\n", "/etc/hostname": kopstest.NodeName,
		api.EnrolmentKeyPath: string(key), api.BootConfigPath: w.boot,
	} {
		write(t, w.root+name, content)
	}
	w.installPackages()
	return w
}

// nodeup runs the command, always on the worker's root, and returns all that it printed.
func (w *worker) nodeup(wantCode int, args ...string) string {
	w.t.Helper()
	var out bytes.Buffer
	err := Run(w.t.Context(), append([]string{"--root", w.root, "--arch=amd64", "--retries=0"}, args...), cli.Streams{Out: &out, Err: &out})
	if code := cli.Exit("nodeup", err, &out); code != wantCode {
		w.t.Fatalf("%q exits %d, want %d:\n%s", args, code, wantCode, &out)
	}
	return out.String()
}

// installPackages does what nodeup leaves undone on a directory.
func (w *worker) installPackages() {
	var plan host.Plan
	must(w.t, json.Unmarshal([]byte(w.nodeup(cli.ExitOK, "--dry-run", "-o", "json")), &plan))
	status := ""
	for _, c := range plan.Changes {
		if c.Kind == host.KindPackage {
			status += "Package: " + c.Name + "\nStatus: install ok installed\n\n"
		}
	}
	write(w.t, w.root+"/var/lib/dpkg/status", status)
}

func (w *worker) read(name string) string {
	w.t.Helper()
	data, err := os.ReadFile(w.root + name)
	must(w.t, err)
	return string(data)
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
