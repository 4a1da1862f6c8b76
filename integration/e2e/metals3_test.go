//go:build e2e && slow && linux

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// TestSlowMetalOnS3 boots examples/lab.yaml from a store that the control plane
// reads over S3, with a key that can do nothing else.
func TestSlowMetalOnS3(t *testing.T) {
	root := testenv.Root(t)
	binaries, example := filepath.Join(root, "bin"), filepath.Join(root, "examples", "lab.yaml")
	check(t, cluster.CheckBinaries(binaries))
	plan, err := cluster.ReadManifest(example)
	check(t, err)
	l := startLab(t)
	cloud := localaws.StartOn(t, l.Network, network.Gateway)
	cloud.CreateBucket(t, "state")
	key := cloud.CreateUser(t, "control-plane", fmt.Sprintf(
		`{"Effect": "Allow", "Action": ["s3:GetObject", "s3:ListBucket"], "Resource": ["arn:aws:s3:::state", "arn:aws:s3:::state/%s/*"]}`, plan.Name))
	cloud.Authenticate(t, true)

	c := &cluster.Cluster{Lab: l, Name: plan.Name, Members: plan.Members, Binaries: binaries, State: "s3://state", Env: cloud.Env()}
	f := &fleet{Cluster: c, controlPlane: c.With(cluster.ControlPlane)[0], workers: c.With(cluster.Worker), bastion: c.With(cluster.Bastion)[0]}
	manifest, err := os.ReadFile(example)
	check(t, err)
	manifest, err = cluster.ForLab(bytes.Replace(manifest, []byte("file:///srv/slipway"), []byte(c.State), 1), l.Ingredients)
	check(t, err)
	check(t, c.Stage(manifest))
	check(t, c.EmitWith(t.Context()))
	keyFile := filepath.Join(t.TempDir(), "key.ini")
	check(t, os.WriteFile(keyFile, fmt.Appendf(nil,
		"[default]\naws_access_key_id = %s\naws_secret_access_key = %s\nendpoint_url = %s\n", key.AccessKeyID, key.SecretAccessKey, cloud.URL), 0o600))

	for _, m := range c.Members {
		var args []string
		if m.Role == cluster.ControlPlane {
			args = []string{"--host-credentials", keyFile}
		}
		check(t, c.Enroll(t.Context(), m, args...))
		userData, err := os.ReadFile(c.UserData(m))
		check(t, err)
		_, err = l.Boot(patiently(t), host.Spec{Name: m.Name, Address: m.Address, UserData: userData})
		check(t, err)
	}
	if err := c.WaitReady(patiently(t), os.Stderr); err != nil {
		t.Fatalf("%v\n%s", err, c.Report(t.Context()))
	}
	f.run(t, []subtest{
		{"nodes are Ready with their labels", f.testNodes},
		{"a second run of nodeup changes nothing", f.testSecondRun},
		{"the control plane comes back from a reboot", func(t *testing.T) { f.testReboot(t, f.controlPlane) }},
		{"only the control plane has a key, and only its own", func(t *testing.T) {
			hosts, operators := new(needles), new(needles)
			hosts.add("the control plane's key", []byte(key.SecretAccessKey))
			operators.add("the operator's key", []byte(cloud.Admin.SecretAccessKey))
			disk, err := f.host(t, f.controlPlane).Root()
			check(t, err)
			if len(hosts.inTree(t, disk, "/etc")) == 0 {
				t.Error("the search finds no key even on the control plane")
			}
			f.requireClean(t, f.controlPlane, operators)
			f.requireClean(t, f.workers[0], hosts)
			f.requireClean(t, f.bastion, hosts)
		}},
	})
}
