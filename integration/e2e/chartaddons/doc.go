// Package chartaddons follows a chart from its repository, through slipway and
// channels, into a real API server. Its tests have the build tag e2e.
package chartaddons
