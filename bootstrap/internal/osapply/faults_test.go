package osapply_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	fake "github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
)

func callOf(r *http.Request) string { return r.Method + " " + r.URL.Path }

// delayed returns a function that has the cloud carry a request out, though nobody hears its answer.
func delayed(r *http.Request, cloud http.HandlerFunc) func() {
	body, err := io.ReadAll(r.Body)
	r = r.Clone(context.Background())
	r.Body = io.NopCloser(bytes.NewReader(body))
	return func() {
		if err == nil {
			cloud(httptest.NewRecorder(), r)
		}
	}
}

func wholeCensus(t *testing.T) []string {
	c := fullCluster(t)
	c.apply()
	return c.census()
}

// killUntilDone ends each run at one of its writes, which lands unanswered. No later write of that run lands.
func (c *cluster) killUntilDone(run func(context.Context) error, at func() int) (kills int) {
	for ; ; kills++ {
		ctx, kill := context.WithCancel(c.t.Context())
		var mu sync.Mutex
		left := at()
		c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
			mu.Lock()
			defer mu.Unlock()
			if ctx.Err() != nil {
				panic(http.ErrAbortHandler)
			}
			if isWrite(callOf(r)) {
				if left--; left == 0 {
					delayed(r, cloud)()
					kill()
					panic(http.ErrAbortHandler)
				}
			}
			cloud(w, r)
		})
		err := run(ctx)
		killed := ctx.Err() != nil
		kill()
		// The dead run's requests may still be on their way.
		c.Intercept(nil)
		c.ExpireTokens()
		c.signIn()
		if !killed {
			c.succeeds(err)
			return kills
		}
	}
}

func TestKilledAtEveryWrite(t *testing.T) {
	whole, c := wholeCensus(t), fullCluster(t)
	empty, always := c.snapshot(), func() int { return 1 }
	if kills := c.killUntilDone(c.tryApply, always); kills < 30 {
		t.Errorf("only %d kills", kills)
	}
	c.same("out of date", notes(c.mend().Outdated))
	c.same("the cloud", c.census(), whole...)
	c.killUntilDone(c.tryDestroy, always)
	c.same("the cloud", c.snapshot(), empty...)
}

func TestDestroyFindsWhatAKilledApplyMade(t *testing.T) {
	c := fullCluster(t)
	empty := c.snapshot()
	for at := 1; at < 40; at += 2 {
		first := true
		c.killUntilDone(func(ctx context.Context) error {
			if !first {
				return nil
			}
			first = false
			return c.tryApply(ctx)
		}, func() int { return at })
		c.destroy()
		c.same(fmt.Sprint("the cloud, after a kill at write ", at), c.snapshot(), empty...)
	}
}

func TestFaultsLeaveNoDuplicateAndNoOrphan(t *testing.T) {
	whole := wholeCensus(t)
	for seed := range uint64(3) {
		c, random := fullCluster(t), rand.New(rand.NewPCG(seed, 0))
		empty := c.snapshot()
		var mu sync.Mutex
		met := map[string]int{}
		c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
			mu.Lock()
			fault, write := random.IntN(16), isWrite(callOf(r))
			// Two for each URL, so that no call is beyond hope.
			if key := callOf(r) + r.URL.RawQuery; fault < 6 && !strings.Contains(key, "/identity/") && met[key] < 2 {
				met[key]++
			} else {
				fault = -1
			}
			mu.Unlock()
			switch {
			case fault == 0:
				w.WriteHeader(http.StatusTooManyRequests)
			case fault == 1:
				w.WriteHeader(http.StatusServiceUnavailable)
			case fault == 2 && write:
				w.WriteHeader(http.StatusConflict)
			case fault == 3 && write:
				r.Header.Set("X-Auth-Token", "expired")
				cloud(w, r)
			case fault == 4:
				delayed(r, cloud)()
				w.WriteHeader(http.StatusGatewayTimeout)
			case fault == 5:
				delayed(r, cloud)()
				panic(http.ErrAbortHandler)
			default:
				cloud(w, r)
			}
		})
		c.same("out of date", notes(c.apply().Outdated))
		c.same("the cloud", c.census(), whole...)
		c.destroy()
		c.same("the cloud", c.snapshot(), empty...)
	}
}

func TestTokenExpiresMidway(t *testing.T) {
	c := newCluster(t)
	var once sync.Once
	c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
		if callOf(r) == "POST /compute/servers" {
			once.Do(c.ExpireTokens)
		}
		cloud(w, r)
	})
	c.apply()
	c.same("servers", c.column("servers", "name"), brain, web1, web2)
}

// A gateway gives a create up, and it lands only when the next try is on its way.
func TestCreateThatLandsLateIsRemoved(t *testing.T) {
	whole, c := wholeCensus(t), fullCluster(t)
	c.Adjust(func(s *fake.Settings) { clear(s.Quotas) })
	var mu sync.Mutex
	late, held := map[string]func(){}, map[string]bool{}
	c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
		mu.Lock()
		defer mu.Unlock()
		if r.Method != http.MethodPost {
			cloud(w, r)
			return
		}
		body := must(io.ReadAll(r.Body))
		r.Body = io.NopCloser(bytes.NewReader(body))
		if !held[r.URL.Path] {
			held[r.URL.Path], late[string(body)] = true, delayed(r, cloud)
			w.WriteHeader(http.StatusGatewayTimeout)
			return
		}
		if land := late[string(body)]; land != nil {
			delete(late, string(body))
			land()
		}
		cloud(w, r)
	})
	c.same("out of date", notes(c.apply().Outdated))
	c.same("the cloud", c.census(), whole...)
	if len(held) < 15 || len(late) > 0 {
		t.Errorf("%d were held, and %d never landed", len(held), len(late))
	}
}

func TestServiceThatStaysDownEndsTheRun(t *testing.T) {
	c := newCluster(t)
	c.apply()
	c.Patience = 200 * time.Millisecond
	c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
		if callOf(r) == "POST /compute/servers" {
			http.Error(w, "the database is away", http.StatusInternalServerError)
		} else {
			cloud(w, r)
		}
	})
	c.edit("  name: web\n", "  name: shop\n")
	c.fails(c.tryApply(t.Context()), "creating server shop-1", "the database is away")
	c.same("the servers, of which none goes before its successor has come", c.column("servers", "name"), brain, web1, web2)
}

func TestChangeThatDoesNotLastEndsTheRun(t *testing.T) {
	c := newCluster(t)
	c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
		if strings.HasSuffix(r.URL.Path, "/tags") {
			fmt.Fprint(w, `{"tags": []}`)
		} else {
			cloud(w, r)
		}
	})
	c.fails(c.tryApply(t.Context()), "doesn't last")
}

func TestLostLockStopsAllWrites(t *testing.T) {
	c := newCluster(t)
	var asked atomic.Int32
	c.Held = func(context.Context) error {
		if asked.Add(1) > 5 {
			return errors.New("the lock is lost")
		}
		return nil
	}
	c.fails(c.tryApply(t.Context()), "the lock is lost")
	if got := writes(c.Calls()); len(got) != 5 {
		t.Errorf("writes: %q", got)
	}
}

func TestListIsReadAgainIfItsMarkerIsDeleted(t *testing.T) {
	c := newCluster(t)
	c.apply()
	var once sync.Once
	c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
		if r.URL.Query().Has("marker") && strings.HasSuffix(r.URL.Path, "/ports") {
			once.Do(func() { r.URL.RawQuery = "marker=deleted" })
		}
		cloud(w, r)
	})
	c.mend()
}
