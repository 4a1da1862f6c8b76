package bootstrap_test

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/userdata"
)

const (
	bootstrapToken = "abcdef.0123456789secret"
	inPool         = "  role: Node\n"
)

func outsideExample(t *testing.T) string {
	text := string(must(os.ReadFile(filepath.Join(testenv.Root(t), "examples", "outside.yaml"))))
	return strings.ReplaceAll(text, "pool.example.com", clusterName)
}

func TestAnOutsidePoolNeedsOnlyItsUserData(t *testing.T) {
	s := newSite(t)
	equal(t, "warnings", s.emit(outsideExample(t)).ok().err, "")
	boot, config := bootConfig(s.read("out/pool.userdata")), s.config("pool")
	equal(t, "the config in user data", must(api.ParseNodeupConfig("", []byte(boot.Slipway.NodeupConfig))).Outside(), config.Outside())
	equal(t, "sources", []any{boot.ConfigServer == nil, boot.ConfigBase, boot.Slipway.Store}, []any{true, "", ""})
	equal(t, "name to verify", config.Outside().TLSServerName, "kubernetes.default.svc")
	equal(t, "kube-proxy and routes", config.KubeProxy != nil || config.Slipway.PodRoutes.IsValid(), false)
	equal(t, "DNS", config.KubeletConfig.ClusterDNS, "10.96.0.10")
	equal(t, "labels", config.KubeletConfig.NodeLabels, map[string]string{"example.com/tier": "batch"})
	for key := range s.output() {
		if strings.Contains(key, "/pki/private/") || strings.Contains(key, "/addons/") {
			t.Errorf("the store has %s", key)
		}
	}
	s.untouched(func() { s.emit(outsideExample(t)).ok() })
	s.stored("kubeconfig").refused("is outside")
	s.emit(metal, "--prune").refused("spec.outsideControlPlane: can't be added to a stored cluster or taken from it")
}

func TestOutsideWarnings(t *testing.T) {
	s, example := newSite(t), outsideExample(t)
	s.emit(edit(t, example, "example.com/tier: batch", "{node-role.kubernetes.io/edge: '', x.k8s.io/a: b, topology.kubernetes.io/zone: a, k8s.io: plain}")).
		ok("the label node-role.kubernetes.io/edge, so it is left out", "the label x.k8s.io/a,")
	equal(t, "labels", s.config("pool").KubeletConfig.NodeLabels, map[string]string{"topology.kubernetes.io/zone": "a", "k8s.io": "plain"})

	s.emit(add(t, example, inCluster, "kubeProxy: {proxyMode: ipvs}", inCluster, "encryptionConfig: true")).
		ok("spec.kubeProxy: has no effect", "spec.encryptionConfig: has no effect")
	s.emit(edit(t, example, "cni: {}", "kubenet: {}")).ok("makes no routes", "spec.nonMasqueradeCIDR: set it")
	equal(t, "routes", s.config("pool").Slipway.PodRoutes.IsValid(), false)
	for _, plugin := range []string{"calico", "cilium", "flannel", "kindnet", "kuberouter"} {
		equal(t, "warnings for "+plugin, s.run(edit(t, example, "cni: {}", plugin+": {}"), "check", "-f", "-").ok().err, "")
	}
	s.emit(edit(t, example, "  assets:", "  charts: [{name: a, repository: 'https://charts.invalid', version: 1.0.0}]\n  assets:")).ok("spec.charts: has no effect")
	s.emit(edit(t, example, "  serviceClusterIPRange: 10.96.0.0/12\n", "")).ok("which is a guess")
	s.emit(edit(t, example, "10.0.0.11", "127.0.0.1")).ok("endpoints[0]: this is the worker itself")
	s.emit(edit(t, example, "    - https://mirror.example.com/slipway\n", "")).ok("each worker waits for nodeup at file://")

	s.emit(add(t, example, inPool, "fileAssets: [{name: a, content: b, mode: '0600'}]")).ok()
	equal(t, "the mode of user data with a private file", must(os.Stat(s.path("out/pool.userdata"))).Mode(), 0o600)
	s.run(`{"auths": {}}`, "secret", "set", "dockerconfig", "--from", "-", "--name", clusterName, s.state()).ok()
	s.emit(example).ok("don't get the secret dockerconfig")
}

func TestOutsideRefusals(t *testing.T) {
	s, example := newSite(t), outsideExample(t)
	ca := must(pki.NewCA("ca", time.Now()))
	leaf := must(ca.Issue(pki.Request{CommonName: "api"}, ca.Key.Public(), time.Now(), time.Hour))
	withCA := func(pem []byte) string {
		return regexp.MustCompile(`(?s)-----BEGIN.*END CERTIFICATE-----`).ReplaceAllLiteralString(example, strings.ReplaceAll(string(pem), "\n", "\n      "))
	}
	whole := pki.EncodeCertificate(ca.Certificate)
	for want, text := range map[string]string{
		"spec.role: with outsideControlPlane every group":       edit(t, example, "role: Node", "role: Master"),
		"spec.cloudProvider: with outsideControlPlane":          edit(t, example, "metal", "aws"),
		"there are no workers":                                  example[:strings.LastIndex(example, "---\napi")],
		"endpoints[0]: want a host and a port":                  edit(t, example, "10.0.0.11:6443", "https://10.0.0.11:6443"),
		"endpoints[0]: \"10.0.0.311\" is not the address":       edit(t, example, "10.0.0.11", "10.0.0.311"),
		"endpoints[0]: this is the host's own balancer":         edit(t, example, "10.0.0.11:6443", "localhost:7445"),
		"endpoints[1]: the same as":                             edit(t, example, "10.0.0.12", "10.0.0.11"),
		"caCertificate: this holds a private key":               withCA(append(must(pki.EncodeKey(ca.Key)), whole...)),
		"caCertificate: this is PEM in base64":                  withCA(base64.StdEncoding.AppendEncode(nil, whole)),
		"caCertificate: this is a server's":                     withCA(pki.EncodeCertificate(leaf)),
		"caCertificate: want whole certificates":                withCA(append(whole, whole[:200]...)),
		"set only one of controlPlanes and outsideControlPlane": edit(t, example, "  assets:", "  controlPlanes: [{host: a, group: pool, address: 10.0.0.1}]\n  assets:"),
		"rotateCertificates: with outsideControlPlane":          add(t, example, inPool, "kubelet: {rotateCertificates: false}"),
		"podManifestPath: want an absolute path":                add(t, example, inPool, "kubelet: {podManifestPath: pods}"),
		`did you mean "outsideControlPlane"`:                    edit(t, example, "outsideControlPlane", "outsideControlPlanes"),
	} {
		contains(t, s.run(text, "check", "-f", "-").refused(want).err, "has no control plane", false)
	}
}

func TestEnrollAddsTheToken(t *testing.T) {
	s := newSite(t)
	s.emit(outsideExample(t)).ok()
	var printed string
	enroll := func(host string, args ...string) result {
		r := s.stored(append([]string{"enroll", "--group=pool", "--host", host, "--out", s.path("host")}, args...)...)
		printed += r.out + r.err
		return r
	}
	withToken := func(text string, args ...string) result {
		return enroll("cmp01", append(args, "--token-file", s.write("token", text))...)
	}
	enroll("cmp01").refused("--token-file")
	enroll("cmp01", "--token-file", bootstrapToken).refused("it takes a file's name")
	enroll("cmp01", "--token-file", strings.Repeat(bootstrapToken, 40)).refused("it takes a file's name")
	enroll("cmp01", "--token-file", "-", bootstrapToken).refused("takes no argument")
	printed += s.run(bootstrapToken, "check", "-f", "-").refused("want a mapping").err
	withToken("").refused("empty")
	withToken("kubeadm join 10.0.0.11:6443 --token " + bootstrapToken).refused("the token alone")
	withToken(bootstrapToken[1:]).refused("want a token")
	withToken(bootstrapToken, "--public-key", s.path("key.pub")).refused("--public-key")

	withToken("\ufeff"+bootstrapToken+"\r\n", "--address=10.0.0.21", "-o=json").ok()
	first := s.read("host")
	contents, boot := must(userdata.Parse([]byte(first))), bootConfig(first)
	equal(t, "the host's own", []string{contents.BootstrapToken, string(contents.EnrolmentKey), boot.Slipway.HostName, boot.Slipway.NodeIP.String()},
		[]string{bootstrapToken, "", "cmp01", "10.0.0.21"})
	equal(t, "mode", must(os.Stat(s.path("host"))).Mode(), 0o600)

	enroll("cmp01").ok()
	equal(t, "refreshed user data", s.read("host"), first)
	enroll("cmp02").refused("the user data of cmp01")
	withToken(strings.Repeat("a", 32)).ok()
	equal(t, "a new token", must(userdata.Parse([]byte(s.read("host")))).BootstrapToken, strings.Repeat("a", 32))
	s.stored("enroll", "--revoke=cmp01").refused("alone can refuse it")

	for _, text := range s.output() {
		printed += text
	}
	equal(t, "the token is in the store or in a report", strings.Contains(printed, "0123456789secret"), false)

	own := keyedSite(t)
	own.emit(metal).ok()
	own.stored("enroll", "--group=web", "--host=web1", "--out", own.path("host"), "--token-file", s.path("token")).refused("only for a cluster with outsideControlPlane")
}

func TestImportSalt(t *testing.T) {
	s := newSite(t)
	ca := s.write("ca.crt", strings.ReplaceAll(string(pki.EncodeCertificate(must(pki.NewCA("ca", time.Now())).Certificate)), "\n", "\r\n"))
	salt := func(args ...string) result {
		return s.run("", append([]string{"import", "salt", "internal/salt/testdata/2016.sls"}, args...)...)
	}
	bare := salt().ok("left out: internal/salt/testdata/2016.sls:26: kubernetes.pool.token: a secret", "to do: spec.kubernetesVersion")
	s.emit(bare.out).refused("spec.kubernetesVersion: required", "caCertificate: required")

	whole := salt("--kubernetes-version=v1.34.3", "--ca-file", ca, "--endpoint=api.example.com:6443", "--binary-mirror=https://example.com/bin", "--name", clusterName).ok()
	contains(t, whole.out+whole.err, "TODO", false)
	equal(t, "warnings", s.emit(whole.out).ok().err, "")
	config := s.config("pool")
	kubelet := config.KubeletConfig
	equal(t, "the worker's settings", []string{kubelet.ClusterDNS, kubelet.ClusterDomain, kubelet.PodManifestPath, config.Outside().Endpoints[0].String()},
		[]string{"10.200.0.53", "east.internal", "/etc/pods", "api.example.com:6443"})

	for flag, want := range map[string]string{
		"--kubernetes-version=1.34": "want a full version", "--kubernetes-version=1.6.4": "not 1.6", "--ca-file=" + s.path("key.pub"): "want whole certificates",
		"--endpoint=10.0.0.5": "want a host and a port", "--binary-mirror=/srv": "want a URL", "--name=A B": "not a DNS name",
	} {
		equal(t, flag+" prints", salt(flag).refused(want).out, "")
	}
	s.run("kubernetes: {master: {}}", "import", "salt", "-").refused("<stdin>:1: kubernetes: has no pool")
}
