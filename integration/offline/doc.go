// Package offline tests the programs together without a lab: slipway emits, and
// nodeup acts on a directory that stands for a host. It needs no root.
package offline
