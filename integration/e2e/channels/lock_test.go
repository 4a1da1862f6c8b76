//go:build e2e && linux

package channels

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

	"github.com/slipway-k8s/slipway/internal/cli"
)

const lease = "lease/slipway-channels"

// serveSlowly serves the site's channel. A run that asks for a manifest, and so holds the lease, waits for release.
func (s *site) serveSlowly() (asked <-chan struct{}, release func()) {
	arrived, released := make(chan struct{}, 8), make(chan struct{})
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/manifests/") {
			arrived <- struct{}{}
			<-released
		}
		http.FileServer(http.Dir(s.dir)).ServeHTTP(w, r)
	}))
	release = sync.OnceFunc(func() { close(released) })
	s.Cleanup(web.Close)
	s.Cleanup(release)
	s.url = web.URL + "/channel.yaml"
	return arrived, release
}

func (s *site) inBackground(ctx context.Context, asked <-chan struct{}) <-chan result {
	s.Helper()
	done := make(chan result, 1)
	go func() { done <- s.start(ctx, "apply", "channel", s.url, "--yes") }()
	select {
	case <-asked:
	case r := <-done:
		s.Fatalf("the run ended early: %v", r)
	}
	return done
}

func oneRunAtATime(s *site) {
	s.publish(entry{"a", configMap("a", "one"), ""})
	asked, release := s.serveSlowly()
	first := s.inBackground(s.Context(), asked)

	// The second run waits, and then finds the work done.
	second := s.startHearing(s.Context(), func(line string) {
		if strings.Contains(line, "waiting for another run") {
			release()
		}
	}, "apply", "channel", s.url, "--yes")
	s.contains((<-first).stdout, "a: create ConfigMap")
	if second.code != cli.ExitOK || second.stdout != "" || len(asked) > 0 {
		s.Errorf("the second run did something: %v", second)
	}
	s.equal("", s.kubectl("get", "--namespace=kube-system", lease, "--ignore-not-found"))

	// A holder that died is waited out.
	s.pipe(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: slipway-channels}, spec: {holderIdentity: dead, leaseDurationSeconds: 1}}`,
		"create", "--namespace=kube-system", "-f-")
	s.equal("", s.run(cli.ExitOK, "apply", "channel", s.url, "--yes").stderr)
	s.publish(entry{"a", configMap("a", "two"), ""})
	s.contains(s.run(cli.ExitOK, "apply", "channel", s.url, "--yes").stderr, "dead holds it")
	s.equal("two", s.get("configmap/a", "{.data.key}"))
}

func aLostLease(s *site) {
	s.publish(entry{"a", configMap("a", "one"), ""})
	asked, _ := s.serveSlowly()
	ctx, interrupt := context.WithCancel(s.Context())
	done := s.inBackground(ctx, asked)
	interrupt()
	<-done
	s.equal("", s.kubectl("get", "--namespace=kube-system", lease, "--ignore-not-found"))

	done = s.inBackground(s.Context(), asked)
	s.pipe(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: slipway-channels}, spec: {holderIdentity: other}}`,
		"replace", "--force", "--namespace=kube-system", "-f-")
	s.contains((<-done).stderr, "slipway-channels is lost")
	s.equal("", s.names("configmaps"))
	s.kubectl("delete", "--namespace=kube-system", lease)
}
