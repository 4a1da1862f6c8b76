package doctor

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/failure"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/kubeconfig"
	"github.com/slipway-k8s/slipway/internal/pki"
)

const kubeconfigPath = "/var/lib/kubelet/kubeconfig"

var ca = must(pki.NewCA("ca", time.Now()))

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// worker is a sound host, whose fields break it. The embedded System is nil, so a call that would change anything panics.
type worker struct {
	host.System
	Host
	server                        *httptest.Server
	stopped, lacks, journal, node string
	runtimeErr, sourceErr, dnsErr error
	kubeletSick                   bool
}

func newWorker(t *testing.T) *worker {
	w := &worker{node: `{"type": "Ready", "status": "True"}`, dnsErr: &net.DNSError{IsNotFound: true}}
	key := must(pki.NewKey())
	cert := must(ca.Issue(pki.Request{CommonName: "api", Server: true, SANs: []string{"api"}}, key.Public(), time.Now(), time.Hour))
	w.server = httptest.NewUnstartedServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/api/v1/nodes/web1" || w.node == "" || len(r.TLS.PeerCertificates) == 0 {
			rw.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprintf(rw, `{"status": {"conditions": [%s]}}`, w.node)
	}))
	w.server.Config.ErrorLog = log.New(io.Discard, "", 0)
	w.server.TLS = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{cert.Raw}, PrivateKey: key}}, ClientAuth: tls.RequestClientCert}
	w.server.StartTLS()
	kubelet := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, _ *http.Request) {
		if w.kubeletSick {
			http.Error(rw, "syncloop failed", http.StatusInternalServerError)
		}
	}))
	t.Cleanup(func() { w.server.Close(); kubelet.Close() })
	w.Host = Host{
		Root: host.Root(t.TempDir()), Name: "web1", System: w, Now: time.Now, Secrets: []string{"known-to-nodeup"},
		Boot:   &api.BootConfig{InstanceGroupRole: api.RoleNode},
		Config: &api.NodeupConfig{Containerd: &api.Containerd{SandboxImage: "pause"}, Slipway: &api.NodeupExtension{}},
		Description: host.Description{{Files: []host.File{
			{Path: kubeconfigPath, Content: host.Kubeconfig{}}, {Content: host.Pod{Images: []string{"kube-proxy"}}},
		}}},
		Source:        func(context.Context) (string, error) { return "the join service", w.sourceErr },
		Peers:         func(context.Context) []string { return []string{w.server.URL, "https://127.0.0.1:0"} },
		LookUp:        func(context.Context, string) ([]string, error) { return nil, w.dnsErr },
		KubeletHealth: netip.MustParseAddrPort(kubelet.Listener.Addr().String()),
	}
	w.certify(time.Now())
	w.ran(nil)
	w.write("/etc/resolv.conf", "nameserver 192.0.2.1\n")
	w.write(cniConfigs+"/10-pods.conflist", `{"plugins": [{"type": "ptp", "ipam": {"type": "host-local"}}]}`)
	w.write(cniPlugins+"/ptp", "")
	w.write(cniPlugins+"/host-local", "")
	return w
}

func (w *worker) write(name, content string) {
	name = filepath.Join(string(w.Root), name)
	must(0, errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), 0o600)))
}

func (w *worker) certify(at time.Time) {
	key := must(pki.NewKey())
	cert := must(ca.Issue(pki.Request{CommonName: "web1", Client: true}, key.Public(), at, time.Hour))
	w.write(kubeconfigPath, string(must(kubeconfig.Config{
		Cluster: kubeconfig.Cluster{Server: w.server.URL, TLSServerName: "api", CAData: pki.EncodeCertificate(ca.Certificate)},
		User:    kubeconfig.User{CertificateData: pki.EncodeCertificate(cert), KeyData: must(pki.EncodeKey(key))},
	}.Encode())))
}

func (w *worker) ran(err error) {
	run := failure.Status{State: failure.Ready}
	if err != nil {
		run = failure.Status{State: failure.Failed, Failure: failure.Of(err, true, time.Time{})}
	}
	w.write(failure.StatusPath, string(must(json.Marshal(run))))
}

func (w *worker) UnitState(_ context.Context, name string) (host.UnitState, error) {
	if name == w.stopped {
		return host.Exited, nil
	}
	return host.Running, nil
}

func (w *worker) HasImage(_ context.Context, name string) (bool, error) {
	return name != w.lacks, w.runtimeErr
}

func (w *worker) Run(_ context.Context, command host.Command) error {
	lines := strings.Split(w.journal, "\n")
	if slices.Contains(command.Args, "--reverse") {
		slices.Reverse(lines)
	}
	// As journalctl does, count from where the reading starts.
	if slices.Contains(command.Args, "--since=-2min") {
		lines = lines[:min(len(lines), 300)]
	}
	_, err := io.WriteString(command.Output, strings.Join(lines, "\n"))
	return err
}

func TestTheFirstBrokenLinkIsNamed(t *testing.T) {
	unfetched := func(w *worker, err error) { w.Config, w.Description, w.Err, w.sourceErr = nil, nil, err, err }
	for name, c := range map[string]struct {
		spoil func(*worker)
		// want begins "link code detail", and is empty if nothing is broken.
		want string
	}{
		"sound": {func(*worker) {}, ""},
		"a bastion": {func(w *worker) {
			w.Boot.InstanceGroupRole, w.runtimeErr, w.Source = api.RoleBastion, host.ErrNoRuntime, nil
		}, ""},
		"a directory":         {func(w *worker) { w.Host.System, w.runtimeErr = nil, host.ErrNoRuntime }, ""},
		"a cured run":         {func(w *worker) { w.ran(failure.APIUnreachable.Errorf("no")) }, ""},
		"a cured network":     {func(w *worker) { w.ran(failure.PodNetwork.Errorf("no")) }, ""},
		"a refused update":    {func(w *worker) { w.ran(failure.VersionSkew.Errorf("no")) }, ""},
		"an unhealthy update": {func(w *worker) { w.ran(failure.Unhealthy.Errorf("no")); w.kubeletSick = true }, "kubelet kubelet-failed"},
		"a killed run": {func(w *worker) {
			w.write(failure.StatusPath, `{"state": "working"}`)
			must(0, os.Chtimes(string(w.Root)+failure.StatusPath, time.Time{}, time.Now().Add(-time.Hour)))
		}, "setup other nodeup was killed"},
		"no boot config": {func(w *worker) { unfetched(w, os.ErrNotExist); w.Boot, w.Source = nil, nil }, "config config-invalid"},
		"a bad field":    {func(w *worker) { unfetched(w, cli.Invalidf("Assets")) }, "config config-invalid Assets"},
		"no metadata":    {func(w *worker) { unfetched(w, failure.Metadata.Errorf("no")); w.sourceErr = nil }, "config metadata-unreachable"},
		"a clock behind": {func(w *worker) {
			unfetched(w, failure.JoinRefused.Errorf("clock-skew"))
			w.Now = func() time.Time { return time.Now().Add(-time.Hour - 2*time.Second) }
		}, "clock wrong-clock this clock is 1h0m"},
		"a silent resolver": {func(w *worker) { w.dnsErr = &net.DNSError{IsTimeout: true} }, "dns dns-failure"},
		"an unknown store":  {func(w *worker) { unfetched(w, &net.DNSError{Name: "s3", IsNotFound: true}) }, "dns dns-failure lookup s3"},
		"refused":           {func(w *worker) { unfetched(w, failure.JoinRefused.Errorf("revoked")) }, "source join-refused revoked"},
		"a missing asset":   {func(w *worker) { w.ran(failure.AssetMissing.Errorf("runc")); w.runtimeErr = host.ErrNoRuntime }, "setup asset-missing runc"},
		"no containerd": {
			func(w *worker) {
				w.runtimeErr, w.stopped, w.kubeletSick = host.ErrNoRuntime, "containerd.service", true
			},
			"containerd containerd-failed containerd.service is stopped",
		},
		"no image": {
			func(w *worker) { w.lacks, w.journal = "pause", `level=error error="failed to pull \"pause\": 404"` },
			`images image-failed containerd lacks pause: failed to pull "pause": 404`,
		},
		"a registry that refuses": {
			func(w *worker) {
				w.lacks, w.journal = "pause", `level=error error="pause: failed to fetch anonymous token: 401 from https://r/t?k=v to known-to-nodeup"`
			},
			"images image-failed containerd lacks pause: pause: failed to fetch anonymous token: 401 from https://r/t?<secret> to <secret>",
		},
		"a secret among last words": {
			func(w *worker) { w.kubeletSick, w.journal = true, "Error: bad --password=unknown" },
			"kubelet kubelet-failed kubelet.service exits with: Error: bad --password=<secret>",
		},
		"last words after a busy start": {
			func(w *worker) {
				w.kubeletSick, w.journal = true, "Error: mended since\n"+strings.Repeat("at work\n", 400)+"Error: unknown flag"
			},
			"kubelet kubelet-failed kubelet.service exits with: Error: unknown flag",
		},
		"no image for want of kubelet": {
			func(w *worker) {
				w.lacks, w.kubeletSick, w.journal = "pause", true, "Error: unknown flag\x1b\nScheduled restart job"
			},
			"kubelet kubelet-failed kubelet.service exits with: Error: unknown flag",
		},
		"no API":      {func(w *worker) { w.server.Close() }, "api api-unreachable the API doesn't answer"},
		"no balancer": {func(w *worker) { w.server.Close(); w.stopped = "protokube.service" }, "api api-unreachable protokube"},
		"no outside API": {func(w *worker) {
			w.server.Close()
			w.write(kubeconfigPath, "")
			w.Config.Slipway.OutsideControlPlane = &api.OutsideControlPlane{}
		}, "api api-unreachable none of"},
		"no Node":    {func(w *worker) { w.node = "" }, "api node-not-ready"},
		"no network": {func(w *worker) { w.node = `{"type": "Ready", "status": "False", "message": "NetworkReady=false"}` }, "cni pod-network-failed"},
		"no plugin":  {func(w *worker) { w.write(cniConfigs+"/05-new.conf", `{"type": "calico"}`) }, "cni pod-network-failed /etc/cni/net.d/05-new.conf needs the plugin calico"},
		"expired":    {func(w *worker) { w.certify(time.Now().Add(-2 * time.Hour)) }, "certificates renewal-failed the certificate in " + kubeconfigPath},
		"no key":     {func(w *worker) { w.write(kubeconfigPath, "") }, "certificates renewal-failed " + kubeconfigPath},
	} {
		w := newWorker(t)
		c.spoil(w)
		found := w.Examine(t.Context())
		b := cmp.Or(found.Broken, &Check{})
		if got := strings.TrimSpace(fmt.Sprint(b.Link, " ", b.Code, " ", b.Detail)); !strings.HasPrefix(got, c.want) || (b.Next == "") != (c.want == "") || strings.Contains(got, "\x1b") {
			t.Errorf("%s: got %q, want %q, in %+v", name, got, c.want, found.Checks)
		}
	}
}

func TestABundleHoldsNoSecret(t *testing.T) {
	w := newWorker(t)
	secrets := []string{"known-to-nodeup", "abcdef.0123456789abcdef", "eyJhbGci.eyJzdWIi.c2ln", "opaque-bearer", "url-password", "signed-query", "named-value", "MIIEvQIBADAN", "in-a-file"}
	w.journal = fmt.Sprintf("kubelet started\n%s %s %s\nsent Bearer %s to http://me:%s@proxy\nGET https://mirror/a?X-Amz-Signature=%s\nAPI_TOKEN=%s\n"+
		"-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----\n", secrets[0], secrets[1], secrets[2], secrets[3], secrets[4], secrets[5], secrets[6], secrets[7])
	const hook = "mine.service failed (exit status 1): + login from-a-hook\n"
	w.ran(failure.Hook.Errorf("%s", w.journal+hook))
	w.journal, secrets = w.journal+hook, append(secrets, "from-a-hook")
	w.Boot.Slipway = &api.BootExtension{NodeupConfig: "in-a-file"}
	for _, name := range []string{api.BootConfigPath, api.EnvPath, api.BootstrapTokenPath, "/etc/containerd/config.toml"} {
		w.write(name, "in-a-file")
	}

	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(w.Bundle(t.Context(), w.Examine(t.Context())))))))
	files := map[string]string{}
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		text := must(io.ReadAll(archive))
		files[strings.TrimPrefix(header.Name, "slipway-doctor/")] = string(text)
		if strings.HasSuffix(header.Name, ".json") && !strings.Contains(header.Name, "/files/") && !json.Valid(text) {
			t.Errorf("%s isn't JSON:\n%s", header.Name, text)
		}
		for _, secret := range secrets {
			if bytes.Contains(text, []byte(secret)) {
				t.Errorf("%s holds %s", header.Name, secret)
			}
		}
	}
	for name, part := range map[string]string{"journal/kubelet.log": "kubelet started", "checks.json": "hook-failed", "status.json": "hook-failed", "files/etc/resolv.conf": "nameserver"} {
		if !strings.Contains(files[name], part) {
			t.Errorf("%s lacks %q:\n%s", name, part, files[name])
		}
	}
}
