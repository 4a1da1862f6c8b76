package balancer

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"github.com/slipway-k8s/slipway/internal/retry"
)

// primeTimeout is how long a store that is away may hold up protokube's start.
const primeTimeout = 3 * time.Second

// Seeder gets the seeds from a list that changes, and reads it only when there is no server to use.
type Seeder struct {
	Members *Members
	Read    func(context.Context) ([]netip.Addr, error)
	Port    uint16
	// Pause is the least time between readings that succeed, and the most between those that fail.
	Pause time.Duration
}

// Prime makes one attempt if no server is known, and leaves a failure to Run.
func (s *Seeder) Prime(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, primeTimeout)
	defer cancel()
	if len(s.Members.Addresses()) == 0 && s.read(ctx) != nil {
		s.Members.lost.Raise()
	}
}

// Run reads the list whenever no known server answers, until ctx ends.
func (s *Seeder) Run(ctx context.Context) {
	policy := retry.Policy{Retries: retry.Forever, MaxDelay: s.Pause, Log: s.Members.log}
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.Members.lost:
		}
		if err := policy.Do(ctx, "finding the API servers", func() error { return s.read(ctx) }); err != nil && ctx.Err() == nil {
			s.Members.log.Warn("the API servers can't be found", "cause", err)
		}
		select {
		case <-ctx.Done():
		case <-time.After(s.Pause):
		}
	}
}

func (s *Seeder) read(ctx context.Context) error {
	addresses, err := s.Read(ctx)
	if err != nil {
		return err
	}
	seeds := make([]netip.AddrPort, len(addresses))
	for i, address := range addresses {
		seeds[i] = netip.AddrPortFrom(address, s.Port)
	}
	m := s.Members
	m.mu.Lock()
	defer m.mu.Unlock()
	if !slices.Equal(m.seeds, seeds) {
		m.seeds = seeds
		m.log.Info("found the API servers", "servers", seeds)
		m.changed.Raise()
	}
	return nil
}
