package balancer

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
)

func TestSeedsAreReadOnlyWhenNoServerAnswers(t *testing.T) {
	first, second := netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")
	old, oldAddress := backend(t, "old")
	_, newAddress := backend(t, "new")
	var listed atomic.Pointer[netip.Addr]
	members := newMembers(t)
	seeder := &Seeder{Members: members, Pause: time.Millisecond, Read: func(context.Context) ([]netip.AddrPort, error) {
		if address := listed.Load(); address != nil {
			return []netip.AddrPort{netip.AddrPortFrom(*address, 443)}, nil
		}
		return nil, errors.New("not published yet")
	}}
	ask := start(t, members, func(ctx context.Context, server netip.AddrPort) (net.Conn, error) {
		return DialTCP(ctx, map[netip.Addr]netip.AddrPort{first: oldAddress, second: newAddress}[server.Addr()])
	})

	seeder.Prime(t.Context())
	if got := ask(""); got != "" {
		t.Errorf("with no server: got %q", got)
	}
	stop := kubetest.Background(t, seeder.Run)
	listed.Store(&first)
	kubetest.Eventually(t, "the published server", []netip.Addr{first}, members.Addresses)
	stop()

	select {
	case <-members.lost:
	default:
	}
	listed.Store(&second)
	seeder.Prime(t.Context())
	if got := ask(""); got != "old" || len(members.lost) > 0 || !slices.Equal(members.Addresses(), []netip.Addr{first}) {
		t.Errorf("while a server answers: got %q, and %d calls for seeds", got, len(members.lost))
	}

	kubetest.Background(t, seeder.Run)
	must(t, old.Close())
	kubetest.Eventually(t, "the server that replaced it", "new", func() string { return ask("") })
}

func TestResolve(t *testing.T) {
	lookUp := func(_ context.Context, _, host string) ([]netip.Addr, error) {
		if host == "gone.example.com" {
			return nil, errors.New("no such host")
		}
		return []netip.Addr{netip.MustParseAddr("::ffff:192.0.2.1"), netip.MustParseAddr("2001:db8::1")}, nil
	}
	endpoints := []api.HostPort{{Host: "gone.example.com", Port: 443}, {Host: "api.example.com", Port: 6443}}
	want := []netip.AddrPort{netip.MustParseAddrPort("192.0.2.1:6443"), netip.MustParseAddrPort("[2001:db8::1]:6443")}
	if got, err := Resolve(t.Context(), lookUp, endpoints); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := Resolve(t.Context(), lookUp, endpoints[:1]); err == nil {
		t.Errorf("with no name that resolves: got %v", got)
	}
}
