// Package loop keeps a piece of the world as it should be, by making one
// idempotent pass over it again and again.
package loop

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/time/rate"
)

// Signal wakes a Loop. Signals that come during a pass count as one.
type Signal chan struct{}

// NewSignal returns a Signal that hasn't been raised.
func NewSignal() Signal { return make(Signal, 1) }

// Raise asks for a pass. It never blocks.
func (s Signal) Raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Loop says when to make passes.
type Loop struct {
	// Duty names the work in the log and on the Board.
	Duty string
	// Every is the longest time between passes.
	Every time.Duration
	Wake  Signal
	Log   *slog.Logger
}

// Run calls pass at once, when woken, after a failure with backoff, and
// otherwise on the timer, until ctx ends. Unlike a retry, it can be woken while
// it backs off, so that one lasting failure delays nothing else.
func (l Loop) Run(ctx context.Context, pass func(context.Context) error) {
	// Pacing bounds the cost of churn, and of a fight with another writer.
	pace := rate.NewLimiter(4, 8)
	pause := backoff.ExponentialBackOff{InitialInterval: 50 * time.Millisecond, RandomizationFactor: 0.3, Multiplier: 2, MaxInterval: l.Every}
	duty := Begin(ctx, l.Duty, l.Log)
	defer duty.End()
	for pace.Wait(ctx) == nil {
		next := l.Every
		err := pass(ctx)
		if ctx.Err() != nil {
			return
		}
		if duty.Report(err); err != nil {
			next = min(next, pause.NextBackOff())
		} else {
			pause.Reset()
		}
		select {
		case <-ctx.Done():
		case <-l.Wake:
		case <-time.After(next):
		}
	}
}

// Summarise joins the first few errors of a pass, which may have one for every Node.
func Summarise(errs []error) error {
	const shown = 5
	if len(errs) <= shown {
		return errors.Join(errs...)
	}
	return fmt.Errorf("%w\nand %d more", errors.Join(errs[:shown]...), len(errs)-shown)
}
