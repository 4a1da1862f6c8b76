//go:build e2e && slow && linux

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/kubeadm"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

const kubeletCertificate = "/var/lib/kubelet/pki/kubelet-client-current.pem"

// A saltPool is the workers of an imported pillar, and the kubeadm control plane that they join.
type saltPool struct {
	fleet
	kubeadm, worker       *host.Host
	member                cluster.Member
	pillar, token, mirror string
}

// TestSlowReferenceCaseSaltPool boots a worker from the reference pillar, a version and a CA, and then takes it through its life.
func TestSlowReferenceCaseSaltPool(t *testing.T) {
	pillar := filepath.Join(testenv.Shared(t), "reference", "salt-pool", "pool_cluster.sls")
	machineIsUnchanged := watchMachine(t)
	p := bootSaltPool(t, pillar)
	p.run(t, []subtest{
		{"the node has the pillar's name and label", p.testNode},
		{"pods have the pillar's DNS server and domain", p.testDNS},
		{"the pillar's directory runs static pods", func(t *testing.T) { p.testStaticPod(t, "/etc/kubernetes/manifests", "first") }},
		{"Slipway runs only the balancer, and shows no token", p.testFootprint},
		{"new endpoints restart only the balancer", p.testNewEndpoints},
		{"kubelet rotates its certificate without the token", p.testRotation},
		{"an update hands over to its nodeup and outlives a reboot", p.testUpdate},
		{"a worker whose token has expired joins with a new one", p.testExpiredToken},
		{"the machine's kernel settings are unchanged", machineIsUnchanged},
	})
}

func bootSaltPool(t *testing.T, pillar string) *saltPool {
	l := startLab(t)
	p := &saltPool{pillar: pillar, member: poolMember("cmp01", "pool-virtlet", "10.77.0.21")}
	p.Cluster = &cluster.Cluster{
		Lab: l, Name: "cluster", Members: []cluster.Member{p.member}, Binaries: filepath.Join(testenv.Root(t), "bin"),
		State: "file://" + filepath.Join(l.Dir, "state"), Admin: filepath.Join(l.Dir, "admin.conf"),
	}
	p.workers = p.Members
	check(t, cluster.CheckBinaries(p.Binaries))

	var err error
	p.kubeadm, err = kubeadm.Boot(patiently(t), l, "kubeadm", netip.MustParseAddr("10.77.0.11"), netip.MustParsePrefix("10.254.0.0/16"))
	check(t, err)
	p.save(t, "admin.conf", sh(t, p.kubeadm, "cat "+kubeadm.Kubeconfig))
	p.token = sh(t, p.kubeadm, "kubeadm token create")

	p.mirror = p.serveBinaries(t)
	check(t, p.Stage(p.importPillar(t)))
	check(t, p.EmitWith(t.Context()))
	check(t, p.Enroll(t.Context(), p.member, "--token-file", p.save(t, "token", p.token)))
	userData, err := os.ReadFile(p.UserData(p.member))
	check(t, err)
	// With no mirror, a worker looks for Slipway's programs on its own disk.
	bin := filepath.Join(p.Store(), "bin")
	p.worker, err = l.Boot(patiently(t), host.Spec{Name: p.member.Name, Address: p.member.Address, UserData: userData, Shares: []host.Share{{Source: bin, Path: bin}}})
	check(t, err)
	// The pillar's API servers are all 127.0.0.1:443, where its hosts had a proxy of their own.
	sh(t, p.worker, `systemd-run --unit=pillar-proxy --socket-property=ListenStream=127.0.0.1:443 /lib/systemd/systemd-socket-proxyd "$1"`, p.endpoint())
	installNetwork(t, p.worker, "10.244.0.0/24")
	p.waitReady(t)
	return p
}

func poolMember(name, group, address string) cluster.Member {
	return cluster.Member{Name: name, Group: group, Role: cluster.Worker, Address: netip.MustParseAddr(address)}
}

func (p *saltPool) endpoint() string {
	return netip.AddrPortFrom(p.kubeadm.Address, kubeadm.Port).String()
}

// save writes a file of the lab's, and returns its path.
func (p *saltPool) save(t *testing.T, name, content string) string {
	file := filepath.Join(p.Lab.Dir, name)
	check(t, os.WriteFile(file, []byte(content+"\n"), 0o600))
	return file
}

// importPillar returns the pillar's manifests, with the lab's settings.
func (p *saltPool) importPillar(t *testing.T, flags ...string) []byte {
	args := []string{"import", "salt", p.pillar, "--kubernetes-version", ingredients.KubernetesVersion, "--ca-file", p.save(t, "ca.crt", sh(t, p.kubeadm, "cat "+kubeadm.CACert))}
	imported, err := host.Output(p.Lab.Network.Command(t.Context(), filepath.Join(p.Binaries, "slipway"), append(args, flags...)...))
	check(t, err)
	manifest, err := cluster.ForLab([]byte(imported), p.Lab.Ingredients)
	check(t, err)
	return manifest
}

// emitComplete imports the pillar with a mirror and the real endpoints, of which the first is down, and emits it with podDir for static pods.
func (p *saltPool) emitComplete(t *testing.T, podDir string, flags ...string) {
	manifest := string(p.importPillar(t, "--endpoint", "10.77.0.10:6443", "--endpoint", p.endpoint(), "--binary-mirror", p.mirror))
	file := p.save(t, "cluster.yaml", strings.Replace(manifest, "/etc/kubernetes/manifests", podDir, 1))
	_, err := p.Slipway(t.Context(), "emit", append(flags, "-f", file, "--out", filepath.Join(p.Lab.Dir, "state"))...)
	check(t, err)
}

// serveBinaries publishes the store's bin/ folder, and returns its URL.
func (p *saltPool) serveBinaries(t *testing.T) string {
	listener, err := p.Lab.Network.Listen(netip.AddrPortFrom(network.Gateway, 0))
	check(t, err)
	server := &http.Server{Handler: http.FileServer(http.Dir(filepath.Join(p.Store(), "bin")))}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	return "http://" + listener.Addr().String()
}

// installNetwork does what Calico's DaemonSet would, of which the lab has no image.
func installNetwork(t *testing.T, h *host.Host, pods string) {
	sh(t, h, `mkdir -p /opt/cni/bin /etc/cni/net.d
curl -fsS "http://$1/assets/cni-plugins-linux-amd64-v$2.tgz" | tar -xz -C /opt/cni/bin ./ptp ./host-local ./loopback
echo "$3" >/etc/cni/net.d/10-lab.conf`, network.Gateway.String(), ingredients.CNIVersion,
		fmt.Sprintf(`{"cniVersion": "1.0.0", "name": "lab", "type": "ptp", "ipMasq": true,
		  "ipam": {"type": "host-local", "subnet": %q, "routes": [{"dst": "0.0.0.0/0"}]}}`, pods))
}

func (p *saltPool) waitReady(t *testing.T) {
	t.Helper()
	if err := p.WaitReady(patiently(t), t.Output()); err != nil {
		t.Fatalf("%v\n%s", err, p.Report(t.Context()))
	}
}

func (p *saltPool) testNode(t *testing.T) {
	var node corev1.Node
	check(t, p.Get(t.Context(), &node, "node", "cmp01"))
	check(t, hasLabels(node.Labels, map[string]string{"extraRuntime": "virtlet"}))
	if want := (corev1.NodeAddress{Type: corev1.NodeInternalIP, Address: p.member.Address.String()}); !slices.Contains(node.Status.Addresses, want) {
		t.Errorf("the node's addresses are %v", node.Status.Addresses)
	}
}

func (p *saltPool) testDNS(t *testing.T) {
	p.testLogsAndExec(t)
	pod := probeOn(p.member)
	resolver, err := p.Kubectl(t.Context(), "exec", pod, "--", "cat", "/etc/resolv.conf")
	check(t, err)
	if !strings.Contains(resolver, "nameserver 10.254.0.10\n") || !strings.Contains(resolver, "search default.svc.cluster.local ") {
		t.Errorf("a pod's resolv.conf:\n%s", resolver)
	}
	eventually(t, "a pod reaches the API by name", func(ctx context.Context) error {
		_, err := p.Kubectl(ctx, "exec", pod, "--", "curl", "-fsS", "--max-time", "10",
			"--cacert", "/var/run/secrets/kubernetes.io/serviceaccount/ca.crt", "https://kubernetes.default/version")
		return err
	})
}

func (p *saltPool) testStaticPod(t *testing.T, dir, name string) {
	sh(t, p.worker, `echo "$2" >"$1"`, dir+"/"+name+".yaml", fmt.Sprintf(`apiVersion: v1
kind: Pod
metadata: {name: %s}
spec: {terminationGracePeriodSeconds: 1, containers: [{name: c, image: %q, command: [sleep, "1d"]}]}`, name, ingredients.BusyboxImage))
	eventually(t, "the static pod runs", func(ctx context.Context) error {
		_, err := p.Kubectl(ctx, "wait", "--for=condition=Ready", "pod/"+name+"-cmp01", "--timeout=30s")
		return err
	})
}

func (p *saltPool) testFootprint(t *testing.T) {
	requireNoPlan(t, p.worker)
	if extra := sh(t, p.worker, `ls /etc/kubernetes/manifests/*.manifest /lib/systemd/system/slipway-renew.* 2>/dev/null || true`); extra != "" {
		t.Errorf("the worker has:\n%s", extra)
	}
	if out := sh(t, p.worker, `systemd-analyze verify --man=no kubelet.service protokube.service 2>&1`); out != "" {
		t.Errorf("systemd-analyze:\n%s", out)
	}
	if code := sh(t, p.worker, `curl -ks -o /dev/null -w '%{http_code}' https://127.0.0.1:10250/pods`); code != "401" {
		t.Errorf("kubelet answers a client without a credential with %s", code)
	}
	_, secret, _ := strings.Cut(p.token, ".")
	if out := sh(t, p.worker, `journalctl; cat /var/log/cloud-init-output.log`); strings.Contains(out, secret) {
		t.Error("a log has the token")
	}
	if files := sh(t, p.worker, `grep -rlF "$1" /etc /opt/kops/conf /srv /var/lib/slipway /var/lib/kubelet/*config*`, secret); files != api.BootstrapTokenPath {
		t.Errorf("the token is in:\n%s", files)
	}
}

// testRotation gives kubelet a certificate that is nearly at its end.
func (p *saltPool) testRotation(t *testing.T) {
	sh(t, p.kubeadm, `kubeadm token delete "$1"`, p.token)
	ca, err := pki.ParseCA([]byte(sh(t, p.kubeadm, "cat "+kubeadm.CACert)), []byte(sh(t, p.kubeadm, "cat "+kubeadm.CAKey)))
	check(t, err)
	key, err := pki.NewKey()
	check(t, err)
	old, err := ca.Issue(join.Subject(join.Kubelet, "cmp01"), key.Public(), time.Now().Add(-99*time.Hour), 100*time.Hour)
	check(t, err)
	keyPEM, err := pki.EncodeKey(key)
	check(t, err)
	sh(t, p.worker, `echo "$2" >"$1"; systemctl restart kubelet`, kubeletCertificate, string(pki.EncodeCertificate(old))+string(keyPEM))
	eventually(t, "kubelet has a new certificate", func(ctx context.Context) error {
		text, err := p.worker.Exec(ctx, "cat", kubeletCertificate)
		if err != nil {
			return err
		}
		certs, err := pki.ParseCertificates([]byte(text))
		if err == nil && !certs[0].NotAfter.After(old.NotAfter) {
			return fmt.Errorf("it still ends at %s", certs[0].NotAfter)
		}
		return err
	})
}

// update runs nodeup update with some user data. It returns the log, and those of three units that were restarted.
func update(t *testing.T, h *host.Host, userData string) (log string, restarted []string) {
	units := []string{"containerd", "kubelet", "protokube"}
	invocations := func() []string {
		return strings.Fields(sh(t, h, `systemctl show --value --property=InvocationID "$@"`, units...))
	}
	copyIn(t, h, userData, "/root/user-data")
	before := invocations()
	log = sh(t, h, `"$1" update --conf /root/user-data 2>&1`, api.NodeupPath)
	t.Log(log)
	for i, id := range invocations() {
		if id != before[i] {
			restarted = append(restarted, units[i])
		}
	}
	return log, restarted
}

// testNewEndpoints uses the group's user data, which has no name and no token.
func (p *saltPool) testNewEndpoints(t *testing.T) {
	p.emitComplete(t, "/etc/kubernetes/manifests")
	if _, restarted := update(t, p.worker, filepath.Join(p.Lab.Dir, "state", p.member.Group+".userdata")); !slices.Equal(restarted, []string{"protokube"}) {
		t.Errorf("it restarted %q", restarted)
	}
	sh(t, p.worker, "systemctl stop pillar-proxy.socket pillar-proxy.service")
	p.testStaticPod(t, "/etc/kubernetes/manifests", "second")
}

func (p *saltPool) testUpdate(t *testing.T) {
	// The new config names another build of nodeup.
	binaries := t.TempDir()
	for name, tail := range map[string]string{"nodeup": "new", "protokube": "", "channels": ""} {
		program, err := os.ReadFile(filepath.Join(p.Binaries, name))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(binaries, name), append(program, tail...), 0o755))
	}
	p.emitComplete(t, "/etc/static-pods", "--host-binaries", binaries, "--upgrade-host-binaries")
	check(t, p.Enroll(t.Context(), p.member))
	log, restarted := update(t, p.worker, p.UserData(p.member))
	if !slices.Equal(restarted, []string{"kubelet"}) {
		t.Errorf("it restarted %q", restarted)
	}
	if tail := sh(t, p.worker, `tail -qc 3 "$1"*`, api.NodeupPath); tail != "new" || !strings.Contains(log, "handing over") {
		t.Errorf("the new nodeup didn't take over, or left a copy: the programs end in %q", tail)
	}
	p.testStaticPod(t, "/etc/static-pods", "third")

	check(t, p.worker.Reboot(patiently(t)))
	p.waitReady(t)
	requireNoPlan(t, p.worker)
	p.testStaticPod(t, "/etc/static-pods", "fourth")
}

// testExpiredToken also boots a worker from the mirror, with nothing on its disk.
func (p *saltPool) testExpiredToken(t *testing.T) {
	p.emitComplete(t, "/etc/static-pods")
	member := poolMember("cmp03", "pool", "10.77.0.23")
	check(t, p.Enroll(t.Context(), member, "--token-file", p.save(t, "token", "gone00.0123456789abcdef")))
	check(t, p.Boot(patiently(t), member))
	p.Members = append(p.Members, member)
	h := p.host(t, member)
	installNetwork(t, h, "10.244.1.0/24")
	eventually(t, "kubelet is refused", func(ctx context.Context) error {
		_, err := h.Exec(ctx, "journalctl", "--unit=kubelet", "--grep=signing request: Unauthorized")
		return err
	})
	check(t, p.Enroll(t.Context(), member, "--token-file", p.save(t, "token", sh(t, p.kubeadm, "kubeadm token create"))))
	update(t, h, p.UserData(member))
	p.waitReady(t)
}
