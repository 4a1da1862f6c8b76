package offline

import (
	"io"
	"testing"

	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/nodeup"
)

// BenchmarkSettledControlPlane is the run that every reboot makes, without systemd and the kernel.
func BenchmarkSettledControlPlane(b *testing.B) {
	m := newSite(b).emit(nil).machine("brain", "cp1")
	m.nodeup().succeeds()
	args := []string{"--root", m.root, "--conf", m.path("out", "brain.userdata"), "--arch", "amd64"}
	for b.Loop() {
		if code := nodeup.Main(b.Context(), args, cli.Streams{Out: io.Discard, Err: io.Discard}); code != 0 {
			b.Fatalf("exit code %d", code)
		}
	}
}
