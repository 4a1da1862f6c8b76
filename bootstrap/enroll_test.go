package bootstrap_test

import (
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/kubeconfig"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/userdata"
)

// enroll writes a host's user data to a file of its name.
func (s *site) enroll(group, host string, args ...string) result {
	return s.stored(append([]string{"enroll", "--group", group, "--host", host, "--out", s.path(host)}, args...)...)
}

func (s *site) enrolment(host string) *api.Enrolment {
	return must(api.ParseEnrolment(host, must(store.Read(s.t.Context(), s.store(), store.EnrolmentKey(host)))))
}

// publicKey is that of the key in a user data file, or "".
func (s *site) publicKey(file string) string {
	key := must(userdata.Parse([]byte(s.read(file)))).EnrolmentKey
	if len(key) == 0 {
		return ""
	}
	return string(must(pki.EncodePublicKey(must(pki.ParseKey(key)).Public())))
}

func TestAWorkersLife(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	r := s.enroll("web", "web1", "--address", "192.0.2.21").ok()
	first := s.enrolment("web1").PublicKey
	equal(t, "key", s.publicKey("web1"), first)
	equal(t, "mode", must(os.Stat(s.path("web1"))).Mode(), fs.FileMode(0o600))
	equal(t, "name", bootConfig(s.read("web1")).Slipway.HostName, "web1")
	contains(t, r.out+r.err, "PRIVATE", false)
	s.untouched(func() { s.enroll("web", "web1").ok() })

	s.emit(add(t, metal, inWeb, "packages: [jq]")).ok()
	s.enroll("web", "web1").ok()
	equal(t, "refreshed config", bootConfig(s.read("web1")).NodeupConfigHash, bootConfig(s.read("out/web.userdata")).NodeupConfigHash)
	equal(t, "refreshed key", s.publicKey("web1"), first)

	s.stored("enroll", "--reset", "web1").ok()
	contains(t, s.stored("enroll", "--revoke", "web1").ok().out, "stay valid until they expire", true)
	contains(t, s.stored("get", "hosts").ok().out, "192.0.2.21   1            revoked", true)
	s.untouched(func() { s.enroll("web", "web1").refused("is revoked") })

	s.enroll("web", "web1", "--replace").ok()
	if host := s.enrolment("web1"); host.Revoked || host.Generation != 2 || host.PublicKey == first || host.PublicKey != s.publicKey("web1") {
		t.Errorf("after --replace: %+v", host)
	}
}

func TestHostsWithNoKeyInTheirUserData(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	public := string(must(pki.EncodePublicKey(must(pki.NewKey()).Public())))
	s.stored("enroll", "--group", "web", "--host", "web1", "--public-key", s.write("web1.pem", public)).ok()
	equal(t, "recorded key", s.enrolment("web1").PublicKey, public)
	s.enroll("web", "web1", "--public-key", s.path("web1.pem")).ok()
	s.enroll("brain", "cp1").ok()
	s.enroll("door", "door1").ok()
	for _, host := range []string{"web1", "cp1", "door1"} {
		equal(t, host, s.publicKey(host), "")
	}
	equal(t, "addresses", fmt.Sprint(s.enrolment("cp1").Addresses), "[192.0.2.11]")
}

func TestEnrolmentsThatAreRefused(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	s.enroll("web", "web1", "--address", "192.0.2.21").ok()
	s.untouched(func() {
		s.enroll("web", "web1", "--out", s.path("elsewhere")).refused("--replace")
		s.enroll("door", "web1").refused("enrolled in group web")
		s.enroll("web", "web2", "--out", s.path("web1")).refused("another host's key")
		s.enroll("web", "web2", "--address", "192.0.2.21").refused("enrolled for web1")
		s.enroll("web", "web2", "--address", "192.0.2.11").refused("belongs to the control plane")
		s.enroll("web", "web2", "--address", "::ffff:192.0.2.11").refused("belongs to the control plane")
		s.enroll("web", "web2", "--address", "100.64.0.1").refused("can't be a host's own")
		s.enroll("web", "web2", "--public-key", s.path("key.pub")).refused("P-256")
		s.enroll("web", "cp1").refused("belongs to the control plane")
		s.enroll("web", api.APIName(clusterName)).refused("belongs to the control plane")
		s.enroll("web", "Web_2").refused("can't name a node")
		s.enroll("wbe", "web2").refused("only brain, door, web")
		s.enroll("brain", "cp2").refused("has no host cp2")
		s.enroll("brain", "cp1", "--address", "192.0.2.12").refused("at 192.0.2.11")
		s.stored("enroll", "--revoke", "web2").refused("no host")
	})
}

func TestAFailedEnrolmentKeepsItsKey(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	// A link to nowhere reads as an empty folder, and can't be written to.
	hosts := "state/" + clusterName + "/" + store.HostsFolder
	if err := os.Symlink("nowhere", s.path(hosts)); err != nil {
		t.Fatal(err)
	}
	s.enroll("web", "web1").want(cli.ExitFailed)
	key := s.publicKey("web1")
	s.remove(hosts)
	s.enroll("web", "web1").ok()
	equal(t, "key", s.enrolment("web1").PublicKey, key)
}

func TestEnrolmentsAtOnce(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	results := make([]result, 4)
	var all sync.WaitGroup
	for i := range results {
		all.Go(func() { results[i] = s.enroll("web", fmt.Sprint("web", i)) })
	}
	all.Wait()
	for i, r := range results {
		r.ok()
		equal(t, "key", s.enrolment(fmt.Sprint("web", i)).PublicKey, s.publicKey(fmt.Sprint("web", i)))
	}
}

func TestKubeconfig(t *testing.T) {
	for manifests, server := range map[string]string{metal: "https://192.0.2.11:443", aws: "https://api.test.example.com"} {
		s := keyedSite(t)
		s.emit(manifests).ok()
		var config struct {
			Clusters []struct{ Cluster kubeconfig.Cluster }
			Users    []struct{ User kubeconfig.User }
		}
		s.untouched(func() {
			if err := yaml.Unmarshal([]byte(s.stored("kubeconfig").ok().out), &config); err != nil {
				t.Fatal(err)
			}
		})
		ca := sharedKeysets()[api.KubernetesCA].Bundle()
		equal(t, "cluster", config.Clusters[0].Cluster, kubeconfig.Cluster{Server: server, TLSServerName: api.APIName(clusterName), CAData: ca})
		cert := must(pki.ParseCertificates(config.Users[0].User.CertificateData))[0]
		roots := x509.NewCertPool()
		roots.AppendCertsFromPEM(ca)
		if _, err := cert.Verify(x509.VerifyOptions{Roots: roots, KeyUsages: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}}); err != nil {
			t.Error(err)
		}
		equal(t, "groups", cert.Subject.Organization, []string{"system:masters"})
		equal(t, "lifetime", time.Until(cert.NotAfter).Round(time.Hour), 18*time.Hour)

		var report struct{ Expires time.Time }
		out := s.stored("kubeconfig", "--out", s.path("admin"), "--lifetime", "1h", "--server", "https://tunnel:8443", "-o", "json").ok().out
		if err := json.Unmarshal([]byte(out), &report); err != nil {
			t.Fatal(err)
		}
		equal(t, "lifetime", time.Until(report.Expires).Round(time.Hour), time.Hour)
		equal(t, "mode", must(os.Stat(s.path("admin"))).Mode(), fs.FileMode(0o600))
		contains(t, s.read("admin"), "server: https://tunnel:8443", true)
	}
}

func TestAddressWarnings(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	equal(t, "warnings", s.enroll("web", "web1", "--address", "192.0.2.21").ok().err, "")
	equal(t, "warnings", s.enroll("web", "web1").ok().err, "")
	s.enroll("web", "web1", "--address", "192.0.2.22").ok("kubelet-server.crt", "nodeup renew")
	s.enroll("web", "web2", "--address", "198.51.100.1").ok("outside the cluster's subnets")
	s.enroll("web", "web3", "--address", "100.96.0.5").ok("in the pods' range")
}
