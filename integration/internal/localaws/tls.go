//go:build linux

package localaws

import (
	"crypto/tls"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/pki"
)

// ServeTLS also offers the APIs over HTTPS, for programs that use nothing else.
// It returns the file of the CA to trust.
func (c *Cloud) ServeTLS(t testing.TB, address netip.AddrPort) (caFile string) {
	t.Helper()
	ca, err := pki.NewCA("local AWS", time.Now())
	must(t, err)
	key, err := pki.NewKey()
	must(t, err)
	leaf, err := ca.Issue(pki.Request{CommonName: "moto", Server: true, SANs: []string{address.Addr().String()}}, key.Public(), time.Now(), 24*time.Hour)
	must(t, err)
	caFile = filepath.Join(c.home, "ca.crt")
	must(t, os.WriteFile(caFile, pki.EncodeCertificate(ca.Certificate), 0o644))

	moto, err := url.Parse(c.URL)
	must(t, err)
	// This proxy keeps the Host header, which is signed.
	proxy := httputil.NewSingleHostReverseProxy(moto)
	proxy.Transport = c.Client.Transport
	listener, err := c.Network.Listen(address)
	must(t, err)
	server := &http.Server{
		Handler: proxy, ReadHeaderTimeout: time.Minute,
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{leaf.Raw}, PrivateKey: key}}},
	}
	go func() { _ = server.ServeTLS(listener, "", "") }() // it always ends with an error
	t.Cleanup(func() { must(t, server.Close()) })
	return caFile
}
