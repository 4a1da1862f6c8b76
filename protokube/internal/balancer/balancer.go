// Package balancer gives a worker one loopback address for all API servers. It
// passes TCP through, so TLS stays between the client and the server. It checks
// the servers' health by itself, and closes the connections to one that fails.
package balancer

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

// headStart is how long a server has to accept before the next is dialled as well.
const headStart = 250 * time.Millisecond

var errNoneKnown = errors.New("none is known yet")

// Balancer connects each client to one of Members.
type Balancer struct {
	Members *Members
	// Dial connects to a server. It is DialTCP outside tests.
	Dial func(context.Context, netip.AddrPort) (net.Conn, error)
	Log  *slog.Logger
}

// Serve accepts clients until ctx ends, and then closes the listener and every connection.
func (b *Balancer) Serve(ctx context.Context, listener net.Listener) error {
	var clients sync.WaitGroup
	defer clients.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, func() { _ = listener.Close() })

	complain := rate.Sometimes{Interval: 30 * time.Second}
	// Running out of file descriptors passes.
	accept := retry.Policy{Retries: retry.Forever, MaxDelay: time.Second, Log: b.Log}
	for {
		var client net.Conn
		err := accept.Do(ctx, "accepting an API client", func() (err error) {
			if client, err = listener.Accept(); errors.Is(err, net.ErrClosed) {
				return retry.Permanent(err)
			}
			return err
		})
		if err != nil {
			if ctx.Err() != nil {
				return nil
			}
			return err
		}
		clients.Go(func() {
			defer client.Close()
			address, server, err := b.connect(ctx)
			if err != nil {
				if ctx.Err() == nil {
					complain.Do(func() { b.Log.Warn("no API server can be reached", "cause", err) })
				}
				return
			}
			defer server.Close()
			ctx, evict := context.WithCancel(ctx)
			defer evict()
			defer b.Members.attach(address, evict)()
			relay(ctx, client, server)
		})
	}
}

// connect dials the candidates in turn, without waiting long for any, and returns the first that accepts.
func (b *Balancer) connect(ctx context.Context) (netip.AddrPort, net.Conn, error) {
	type result struct {
		server netip.AddrPort
		conn   net.Conn
		err    error
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	results := make(chan result)
	dial := func(server netip.AddrPort) {
		conn, err := b.Dial(ctx, server)
		select {
		case results <- result{server, conn, err}:
		case <-ctx.Done():
			if err == nil {
				_ = conn.Close()
			}
		}
	}

	var errs []error
	candidates := b.Members.candidates()
	for dialled := 0; len(errs) < len(candidates); {
		var dialNext <-chan time.Time
		if dialled < len(candidates) {
			go dial(candidates[dialled])
			dialled, dialNext = dialled+1, time.After(headStart)
		}
		select {
		case r := <-results:
			if r.err == nil {
				b.Members.reached(r.server, candidates)
				return r.server, r.conn, nil
			}
			errs = append(errs, r.err)
		case <-dialNext:
		case <-ctx.Done():
			return netip.AddrPort{}, nil, ctx.Err()
		}
	}
	b.Members.lost.Raise()
	return netip.AddrPort{}, nil, cmp.Or(loop.Summarise(errs), errNoneKnown)
}

// relay copies both ways until both have ended. The end of one direction is
// passed on and leaves the other open; a failure of either ends both.
func relay(ctx context.Context, a, b net.Conn) {
	abort := func() { _, _ = a.Close(), b.Close() }
	defer context.AfterFunc(ctx, abort)()
	forward := func(to, from net.Conn) {
		_, err := io.Copy(to, from)
		if half, ok := to.(interface{ CloseWrite() error }); err != nil || !ok || half.CloseWrite() != nil {
			abort()
		}
	}
	var other sync.WaitGroup
	other.Go(func() { forward(a, b) })
	forward(b, a)
	other.Wait()
}
