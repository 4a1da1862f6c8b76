package host

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/kubeconfig"
	"github.com/slipway-k8s/slipway/internal/pki"
)

func (m *machine) withCertificates(sans ...string) Description {
	trust := pki.EncodeCertificate(m.ca.Certificate)
	return Description{{
		Certificates: []Certificate{
			{Name: "server", Trust: trust, Request: pki.Request{CommonName: "server", Server: true, SANs: sans}},
			{Name: "client", Trust: trust, Request: pki.Request{CommonName: "client", Client: true}},
		},
		Files: []File{
			{Path: "/server.crt", Mode: 0o644, Content: CertPEM{Of: "server", Chain: trust}},
			{Path: "/server.key", Mode: 0o600, Content: KeyPEM{Of: "server"}},
			{Path: "/kubeconfig", Mode: 0o600, Content: Kubeconfig{Of: "client", Cluster: kubeconfig.Cluster{Server: "https://a"}}},
			textFile("/config", "x"),
		},
		Units: []Unit{{Name: "u.service", Watches: []string{"/server.crt", "/config"}}},
	}}
}

var serverReplaced = []string{"update certificate server", "update file /server.crt", "update file /server.key", "restart unit u.service"}

func TestCertificatesAreKeptWhileTheyServe(t *testing.T) {
	m := newMachine(t)
	m.apply(m.withCertificates("a.example.com", "fd00::1"))
	client := kubeconfig.FirstUser([]byte(m.read("/kubeconfig")))

	// Neither the record, nor the spelling of a SAN, nor the API's address matters.
	m.must(os.Remove(m.path(m.RecordPath)))
	d := m.withCertificates("FD00:0::1", "a.example.com")
	d[0].Files[2].Content = Kubeconfig{Of: "client", Cluster: kubeconfig.Cluster{Server: "https://b"}}
	m.want(m.apply(d), "update file /kubeconfig")
	if now := kubeconfig.FirstUser([]byte(m.read("/kubeconfig"))); len(now.KeyData) == 0 || string(now.KeyData) != string(client.KeyData) {
		t.Error("the client's key was replaced")
	}
}

func TestCertificatesAreReplaced(t *testing.T) {
	for reason, spoil := range map[string]func(*machine, *Certificate){
		"its SANs are a":        func(_ *machine, c *Certificate) { c.Request.SANs = []string{"b"} },
		"its subject is CN=ser": func(_ *machine, c *Certificate) { c.Request.Organization = []string{"o"} },
		"is damaged":            func(m *machine, _ *Certificate) { m.write("/server.key", "") },
		"or its key is": func(m *machine, _ *Certificate) {
			m.write("/server.key", string(kubeconfig.FirstUser([]byte(m.read("/kubeconfig"))).KeyData))
		},
	} {
		m := newMachine(t)
		d := m.withCertificates("a")
		m.apply(d)
		spoil(m, &d[0].Certificates[0])
		if got := m.plan(d).Changes[0].Reason; !strings.Contains(got, reason) {
			t.Errorf("want the reason %q, got %q", reason, got)
		}
		m.want(m.apply(d), serverReplaced...)
	}
}

func TestACertificateFromAnotherCAIsRefused(t *testing.T) {
	m := newMachine(t)
	d := m.withCertificates()
	other, err := pki.NewCA("ca", m.now)
	m.must(err)
	m.ca = other
	if err := m.plan(d).Apply(t.Context()); err == nil || !strings.Contains(err.Error(), "isn't signed by") {
		t.Errorf("error: %v", err)
	}
}

func TestRenewalTouchesOnlyWhatIsDue(t *testing.T) {
	m := newMachine(t)
	d := m.withCertificates()
	m.apply(d)
	m.write("/config", "an edit made at 3 a.m.")
	renew := func(after time.Duration) []string {
		m.now = m.now.Add(after)
		plan, err := m.DiffRenewal(t.Context(), d)
		m.must(err)
		m.must(plan.Apply(t.Context()))
		return summary(plan)
	}
	all := []string{
		"update certificate server", "update certificate client",
		"update file /server.crt", "update file /server.key", "update file /kubeconfig", "restart unit u.service",
	}
	// They last 100 hours.
	m.want(renew(59 * time.Hour))
	m.want(renew(12*time.Hour), all...)
	m.want(renew(0))
	m.want(renew(110*time.Hour), all...)
	if m.read("/config") == "x" {
		t.Error("renewal undid an edit")
	}
}

func TestAnUnrenewableCertificateIsKeptUntilItExpires(t *testing.T) {
	m := newMachine(t)
	d := m.withCertificates()
	d[0].Certificates[0].Unrenewable, d[0].Certificates[1].Unrenewable = true, true
	m.apply(d)
	m.now = m.now.Add(99 * time.Hour)
	m.want(m.apply(d))
	m.now = m.now.Add(2 * time.Hour)
	m.want(m.apply(d)[:2], "update certificate server", "update certificate client")
}

func TestOnlyAClientsCommonNameMatters(t *testing.T) {
	m := newMachine(t)
	d := m.withCertificates("a")
	m.apply(d)
	d[0].Certificates[0].Request.CommonName, d[0].Certificates[1].Request.CommonName = "other", "other"
	m.want(m.apply(d), "update certificate client", "update file /kubeconfig")
}

func TestRenewalRestartsAPodAsTheOperatorLeftIt(t *testing.T) {
	m := newMachine(t)
	d := m.withCertificates()
	for _, name := range []string{"/edited", "/stopped"} {
		d[0].Files = append(d[0].Files, File{Path: name, Mode: 0o644, Content: Pod{Manifest: []byte(PodDigest + "\n"), Watches: []string{"/server.crt"}}})
	}
	m.apply(d)
	before := m.read("/edited")
	m.write("/edited", before+"--emergency\n")
	m.must(os.Remove(m.path("/stopped")))
	m.now = m.now.Add(80 * time.Hour)
	plan, err := m.DiffRenewal(t.Context(), d)
	m.must(err)
	m.must(plan.Apply(t.Context()))
	if after := m.read("/edited"); !strings.HasSuffix(after, "\n--emergency\n") || strings.HasPrefix(after, before) || m.tree()["/stopped"] != "" {
		t.Errorf("the edited pod is %q, and the stopped one %q", after, m.tree()["/stopped"])
	}
}
