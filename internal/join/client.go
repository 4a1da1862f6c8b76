package join

import (
	"cmp"
	"context"
	"crypto"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// Client calls the join service. Each call is one round over the servers, and
// the caller retries: an error is retry.Permanent only if the fault is in the
// Client or the arguments. It is safe for concurrent use, and must not be
// changed or copied after its first.
type Client struct {
	// Servers are URLs such as https://10.0.0.5:3988/.
	Servers []string
	// ServerName is the name to verify. The default is api.JoinName(Cluster).
	ServerName string
	// CA is the cluster's CA bundle in PEM.
	CA []byte

	Cluster, Host, Group string
	HostKey              crypto.Signer
	Proof                Prover

	once    sync.Once
	http    *http.Client
	trusted bool         // CA holds a certificate
	first   atomic.Int64 // index of the server to ask first
}

// Config returns the group's nodeupconfig with the given hash or, for the zero
// hash, the current one together with its boot config.
func (c *Client) Config(ctx context.Context, hash api.ConfigHash) (*ConfigResponse, error) {
	request := ConfigRequest{Hash: Current}
	if !hash.IsZero() {
		text, err := hash.MarshalText()
		if err != nil {
			return nil, err
		}
		request.Hash = string(text)
	}
	return call(ctx, c, ConfigPath, request, func(r *ConfigResponse) error {
		want := hash
		if want.IsZero() {
			boot, err := api.ParseBootConfig("the boot config that it sent", r.BootConfig)
			if err != nil {
				return err
			}
			want = boot.NodeupConfigHash
		}
		if got := api.DigestOf(r.NodeupConfig); got != api.Digest(want) {
			return fmt.Errorf("it sent a config with the SHA-256 %s, not %s; check the state store", got, api.Digest(want))
		}
		return nil
	})
}

// Certificates returns a certificate in PEM for each key. The first success
// binds the host's name to HostKey, so that key must be on disk by then.
func (c *Client) Certificates(ctx context.Context, keys map[CertificateName]crypto.PublicKey) (map[CertificateName][]byte, error) {
	if len(keys) == 0 {
		return map[CertificateName][]byte{}, nil
	}
	request := CertificatesRequest{Keys: map[CertificateName]string{}}
	for name, key := range keys {
		if !name.Known() {
			return nil, retry.Permanentf("the join service has no certificate named %q", name)
		}
		encoded, err := pki.EncodePublicKey(key)
		if err = cmp.Or(CheckKey(key), err); err != nil {
			return nil, retry.Permanentf("the key for %s: %w", name, err)
		}
		request.Keys[name] = string(encoded)
	}
	response, err := call(ctx, c, CertificatesPath, request, func(r *CertificatesResponse) error {
		for name, key := range keys {
			certs, err := pki.ParseCertificates([]byte(r.Certificates[name]))
			if err != nil {
				return fmt.Errorf("its answer for %s: %w", name, err)
			}
			if !pki.SameKey(key, certs[0].PublicKey) || certs[0].Subject.CommonName != Subject(name, c.Host).CommonName {
				return fmt.Errorf("its certificate for %s is for another key or name", name)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	certs := make(map[CertificateName][]byte, len(keys))
	for name := range keys {
		certs[name] = []byte(response.Certificates[name])
	}
	return certs, nil
}

// BinaryURLs says where HTTPClient can get a host program, the best server first.
func (c *Client) BinaryURLs(d api.Digest) []string {
	var urls []string
	for _, server := range c.order() {
		urls = append(urls, c.url(server, BinaryPath+d.String()))
	}
	return urls
}

// HTTPClient returns a client that trusts only the join service. It uses no
// proxy and follows no redirect, and puts no limit on the time that a body takes.
func (c *Client) HTTPClient() *http.Client {
	c.once.Do(c.setUp)
	return c.http
}

func (c *Client) setUp() {
	roots := x509.NewCertPool()
	c.trusted = roots.AppendCertsFromPEM(c.CA)
	c.http = &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:           (&net.Dialer{Timeout: dialTimeout}).DialContext,
			TLSClientConfig:       &tls.Config{RootCAs: roots, ServerName: c.serverName(), MinVersion: tls.VersionTLS13},
			TLSHandshakeTimeout:   answerTimeout,
			ResponseHeaderTimeout: answerTimeout,
			IdleConnTimeout:       3 * time.Second, // less than the server's, which would race with a request
		},
	}
	// A random start spreads a fleet over the servers.
	c.first.Store(rand.Int64N(int64(max(len(c.Servers), 1))))
}

func (c *Client) serverName() string { return cmp.Or(c.ServerName, api.JoinName(c.Cluster)) }

func (c *Client) url(server int, path string) string {
	return strings.TrimRight(c.Servers[server], "/") + path
}

// order lists the indexes of Servers, starting with the last that answered.
func (c *Client) order() []int {
	c.once.Do(c.setUp)
	order, first := make([]int, len(c.Servers)), int(c.first.Load())
	for i := range order {
		order[i] = (first + i) % len(order)
	}
	return order
}

// validate finds what no server could make up for.
func (c *Client) validate() error {
	c.once.Do(c.setUp)
	switch {
	case len(c.Servers) == 0:
		return errors.New("no join server is configured")
	case !c.trusted:
		return errors.New("the cluster's CA bundle holds no certificate in PEM form")
	case c.HostKey == nil || c.Proof == nil:
		return errors.New("joining needs a host key and a proof of identity")
	}
	for _, server := range c.Servers {
		if !strings.HasPrefix(server, "https://") {
			return fmt.Errorf("join server %q must start with https://", server)
		}
	}
	if err := CheckKey(c.HostKey.Public()); err != nil {
		return fmt.Errorf("the host key: %w", err)
	}
	return nil
}
