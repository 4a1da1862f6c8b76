//go:build e2e && linux

package e2e

import (
	"context"
	"crypto/rand"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
)

// patience bounds each wait. It only decides how soon a failure is reported, so
// it is many times what a busy machine needs.
const patience = 6 * time.Minute

func TestMain(m *testing.M) {
	lab.Init()
	m.Run()
}

// startLab starts a lab that ends with the test, or else with the process.
func startLab(t *testing.T) *lab.Lab {
	t.Helper()
	l, err := lab.Start(t.Context(), "test-"+strings.ToLower(rand.Text()[:8]), lab.WithCaller, os.Stderr)
	check(t, err)
	t.Cleanup(func() {
		if err := lab.Down(context.Background(), l.Name); err != nil {
			t.Error(err)
		}
	})
	return l
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// patiently returns a context for one wait.
func patiently(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

// eventually fails the test unless condition returns nil at some point.
func eventually(t *testing.T, what string, condition func(context.Context) error) {
	t.Helper()
	if err := poll.Until(patiently(t), condition); err != nil {
		t.Fatalf("waiting until %s: %v", what, err)
	}
}

// sh runs a script on a host, and returns what it printed.
func sh(t *testing.T, h *host.Host, script string, args ...string) string {
	t.Helper()
	out, err := h.Exec(patiently(t), append([]string{"sh", "-euc", script, "sh"}, args...)...)
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return strings.TrimSpace(out)
}

// downloads returns the paths under prefix that a host has fetched from the gateway.
func downloads(t *testing.T, l *lab.Lab, h *host.Host, prefix string) []string {
	t.Helper()
	requests, err := l.Requests()
	check(t, err)
	var paths []string
	for _, r := range requests {
		if r.Client == h.Address && r.Method == http.MethodGet && strings.HasPrefix(r.Path, prefix) {
			paths = append(paths, r.Path)
		}
	}
	return paths
}
