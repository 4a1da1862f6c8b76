package balancer

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"

	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

// Members is the set of API servers: those learnt from the API, and the seeds
// from the config or the store as a last resort.
type Members struct {
	file    string
	changed loop.Signal
	// lost is raised when no server answers.
	lost loop.Signal
	// alarm asks for checks ahead of their time.
	alarm loop.Signal
	log   *slog.Logger

	mu        sync.Mutex
	seeds     []netip.AddrPort
	learnt    []netip.AddrPort // sorted
	standings map[netip.AddrPort]*standing
	evicted   int
}

// NewMembers returns the seeds together with what file, if one is named,
// remembers. The signal is raised whenever Addresses may have changed.
func NewMembers(seeds []netip.AddrPort, file string, changed loop.Signal, log *slog.Logger) *Members {
	learnt, err := load(file)
	if err != nil {
		log.Warn("ignoring the remembered API servers", "file", file, "cause", err)
	}
	return &Members{
		seeds: seeds, learnt: learnt, file: file, standings: map[netip.AddrPort]*standing{},
		changed: changed, lost: loop.NewSignal(), alarm: loop.NewSignal(), log: log,
	}
}

// Addresses returns those of the learnt servers or, until there are any, of the seeds.
func (m *Members) Addresses() []netip.Addr {
	m.mu.Lock()
	defer m.mu.Unlock()
	servers := m.learnt
	if len(servers) == 0 {
		servers = m.seeds
	}
	addresses := make([]netip.Addr, len(servers))
	for i, server := range servers {
		addresses[i] = server.Addr()
	}
	return addresses
}

// candidates returns every server in the order to try them: learnt ones, then
// seeds, then those in doubt. Within each, chance spreads the load.
func (m *Members) candidates() []netip.AddrPort {
	m.mu.Lock()
	defer m.mu.Unlock()
	servers := sortedSet(slices.Concat(m.learnt, m.seeds))
	rand.Shuffle(len(servers), func(i, j int) { servers[i], servers[j] = servers[j], servers[i] })
	rank := func(server netip.AddrPort) int {
		switch s := m.standings[server]; {
		case s != nil && (s.failure != nil || s.passedOver):
			return 2
		case slices.Contains(m.learnt, server):
			return 0
		default:
			return 1
		}
	}
	slices.SortStableFunc(servers, func(a, b netip.AddrPort) int { return rank(a) - rank(b) })
	return servers
}

// reached notes that a server accepted, and so that the candidates before it failed or were slow.
func (m *Members) reached(server netip.AddrPort, candidates []netip.AddrPort) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, passed := range candidates[:slices.Index(candidates, server)] {
		m.standingOf(passed).passedOver = true
	}
}

// attach counts a client of a server until detach, and calls evict if the client should go elsewhere.
func (m *Members) attach(server netip.AddrPort, evict context.CancelFunc) (detach func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := m.standingOf(server)
	s.clients[&evict] = true
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		delete(s.clients, &evict)
	}
}

func (m *Members) standingOf(server netip.AddrPort) *standing {
	if m.standings[server] == nil {
		m.standings[server] = &standing{clients: map[*context.CancelFunc]bool{}}
	}
	return m.standings[server]
}

func sortedSet(servers []netip.AddrPort) []netip.AddrPort {
	slices.SortFunc(servers, netip.AddrPort.Compare)
	return slices.Compact(servers)
}
