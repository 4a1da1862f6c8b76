package join

import (
	"bytes"
	"context"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"syscall"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

const (
	// headStart is how long a server has before the next is asked as well.
	headStart     = 1500 * time.Millisecond
	dialTimeout   = 2500 * time.Millisecond
	answerTimeout = 15 * time.Second
	// stragglerGrace is how long a silent server may hold up a round once another has refused.
	stragglerGrace = 3 * time.Second
	// maxResponse has room for the largest document of a store, in base64.
	maxResponse = 48 << 20
)

var errSilent = errors.New("no answer in time; check that the control plane is up and that no firewall drops this port")

// call asks the servers in turn until one gives an answer that passes check.
// A slow server is not abandoned, as it may be the only one, but it no longer
// holds up the next. A refusal doesn't end the round either: each control plane
// may have its own copy of the store.
func call[Request, Response any](ctx context.Context, c *Client, path string, request Request, check func(*Response) error) (*Response, error) {
	if err := c.validate(); err != nil {
		return nil, retry.Permanent(err)
	}
	body, header, err := signedRequest(ctx, c, path, request)
	if err != nil {
		return nil, err
	}

	type result struct {
		server   int
		response *Response
		err      error
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	results := make(chan result, len(c.Servers))
	ask := func(server int) {
		response := new(Response)
		data, err := c.post(ctx, c.url(server, path), header, body)
		if err == nil && json.Unmarshal(data, response) != nil {
			err = errors.New("its answer isn't the JSON of Slipway's join service")
		}
		if err == nil {
			err = check(response)
		}
		results <- result{server, response, err}
	}

	failures := make(roundError, len(c.Servers))
	waiting, refused := c.order(), false
	for pending := len(waiting); pending > 0; {
		var askNext, giveUp <-chan time.Time
		switch {
		case len(waiting) > 0:
			go ask(waiting[0])
			waiting, askNext = waiting[1:], time.After(headStart)
		case refused:
			giveUp = time.After(stragglerGrace)
		}
		select {
		case r := <-results:
			if r.err == nil {
				c.first.Store(int64(r.server))
				return r.response, nil
			}
			pending--
			refused = refused || errors.As(r.err, new(*Refusal))
			failures[r.server] = fmt.Errorf("join service %s: %w", c.url(r.server, ""), r.err)
		case <-askNext:
		case <-giveUp:
			cancel(errSilent)
		}
	}
	return nil, failures
}

func signedRequest[Request any](ctx context.Context, c *Client, path string, request Request) ([]byte, http.Header, error) {
	body, err := json.Marshal(request)
	if err != nil {
		return nil, nil, err
	}
	hostKey, err := x509.MarshalPKIXPublicKey(c.HostKey.Public())
	if err != nil {
		return nil, nil, err
	}
	claim := Claim{
		Path: path, Cluster: c.Cluster, Host: c.Host, Group: c.Group,
		HostKey: hostKey, BodySHA256: api.DigestOf(body), Timestamp: time.Now().Unix(),
	}
	header := http.Header{"Content-Type": {"application/json"}}
	return body, header, claim.Sign(ctx, header, c.HostKey, c.Proof)
}

// post returns the body of a success.
func (c *Client) post(ctx context.Context, url string, header http.Header, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, answerTimeout, errSilent)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header.Clone()
	response, err := c.http.Do(request)
	if err != nil {
		return nil, c.explain(err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxResponse))
	if err != nil {
		return nil, c.explain(err)
	}
	if response.StatusCode == http.StatusOK {
		return data, nil
	}
	if refusal := new(Refusal); json.Unmarshal(data, refusal) == nil && refusal.Code != "" {
		return nil, refusal
	}
	return nil, fmt.Errorf("it answered HTTP %d, and not as Slipway's join service does; check that protokube holds this port", response.StatusCode)
}

// explain adds the next step to a failure of the network or of TLS. It drops
// the local port, which would make each retry's cause look new.
func (c *Client) explain(err error) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	if wrapper, ok := errors.AsType[*net.OpError](err); ok {
		if wrapper.Op == "dial" && wrapper.Timeout() {
			return errSilent
		}
		err = wrapper.Err
	}
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](err)
	switch {
	case errors.Is(err, syscall.ECONNREFUSED):
		return fmt.Errorf("%w; if that control plane has finished booting, see `systemctl status protokube` on it", err)
	case errors.Is(err, syscall.EHOSTUNREACH), errors.Is(err, syscall.ENETUNREACH):
		return fmt.Errorf("%w; check that the control plane is up, and this host's network", err)
	case isInvalid && invalid.Reason == x509.Expired:
		return fmt.Errorf("%w; check this host's clock, and if it is right run nodeup on that control plane", err)
	case errors.As(err, new(x509.UnknownAuthorityError)), errors.As(err, new(x509.HostnameError)):
		return fmt.Errorf("it isn't %s by the CA in this host's user data, so one of them belongs to another cluster: %w", c.serverName(), err)
	default:
		return err
	}
}

// roundError has each server's failure, in the order of Client.Servers.
type roundError []error

func (e roundError) Unwrap() []error { return e }

func (e roundError) Error() string {
	causes := make([]string, len(e))
	for i, err := range e {
		causes[i] = err.Error()
	}
	return strings.Join(causes, " | ")
}
