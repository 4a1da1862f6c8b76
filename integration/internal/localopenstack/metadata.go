//go:build linux

package localopenstack

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"sync"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
)

// As in guest/etc/nova.conf.
const (
	metadataPort   = 8775
	metadataSecret = "lab"
)

// MetadataAddress is where ServeMetadata listens, in place of the link-local address.
var MetadataAddress = netip.AddrPortFrom(network.Gateway, metadataPort)

// Metadata does the work of Neutron's metadata agent: it tells Nova's metadata
// service which server a request comes from.
type Metadata struct {
	nova http.RoundTripper

	mu      sync.Mutex
	servers map[netip.Addr]Server
}

// ServeMetadata serves on the Door's network until the test ends.
func (n *Tenant) ServeMetadata(t testing.TB) *Metadata {
	t.Helper()
	listener, err := n.Network.Listen(MetadataAddress)
	must(t, err)
	m := &Metadata{nova: n.cloud.transport, servers: map[netip.Addr]Server{}}
	server := &http.Server{Handler: m}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { must(t, server.Close()) })
	return m
}

// Plug makes requests from an address the server's.
func (m *Metadata) Plug(address netip.Addr, s Server) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.servers[address] = s
}

func (m *Metadata) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	m.mu.Lock()
	s, known := m.servers[netip.MustParseAddrPort(r.RemoteAddr).Addr()]
	m.mu.Unlock()
	if !known {
		http.NotFound(w, r)
		return
	}
	signature := hmac.New(sha256.New, []byte(metadataSecret))
	signature.Write([]byte(s.ID))
	(&httputil.ReverseProxy{Transport: m.nova, Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = "http", fmt.Sprintf("127.0.0.1:%d", metadataPort)
		r.SetXForwarded()
		r.Out.Header.Set("X-Instance-ID", s.ID)
		r.Out.Header.Set("X-Tenant-ID", s.ProjectID)
		r.Out.Header.Set("X-Instance-ID-Signature", hex.EncodeToString(signature.Sum(nil)))
	}}).ServeHTTP(w, r)
}
