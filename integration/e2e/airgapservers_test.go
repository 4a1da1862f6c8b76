//go:build e2e && slow && linux

package e2e

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/bcrypt"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
)

const gapUser, gapPassword = "cluster", "correct-horse"

var (
	// Behind the gap.
	gapRegistry = netip.AddrPortFrom(network.Gateway, 5443)
	gapFiles    = netip.AddrPortFrom(network.Gateway, 8080)
	// Before it, a proxy leads to the lab's own registry under the name of Kubernetes'.
	gapProxy     = netip.AddrPortFrom(network.Gateway, 3128)
	gapPublisher = netip.AddrPortFrom(network.Gateway, 8443)
)

// airGap is the servers on both sides of a gap, all on a lab's gateway.
type airGap struct {
	// certificate is that of both registries, and its own issuer.
	certificate string
	mu          sync.Mutex
	paths       []string
}

// served returns the paths that the file repository was asked for.
func (g *airGap) served() []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.paths)
}

func startGap(t *testing.T, l *lab.Lab, files string) *airGap {
	certificate, key := gapCertificate(t)
	pair, err := tls.X509KeyPair(certificate, key)
	check(t, err)
	g := &airGap{certificate: string(certificate)}
	serve := func(address netip.AddrPort, handler http.HandlerFunc) {
		listener, err := l.Network.Listen(address)
		check(t, err)
		if address == gapPublisher {
			listener = tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{pair}})
		}
		server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
		go func() { _ = server.Serve(listener) }()
		t.Cleanup(func() { _ = server.Close() })
	}
	serve(gapFiles, func(w http.ResponseWriter, r *http.Request) {
		g.mu.Lock()
		g.paths = append(g.paths, r.URL.Path)
		g.mu.Unlock()
		http.FileServer(http.Dir(files)).ServeHTTP(w, r)
	})
	publisher := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: network.Gateway.String()})
	publisher.Transport = &http.Transport{DialContext: l.Network.Dial}
	serve(gapPublisher, publisher.ServeHTTP)
	serve(gapProxy, func(w http.ResponseWriter, r *http.Request) {
		far, err := l.Network.Dial(r.Context(), "tcp", gapPublisher.String())
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer far.Close()
		if near, _, err := http.NewResponseController(w).Hijack(); err == nil {
			fmt.Fprint(near, "HTTP/1.1 200 OK\r\n\r\n")
			go func() { _, _ = io.Copy(near, far); _ = near.Close() }()
			_, _ = io.Copy(far, near)
		}
	})
	startDockerRegistry(t, l, certificate, key)
	return g
}

func startDockerRegistry(t *testing.T, l *lab.Lab, certificate, key []byte) {
	program, err := ingredients.DockerRegistry(t.Context(), os.Stderr)
	check(t, err)
	hash, err := bcrypt.GenerateFromPassword([]byte(gapPassword), bcrypt.MinCost)
	check(t, err)
	dir := t.TempDir()
	for name, content := range map[string][]byte{
		"tls.crt": certificate, "tls.key": key, "htpasswd": fmt.Appendf(nil, "%s:%s\n", gapUser, hash),
		"config.yaml": fmt.Appendf(nil, `version: "0.1"
storage: {filesystem: {rootdirectory: "%[1]s/data"}}
http: {addr: "%[2]s", tls: {certificate: "%[1]s/tls.crt", key: "%[1]s/tls.key"}}
auth: {htpasswd: {realm: lab, path: "%[1]s/htpasswd"}}
`, dir, gapRegistry),
	} {
		check(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	cmd := l.Network.Command(t.Context(), program, "serve", filepath.Join(dir, "config.yaml"))
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	eventually(t, "docker-registry listens", func(ctx context.Context) error {
		conn, err := l.Network.Dial(ctx, "tcp", gapRegistry.String())
		if err != nil {
			return err
		}
		return conn.Close()
	})
}

func gapCertificate(t *testing.T) (certificate, key []byte) {
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check(t, err)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "air gap"}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(24 * time.Hour),
		IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature,
		// The gateway also answers for GitHub, that nothing is published for arm64.
		DNSNames: []string{ingredients.KubernetesRegistry, "github.com"}, IPAddresses: []net.IP{network.Gateway.AsSlice()},
	}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	check(t, err)
	encoded, err := x509.MarshalPKCS8PrivateKey(private)
	check(t, err)
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded})
}
