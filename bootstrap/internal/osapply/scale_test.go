package osapply_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	fake "github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
)

func largeCluster(t testing.TB, groups int) *cluster {
	c := newCluster(t).edit("10.1.0.0/24", "10.1.0.0/20")
	c.Adjust(func(s *fake.Settings) { s.PageSize, s.Quotas = 1000, nil })
	for i := range groups {
		c.group(fmt.Sprint("g", i), "role: Node, minSize: 1")
	}
	return c
}

func TestManyGroupsAgainstARateLimit(t *testing.T) {
	const groups, limit = 250, 8
	c := largeCluster(t, groups)
	var underWay, over, calls atomic.Int32
	c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
		if underWay.Add(1) > limit {
			over.Add(1)
		}
		// The answer is held back until the call is counted out, or the client's next could be counted in first.
		answer := httptest.NewRecorder()
		if calls.Add(1)%50 == 0 {
			answer.WriteHeader(http.StatusTooManyRequests)
		} else {
			cloud(answer, r)
		}
		underWay.Add(-1)
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w)
	})
	c.apply()
	if len(c.List("servers")) != groups+3 || over.Load() > 0 {
		t.Errorf("%d servers, and %d calls beyond %d at once", len(c.List("servers")), over.Load(), limit)
	}
	for _, call := range c.Calls() {
		if strings.HasPrefix(call, "GET /compute/servers/") && !strings.HasSuffix(call, "/detail") {
			t.Fatalf("a server is asked after by itself: %s", call)
		}
	}

	reads := func(c *cluster) []string {
		c.Intercept(nil)
		c.Calls()
		c.plan()
		return c.Calls()
	}
	small := largeCluster(t, 0)
	small.apply()
	c.same("the calls of a plan", reads(c), reads(small)...)
}

func BenchmarkPlanOf250Groups(b *testing.B) {
	c := largeCluster(b, 250)
	c.apply()
	for b.Loop() {
		c.plan()
	}
}
