//go:build linux

// Package apiserver gives a test a real kube-apiserver and its etcd, on
// loopback. There are no controllers and no kubelets, so objects are checked
// and stored, and nothing comes of them.
package apiserver

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
	"github.com/slipway-k8s/slipway/internal/kubeconfig"
	"github.com/slipway-k8s/slipway/internal/pki"
)

// patience only decides how soon a failure is reported.
const patience = 5 * time.Minute

// Server is a running API server.
type Server struct {
	// Kubeconfig is the path of an administrator's.
	Kubeconfig string

	dir      string
	programs ingredients.APIServer
}

// Start starts a server that ends with the test, or else with the process.
// Its services' range is a cluster's default, 100.64.0.0/13.
func Start(t testing.TB) *Server {
	t.Helper()
	programs, err := ingredients.PrepareAPIServer(t.Context(), os.Stderr)
	check(t, err)
	s := &Server{dir: t.TempDir(), programs: programs}
	addresses := freeAddresses(t, 3)
	api, etcd, peer := addresses[0], "http://"+addresses[1].String(), "http://"+addresses[2].String()
	s.writeCredentials(t, api)

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	ctx, ended := context.WithCancelCause(ctx)
	defer ended(nil)
	s.start(t, ended, programs.Etcd, "--data-dir=etcd", "--unsafe-no-fsync", "--log-level=warn",
		"--listen-client-urls="+etcd, "--advertise-client-urls="+etcd,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)
	s.start(t, ended, programs.KubeAPIServer, "--etcd-servers="+etcd,
		"--bind-address="+api.Addr().String(), fmt.Sprintf("--secure-port=%d", api.Port()),
		"--advertise-address="+api.Addr().String(), "--endpoint-reconciler-type=none",
		"--tls-cert-file=cert.pem", "--tls-private-key-file=key.pem", "--client-ca-file=ca.pem",
		"--service-account-issuer=https://issuer.invalid",
		"--service-account-key-file=cert.pem", "--service-account-signing-key-file=key.pem",
		"--service-cluster-ip-range=100.64.0.0/13", "--authorization-mode=Node,RBAC", "--allow-privileged",
		// A webhook's service then fails for want of endpoints, and no cluster IP is dialled.
		"--enable-aggregator-routing")
	err = poll.Until(ctx, func(ctx context.Context) error {
		if _, err := s.kubectl(ctx, "", "get", "--raw=/readyz"); err != nil {
			return err
		}
		_, err := s.kubectl(ctx, "", "get", "namespaces", "default", "kube-system")
		return err
	})
	if err != nil {
		t.Fatalf("starting the API server: %v: %v", err, context.Cause(ctx))
	}
	return s
}

// Kubectl runs kubectl, which must succeed, and returns its output.
func (s *Server) Kubectl(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	out, err := s.TryKubectl(t, stdin, args...)
	check(t, err)
	return out
}

// TryKubectl is Kubectl for a command that may fail.
func (s *Server) TryKubectl(t testing.TB, stdin string, args ...string) (string, error) {
	return s.kubectl(t.Context(), stdin, args...)
}

func (s *Server) kubectl(ctx context.Context, stdin string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, s.programs.Kubectl, args...)
	cmd.Env, cmd.Stdin, cmd.Stderr = []string{"HOME=" + s.dir, "KUBECONFIG=" + s.Kubeconfig}, strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("kubectl %s: %w: %s", strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out)), err
}

// start runs a program until the test ends. If it exits, ended gets the last of its log.
func (s *Server) start(t testing.TB, ended context.CancelCauseFunc, program string, args ...string) {
	log, err := os.Create(filepath.Join(s.dir, filepath.Base(program)+".log"))
	check(t, err)
	defer log.Close()
	cmd := exec.CommandContext(t.Context(), program, args...)
	// Without the environment it uses no proxy.
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = s.dir, []string{"HOME=" + s.dir}, log, log
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	check(t, cmd.Start())
	done := make(chan struct{})
	go func() {
		defer close(done)
		err := cmd.Wait()
		text, _ := os.ReadFile(log.Name())
		ended(fmt.Errorf("%s: %w\n%s", program, err, text[max(0, len(text)-2000):]))
	}()
	t.Cleanup(func() { <-done })
}

// freeAddresses returns ports of a random loopback address, so that no other
// test takes one before its server does.
func freeAddresses(t testing.TB, n int) []netip.AddrPort {
	host := [4]byte{127, 0, 0, 2}
	_, _ = rand.Read(host[1:3])
	var addresses []netip.AddrPort
	for range n {
		listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: host[:]})
		check(t, err)
		defer listener.Close()
		addresses = append(addresses, netip.MustParseAddrPort(listener.Addr().String()))
	}
	return addresses
}

// writeCredentials makes one key do for the server, the administrator and the signing of tokens.
func (s *Server) writeCredentials(t testing.TB, api netip.AddrPort) {
	ca, err := pki.NewCA("test", time.Now())
	check(t, err)
	key, err := pki.NewKey()
	check(t, err)
	cert, err := ca.Issue(pki.Request{
		CommonName: "admin", Organization: []string{"system:masters"}, SANs: []string{api.Addr().String()}, Client: true, Server: true,
	}, key.Public(), time.Now(), 24*time.Hour)
	check(t, err)
	keyPEM, err := pki.EncodeKey(key)
	check(t, err)
	caPEM, certPEM := pki.EncodeCertificate(ca.Certificate), pki.EncodeCertificate(cert)
	config, err := kubeconfig.Config{
		Name:    "test",
		Cluster: kubeconfig.Cluster{Server: "https://" + api.String(), CAData: caPEM},
		User:    kubeconfig.User{CertificateData: certPEM, KeyData: keyPEM},
	}.Encode()
	check(t, err)
	for name, content := range map[string][]byte{"ca.pem": caPEM, "cert.pem": certPEM, "key.pem": keyPEM, "kubeconfig": config} {
		check(t, os.WriteFile(filepath.Join(s.dir, name), content, 0o600))
	}
	s.Kubeconfig = filepath.Join(s.dir, "kubeconfig")
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
