package poll

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestUntil(t *testing.T) {
	notYet, hopeless := errors.New("not yet"), errors.New("hopeless")
	for name, tc := range map[string]struct {
		third func(context.Context) error // the third check; the first two say notYet
		want  error
	}{
		"succeeds": {func(context.Context) error { return nil }, nil},
		"aborts":   {func(context.Context) error { return Abort(hopeless) }, hopeless},
		"keeps the last real complaint": {func(ctx context.Context) error {
			<-ctx.Done()
			return errors.New("killed")
		}, notYet},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
				defer cancel()
				calls := 0
				err := Until(ctx, func(ctx context.Context) error {
					if calls++; calls < 3 {
						return notYet
					}
					return tc.third(ctx)
				})
				if !errors.Is(err, tc.want) || calls != 3 {
					t.Errorf("got %v after %d calls, want %v after 3", err, calls, tc.want)
				}
			})
		})
	}
}
