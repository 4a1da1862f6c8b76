package balancer

import (
	"context"
	"io"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

var must = kubetest.Must

func listen(t *testing.T) (net.Listener, netip.AddrPort) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener, netip.MustParseAddrPort(listener.Addr().String())
}

// backend answers only once a client has closed its half, with its name and what it read.
func backend(t *testing.T, name string) (net.Listener, netip.AddrPort) {
	listener, address := listen(t)
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go func() {
				defer conn.Close()
				request, _ := io.ReadAll(conn)
				_, _ = io.WriteString(conn, name+string(request))
			}()
		}
	}()
	return listener, address
}

func newMembers(t *testing.T, seeds ...netip.AddrPort) *Members {
	return NewMembers(seeds, filepath.Join(t.TempDir(), "state", "members.json"), loop.NewSignal(), kubetest.Logger(t))
}

// start runs a balancer, and returns a function that sends a request through it.
func start(t *testing.T, members *Members, dial func(context.Context, netip.AddrPort) (net.Conn, error)) (ask func(string) string) {
	listener, address := listen(t)
	kubetest.Background(t, func(ctx context.Context) {
		if err := (&Balancer{Members: members, Dial: dial, Log: kubetest.Logger(t)}).Serve(ctx, listener); err != nil {
			t.Error(err)
		}
	})
	return func(request string) string {
		conn, err := net.DialTCP("tcp", nil, net.TCPAddrFromAddrPort(address))
		must(t, err)
		defer conn.Close()
		// With no server, any of these may meet a reset, and the answer is empty.
		_, _ = io.WriteString(conn, request)
		_ = conn.CloseWrite()
		answer, _ := io.ReadAll(conn)
		return string(answer)
	}
}

func TestSpreadsThenFailsOverThenFallsBackToSeeds(t *testing.T) {
	a, addressA := backend(t, "a")
	b, addressB := backend(t, "b")
	seed, seedAddress := backend(t, "seed")
	members := newMembers(t, seedAddress)
	must(t, members.set([]netip.AddrPort{addressA, addressB}))
	ask := start(t, members, DialTCP)
	expect := func(want ...string) {
		t.Helper()
		var answers []string
		for range 64 {
			answers = append(answers, ask("!"))
		}
		slices.Sort(answers)
		if answers = slices.Compact(answers); !slices.Equal(answers, want) {
			t.Errorf("got %q, want %q", answers, want)
		}
	}
	expect("a!", "b!")
	must(t, a.Close())
	expect("b!")
	must(t, b.Close())
	expect("seed!")
	must(t, seed.Close())
	expect("")
}

func TestASilentServerDelaysOneClient(t *testing.T) {
	_, working := backend(t, "seed")
	_, silent := listen(t)
	members := newMembers(t, working)
	must(t, members.set([]netip.AddrPort{silent}))
	var dials atomic.Int32
	ask := start(t, members, func(ctx context.Context, server netip.AddrPort) (net.Conn, error) {
		if server == working {
			return DialTCP(ctx, server)
		}
		dials.Add(1)
		<-ctx.Done()
		return nil, ctx.Err()
	})
	if got := ask("!"); got != "seed!" || dials.Load() != 1 {
		t.Errorf("got %q after %d dials of the silent server", got, dials.Load())
	}
	if got := members.candidates(); !slices.Equal(got, []netip.AddrPort{working, silent}) {
		t.Errorf("the next client tries %v, want the silent server last", got)
	}
}

func TestLearnsAndRemembersMembers(t *testing.T) {
	server := kubetest.New(t)
	publish := func(name string, ready map[string]bool) {
		slice := &discoveryv1.EndpointSlice{
			ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: name},
			Ports:      []discoveryv1.EndpointPort{{Port: new(int32(443))}},
		}
		for address, isReady := range ready {
			slice.Endpoints = append(slice.Endpoints, discoveryv1.Endpoint{Addresses: []string{address}, Conditions: discoveryv1.EndpointConditions{Ready: &isReady}})
		}
		server.Put(slice)
	}
	seed := netip.MustParseAddrPort("192.0.2.1:443")
	members, client := newMembers(t, seed), server.Client()
	if got := members.Addresses(); !slices.Equal(got, []netip.Addr{seed.Addr()}) {
		t.Errorf("before learning: got %v", got)
	}
	stop := kubetest.Background(t, func(ctx context.Context) { members.Learn(ctx, client) })

	publish("another-service", map[string]bool{"192.0.2.9": true})
	publish("kubernetes", map[string]bool{"192.0.2.2": true, "192.0.2.3": true, "192.0.2.4": false})
	want := []netip.Addr{netip.MustParseAddr("192.0.2.2"), netip.MustParseAddr("192.0.2.3")}
	<-members.changed
	stop()
	must(t, members.set(nil))

	restarted := NewMembers(members.seeds, members.file, loop.NewSignal(), kubetest.Logger(t))
	for _, m := range []*Members{members, restarted} {
		if got := m.Addresses(); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		if got := m.candidates(); len(got) != 3 || got[2] != seed {
			t.Errorf("got %v, want the seed last of three", got)
		}
	}
}

func TestADamagedMembersFileLeavesTheSeeds(t *testing.T) {
	seeds := []netip.AddrPort{netip.MustParseAddrPort("192.0.2.1:443")}
	file := filepath.Join(t.TempDir(), "members.json")
	for _, content := range []string{"", "{", `{"apiServers": [""]}`, `{"apiServers": ["text"]}`} {
		must(t, os.WriteFile(file, []byte(content), 0o644))
		if got := NewMembers(seeds, file, loop.NewSignal(), kubetest.Logger(t)).candidates(); !slices.Equal(got, seeds) {
			t.Errorf("%q: got %v", content, got)
		}
	}
}
