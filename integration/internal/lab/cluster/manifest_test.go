//go:build linux

package cluster

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
)

const sample = `# a comment, then an empty document
---
---
kind: Cluster
metadata: {name: c.example.com}
spec:
  cloudProvider: metal
  kubernetesVersion: ` + ingredients.KubernetesVersion + `
  configBase: file:///srv/c.example.com
  kubelet: &kubelet {maxPods: 50, failSwapOn: true}
  untouched: *kubelet
  kubeProxy:
  <<: {containerd: {logLevel: debug}}
---
kind: Slipway
spec:
  controlPlanes: [{host: cp1, group: masters, address: 10.77.0.22}]
---
{"kind": "InstanceGroup", "metadata": {"name": "masters"}, "spec": {"role": "Master", "minSize": 1}}
---
kind: InstanceGroup
metadata: {name: web}
spec: {role: Node, minSize: 2, nodeLabels: {tier: web}}
---
kind: InstanceGroup
metadata: {name: spare}
spec: {role: Node, minSize: 0}
`

func parsed(t *testing.T) *Manifest {
	t.Helper()
	m := new(Manifest)
	if err := m.parse([]byte(sample)); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestPlan(t *testing.T) {
	var got []string
	for _, m := range parsed(t).Members {
		got = append(got, fmt.Sprintln(m.Name, m.Group, m.Role, m.Address, m.Labels))
	}
	want := []string{
		"cp1 masters ControlPlane 10.77.0.22 map[]\n",
		"web-1 web Node 10.77.0.21 map[tier:web]\n",
		"web-2 web Node 10.77.0.23 map[tier:web]\n",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("members (-want +got):\n%s", diff)
	}
}

func TestManifestsThatTheLabCannotBoot(t *testing.T) {
	for _, tc := range []struct{ from, to, want string }{
		{"metal", "aws", "cloudProvider: metal"},
		{ingredients.KubernetesVersion, "1.31.0", "kubernetesVersion"},
		{"file://", "s3://", "file://"},
		{"kind: Slipway", "kind: Other", "controlPlanes"},
		{"10.77.0.22", "10.78.0.22", "not a host address"},
		{"10.77.0.22", "10.77.0.1", "not a host address"},
		{"10.77.0.22", "10.77.0.255", "not a host address"},
		{"host: cp1", "host: web-2", "two hosts"},
		{"host: cp1", "host: ../cp1", "not a host name"},
		{"minSize: 2", "minSize: 300", "no room"},
		{"maxPods: 50", "loop: *kubelet", "contains itself"},
	} {
		err := new(Manifest).parse([]byte(strings.Replace(sample, tc.from, tc.to, 1)))
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("with %q: got %v, want %q", tc.to, err, tc.want)
		}
	}
}

func TestPatchKeepsTheUsersSettings(t *testing.T) {
	set := ingredients.Set{Assets: t.TempDir()}
	for _, asset := range ingredients.Assets() {
		if err := os.WriteFile(filepath.Join(set.Assets, asset.File), []byte(asset.Name), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	patched, err := parsed(t).forLab(set)
	if err != nil {
		t.Fatal(err)
	}
	documents := strings.Split(string(patched), "---\n")
	var cluster struct{ Spec map[string]any }
	if err := yaml.Unmarshal([]byte(documents[0]), &cluster); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]any{
		"kubelet.maxPods":               50.0,
		"kubelet.failSwapOn":            false,
		"masterKubelet.failSwapOn":      false,
		"untouched.failSwapOn":          true,
		"kubeProxy.conntrackMaxPerCore": 0.0,
		"containerd.logLevel":           "debug",
		"containerd.version":            ingredients.ContainerdVersion,
	} {
		section, key, _ := strings.Cut(path, ".")
		if values, _ := cluster.Spec[section].(map[string]any); values[key] != want {
			t.Errorf("%s is %v, want %v", path, values[key], want)
		}
	}
	if hash := fmt.Sprintf("%x", sha256.Sum256([]byte("runc"))); len(documents) != 5 || !strings.Contains(documents[1], hash) {
		t.Errorf("want five documents, the second with runc's hash:\n%s", patched)
	}
}
