package balancer

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

type condition int

const (
	well condition = iota
	unready
	silent
)

// ward is a set of servers under watch, in a synctest bubble.
type ward struct {
	*Members
	mu         sync.Mutex
	conditions map[netip.AddrPort]condition
	checks     map[netip.AddrPort]int
}

func nth(i int) netip.AddrPort {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}), 443)
}

// newWard has learnt servers 1 to 3, and has 0 as its seed.
func newWard(t *testing.T) *ward {
	w := &ward{conditions: map[netip.AddrPort]condition{}, checks: map[netip.AddrPort]int{}}
	w.Members = NewMembers([]netip.AddrPort{nth(0)}, "", loop.NewSignal(), slog.New(slog.DiscardHandler))
	w.learn(1, 2, 3)
	kubetest.Background(t, func(ctx context.Context) { w.Watch(ctx, w.check) })
	time.Sleep(time.Minute + checkInterval/10)
	return w
}

func (w *ward) learn(servers ...int) {
	w.Members.mu.Lock()
	defer w.Members.mu.Unlock()
	w.learnt = nil
	for _, i := range servers {
		w.learnt = append(w.learnt, nth(i))
	}
}

func (w *ward) turn(to condition, servers ...int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, i := range servers {
		w.conditions[nth(i)] = to
	}
}

func (w *ward) check(ctx context.Context, server netip.AddrPort) error {
	w.mu.Lock()
	w.checks[server]++
	w.mu.Unlock()
	for ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
		w.mu.Lock()
		state := w.conditions[server]
		w.mu.Unlock()
		if state != silent {
			return map[condition]error{unready: errors.New("not ready")}[state]
		}
	}
	return ctx.Err()
}

func (w *ward) client(server int) (evicted *atomic.Bool) {
	evicted = new(atomic.Bool)
	w.attach(nth(server), func() { evicted.Store(true) })
	return evicted
}

// checksIn returns how often each server is checked in the time to come.
func (w *ward) checksIn(d time.Duration) (counts []int) {
	w.mu.Lock()
	clear(w.checks)
	w.mu.Unlock()
	time.Sleep(d)
	w.mu.Lock()
	defer w.mu.Unlock()
	for i := range 4 {
		counts = append(counts, w.checks[nth(i)])
	}
	return counts
}

func TestClientsLeaveAFailingServerAndNoOther(t *testing.T) {
	for _, failure := range []condition{unready, silent} {
		synctest.Test(t, func(t *testing.T) {
			w := newWard(t)
			onFailing, onWell := w.client(1), w.client(2)
			w.turn(failure, 1)
			time.Sleep(checkInterval + checkTimeout)
			if !onFailing.Load() || onWell.Load() || w.candidates()[3] != nth(1) || w.Status().Evicted != 1 {
				t.Errorf("evicted %v and %v, and the order is %v", onFailing.Load(), onWell.Load(), w.candidates())
			}
			w.turn(well, 1)
			if time.Sleep(standbyInterval + checkTimeout); w.candidates()[3] != nth(0) {
				t.Errorf("after its recovery the order is %v", w.candidates())
			}
		})
	}
}

func TestAStandbyIsAskedAtOnceWhenItIsNeeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWard(t)
		evicted := w.client(1)
		w.turn(silent, 1)
		if time.Sleep(checkInterval + checkTimeout); !evicted.Load() {
			t.Error("the client is still there")
		}
	})
}

func TestClientsStayWhenAllFailTogether(t *testing.T) {
	for i := range 12 {
		failure, outage := []condition{unready, silent}[i%2], time.Minute+time.Duration(i)*170*time.Millisecond
		synctest.Test(t, func(t *testing.T) {
			w := newWard(t)
			w.client(1)
			w.client(2)
			w.turn(failure, 0, 1, 2, 3)
			time.Sleep(outage)
			if w.anyReady() == nil || len(w.lost) == 0 {
				t.Error("it hasn't noticed, or hasn't asked for seeds")
			}
			w.turn(well, 0, 1, 2, 3)
			time.Sleep(time.Minute)
			if got := w.Status().Evicted; got != 0 || w.anyReady() != nil {
				t.Errorf("%d clients were evicted; %v", got, w.anyReady())
			}
		})
	}
}

func TestOnlyServersInUseAreCheckedOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWard(t)
		w.client(1)
		w.turn(unready, 3)
		time.Sleep(time.Minute)
		if got, want := w.checksIn(100*time.Second), []int{0, 100, 10, 10}; !slices.Equal(got, want) {
			t.Errorf("got %v checks, want %v", got, want)
		}
	})
}

func TestReplacedServersAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWard(t)
		w.turn(silent, 0)
		for i := 1; i <= 1000; i++ {
			w.client(i)
			w.turn(silent, i)
			w.learn(i+1, i+2, i+3)
			time.Sleep(5 * time.Second)
		}
		time.Sleep(standbyInterval)
		if status := w.Status(); len(status.Servers) != 3 || status.Evicted != 1000 {
			t.Errorf("it knows %d servers, and has evicted %d clients", len(status.Servers), status.Evicted)
		}
		if got := w.checksIn(time.Hour); slices.Max(got) > 0 {
			t.Errorf("it still checks the first servers: %v", got)
		}
	})
}

func TestEvictionClosesTheConnection(t *testing.T) {
	_, failing := backend(t, "")
	_, seed := backend(t, "")
	members := newMembers(t, seed)
	must(t, members.set([]netip.AddrPort{failing}))
	listener, address := listen(t)
	kubetest.Background(t, func(ctx context.Context) {
		_ = (&Balancer{Members: members, Log: kubetest.Logger(t), Dial: func(ctx context.Context, server netip.AddrPort) (net.Conn, error) {
			if server != failing {
				return nil, errors.New("the test wants the other")
			}
			return DialTCP(ctx, server)
		}}).Serve(ctx, listener)
	})
	conn, err := DialTCP(t.Context(), address)
	must(t, err)
	defer conn.Close()
	kubetest.Eventually(t, "the client is counted", true, func() bool {
		return slices.ContainsFunc(members.Status().Servers, func(s ServerStatus) bool { return s.Clients == 1 })
	})
	kubetest.Background(t, func(ctx context.Context) {
		members.Watch(ctx, func(_ context.Context, server netip.AddrPort) error {
			return map[netip.AddrPort]error{failing: errors.New("not ready")}[server]
		})
	})
	if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("got %v, want the end of the connection", err)
	}
}

func TestReadyz(t *testing.T) {
	var status, connections atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, r.URL.Path, int(status.Load()))
	}))
	server.Config.ErrorLog = slog.NewLogLogger(slog.DiscardHandler, slog.LevelDebug)
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.StartTLS()
	defer server.Close()
	address := netip.MustParseAddrPort(server.Listener.Addr().String())
	check := Readyz(server.Client().Transport.(*http.Transport).TLSClientConfig)
	// Only after a 200 does a 403 tell of the server, and not of the cluster's rules.
	for i, step := range []struct {
		code   int32
		passes bool
	}{{403, true}, {401, true}, {500, false}, {403, true}, {200, true}, {403, false}, {401, true}, {429, true}, {503, false}} {
		status.Store(step.code)
		if err := check(t.Context(), address); (err == nil) != step.passes {
			t.Errorf("answer %d, a %d: got %v", i, step.code, err)
		}
	}
	if got := connections.Load(); got != 1 {
		t.Errorf("the checks took %d connections", got)
	}
	status.Store(http.StatusOK)
	if Readyz(&tls.Config{MinVersion: tls.VersionTLS12})(t.Context(), address) == nil {
		t.Error("a server of another cluster passed")
	}
}
