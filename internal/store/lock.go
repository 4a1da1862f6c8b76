package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"
	"time"
)

const (
	// Lease is how long a lock outlives its holder's last renewal.
	Lease = 60 * time.Second
	// A holder renews well within its lease, and stops writing well before its end.
	renewEvery = Lease / 4
	trustFor   = Lease - renewEvery
	// askEvery spares a remote store a read of the lock for every write.
	askEvery = time.Second
)

// ErrLockLost is the error of every write by a holder whose lease has ended.
var ErrLockLost = errors.New("lost the lock on the state store, so stopped writing; run the command again")

// ErrUnconditional says that a store's Create does not keep its promise, on which the lock rests.
var ErrUnconditional = errors.New("the server lacks conditional writes (If-None-Match), so two runs could overwrite each other's keys; " +
	"upgrade it, or use --state file:///DIR and copy that folder to it")

// lease is the content of the lock object.
type lease struct {
	Holder string `json:"holder"`
	// Token tells apart holders of the same name.
	Token   string    `json:"token"`
	Expires time.Time `json:"expires"`
}

// parseLease treats what it can't read as the lease of an unknown holder.
func parseLease(data []byte) lease {
	var l lease
	if json.Unmarshal(data, &l) != nil || l.Holder == "" {
		return lease{Holder: "an unknown holder"}
	}
	return l
}

// Locked is a store whose lock is held. It writes only while that is certain.
type Locked struct {
	Reader
	store        Store
	stopRenewing func()

	lease lease
	// turn guards the times, and is held while the store is asked, so that one answer serves all who wait.
	turn chan struct{}
	// renewed is when the lease last began, and seen when the store last showed it.
	renewed, seen time.Time
}

// Lock takes the store's lock and keeps renewing it until Unlock. If another
// has it, Lock tells waiting who, and waits for it to be released or to lapse.
func Lock(ctx context.Context, s Store, holder string, waiting func(holder string)) (*Locked, error) {
	l := &Locked{Reader: s, store: s, lease: lease{Holder: holder, Token: rand.Text()}, turn: make(chan struct{}, 1)}
	if err := l.acquire(ctx, waiting); err != nil {
		return nil, fmt.Errorf("locking %s: %w", s.URL(""), err)
	}
	if err := l.prove(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("locking %s: %w", s.URL(""), err), l.release(ctx))
	}
	ctx, cancel := context.WithCancel(ctx)
	var renewer sync.WaitGroup
	renewer.Go(func() { l.keepRenewing(ctx) })
	l.stopRenewing = func() {
		cancel()
		renewer.Wait()
	}
	return l, nil
}

// Unlock releases the lock, even if ctx is cancelled. One that was lost is left to its new holder.
func (l *Locked) Unlock(ctx context.Context) error {
	l.stopRenewing()
	return l.release(ctx)
}

func (l *Locked) release(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), renewEvery)
	defer cancel()
	if err := l.verify(ctx, 0); errors.Is(err, ErrLockLost) {
		return nil
	} else if err != nil {
		return err
	}
	return l.store.Delete(ctx, LockKey)
}

// Held fails once the lock is lost. It is for work outside the store that the lock guards too.
func (l *Locked) Held(ctx context.Context) error { return l.verify(ctx, renewEvery) }

// Write implements Store.
func (l *Locked) Write(ctx context.Context, key string, content io.Reader) error {
	if err := l.verify(ctx, askEvery); err != nil {
		return err
	}
	return l.store.Write(ctx, key, content)
}

// Create implements Store.
func (l *Locked) Create(ctx context.Context, key string, content io.Reader) error {
	if err := l.verify(ctx, askEvery); err != nil {
		return err
	}
	return l.store.Create(ctx, key, content)
}

// Delete implements Store.
func (l *Locked) Delete(ctx context.Context, key string) error {
	if err := l.verify(ctx, askEvery); err != nil {
		return err
	}
	return l.store.Delete(ctx, key)
}

// verify asks the clock, and also the store unless that has shown the lease within maxAge.
func (l *Locked) verify(ctx context.Context, maxAge time.Duration) error {
	if err := context.Cause(ctx); err != nil {
		return err
	}
	l.turn <- struct{}{}
	defer func() { <-l.turn }()
	// The monotonic clock stands still while a laptop sleeps, and the other may be set back.
	if now := time.Now(); max(now.Sub(l.seen), now.Round(0).Sub(l.seen)) >= maxAge {
		l.seen = time.Time{}
		data, err := Read(ctx, l.store, LockKey)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if parseLease(data).Token != l.lease.Token {
			return ErrLockLost
		}
		l.seen = time.Now()
	}
	if time.Since(l.renewed) >= trustFor {
		return ErrLockLost
	}
	return nil
}

func (l *Locked) keepRenewing(ctx context.Context) {
	ticker := time.NewTicker(renewEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		// Any other failure gets another try, until verify finds the lease too old.
		if errors.Is(l.renew(ctx), ErrLockLost) {
			return
		}
	}
}

// renew isn't cancelled with ctx: a write that was abandoned could land after Unlock, and lock the store again.
func (l *Locked) renew(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), renewEvery)
	defer cancel()
	if err := l.verify(ctx, 0); err != nil {
		return err
	}
	return l.putLease(ctx, l.store.Write)
}

// putLease writes a lease that starts now.
func (l *Locked) putLease(ctx context.Context, put func(context.Context, string, io.Reader) error) error {
	now := time.Now()
	next := l.lease
	next.Expires = now.Add(Lease).UTC()
	data, err := json.Marshal(next)
	if err != nil {
		return err
	}
	if err := put(ctx, LockKey, bytes.NewReader(data)); err != nil {
		return err
	}
	l.turn <- struct{}{}
	defer func() { <-l.turn }()
	l.renewed = now
	return nil
}
