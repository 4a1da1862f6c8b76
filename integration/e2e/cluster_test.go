//go:build e2e && linux

package e2e

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// A fleet is the example cluster, booted.
type fleet struct {
	*cluster.Cluster
	controlPlane, bastion cluster.Member
	workers               []cluster.Member
}

// TestCluster boots examples/lab.yaml once. Its subtests share the cluster, and
// each can also run alone.
func TestCluster(t *testing.T) {
	machineIsUnchanged := watchMachine(t)
	f := bootFleet(t, startLab(t), labExample(t))
	f.run(t, []subtest{
		{"nodes are Ready with their labels", f.testNodes},
		{"pods reach pods, Services and the API", f.testTraffic},
		{"kubectl logs and exec work", f.testLogsAndExec},
		{"SSH through the bastion takes only the key", f.testSSH},
		{"the bastion has no runtime and no credential", f.testBastionIsBare},
		{"a second run of nodeup changes nothing", f.testSecondRun},
		{"unenrolled and revoked hosts are refused", f.testStrangers},
		{"a host can't claim another's name or group", f.testImpostors},
		{"workers have no CA key and no store", f.testWorkersHoldNoSecrets},
		{"a worker comes back from a reboot", func(t *testing.T) { f.testReboot(t, f.workers[0]) }},
		{"the control plane comes back from a reboot", func(t *testing.T) { f.testReboot(t, f.controlPlane) }},
		{"the real programs accept what nodeup writes", f.testProgramsAccept},
		{"a dry run only reads and foretells the real run", f.testDryRun},
		{"a stuck host takes corrected user data", f.testCorrectedUserData},
		{"the machine's kernel settings are unchanged", machineIsUnchanged},
	})
	t.Run("down leaves nothing", f.testDown)
}

type subtest struct {
	name string
	test func(*testing.T)
}

func (f *fleet) run(t *testing.T, subtests []subtest) {
	reported := false
	for _, tc := range subtests {
		// The first failure's report is long, and usually explains the later ones.
		if !t.Run(tc.name, tc.test) && !reported {
			reported = true
			t.Log(f.Report(t.Context()))
		}
	}
}

func labExample(t *testing.T) string { return filepath.Join(testenv.Root(t), "examples", "lab.yaml") }

// bootFleet boots labExample, or a file that has the same hosts.
func bootFleet(t *testing.T, l *lab.Lab, file string) *fleet {
	binaries := filepath.Join(testenv.Root(t), "bin")
	check(t, cluster.CheckBinaries(binaries))
	manifest, err := cluster.ReadManifest(file)
	check(t, err)
	c, err := cluster.Emit(t.Context(), l, manifest, binaries)
	check(t, err)
	controlPlanes, workers, bastions := c.With(cluster.ControlPlane), c.With(cluster.Worker), c.With(cluster.Bastion)
	if len(controlPlanes) != 1 || len(workers) != 2 || len(bastions) != 1 || workers[0].Group == workers[1].Group {
		t.Fatalf("the example should have a control plane, two workers in two groups and a bastion: %v", c.Members)
	}
	check(t, c.Boot(patiently(t), c.Members...))
	if err := c.WaitReady(patiently(t), os.Stderr); err != nil {
		t.Fatalf("%v\n%s", err, c.Report(t.Context()))
	}
	return &fleet{Cluster: c, controlPlane: controlPlanes[0], workers: workers, bastion: bastions[0]}
}

func (f *fleet) host(t *testing.T, m cluster.Member) *host.Host {
	t.Helper()
	h, err := f.Lab.Host(m.Name)
	check(t, err)
	return h
}

func (f *fleet) testNodes(t *testing.T) {
	members := f.With(cluster.ControlPlane, cluster.Worker)
	for _, m := range members {
		want := map[string]string{"kops.k8s.io/instancegroup": m.Group}
		if m.Role == cluster.ControlPlane {
			want["node-role.kubernetes.io/control-plane"] = ""
		} else if len(m.Labels) == 0 {
			t.Errorf("the example gives group %s no nodeLabels to check", m.Group)
		}
		maps.Copy(want, m.Labels)
		eventually(t, m.Name+" is Ready", func(ctx context.Context) error { return f.NodeReady(ctx, m) })
		eventually(t, m.Name+" has its labels", func(ctx context.Context) error {
			var node corev1.Node
			if err := f.Get(ctx, &node, "node", m.Name); err != nil {
				return err
			}
			return hasLabels(node.Labels, want)
		})
	}
	var nodes corev1.NodeList
	check(t, f.Get(t.Context(), &nodes, "nodes"))
	if len(nodes.Items) != len(members) {
		t.Errorf("there are %d nodes, want %d", len(nodes.Items), len(members))
	}
}

func hasLabels(got, want map[string]string) error {
	for key, value := range want {
		if have, ok := got[key]; !ok || have != value {
			return fmt.Errorf("no %s=%s in %v", key, value, got)
		}
	}
	return nil
}

// testDown ends the lab the way that make down does.
func (f *fleet) testDown(t *testing.T) {
	requireTraces(t, f.Lab)
	_, err := host.Output(exec.CommandContext(patiently(t), filepath.Join(f.Binaries, "lab"), "--name", f.Lab.Name, "down"))
	check(t, err)
	if left := traces(t, f.Lab); len(left) > 0 {
		t.Errorf("still there:\n%s", strings.Join(left, "\n"))
	}
}
