package openstack

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"os"
	"sync"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

const (
	callTimeout = 30 * time.Second
	maxAnswer   = 16 << 20
)

// Client calls OpenStack as the host, by hand, since gophercloud would add
// megabytes to nodeup. It repeats no call that fails, and is safe for concurrent use.
type Client struct {
	// Getenv gives the api.EnvOS variables, or those of an openrc file.
	Getenv func(string) string
	// Transport is copied at the first call, and the copy is given the cloud's CA.
	Transport *http.Transport

	// mu is held while signing in, so that one token serves all who wait.
	mu       sync.Mutex
	trusting *http.Transport
	current  *session
}

// FromEnv returns the client that the environment describes, its proxy included.
func FromEnv(getenv func(string) string) *Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64 // a control plane checks as many joins at once
	return &Client{Getenv: getenv, Transport: transport}
}

// TLSConfig trusts the cloud's private CA beside the system's.
func TLSConfig(getenv func(string) string) (*tls.Config, error) {
	config := &tls.Config{InsecureSkipVerify: getenv(api.EnvOSInsecure) == "true"}
	source := api.EnvOSCA
	ca, err := api.OpenStackCA(getenv)
	if file := getenv("OS_CACERT"); file != "" && err == nil && len(ca) == 0 {
		source = file
		if ca, err = os.ReadFile(file); err != nil {
			// Not wrapped: it must not pass for a missing object or server.
			return nil, retry.Permanentf("OS_CACERT: %s", err.Error())
		}
	}
	if err != nil || ca == nil {
		return config, retry.Permanent(err)
	}
	if config.RootCAs, err = x509.SystemCertPool(); err != nil {
		config.RootCAs = x509.NewCertPool()
	}
	if !config.RootCAs.AppendCertsFromPEM(ca) {
		return nil, retry.Permanentf("%s holds no certificate", source)
	}
	return config, nil
}

// Request is a call to a service.
type Request struct {
	// Path is below the service's URL in the catalog, and is not escaped.
	Method, Path string
	Query        url.Values
	Header       http.Header
	Body         []byte
}

// URL is where the request goes, given the service's URL without a slash at its end.
func (r Request) URL(endpoint string) string {
	return endpoint + (&url.URL{Path: r.Path, RawQuery: r.Query.Encode()}).RequestURI()
}

// Do makes a call. An answer other than success is an *Error. A token that is
// turned down is replaced, so the host's clock need not be right.
func (c *Client) Do(ctx context.Context, service Service, r Request) (*http.Response, error) {
	var expired *session
	for {
		s, err := c.session(ctx, expired)
		if err != nil {
			return nil, err
		}
		endpoint, err := s.Catalog.Find(service, c.Getenv(api.EnvOSRegion), c.Getenv(api.EnvOSInterface))
		if err != nil {
			c.forget(s) // the catalog may be put right
			return nil, err
		}
		response, err := c.send(ctx, endpoint, s.token, r)
		if Status(err) != http.StatusUnauthorized || expired != nil {
			return response, err
		}
		expired = s
	}
}

// Get reads a JSON document.
func (c *Client) Get(ctx context.Context, service Service, path string, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, 2*callTimeout)
	defer cancel()
	response, err := c.Do(ctx, service, Request{Method: http.MethodGet, Path: path})
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return decode(response.Body, answer)
}

func decode(body io.Reader, answer any) error {
	data, err := io.ReadAll(io.LimitReader(body, maxAnswer))
	if err != nil {
		return err
	}
	return json.Unmarshal(data, answer)
}

// send follows no redirect, which would take the token along.
func (c *Client) send(ctx context.Context, endpoint, token string, r Request) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, r.Method, r.URL(endpoint), bytes.NewReader(r.Body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", "application/json")
	maps.Copy(request.Header, r.Header)
	if token != "" {
		request.Header.Set("X-Auth-Token", token)
	}
	response, err := c.trusting.RoundTrip(request)
	if err != nil {
		return nil, unreachable(request.URL.Host, err)
	}
	if response.StatusCode < http.StatusMultipleChoices {
		return response, nil
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<16)) // the status is enough to go on
	return nil, NewError(r.Method, request.URL.String(), response.StatusCode, body)
}

func (c *Client) trust() error {
	if c.trusting != nil {
		return nil
	}
	config, err := TLSConfig(c.Getenv)
	if err != nil {
		return err
	}
	c.trusting = c.Transport.Clone()
	c.trusting.TLSClientConfig, c.trusting.ResponseHeaderTimeout = config, cmp.Or(c.Transport.ResponseHeaderTimeout, callTimeout)
	return nil
}

// unreachable drops a connection's local port, which would make each retry's failure look new.
func unreachable(host string, err error) error {
	if errors.As(err, new(x509.UnknownAuthorityError)) {
		return fmt.Errorf("%s: %w; name the cloud's CA in OS_CACERT, or for hosts as cacert in the file of --host-credentials", host, err)
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Source != nil {
		err = op.Err
	}
	return fmt.Errorf("can't reach %s: %w", host, err)
}
