package joinserver

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
)

// lookupTimeout bounds a look-up that several requests share, and so none can cancel.
const lookupTimeout = 10 * time.Second

// memo remembers answers for a while, and has callers that want the same one share a look-up.
// It keeps no failure, so a caller can't fill it with keys of its own.
type memo[T any] struct {
	maxAge  time.Duration
	flights singleflight.Group
	known   sync.Map // of remembered[T]
}

type remembered[T any] struct {
	value T
	at    time.Time
}

func (m *memo[T]) get(ctx context.Context, key string, lookUp func(context.Context) (T, error)) (T, error) {
	value, err, _ := m.flights.Do(key, func() (any, error) {
		if old, ok := m.known.Load(key); ok && time.Since(old.(remembered[T]).at) < m.maxAge {
			return old.(remembered[T]).value, nil
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lookupTimeout)
		defer cancel()
		value, err := lookUp(ctx)
		if err == nil {
			m.known.Store(key, remembered[T]{value, time.Now()})
		}
		return value, err
	})
	return value.(T), err
}
