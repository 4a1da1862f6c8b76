//go:build e2e && slow && linux

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// workspace is a folder that slipway terraform writes and OpenTofu applies.
type workspace struct {
	cloud *localaws.Cloud
	tofu  *localaws.Tofu
	dir   string
}

func newWorkspace(t *testing.T, cloud *localaws.Cloud) *workspace {
	dir := t.TempDir()
	return &workspace{cloud: cloud, tofu: cloud.Tofu(t, dir), dir: dir}
}

func (w *workspace) run(t *testing.T, program, stdin string, args ...string) string {
	t.Helper()
	cmd := w.cloud.Command(t.Context(), filepath.Join(testenv.Root(t), "bin", program), args...)
	cmd.Stdin = strings.NewReader(stdin)
	return localaws.Run(t, cmd)
}

func (w *workspace) write(t *testing.T, manifests string, args ...string) {
	t.Helper()
	w.run(t, "slipway", manifests, append([]string{"terraform", "--offline", "-f", "-", "--out", w.dir,
		"--ssh-public-key", filepath.Join(testenv.Root(t), "examples", "demo.pub")}, args...)...)
}

// change runs apply or destroy.
func (w *workspace) change(t *testing.T, verb string, args ...string) {
	t.Helper()
	out := w.tofu.Run(t, append([]string{verb, "-auto-approve", "-parallelism=30"}, args...)...)
	t.Log(strings.SplitN(out[strings.LastIndex(out, "complete! ")+len("complete! "):], "\n", 2)[0])
}

// plan returns what a plan would do: "ADDRESS ARGUMENT" for an update in place, and else "ADDRESS ACTIONS".
func (w *workspace) plan(t *testing.T) []string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "plan")
	w.tofu.Run(t, "plan", "-parallelism=30", "-out", file)
	var plan struct {
		Resources []struct {
			Address string
			Change  struct {
				Actions       []string
				Before, After map[string]json.RawMessage
			}
		} `json:"resource_changes"`
	}
	check(t, json.Unmarshal([]byte(w.tofu.Run(t, "show", "-json", file)), &plan))
	if len(plan.Resources) == 0 {
		t.Fatal("the plan has no resources")
	}
	var changes []string
	for _, r := range plan.Resources {
		switch actions := strings.Join(r.Change.Actions, ","); actions {
		case "no-op":
		case "update":
			for name, before := range r.Change.Before {
				if !bytes.Equal(before, r.Change.After[name]) {
					changes = append(changes, r.Address+" "+name)
				}
			}
		default:
			changes = append(changes, r.Address+" "+actions)
		}
	}
	slices.Sort(changes)
	return changes
}

func readText(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(data)
}
