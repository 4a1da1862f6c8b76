package balancer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

const (
	// A server that dies loses its clients within the sum of these two.
	checkInterval = time.Second
	checkTimeout  = 2 * time.Second
	// standbyInterval is for a server without clients, while all is well with the others.
	standbyInterval = 10 * time.Second
	// steadyAfter keeps the first server to recover from a hiccup of etcd from taking every client.
	steadyAfter = checkInterval / 2
)

var errUnchecked = errors.New("none has been checked yet")

// standing is what is known of one server.
type standing struct {
	clients map[*context.CancelFunc]bool
	// passedOver says that it was slow to accept a client since it last passed a check.
	passedOver bool
	checking   bool
	// checkedAt is when the last finished check began, and failure is its result.
	checkedAt time.Time
	failure   error
	// wellSince is when its present run of passes began, or zero.
	wellSince time.Time
}

func (s *standing) ready() bool { return s != nil && !s.wellSince.IsZero() }

// Watch checks the servers until ctx ends, and moves clients off those that fail.
func (m *Members) Watch(ctx context.Context, check func(context.Context, netip.AddrPort) error) {
	duty := loop.Begin(ctx, "reaching an API server", m.log)
	defer duty.End()
	var checks sync.WaitGroup
	defer checks.Wait()
	for tick := time.Tick(checkInterval); ; {
		now := time.Now()
		for _, server := range m.due(now) {
			checks.Go(func() {
				limited, cancel := context.WithTimeout(ctx, checkTimeout)
				defer cancel()
				if err := check(limited, server); ctx.Err() == nil {
					m.record(server, now, err)
				}
			})
		}
		select {
		case <-ctx.Done():
			return
		case <-m.alarm:
		case <-tick:
			err := m.anyReady()
			if duty.Report(err); err != nil {
				m.lost.Raise()
			}
		}
	}
}

// due returns the servers to check now, and forgets those that no longer matter.
func (m *Members) due(now time.Time) []netip.AddrPort {
	m.mu.Lock()
	defer m.mu.Unlock()
	known := m.learnt
	// A seed that the API doesn't list is most likely gone for good.
	if !slices.ContainsFunc(m.learnt, func(server netip.AddrPort) bool { return m.standings[server].ready() }) {
		known = slices.Concat(m.learnt, m.seeds)
	}
	maps.DeleteFunc(m.standings, func(server netip.AddrPort, s *standing) bool {
		return len(s.clients) == 0 && !s.checking && !slices.Contains(known, server)
	})
	for _, server := range known {
		m.standingOf(server)
	}

	var someReady, stranded bool
	for _, s := range m.standings {
		someReady = someReady || s.ready()
		stranded = stranded || s.failure != nil && len(s.clients) > 0
	}
	var servers []netip.AddrPort
	for server, s := range m.standings {
		urgent := len(s.clients) > 0 || s.passedOver || stranded || !someReady
		if !s.checking && (urgent || now.Sub(s.checkedAt) >= standbyInterval) {
			s.checking, servers = true, append(servers, server)
		}
	}
	return servers
}

// record takes the result of a check that began at the given time.
func (m *Members) record(server netip.AddrPort, began time.Time, failure error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := m.standings[server]
	switch {
	case failure != nil && s.failure == nil:
		m.log.Warn("an API server isn't ready", "server", server, "cause", failure)
		m.alarm.Raise()
	case failure == nil && s.failure != nil:
		m.log.Info("an API server is ready", "server", server)
	case time.Since(began) >= checkInterval:
		m.alarm.Raise() // it has missed its turn
	}
	s.checking, s.passedOver, s.checkedAt, s.failure = false, false, began, failure
	if failure != nil {
		s.wellSince = time.Time{}
	} else if !s.ready() {
		s.wellSince = time.Now()
	}
	m.evict()
}

// evict closes the connections to each failing server, if another was well at
// the time. When all fail, the fault is this host's or etcd's, and reconnecting
// would only add to it.
func (m *Members) evict() {
	var lastWell time.Time
	for _, s := range m.standings {
		if s.ready() && s.checkedAt.Sub(s.wellSince) >= steadyAfter && s.checkedAt.After(lastWell) {
			lastWell = s.checkedAt
		}
	}
	for server, s := range m.standings {
		if s.failure == nil || len(s.clients) == 0 || lastWell.Before(s.checkedAt) {
			continue
		}
		m.log.Warn("closing the connections to an API server", "server", server, "connections", len(s.clients))
		m.evicted += len(s.clients)
		for evict := range s.clients {
			(*evict)()
		}
		clear(s.clients)
	}
}

// anyReady returns nil if some server is ready, and otherwise why none is.
func (m *Members) anyReady() error {
	var errs []error
	for _, s := range m.Status().Servers {
		if s.Ready {
			return nil
		} else if s.failure != nil {
			errs = append(errs, fmt.Errorf("%s: %w", s.Address, s.failure))
		}
	}
	return cmp.Or(loop.Summarise(errs), errUnchecked)
}

// Status is the balancer's state at one moment.
type Status struct {
	// Servers are those being checked, in order.
	Servers []ServerStatus
	// Evicted counts the connections that were closed because their server failed.
	Evicted int
}

// ServerStatus is one server's part of a Status.
type ServerStatus struct {
	Address netip.AddrPort
	Ready   bool
	Clients int
	failure error
}

// Status returns the present state.
func (m *Members) Status() Status {
	m.mu.Lock()
	defer m.mu.Unlock()
	status := Status{Evicted: m.evicted}
	for _, server := range slices.SortedFunc(maps.Keys(m.standings), netip.AddrPort.Compare) {
		s := m.standings[server]
		status.Servers = append(status.Servers, ServerStatus{server, s.ready(), len(s.clients), s.failure})
	}
	return status
}
