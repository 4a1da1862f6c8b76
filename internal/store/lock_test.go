package store_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

func lock(t *testing.T, s store.Store, holder string) *store.Locked {
	t.Helper()
	l, err := store.Lock(t.Context(), s, holder, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func unlock(t *testing.T, l *store.Locked) {
	t.Helper()
	if err := l.Unlock(t.Context()); err != nil {
		t.Error(err)
	}
}

func deadLock(expires time.Time) string {
	return fmt.Sprintf(`{"holder":"dead","token":"x","expires":%q}`, expires.Format(time.RFC3339))
}

func TestLockIsRenewedUntilReleased(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := store.Dir(t.TempDir())
		first := lock(t, s, "ada")
		go func() {
			time.Sleep(3 * store.Lease)
			if err := first.Write(t.Context(), "a", strings.NewReader("a")); err != nil {
				t.Errorf("writing after three leases: %v", err)
			}
			unlock(t, first)
		}()
		start := time.Now()
		var told []string
		second, err := store.Lock(t.Context(), s, "bob", func(holder string) { told = append(told, holder) })
		if err != nil {
			t.Fatal(err)
		}
		if waited := time.Since(start); waited < 3*store.Lease || waited > 3*store.Lease+time.Second {
			t.Errorf("waited %s for a lock held for %s", waited, 3*store.Lease)
		}
		if len(told) != 1 || told[0] != "ada" {
			t.Errorf("was told of %q, want ada once", told)
		}
		unlock(t, second)
		wantKeys(t, s, "", "a")
	})
}

func TestLockOfTheDeadLapses(t *testing.T) {
	for name, c := range map[string]struct {
		content   func() string
		deadClaim bool
		wait      time.Duration
	}{
		"just died":           {content: func() string { return deadLock(time.Now().Add(store.Lease)) }, wait: store.Lease},
		"clock behind":        {content: func() string { return deadLock(time.Now().Add(-5 * time.Minute)) }, wait: store.Lease},
		"clock ahead":         {content: func() string { return deadLock(time.Now().Add(time.Hour)) }, wait: store.Lease},
		"died long ago":       {content: func() string { return deadLock(time.Now().Add(-time.Hour)) }},
		"unreadable":          {content: func() string { return "" }, wait: store.Lease},
		"died taking it over": {content: func() string { return "" }, deadClaim: true, wait: 2 * store.Lease},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := store.Dir(t.TempDir())
				write(t, s, store.LockKey, c.content())
				if c.deadClaim {
					write(t, s, fmt.Sprintf("%s.%.16s.0", store.LockKey, api.DigestOf([]byte(c.content()))), "dead")
				}
				start := time.Now()
				l := lock(t, s, "ada")
				if waited := time.Since(start); waited < c.wait || waited > c.wait+time.Second {
					t.Errorf("waited %s, want %s", waited, c.wait)
				}
				unlock(t, l)
				wantKeys(t, s, "")
			})
		})
	}
}

func TestOnlyOneTakesOver(t *testing.T) {
	s := store.Dir(t.TempDir())
	write(t, s, store.LockKey, deadLock(time.Now().Add(-time.Hour)))
	var holders atomic.Int32
	var all sync.WaitGroup
	for i := range 6 {
		all.Go(func() {
			l, err := store.Lock(t.Context(), s, fmt.Sprint(i), func(string) {})
			if err != nil {
				t.Error(err)
				return
			}
			if holders.Add(1) != 1 {
				t.Error("two hold the lock")
			}
			if err := l.Write(t.Context(), "a", strings.NewReader("a")); err != nil {
				t.Error(err)
			}
			holders.Add(-1)
			unlock(t, l)
		})
	}
	all.Wait()
	wantKeys(t, s, "", "a")
}

func TestHolderStopsWhenTheLockIsAnothers(t *testing.T) {
	s := store.Dir(t.TempDir())
	l := lock(t, s, "ada")
	write(t, s, store.LockKey, deadLock(time.Now()))
	for _, err := range []error{
		l.Write(t.Context(), "a", strings.NewReader("a")),
		l.Create(t.Context(), "a", strings.NewReader("a")),
		l.Delete(t.Context(), store.LockKey),
	} {
		if !errors.Is(err, store.ErrLockLost) {
			t.Errorf("got %v, want ErrLockLost", err)
		}
	}
	unlock(t, l)
	wantKeys(t, s, "", store.LockKey)
}

func TestHolderNoticesALossBetweenWrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := store.Dir(t.TempDir())
		l := lock(t, s, "ada")
		write(t, l, "a", "a")
		write(t, s, store.LockKey, deadLock(time.Now()))
		time.Sleep(time.Second)
		if err := l.Create(t.Context(), "b", strings.NewReader("b")); !errors.Is(err, store.ErrLockLost) {
			t.Errorf("got %v, want ErrLockLost", err)
		}
		unlock(t, l)
		wantKeys(t, s, "", "a", store.LockKey)
	})
}

// noRenewals is a store that can create the lock and never write it again.
type noRenewals struct{ store.Store }

func (noRenewals) Write(context.Context, string, io.Reader) error { return io.ErrClosedPipe }

func TestHolderStopsBeforeItsLeaseEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := lock(t, noRenewals{store.Dir(t.TempDir())}, "ada")
		defer unlock(t, l)
		time.Sleep(store.Lease - 10*time.Second)
		if err := l.Create(t.Context(), "a", strings.NewReader("a")); !errors.Is(err, store.ErrLockLost) {
			t.Errorf("got %v, want ErrLockLost", err)
		}
	})
}

func TestWaitingCanBeCancelled(t *testing.T) {
	s := store.Dir(t.TempDir())
	defer unlock(t, lock(t, s, "ada"))
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := store.Lock(ctx, s, "bob", func(string) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
