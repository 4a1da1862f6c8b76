package osapply_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osapply"
	fake "github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
)

func TestNovaGoesBackToTheStartOfItsList(t *testing.T) {
	c := fullCluster(t)
	c.apply()
	c.Adjust(func(s *fake.Settings) { s.PageSize = 1 })
	deletions := func() []string {
		return changes(must(osapply.ReadForDestroy(t.Context(), c.client, c.model(), c.Options)).Plan(nil))
	}
	want := deletions()
	// The first marker gives the same page again, and later ones give earlier pages.
	for _, forgotten := range []int32{1, 2} {
		var markers atomic.Int32
		c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
			if strings.HasSuffix(r.URL.Path, "/servers/detail") && r.URL.Query().Has("marker") && markers.Add(1) == forgotten {
				r.URL.RawQuery = ""
			}
			cloud(w, r)
		})
		c.same("the deletions", deletions(), want...)
		if markers.Load() <= forgotten {
			t.Fatalf("only %d pages were asked for by marker", markers.Load())
		}
	}
}
