//go:build e2e && slow && linux

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// TestSlowOwnAddons has protokube look after a channel and a manifest of
// spec.addons, on a control plane that no pod network makes Ready.
func TestSlowOwnAddons(t *testing.T) {
	example, err := os.ReadFile(labExample(t))
	check(t, err)
	file := filepath.Join(t.TempDir(), "cluster.yaml")
	check(t, os.WriteFile(file, bytes.Replace(example, []byte("    kubenet: {}\n"), []byte(`    cni: {}
  addons:
  - manifest: file:///srv/slipway/lab.example.com/own-channel.yaml
  - manifest: file:///srv/slipway/lab.example.com/own-plain.yaml
`), 1), 0o600))
	manifest, err := cluster.ReadManifest(file)
	check(t, err)
	c, err := cluster.Emit(t.Context(), startLab(t), manifest, filepath.Join(testenv.Root(t), "bin"))
	check(t, err)
	write := func(name, content string) {
		check(t, os.WriteFile(filepath.Join(c.Store(), name), []byte(content), 0o600))
	}
	configMap := func(name string) string {
		return "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + ", labels: {own: addon}}}\n"
	}
	has := func(what, want string, args ...string) {
		t.Helper()
		eventually(t, what, func(ctx context.Context) error {
			got, err := c.Kubectl(ctx, append([]string{"get", "--output=jsonpath={.items[*].metadata.name}"}, args...)...)
			if err == nil && got != want {
				return fmt.Errorf("got %q, want %q", got, want)
			}
			return err
		})
	}
	own := []string{"configmaps", "--selector=own=addon"}

	write("own-plain.yaml", configMap("drifts")+configMap("goes"))
	check(t, c.Boot(patiently(t), c.With(cluster.ControlPlane)...))
	has("the manifest is applied, though the channel is missing", "drifts goes", own...)
	has("the built-in addons are", "kube-dns", "services", "--namespace=kube-system")

	write("own-addon.yaml", configMap("late"))
	write("own-channel.yaml", "kind: Addons\nspec: {addons: [{name: own, manifest: own-addon.yaml}]}")
	has("the channel is applied", "drifts goes late", own...)

	_, err = c.Kubectl(t.Context(), "delete", "configmap", "drifts")
	check(t, err)
	write("own-channel.yaml", "kind: Addons\nspec: {addons: []}")
	has("drift is repaired, and the addon that left is pruned", "drifts goes", own...)
	write("own-plain.yaml", configMap("drifts"))
	has("the object that left is pruned", "drifts", own...)
}
