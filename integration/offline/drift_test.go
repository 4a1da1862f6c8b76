package offline

import (
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap"
)

func TestVerifyReportsDrift(t *testing.T) {
	t.Parallel()
	m := newSite(t).emit(nil).machine("brain", "cp1")
	var packages string
	for _, c := range m.nodeup().plan() {
		if c.Kind == "package" {
			packages += "Package: " + c.Name + "\nStatus: install ok installed\n\n"
		}
	}
	write(t, m.root+"/var/lib/dpkg/status", packages)
	same(t, m.nodeup("verify", "-o", "text").succeeds().out, "No changes.\n")

	const config = "/var/lib/kubelet/kubelet.conf"
	write(t, m.root+config, string(m.read(config))+"maxPods: 9\npassword: hunter2\n")
	before := tree(t, m.root)
	drift := m.nodeup("verify", "-o", "text")
	drift.fails(3)
	contains(t, drift.out, "kubelet\n  update  file        "+config, "\n      -maxPods: 9\n      -password: <secret>\n", "Plan: 1 to update.")
	same(t, strings.Contains(drift.out, "\x1b"), false)
	same(t, tree(t, m.root), before)
}

func TestStoredSecretsReachTheHostAndNoOutput(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	secrets := map[string][2]string{
		"dockerconfig": {"/root/.docker/config.json", `{"auths": {"r.example.com": {"auth": "cGxhbnRlZDpwbGFudGVk"}}}`},
		"encryptionconfig": {"/srv/kubernetes/kube-apiserver/encryptionconfig.yaml", "apiVersion: apiserver.config.k8s.io/v1\nkind: EncryptionConfiguration\n" +
			"resources: [{resources: [secrets], providers: [{aescbc: {keys: [{name: a, secret: cGxhbnRlZDpwbGFudGVkMQ==}]}}]}]\n"},
	}
	for name, secret := range secrets {
		run(t, bootstrap.Main, "secret", "set", name, "-f", write(t, s.path(name), secret[1]),
			"--name", "test.example.com", "--state", "file://"+s.path("state")).succeeds()
	}
	m := s.emit(settings{"cluster": "encryptionConfig: true"}).machine("brain", "cp1")
	for _, r := range []result{m.nodeup("--dry-run"), m.nodeup("--dry-run", "--content", "-o", "text"), m.nodeup()} {
		same(t, strings.Contains(r.succeeds().out+r.err, "cGxhbnRlZD"), false)
	}
	for _, secret := range secrets {
		same(t, string(m.read(secret[0])), secret[1])
		same(t, must(os.Stat(m.root+secret[0])).Mode(), 0o600)
	}
}

func TestDownloadsGoThroughTheProxy(t *testing.T) {
	t.Parallel()
	// The server answers for any host, as a proxy does, and this one has no address.
	s := newSite(t)
	s.assets = strings.ReplaceAll(s.assets, s.server, "http://assets.invalid")
	proxy := must(url.Parse(s.server))
	m := s.emit(settings{"cluster": "egressProxy: {httpProxy: {host: " + proxy.Hostname() + ", port: " + proxy.Port() + "}}"}).machine("brain", "cp1")
	m.nodeup().succeeds()
	same(t, string(m.read("/usr/local/bin/kubelet")), "a kubelet")
	contains(t, string(m.read("/etc/apt/apt.conf.d/30proxy")), `"`+s.server+`"`)
	contains(t, string(m.read("/etc/sysconfig/containerd")), `https_proxy="`+s.server+`"`, "100.64.0.0/13", "192.0.2.0/24")
}
