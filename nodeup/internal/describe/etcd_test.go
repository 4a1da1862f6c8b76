package describe

import (
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
)

func TestPlainEtcdOnACloudIsOneMemberOnLoopback(t *testing.T) {
	f := newFixture(t, `{etcdClusterNames: [main], Slipway: {version: 1, certificateLifetime: 1h, plainEtcd: {image: etcd}}}`).as(api.RoleControlPlane)
	program := api.DigestOf(nil)
	f.Nodeup.Slipway.Binaries = map[api.Arch]api.HostBinaries{api.AMD64: {Nodeup: program, Protokube: program, Channels: program}}
	peers := api.EtcdMain.PeersCA()
	f.Nodeup.CAs[peers], f.Nodeup.KeypairIDs[peers] = f.Nodeup.CAs[api.KubernetesCA], f.Nodeup.KeypairIDs[api.KubernetesCA]
	contains(t, f.describe().text("/etc/kubernetes/manifests/etcd-main.manifest"), "--name=i-1\n", "--initial-cluster=i-1=https://127.0.0.1:2380\n",
		"--listen-peer-urls=https://127.0.0.1:2380\n", "--initial-advertise-peer-urls=https://127.0.0.1:2380\n")
	f.Boot.CloudProvider = api.Metal
	f.refuses("Slipway.controlPlanes")
}
