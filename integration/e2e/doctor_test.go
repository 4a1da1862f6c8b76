//go:build e2e && slow && linux

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// TestSlowDoctor breaks each link of a worker's chain, and sees it named there and from outside.
func TestSlowDoctor(t *testing.T) {
	manifest, err := cluster.ReadManifest(labExample(t))
	check(t, err)
	c, err := cluster.Emit(t.Context(), startLab(t), manifest, filepath.Join(testenv.Root(t), "bin"))
	check(t, err)
	f := &fleet{Cluster: c, controlPlane: c.With(cluster.ControlPlane)[0], workers: c.With(cluster.Worker), bastion: c.With(cluster.Bastion)[0]}
	// One worker is enough.
	spare := f.workers[1]
	_, err = f.Slipway(t.Context(), "enroll", "--revoke", spare.Name)
	check(t, err)
	group := "name: " + spare.Group + "\nspec:\n  role: Node\n  minSize: "
	f.reemit(t, group+"1", group+"0")
	f.Members = []cluster.Member{f.controlPlane, f.workers[0], f.bastion}
	check(t, c.Boot(patiently(t), f.Members...))
	f.run(t, []subtest{
		{"status waits until the cluster is whole", f.testStatusWaits},
		{"no link is broken, in any role, and nothing changes", f.testDoctorFindsNothing},
		{"each broken link is named", f.testBrokenLinks},
		{"a bundle has logs and no key", f.testBundle},
		{"status tells of a new config, a missing host and an API that is down", f.testStatusOfTrouble},
	})
}

func (f *fleet) testStatusWaits(t *testing.T) {
	if s, _ := f.look(t, "--wait"); !s.Whole {
		t.Fatalf("got %+v", s)
	}
	for _, m := range f.With(cluster.ControlPlane, cluster.Worker) {
		check(t, f.NodeReady(t.Context(), m))
	}
	f.testStatus(t)
}

// reemit changes the lab's copy of the manifest, and emits it.
func (f *fleet) reemit(t *testing.T, old, replacement string) {
	t.Helper()
	name := filepath.Join(f.Lab.Dir, "cluster.yaml")
	text, err := os.ReadFile(name)
	check(t, err)
	check(t, os.WriteFile(name, []byte(rewrite(t, string(text), old, replacement)), 0o600))
	check(t, f.EmitWith(t.Context()))
}

// diagnosed waits until what doctor names begins with want: "link code detail", or "none".
func (f *fleet) diagnosed(t *testing.T, m cluster.Member, want string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 90*time.Second)
	defer cancel()
	var got string
	err := poll.Until(ctx, func(context.Context) error {
		out, err := f.host(t, m).Exec(t.Context(), api.NodeupPath, "doctor", "-o", "json")
		var report struct {
			Broken *struct{ Link, Code, Detail string }
		}
		if json.Unmarshal([]byte(out), &report) != nil || (report.Broken == nil) != (err == nil) {
			return fmt.Errorf("%w\n%s", err, out)
		}
		if got = "none"; report.Broken != nil {
			got = fmt.Sprint(report.Broken.Link, " ", report.Broken.Code, " ", report.Broken.Detail)
		}
		if !strings.HasPrefix(got, want) {
			return fmt.Errorf("want %q, got:\n%s", want, out)
		}
		return nil
	})
	if err != nil {
		t.Errorf("%s: %v", m.Name, err)
	} else if want != "none" {
		t.Log(got)
	}
}

func (f *fleet) testDoctorFindsNothing(t *testing.T) {
	const files = `find /etc /opt /srv/kubernetes /var/lib/slipway /run/slipway -xdev -printf '%p %s %T@\n' 2>/dev/null | sort | sha256sum`
	for _, m := range f.Members {
		f.diagnosed(t, m, "none")
		h := f.host(t, m)
		before := sh(t, h, files)
		t.Logf("%s:\n%s", m.Name, sh(t, h, api.NodeupPath+" doctor"))
		if sh(t, h, files) != before {
			t.Errorf("doctor changed a file on %s", m.Name)
		}
	}
}

// serveWrongTime stands for a control plane that is an hour behind, since the lab's hosts can't set their clocks.
func (f *fleet) serveWrongTime(t *testing.T) netip.AddrPort {
	address := netip.AddrPortFrom(network.Gateway, api.JoinPort)
	listener, err := f.Lab.Network.Listen(address)
	check(t, err)
	server := &httptest.Server{Listener: listener, Config: &http.Server{ErrorLog: log.New(io.Discard, "", 0), Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Date", time.Now().Add(-time.Hour).UTC().Format(http.TimeFormat))
	})}}
	server.StartTLS()
	t.Cleanup(server.Close)
	return address
}

func (f *fleet) testBrokenLinks(t *testing.T) {
	expired, err := pki.NewCA("expired", time.Now().AddDate(-50, 0, 0))
	check(t, err)
	aside := func(name string) [2]string {
		return [2]string{"mv " + name + " /root/aside", "mv /root/aside " + name}
	}
	changed := func(name, how, then string) [2]string {
		return [2]string{fmt.Sprintf("cp %s /root/aside; %s %[1]s; %[3]s", name, how, then), fmt.Sprintf("cat /root/aside >%s; %s", name, then)}
	}
	rule := func(rule string) [2]string {
		return [2]string{"iptables -w -I OUTPUT " + rule, "iptables -w -D OUTPUT " + rule}
	}
	toControlPlane := "-p tcp -d " + f.controlPlane.Address.String() + " --dport "
	noMirror := rule("-p tcp -d " + network.Gateway.String() + " -j REJECT --reject-with tcp-reset")
	const ctr, proxy = "ctr -n k8s.io images ", "registry.k8s.io/kube-proxy:v1.34.3"
	worker := f.workers[0]
	for _, c := range []struct {
		want string
		// scripts break the link, and mend it.
		scripts [2]string
	}{
		{"config config-invalid", aside(api.BootConfigPath)},
		{"clock wrong-clock this clock is 1h0m", rule(toControlPlane + "3988 -t nat -j DNAT --to " + f.serveWrongTime(t).String())},
		{"disk disk-full /var/cache", [2]string{"mount -t tmpfs -o size=1m small /var/cache; fallocate -l 1M /var/cache/all", "umount /var/cache"}},
		{"dns dns-failure", rule("-p udp --dport 53 -j REJECT")},
		{"source join-unreachable", rule(toControlPlane + "3988 -j DROP")},
		{"source join-refused", aside("/var/lib/slipway/host.key")},
		{"setup asset-unreachable", [2]string{
			noMirror[0] + "; rm -rf /var/cache/nodeup /usr/sbin/runc; ! " + api.NodeupPath + " --retries 0", noMirror[1] + "; " + api.NodeupPath,
		}},
		{"containerd containerd-failed containerd.service is stopped", [2]string{"systemctl stop containerd", "systemctl start containerd"}},
		{"containerd containerd-failed containerd.service exits with", changed("/etc/containerd/config.toml", "echo '[' >>", "systemctl restart --no-block containerd")},
		{"images image-failed containerd lacks " + proxy, [2]string{ctr + "tag " + proxy + " lab.invalid/aside:1; " + ctr + "rm " + proxy, ctr + "tag lab.invalid/aside:1 " + proxy}},
		{"kubelet kubelet-failed kubelet.service exits with", changed("/etc/sysconfig/kubelet", "sed -i 's/--config=/--no-such-flag &/'", "systemctl restart kubelet")},
		{"api api-unreachable protokube's balancer", rule(toControlPlane + "443 -j REJECT --reject-with tcp-reset")},
		{"cni pod-network-failed", aside("/opt/cni/bin/ptp")},
		{"certificates renewal-failed", changed("/srv/kubernetes/kubelet-server.crt", `echo "$1" >`, "true")},
	} {
		t.Run(c.want, func(t *testing.T) {
			h := f.host(t, worker)
			sh(t, h, c.scripts[0], string(pki.EncodeCertificate(expired.Certificate)))
			f.diagnosed(t, worker, c.want)
			sh(t, h, c.scripts[1])
			f.diagnosed(t, worker, "none")
		})
	}

	configs := filepath.Join(f.Store(), "igconfig")
	check(t, os.Rename(configs, configs+".aside"))
	f.diagnosed(t, f.controlPlane, "source config-missing")
	check(t, os.Rename(configs+".aside", configs))
}

func (f *fleet) testBundle(t *testing.T) {
	for _, m := range []cluster.Member{f.controlPlane, f.workers[0]} {
		h := f.host(t, m)
		if mode := sh(t, h, api.NodeupPath+` doctor --bundle /root/b.tgz >/dev/null || [ $? = 3 ]; stat -c %a /root/b.tgz`); mode != "600" {
			t.Errorf("its mode is %s", mode)
		}
		all := sh(t, h, "tar -xzOf /root/b.tgz")
		for _, want := range []string{`"link": "certificates"`, "Started kubelet", "containerd successfully booted", "kops-configuration.service", "IUse%"} {
			if !strings.Contains(all, want) {
				t.Errorf("%s's lacks %q", m.Name, want)
			}
		}
		keys := strings.Fields(sh(t, h, `grep -rhsA1 'BEGIN.*PRIVATE KEY' /etc/kubernetes /srv/kubernetes /var/lib/slipway /var/lib/kubelet | grep -v ^--`))
		for _, key := range keys {
			if strings.Contains(all, key) {
				t.Errorf("%s's holds a key", m.Name)
			}
		}
		t.Logf("%s: %d bytes, %d keys sought:\n%s", m.Name, len(all), len(keys), sh(t, h, "tar -tzvf /root/b.tgz"))
	}
}

func (f *fleet) testStatusOfTrouble(t *testing.T) {
	worker := f.workers[0]
	// A unit that has failed counts as well only once it has stayed up for a while.
	eventually(t, "the repairs show", func(context.Context) error {
		if s, states := f.look(t); states[worker.Name] != "ready" {
			return fmt.Errorf("got %+v", s)
		}
		return nil
	})
	f.reemit(t, "example.com/tier: "+worker.Group, "example.com/tier: "+worker.Group+"\n  sysctlParameters: [net.ipv4.tcp_keepalive_time=600]")
	if s, states := f.look(t); states[worker.Name] != "outdated" || !s.Whole {
		t.Errorf("after an emit: %+v", s)
	}
	unborn := f.workers[1]
	unborn.Name, unborn.Address = "unborn", netip.MustParseAddr("10.77.0.99")
	check(t, f.Enroll(t.Context(), unborn))
	if s, states := f.look(t); states[unborn.Name] != "missing" || s.Whole {
		t.Errorf("after an enrolment: %+v", s)
	}
	text, _ := f.Slipway(t.Context(), "status")
	t.Log(text)

	check(t, f.Lab.PowerOff(t.Context(), f.controlPlane.Name))
	if s, states := f.look(t); s.Sources[0].Error == "" || states[worker.Name] != "unknown" {
		t.Errorf("without the API: %+v", s)
	}
}
