//go:build e2e && linux

package e2e

import (
	"bytes"
	"context"
	_ "embed" // the manifest
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

//go:embed testdata/aws.yaml
var awsManifest []byte

// What testdata/aws.yaml says.
const (
	awsCluster      = "aws.example.com"
	awsZone         = "example.com"
	awsBucket       = "lab-state"
	awsRegion       = "eu-west-1"
	awsMetadataPort = 5001
)

// An awsGroup is an instance group, and the autoscaling group that stands for it.
type awsGroup struct {
	name, scalingName string
	role              cluster.Role
	labels            map[string]string
}

var (
	awsControlPlane = awsGroup{"control-plane", "control-plane.masters." + awsCluster, cluster.ControlPlane, nil}
	awsBastion      = awsGroup{"bastion", "bastion." + awsCluster, cluster.Bastion, nil}
	awsWeb          = awsGroup{"web", "web." + awsCluster, cluster.Worker, map[string]string{"example.com/tier": "web"}}
	awsBatch        = awsGroup{"batch", "batch." + awsCluster, cluster.Worker, map[string]string{"example.com/tier": "batch"}}
)

func (g awsGroup) member(i localaws.Instance) cluster.Member {
	return cluster.Member{Name: i.ID, Group: g.name, Role: g.role, Address: i.Address, Labels: g.labels}
}

// An awsFleet is a fleet whose hosts are the instances that moto has launched.
type awsFleet struct {
	*fleet
	cloud     *localaws.Cloud
	metadata  *localaws.Metadata
	tofu      *localaws.Tofu
	traffic   *network.Watch
	zone      string                       // the hosted zone's id
	instances map[string]localaws.Instance // by id
}

// newAWSFleet starts a lab and its AWS, with no cluster yet.
func newAWSFleet(t *testing.T) *awsFleet {
	binaries := filepath.Join(testenv.Root(t), "bin")
	check(t, cluster.CheckBinaries(binaries))
	l := startLab(t)
	cloud := localaws.StartOn(t, l.Network, network.Gateway)
	cloud.Region = awsRegion
	cloud.CreateBucket(t, awsBucket)
	c := &cluster.Cluster{Lab: l, Name: awsCluster, Binaries: binaries, State: "s3://" + awsBucket, Env: cloud.Env()}
	check(t, c.MakeSSHKey())
	traffic, err := l.Network.Watch()
	check(t, err)
	t.Cleanup(func() { check(t, traffic.Close()) })
	return &awsFleet{
		fleet: &fleet{Cluster: c}, cloud: cloud, traffic: traffic, zone: cloud.CreateZone(t, awsZone, ""),
		metadata:  cloud.ServeMetadata(t, netip.AddrPortFrom(network.Gateway, awsMetadataPort)),
		instances: map[string]localaws.Instance{},
	}
}

func bootAWSFleet(t *testing.T) *awsFleet {
	f := newAWSFleet(t)
	f.apply(t, awsManifest)

	for _, g := range []awsGroup{awsControlPlane, awsBastion, awsWeb, awsBatch} {
		m := f.newInstance(t, g)
		f.Members = append(f.Members, m)
		f.boot(t, m, f.cloud.UserData(t, g.scalingName), localaws.InService)
	}
	f.controlPlane, f.bastion, f.workers = f.Members[0], f.Members[1], f.With(cluster.Worker)
	f.Server = "https://" + f.controlPlane.Address.String()
	kubeconfig, err := f.Kubeconfig(t.Context())
	check(t, err)
	f.cloud.RunController(t, kubeconfig)
	if err := f.WaitReady(patiently(t), os.Stderr); err != nil {
		t.Fatalf("%v\n%s", err, f.Report(t.Context()))
	}
	return f
}

// apply does what an operator does with a manifest, and leaves authentication on.
func (f *awsFleet) apply(t *testing.T, manifest []byte) {
	t.Helper()
	patched, err := cluster.ForLab(bytes.ReplaceAll(manifest, []byte("IMAGE"), []byte(f.cloud.Image(t))), f.Lab.Ingredients)
	check(t, err)
	file, out := filepath.Join(f.Lab.Dir, "cluster.yaml"), filepath.Join(f.Lab.Dir, "terraform")
	check(t, os.WriteFile(file, patched, 0o600))
	f.cloud.Authenticate(t, true)
	localaws.Run(t, f.cloud.Command(patiently(t), filepath.Join(f.Binaries, "slipway"),
		"terraform", "--offline", "-f", file, "--state", f.State, "--out", out, "--ssh-public-key", f.SSHKey()+".pub"))
	if f.tofu == nil {
		f.tofu = f.cloud.Tofu(t, out)
		f.tofu.Run(t, "init")
	}
	f.tofu.Run(t, "apply", "-auto-approve", "-parallelism=30")
}

// newInstance returns an instance of a group that no caller has had, and grows the group if need be.
func (f *awsFleet) newInstance(t *testing.T, g awsGroup) cluster.Member {
	t.Helper()
	isNew := func(i localaws.Instance) bool { return f.instances[i.ID].ID == "" }
	launched := f.cloud.GroupInstances(t, g.scalingName)
	if len(launched) > 0 && !slices.ContainsFunc(launched, isNew) {
		f.cloud.Resize(t, g.scalingName, len(launched)+1)
		launched = f.cloud.GroupInstances(t, g.scalingName)
	}
	at := slices.IndexFunc(launched, isNew)
	if at < 0 {
		t.Fatalf("%s has launched only %v", g.scalingName, launched)
	}
	f.instances[launched[at].ID] = launched[at]
	return g.member(launched[at])
}

func (f *awsFleet) boot(t *testing.T, m cluster.Member, userData []byte, state localaws.LifecycleState) {
	t.Helper()
	f.metadata.Set(t, f.instances[m.Name], state)
	_, err := f.Lab.Boot(patiently(t), host.Spec{Name: m.Name, Address: m.Address, UserData: userData, EC2: true})
	check(t, err)
}

// admit waits until workers that were booted later are among the cluster's nodes.
func (f *awsFleet) admit(t *testing.T, workers ...cluster.Member) {
	t.Helper()
	f.Members = append(f.Members, workers...)
	check(t, f.WaitReady(patiently(t), t.Output()))
	f.testNodes(t)
}

func (f *awsFleet) waitConfigured(t *testing.T, m cluster.Member) {
	t.Helper()
	eventually(t, m.Name+" is set up", func(ctx context.Context) error { return f.Configured(ctx, m) })
}
