package describe

import (
	"net/netip"
	"slices"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
)

func TestTheProxyIsUsedByAllAndBypassedForTheCluster(t *testing.T) {
	f := newFixture(t, "Networking: {egressProxy: {httpProxy: {host: proxy.example.com, port: 3128}}}").as(api.RoleControlPlane)
	d := f.describe()
	for _, name := range []string{containerdEnvFile, kubeletEnvFile, manifestsDir + "/kube-apiserver.manifest", manifestsDir + "/kube-scheduler.manifest"} {
		contains(t, d.text(name), "http://proxy.example.com:3128", "NO_PROXY", "100.64.0.0/13", "100.96.0.0/11", "169.254.169.254", "api.internal.test.example.com")
		same(t, d.file(name).Mode, 0o644)
	}
	contains(t, d.text("/lib/systemd/system/containerd.service"), "EnvironmentFile=-/etc/environment\nEnvironmentFile="+containerdEnvFile)

	f.Nodeup.Networking.EgressProxy.HTTPProxy.Host = "user:hunter2@proxy.example.com"
	d = f.describe()
	same(t, d.file(containerdEnvFile).Mode|d.file(manifestsDir+"/kube-apiserver.manifest").Mode, 0o600)
}

func TestTheDistroLeavesThePodsInterfacesAndRoutesAlone(t *testing.T) {
	const foreign, secondary = "/usr/lib/systemd/networkd.conf.d/40-disable-manage-foreign-routes.conf", "/etc/systemd/network/75-eni-secondary.network"
	for _, release := range []string{"ubuntu 22.04", "ubuntu 26.04", "debian 12", "amzn 2023"} {
		for _, plugin := range []string{"amazonVPC: {}", "cilium: {ipam: eni}"} {
			for _, primary := range []string{"ens5", "ens34", "enp39s0"} {
				f := newFixture(t, "Networking: {"+plugin+"}").on(release)
				f.facts.Interface = primary
				d := f.describe()
				contains(t, d.text(foreign), "[Network]\nManageForeignRoutes=no\nManageForeignRoutingPolicyRules=no\n")
				contains(t, d.text(secondary), "Driver=ena\nProperty=!INTERFACE="+primary+"\n", "Unmanaged=yes")
				contains(t, d.text("/etc/cloud/cloud.cfg.d/99-disable-network-hotplug.cfg"), "when:\n    - boot-new-instance\n")
				contains(t, d.text(kubeletEnvFile), "--node-ip=192.0.2.7")
				networkd, before := d.unit("systemd-networkd.service")
				if _, kubelet := d.unit("kubelet.service"); before > kubelet || !slices.Contains(networkd.Watches, foreign) {
					t.Errorf("on %s the settings aren't in force before kubelet: %v", release, d.Units)
				}
			}
		}
	}
	same(t, newFixture(t).describe().has(foreign), false)

	f := newFixture(t, "Networking: {amazonVPC: {}}")
	same(t, f.on("rhel 9.6").describe().has("/etc/systemd/system/nm-cloud-setup.timer"), true)
	same(t, f.on("debian 11").describe().has("/etc/udev/rules.d/75-cloud-ifupdown.rules"), true)
	// With no name to spare, every interface would be unmanaged.
	f.facts.Interface = ""
	f.on("debian 12").refuses("first interface")
}

func TestEachPluginGetsWhatItNeeds(t *testing.T) {
	const sysctls = "/etc/sysctl.d/99-k8s-general.conf"
	cilium := newFixture(t, "{UseCiliumEtcd: true, Networking: {cilium: {}}}").describe()
	contains(t, cilium.text(sysctls), "lxc*.rp_filter = 0")
	contains(t, cilium.text("/lib/systemd/system/run-cilium-cgroupv2.mount"), "Type=cgroup2")
	bpf, _ := cilium.unit("sys-fs-bpf.mount")
	same(t, bpf.Watches, nil)
	same(t, cilium.file("/etc/kubernetes/pki/cilium/etcd-client-cilium.key").Scope, host.Secret)

	same(t, slices.Contains(newFixture(t, "Networking: {calico: {}}").describe().Packages, "wireguard"), true)
	same(t, newFixture(t, "Networking: {kubeRouter: {}}").describe().has("/var/lib/kube-router/kubeconfig"), true)
	contains(t, newFixture(t, "Networking: {kindnet: {}}").describe().text("/etc/modules-load.d/slipway.conf"), "nfnetlink_queue")

	ipv6 := newFixture(t, `{UsesKubenet: true, Networking: {nonMasqueradeCIDR: "::/0"}}`).describe()
	contains(t, ipv6.text(sysctls)+ipv6.text(kubeletEnvFile)+ipv6.text(cniTemplateFile), "ipv6.conf.all.forwarding = 1", "--node-ip=::", `"::/0"`)
	same(t, ipv6.has("/opt/kops/bin/cni-iptables-setup"), false)

	nftables := newFixture(t).on("rocky 10.1").describe()
	contains(t, nftables.text(manifestsDir+"/kube-proxy.manifest"), "--proxy-mode=nftables")
	same(t, nftables.has("/etc/systemd/system/firewalld.service"), true)
}

func TestKopsHostsFindTheAPI(t *testing.T) {
	addresses := []netip.Addr{netip.MustParseAddr("192.0.2.1")}
	f := newFixture(t)
	same(t, f.describe().has("/etc/hosts"), false)
	f.Boot.APIServerIPs, f.Nodeup.UsesLegacyGossip = addresses, true
	d := f.describe()
	same[host.Content](t, d.file("/etc/hosts").Content,
		host.HostsBlock{Names: []string{"api.internal.test.example.com", "kops-controller.internal.test.example.com"}, Addresses: addresses})
	same(t, d.has(protokubeBinary), false)

	d = newFixture(t, `{usesLegacyGossip: true, GossipConfig: {secret: s, secondary: {protocol: ""}}}`).describe()
	contains(t, d.text(protokubeEnvFile), `"--cloud=aws --containerized=false --gossip-protocol-secondary= --gossip-secret=s --gossip=true --v=4"`)
	same(t, d.file(protokubeEnvFile).Mode, 0o600)
}
