//go:build e2e && slow && linux

package e2e

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"sync"
	"testing"

	los "github.com/slipway-k8s/slipway/integration/internal/localopenstack"
)

// fullCluster has every kind of resource.
func fullCluster(t *testing.T) *osCluster {
	c := smallCluster(t, los.NewTenant(t))
	// A zone's name is unique in the whole cloud.
	zone := c.Name + ".example.com"
	check(t, c.User.Call(t.Context(), los.DNS, http.MethodPost, "/zones", los.Fields{"name": zone + ".", "email": "a@example.com"}, nil))
	c.edit("topology: {dns: {type: None}}", "api: {loadBalancer: {type: Public}}\n  masterPublicName: api."+zone)
	c.edit("  name: web\n", "  name: web\n  annotations: {openstack.kops.io/osVolumeBoot: 'true'}\n")
	return c
}

var anID = regexp.MustCompile(`[0-9a-f-]{32,36}|kubernetes-.*`)

// sortOfWrite is the same for all calls that change one kind of resource in one way, and "" for any other call.
func sortOfWrite(service los.Service, r *http.Request) string {
	if r.Method == http.MethodGet || service == los.ObjectStore || service == los.Identity {
		return ""
	}
	return r.Method + " " + anID.ReplaceAllString(r.URL.Path, "ID")
}

// firsts counts the calls of each sort.
type firsts struct {
	sync.Mutex
	seen map[string]int
}

func (f *firsts) next(sort string) int {
	f.Lock()
	defer f.Unlock()
	if sort == "" {
		return -1
	}
	f.seen[sort]++
	return f.seen[sort]
}

// land has the cloud carry a request out, though nobody hears its answer.
func land(r *http.Request, cloud http.Handler) {
	cloud.ServeHTTP(httptest.NewRecorder(), r.WithContext(context.WithoutCancel(r.Context())))
}

// TestSlowOpenStackKilled kills slipway after the first write of each sort, before it has the answer.
func TestSlowOpenStackKilled(t *testing.T) {
	t.Parallel()
	c := fullCluster(t)
	before := c.emptySnapshot()
	killUntilDone := func(verb string, atLeast int) {
		sorts := &firsts{seen: map[string]int{}}
		for kills := 0; ; kills++ {
			ctx, kill := context.WithCancel(t.Context())
			var underWay sync.RWMutex
			c.Intercept(func(service los.Service, w http.ResponseWriter, r *http.Request, cloud http.Handler) {
				underWay.RLock()
				defer underWay.RUnlock()
				body, err := io.ReadAll(r.Body)
				if r.Body = io.NopCloser(bytes.NewReader(body)); err != nil || ctx.Err() != nil {
					panic(http.ErrAbortHandler)
				}
				r = r.WithContext(context.WithoutCancel(r.Context()))
				if sorts.next(sortOfWrite(service, r)) != 1 {
					cloud.ServeHTTP(w, r)
					return
				}
				kill()
				land(r, cloud)
				panic(http.ErrAbortHandler)
			})
			out, err := c.command(ctx, verb).CombinedOutput()
			killed := ctx.Err() != nil
			kill()
			c.Intercept(nil)
			// In place of the minute that the lock's lease takes, in which such calls would end.
			underWay.Lock()
			_ = c.User.Call(t.Context(), los.ObjectStore, http.MethodDelete, "/state/"+c.name+"/slipway.lock", nil, nil)
			underWay.Unlock()
			if killed {
				continue
			}
			if t.Logf("%s was killed %d times, among %d sorts of write", verb, kills, len(sorts.seen)); err != nil || len(sorts.seen) < atLeast {
				t.Fatalf("%v, after %v:\n%s", err, sorts.seen, out)
			}
			return
		}
	}
	killUntilDone("apply", 20)
	c.requireNoExtras(c.exits(0, "plan", "--exit-code"), before)
	killUntilDone("destroy", 12)
	c.requireSnapshot(before)
}

// TestSlowOpenStackFaults answers each sort of write with an expired token, 429, 409 and 503, and then loses the real answer.
func TestSlowOpenStackFaults(t *testing.T) {
	t.Parallel()
	c := fullCluster(t)
	before := c.emptySnapshot()
	sorts := &firsts{seen: map[string]int{}}
	c.Intercept(func(service los.Service, w http.ResponseWriter, r *http.Request, cloud http.Handler) {
		switch sorts.next(sortOfWrite(service, r)) {
		case 1:
			r.Header.Set("X-Auth-Token", "expired")
			cloud.ServeHTTP(w, r)
		case 2:
			w.WriteHeader(http.StatusTooManyRequests)
		case 3:
			w.WriteHeader(http.StatusConflict)
		case 4:
			w.WriteHeader(http.StatusServiceUnavailable)
		case 5:
			land(r, cloud)
			w.WriteHeader(http.StatusGatewayTimeout)
		default:
			cloud.ServeHTTP(w, r)
		}
	})
	c.requireNoExtras(c.apply(), before)
	c.exits(0, "destroy")
	c.requireSnapshot(before)
	for sort, n := range sorts.seen {
		if n < 5 {
			t.Errorf("%s met only %d faults", sort, n)
		}
	}
}
