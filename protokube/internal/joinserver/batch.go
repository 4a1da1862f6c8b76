package joinserver

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/time/rate"

	"github.com/slipway-k8s/slipway/internal/cloud/aws"
)

// A control plane's share of what EC2 allows the account.
const (
	ec2CallsPerSecond = 2
	ec2Burst          = 4
)

// batcher asks EC2 about instances at a bounded rate: all the ids that gather
// while it waits go into one call. Every answer is newer than its question.
type batcher struct {
	describe func(context.Context, []string) (map[string]aws.Instance, error)
	pace     *rate.Limiter

	mu   sync.Mutex
	open *batch // not sent yet
}

type batch struct {
	ids   []string
	done  chan struct{}
	found map[string]aws.Instance
	err   error
}

func newBatcher(describe func(context.Context, []string) (map[string]aws.Instance, error)) *batcher {
	return &batcher{describe: describe, pace: rate.NewLimiter(ec2CallsPerSecond, ec2Burst)}
}

func (b *batcher) get(ctx context.Context, id string) (instance aws.Instance, known bool, err error) {
	b.mu.Lock()
	if b.open == nil {
		b.open = &batch{done: make(chan struct{})}
		go b.send(context.WithoutCancel(ctx), b.open)
	}
	mine := b.open
	if !slices.Contains(mine.ids, id) {
		mine.ids = append(mine.ids, id)
	}
	b.mu.Unlock()
	select {
	case <-mine.done:
		instance, known = mine.found[id]
		return instance, known, mine.err
	case <-ctx.Done():
		return instance, false, ctx.Err()
	}
}

func (b *batcher) send(ctx context.Context, next *batch) {
	defer close(next.done)
	_ = b.pace.Wait(ctx) // ctx never ends
	b.mu.Lock()
	b.open = nil
	b.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	next.found, next.err = b.describe(ctx, next.ids)
}
