//go:build e2e && slow && linux

package e2e

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	los "github.com/slipway-k8s/slipway/integration/internal/localopenstack"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

const novaFleetSettings = `---
apiVersion: slipway/v1
kind: Slipway
metadata: {name: cluster}
spec:
  etcd: plain
  openstack: {metadataEndpoint: "METADATA"}
` + testenv.NoOpenStackCharts

var labMetadata = "http://" + los.MetadataAddress.String()

// A novaFleet is a fleet whose hosts stand in for the servers that Nova holds.
type novaFleet struct {
	*fleet
	tenant   *los.Tenant
	metadata *los.Metadata
	traffic  *network.Watch
	manifest string
}

// rewrite replaces text, given in pairs, each of which must be there once.
func rewrite(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if n := strings.Count(text, pair[0]); n != 1 {
			t.Fatalf("the manifest has %q %d times", pair[0], n)
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

// bootNovaFleet applies the reference case openstack-bastion, moved to the lab's network.
func bootNovaFleet(t *testing.T) *novaFleet {
	reference, err := os.ReadFile(filepath.Join(testenv.Shared(t), "reference", "openstack-bastion", "cluster.yaml"))
	check(t, err)
	binaries := filepath.Join(testenv.Root(t), "bin")
	check(t, cluster.CheckBinaries(binaries))
	l := startLab(t)
	tenant := los.NewTenantOn(t, l.Network)
	traffic, err := l.Network.Watch()
	check(t, err)
	t.Cleanup(func() { check(t, traffic.Close()) })
	f := &novaFleet{
		fleet:  &fleet{Cluster: &cluster.Cluster{Lab: l, Name: "cluster", Binaries: binaries, State: "swift://state", Env: tenant.Env()}},
		tenant: tenant, metadata: tenant.ServeMetadata(t), traffic: traffic,
		manifest: rewrite(t, string(reference)+novaFleetSettings, "METADATA", labMetadata, "cni: {}", "kubenet: {}",
			"10.20.0.0/16", network.Subnet.String(), "10.20.32.0/19", "10.77.0.0/25", "10.20.64.0/19", "10.77.0.128/25"),
	}
	check(t, f.Stage(nil))
	f.apply(t)

	f.controlPlane, f.bastion = f.boot(t, "master-1-cluster"), f.boot(t, "bastion-1-cluster")
	f.workers = []cluster.Member{f.boot(t, "node-1-cluster")}
	f.Members = []cluster.Member{f.controlPlane, f.bastion, f.workers[0]}
	f.Server = "https://" + f.controlPlane.Address.String()
	kubeconfig, err := f.Kubeconfig(t.Context())
	check(t, err)
	tenant.RunController(t, kubeconfig)
	if err := f.WaitReady(patiently(t), os.Stderr); err != nil {
		t.Fatalf("%v\n%s", err, f.Report(t.Context()))
	}
	return f
}

func (f *novaFleet) apply(t *testing.T, flags ...string) {
	t.Helper()
	patched, err := cluster.ForLab([]byte(f.manifest), f.Lab.Ingredients)
	check(t, err)
	file := filepath.Join(f.Lab.Dir, "cluster.yaml")
	check(t, os.WriteFile(file, patched, 0o600))
	_, err = host.Output(f.tenant.Command(t.Context(), filepath.Join(f.Binaries, "slipway"), append([]string{
		"apply", "--yes", "-f", file, "--state", f.State, "--ssh-public-key", f.SSHKey() + ".pub", "--host-credentials", f.tenant.CredentialFile,
	}, flags...)...))
	check(t, err)
}

func (f *novaFleet) server(t *testing.T, name string) los.Server {
	t.Helper()
	s, err := f.tenant.ServerNamed(t.Context(), name)
	check(t, err)
	return s
}

// boot gives a server a host with a blank disk, and the address and user data that Nova holds.
func (f *novaFleet) boot(t *testing.T, name string) cluster.Member {
	t.Helper()
	s := f.server(t, name)
	m := cluster.Member{Name: s.Name, Group: s.Metadata[api.NovaGroupKey], Role: cluster.Role(s.Metadata[api.NovaRoleKey]), Address: s.FixedAddress()}
	if m.Role == cluster.Worker {
		m.Labels = map[string]string{"node-role.kubernetes.io/node": ""}
	}
	check(t, os.WriteFile(f.UserData(m), s.UserData, 0o600))
	if boot := f.userData(t, m).BootConfig; !strings.Contains(string(boot), labMetadata) {
		t.Fatalf("%s would try the usual metadata address:\n%s", name, boot)
	}
	f.metadata.Plug(m.Address, s)
	_, err := f.Lab.Boot(patiently(t), host.Spec{Name: m.Name, Address: m.Address, UserData: s.UserData})
	check(t, err)
	return m
}

// growToTwoWorkers does nothing the second time.
func (f *novaFleet) growToTwoWorkers(t *testing.T) {
	t.Helper()
	if len(f.workers) > 1 {
		return
	}
	const group = "role: Node\n  image: image\n  machineType: blc.1-2\n  minSize: 1\n  maxSize: 1\n"
	f.manifest = rewrite(t, f.manifest, group, strings.ReplaceAll(group, "Size: 1", "Size: 2"))
	f.apply(t)
	f.workers = append(f.workers, f.boot(t, "node-2-cluster"))
	f.Members = append(f.Members, f.workers[1])
	check(t, f.WaitReady(patiently(t), t.Output()))
}

// powerOff removes a server's host, and leaves the server.
func (f *novaFleet) powerOff(t *testing.T, m cluster.Member) {
	t.Helper()
	check(t, f.Lab.Remove(context.WithoutCancel(t.Context()), m.Name))
}
