// Package realcharts gives the built-in charts, as their makers publish them, to
// a real API server. Its tests have the build tags e2e and slow, and need SLIPWAY_PEERS.
package realcharts
