package balancer

import (
	"log/slog"
	"maps"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

// suspicion is how long a server that was passed over stays at the back of the line.
const suspicion = 15 * time.Second

// Members is the set of API servers: those learnt from the API, and the seeds
// from the config or the store as a last resort.
type Members struct {
	file    string
	changed loop.Signal
	// lost is raised when no server answers.
	lost loop.Signal
	log  *slog.Logger

	mu       sync.Mutex
	seeds    []netip.AddrPort
	learnt   []netip.AddrPort // sorted
	suspects map[netip.AddrPort]time.Time
}

// NewMembers returns the seeds together with what file remembers. The signal is
// raised whenever Addresses may have changed.
func NewMembers(seeds []netip.AddrPort, file string, changed loop.Signal, log *slog.Logger) *Members {
	learnt, err := load(file)
	if err != nil {
		log.Warn("ignoring the remembered API servers", "file", file, "cause", err)
	}
	return &Members{seeds: seeds, file: file, changed: changed, lost: loop.NewSignal(), log: log, learnt: learnt, suspects: map[netip.AddrPort]time.Time{}}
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
// seeds, then suspects. Within each, chance spreads the load.
func (m *Members) candidates() []netip.AddrPort {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.suspects, func(_ netip.AddrPort, since time.Time) bool { return time.Since(since) > suspicion })
	servers := sortedSet(slices.Concat(m.learnt, m.seeds))
	rand.Shuffle(len(servers), func(i, j int) { servers[i], servers[j] = servers[j], servers[i] })
	rank := func(server netip.AddrPort) int {
		switch _, suspect := m.suspects[server]; {
		case suspect:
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
	delete(m.suspects, server)
	for _, passed := range candidates[:slices.Index(candidates, server)] {
		if _, known := m.suspects[passed]; !known {
			m.log.Warn("an API server doesn't answer", "server", passed, "using", server)
		}
		m.suspects[passed] = time.Now()
	}
}

func sortedSet(servers []netip.AddrPort) []netip.AddrPort {
	slices.SortFunc(servers, netip.AddrPort.Compare)
	return slices.Compact(servers)
}
