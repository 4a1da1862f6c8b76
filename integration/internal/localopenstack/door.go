//go:build linux

package localopenstack

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"slices"
	"sync"

	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
)

// AuthURL is Keystone's, on any network that has a Door.
var AuthURL = fmt.Sprintf("https://%s:%d/v3", network.Gateway, ports[Identity])

// A Door serves the catalog's public endpoints, over TLS, on a sealed network
// that has the gateway's address.
type Door struct {
	Network network.Namespace
	// CA signed the Door's certificate. It is in PEM.
	CA []byte
	// Client dials from Network, and trusts CA.
	Client *http.Client

	servers []*http.Server

	mu        sync.Mutex
	requests  []Request
	intercept Interceptor
}

// A Request is one that came to a Door.
type Request struct {
	From        netip.Addr
	Service     Service
	Method, URI string
}

// An Interceptor answers a request itself, or has the cloud do so.
type Interceptor func(service Service, w http.ResponseWriter, r *http.Request, cloud http.Handler)

// OpenDoor opens a Door.
func (c *Cloud) OpenDoor(sealed network.Namespace) (*Door, error) {
	ca, caErr := c.root.ReadFile("state/ca.pem")
	leaf, leafErr := c.root.ReadFile("state/door.pem")
	key, keyErr := c.root.ReadFile("state/door.key")
	pair, err := tls.X509KeyPair(leaf, key)
	if err := errors.Join(caErr, leafErr, keyErr, err); err != nil {
		return nil, err
	}
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(ca)
	d := &Door{Network: sealed, CA: ca, Client: &http.Client{
		Transport: &http.Transport{DialContext: sealed.Dial, TLSClientConfig: &tls.Config{RootCAs: trusted}},
	}}
	quiet := log.New(io.Discard, "", 0) // clients are killed on purpose
	for service, port := range ports {
		listener, err := sealed.Listen(netip.AddrPortFrom(network.Gateway, port))
		if err != nil {
			return nil, errors.Join(err, d.Close())
		}
		server := &http.Server{ErrorLog: quiet, Handler: d.handler(service, &httputil.ReverseProxy{
			Transport: c.transport, ErrorLog: quiet,
			Rewrite: func(r *httputil.ProxyRequest) {
				r.Out.URL.Scheme, r.Out.URL.Host = "http", fmt.Sprintf("127.0.0.1:%d", port)
				r.SetXForwarded() // from which the services make their links
			},
		})}
		d.servers = append(d.servers, server)
		go func() {
			_ = server.Serve(tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{pair}}))
		}()
	}
	return d, nil
}

func (d *Door) handler(service Service, cloud http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		d.mu.Lock()
		d.requests = append(d.requests, Request{netip.MustParseAddrPort(r.RemoteAddr).Addr(), service, r.Method, r.RequestURI})
		intercept := d.intercept
		d.mu.Unlock()
		if intercept == nil {
			cloud.ServeHTTP(w, r)
		} else {
			intercept(service, w, r, cloud)
		}
	}
}

// Intercept gives later requests to f, or if it is nil, to the cloud again.
func (d *Door) Intercept(f Interceptor) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.intercept = f
}

// Requests returns those that have come so far, oldest first.
func (d *Door) Requests() []Request {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.requests)
}

// Close closes the Door and its connections.
func (d *Door) Close() (err error) {
	for _, server := range d.servers {
		err = errors.Join(err, server.Close())
	}
	return err
}
