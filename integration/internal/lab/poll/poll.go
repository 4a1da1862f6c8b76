// Package poll waits for something to become true.
package poll

import (
	"context"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Until calls check until it succeeds, or fails with an error from Abort. If ctx
// ends first, the error says what check last complained of.
func Until(ctx context.Context, check func(context.Context) error) error {
	pace := backoff.NewExponentialBackOff()
	pace.InitialInterval, pace.MaxInterval = 50*time.Millisecond, 2*time.Second
	var last error
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		err := check(ctx)
		// A check that the deadline cut short tells less than the one before it.
		if ctx.Err() == nil || last == nil {
			last = err
		}
		return struct{}{}, err
	}, backoff.WithBackOff(pace), backoff.WithMaxElapsedTime(0))
	if err != nil && ctx.Err() != nil && last != nil {
		return fmt.Errorf("%w: %w", ctx.Err(), last)
	}
	return err
}

// Abort marks an error that waiting can't cure.
func Abort(err error) error { return backoff.Permanent(err) }
