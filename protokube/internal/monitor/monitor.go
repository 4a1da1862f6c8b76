// Package monitor serves protokube's /healthz and its Prometheus metrics.
package monitor

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/net/netutil"

	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

const (
	maxConnections = 32
	clientTimeout  = 10 * time.Second
)

// Monitor reports on a Board, and on whatever else it is told to.
type Monitor struct {
	board    *loop.Board
	registry *prometheus.Registry
	log      *slog.Logger
}

// New returns a monitor of the process and its duties.
func New(board *loop.Board, log *slog.Logger) *Monitor {
	m := &Monitor{board: board, registry: prometheus.NewRegistry(), log: log}
	m.watchProcess()
	m.watchDuties()
	return m
}

// Serve answers until ctx ends. A port that is taken is waited for: no node should fail for want of metrics.
func (m *Monitor) Serve(ctx context.Context, listen func() (net.Listener, error)) {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", m.health)
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: mux, ReadTimeout: clientTimeout, WriteTimeout: clientTimeout}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	// Only the end of ctx ends this.
	_ = retry.Policy{Retries: retry.Forever, Log: m.log}.Do(ctx, "serving health and metrics", func() error {
		listener, err := listen()
		if err != nil {
			return err
		}
		return server.Serve(netutil.LimitListener(listener, maxConnections))
	})
}

func (m *Monitor) health(w http.ResponseWriter, _ *http.Request) {
	var report strings.Builder
	status := http.StatusOK
	for _, s := range m.board.Standings() {
		if s.Failure == nil {
			fmt.Fprintf(&report, "ok      %s\n", s.Duty)
			continue
		}
		status = http.StatusServiceUnavailable
		fmt.Fprintf(&report, "failing %s: %s\n", s.Duty, strings.ReplaceAll(s.Failure.Error(), "\n", "\n        "))
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, report.String()) // fails only if the client has gone
}
