package loop

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestLoop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			log     bytes.Buffer
			passes  atomic.Int32
			failing atomic.Bool
		)
		wake := NewSignal()
		go Loop{Duty: "testing", Every: time.Minute, Wake: wake, Log: slog.New(slog.NewTextHandler(&log, nil))}.Run(t.Context(), func(context.Context) error {
			if passes.Add(1); failing.Load() {
				return errors.New("broken")
			}
			return nil
		})
		// The clock here is synctest's, and takes no time.
		expect := func(when string, wait time.Duration, least, most int32) {
			t.Helper()
			time.Sleep(wait)
			synctest.Wait()
			if got := passes.Swap(0); got < least || got > most {
				t.Errorf("%s: %d passes, want %d to %d", when, got, least, most)
			}
		}
		expect("at the start", 0, 1, 1)
		expect("at rest", 3*time.Minute, 3, 3)

		failing.Store(true)
		wake.Raise()
		expect("soon after a failure", time.Second, 3, 6)
		expect("during a lasting failure", 10*time.Minute, 10, 25)
		failing.Store(false)
		wake.Raise()
		expect("when woken from backoff", 0, 1, 1)
		if strings.Count(log.String(), "broken") != 1 || strings.Count(log.String(), "recovered") != 1 {
			t.Errorf("logged %s", &log)
		}

		for range 1000 {
			wake.Raise()
			time.Sleep(time.Millisecond)
		}
		expect("under churn", 0, 4, 13)
	})
}
