//go:build e2e && linux

package e2e

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/internal/join"
)

// testCorrectedUserData follows the manual for a host whose nodeup is retrying with a key that will never work.
func (f *fleet) testCorrectedUserData(t *testing.T) {
	m := cluster.Member{Name: "late-1", Group: f.workers[0].Group, Role: cluster.Worker, Address: netip.MustParseAddr("10.77.0.211")}
	check(t, f.Enroll(t.Context(), m))
	corrected := f.UserData(m) + ".new"
	_, err := f.Slipway(t.Context(), "enroll", "--replace", "--group", m.Group, "--host", m.Name, "--out", corrected)
	check(t, err)
	check(t, f.Boot(patiently(t), m))
	t.Cleanup(func() { check(t, f.Lab.Remove(context.Background(), m.Name)) })
	h := f.host(t, m)
	eventually(t, "the host is refused", func(ctx context.Context) error {
		journal, err := h.Exec(ctx, "journalctl", "--unit", cluster.NodeupUnit)
		if err == nil && !strings.Contains(journal, string(join.WrongKey)) {
			return fmt.Errorf("its journal has no %q", join.WrongKey)
		}
		return err
	})

	copyIn(t, h, corrected, "/root/user-data")
	sh(t, h, "sh /root/user-data")
	eventually(t, "the host joins", func(ctx context.Context) error { return f.NodeReady(ctx, m) })
}
