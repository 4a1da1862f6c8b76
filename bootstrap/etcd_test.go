package bootstrap_test

import (
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
)

// manager returns the container of a group's nth etcd-manager pod.
func (s *site) manager(group string, n int) corev1.Container {
	_, key, _ := strings.Cut(s.config(group).EtcdManifests[n], "/"+clusterName+"/")
	var pod corev1.Pod
	if err := yaml.UnmarshalStrict([]byte(s.read("state/"+clusterName+"/"+key)), &pod); err != nil {
		s.t.Fatal(err)
	}
	return pod.Spec.Containers[0]
}

func hasArgs(t *testing.T, container corev1.Container, args ...string) {
	t.Helper()
	for _, arg := range args {
		if !slices.Contains(container.Args, arg) {
			t.Errorf("no %s in %q", arg, container.Args)
		}
	}
}

func TestEtcdManagerOnMetal(t *testing.T) {
	const first = "  - {host: cp1, group: brain, address: 192.0.2.11}\n"
	managed := edit(t, metal, inSlipway, "  etcd: etcd-manager\n  assets: {images: {etcd-manager: 'r.test/manager:1'}}\n",
		first, "  - {host: cp2, group: brain, address: 192.0.2.12}\n"+first+"  - {host: cp3, group: brain, address: 192.0.2.13}\n")
	s := keyedSite(t)
	s.emit(managed).ok("listens on its host's lowest address")

	const id = clusterName + "--main--cp"
	manager := s.manager("brain", 0)
	equal(t, "image", manager.Image, "r.test/manager:1")
	hasArgs(t, manager, "--volume-provider=external", "--volume-tag="+clusterName+"--main--",
		"--backup-store=file:///rootfs/var/lib/etcd-backups/main",
		`--static-config={"etcdVersion":"3.6.12","nodes":[{"id":"`+id+`1","ip":["192.0.2.11"]},`+
			`{"id":"`+id+`2","ip":["192.0.2.12"]},{"id":"`+id+`3","ip":["192.0.2.13"]}]}`)
	var disks []api.EtcdDisk
	for _, n := range []string{"1", "2", "3"} {
		disks = append(disks, api.EtcdDisk{
			Host: "cp" + n, Cluster: api.EtcdMain, DataDir: "/mnt/disks/" + id + n + "/mnt",
			BackupDir: "/var/lib/etcd-backups/main", Founder: n == "1",
		})
	}
	equal(t, "disks", s.config("brain").Slipway.EtcdDisks, disks)

	s.untouched(func() {
		s.emit(edit(t, managed, "etcd: etcd-manager", "etcd: plain")).refused("spec.etcd: can't change to plain")
		s.emit(edit(t, managed, "cp3", "cp0")).refused("can't change its members")
	})
	plain := keyedSite(t)
	plain.emit(metal).ok()
	plain.emit(edit(t, metal, inSlipway, "  etcd: etcd-manager\n")).refused("spec.etcd: can't change to etcd-manager")
}

func TestEtcdManagerSettings(t *testing.T) {
	s := keyedSite(t)
	s.emit(edit(t, add(t, aws, inCluster, "egressProxy: {httpProxy: {host: proxy.test}}", inCluster, "assets: {containerProxy: p.test}"),
		"  - name: main\n", `  - name: main
    backups: {backupStore: "s3://vault/main/"}
    manager: {logLevel: 2, backupInterval: 1h, listenMetricsURLs: ["http://localhost:8081"], env: [{name: ETCD_QUOTA, value: "9"}]}
`)).ok("copy the store's backups/etcd/main/control/etcd-cluster-spec to s3://vault/main/control/etcd-cluster-spec")

	manager := s.manager("brain", 0)
	hasArgs(t, manager, "--v=2", "--backup-interval=1h0m0s", "--backup-store=s3://vault/main")
	contains(t, manager.Image, "p.test/etcd-manager/", true)
	env := map[string]string{}
	for _, variable := range manager.Env {
		env[variable.Name] = variable.Value
	}
	holds(t, "environment", env, `{https_proxy: "http://proxy.test", ETCD_LISTEN_METRICS_URLS: "http://localhost:8081", ETCD_QUOTA: "9"}`)
	contains(t, s.read("state/"+clusterName+"/backups/etcd/main/control/etcd-cluster-spec"), `"memberCount": 1`, true)
}

func TestCiliumsOwnEtcd(t *testing.T) {
	s := keyedSite(t)
	s.emit(edit(t, add(t, aws, inCluster, "networking: {cilium: {etcdManaged: true}}"),
		"  etcdClusters:\n", "  etcdClusters:\n  - {name: cilium, etcdMembers: [{name: a, instanceGroup: brain}]}\n")).ok()
	hasArgs(t, s.manager("brain", 0), "--client-urls=https://api.internal."+clusterName+":4003")
	worker := s.config("web")
	equal(t, "uses it", worker.UseCiliumEtcd, true)
	equal(t, "CAs", worker.CAs, map[api.Keyset]string{"etcd-clients-ca-cilium": string(sharedKeysets()["etcd-clients-ca-cilium"].Bundle())})
}
