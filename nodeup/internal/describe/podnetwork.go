package describe

import (
	"encoding/json"
	"fmt"

	"github.com/coreos/go-systemd/v22/unit"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const cniTemplateFile = "/etc/containerd/config-cni.template"

// podNetwork installs the CNI plugins, and what the cluster's own plugin needs of a host.
func podNetwork(b *builder) host.Component {
	c := host.Component{Name: "pod-network"}
	if b.config.InstallCNIAssets {
		c.Archives = []host.Archive{{Name: "cni-plugins", Download: b.asset(api.AssetCNIPlugins), Dir: "/opt/cni/bin", Members: []string{"*"}}}
	}
	if !b.config.UsesKubenet {
		c.Dirs = []host.Dir{{Path: "/etc/cni/net.d", Mode: 0o755}}
	}
	switch network := b.config.Networking; {
	case b.config.UsesKubenet && !b.config.Containerd.SkipInstall:
		b.addKubenet(&c)
	case network.Cilium != nil:
		b.addCiliumMounts(&c)
	case network.KubeRouter != nil:
		if !b.joinsOutside() {
			b.addKubeconfig(&c, "kube-router", "/var/lib/kube-router/kubeconfig", pki.Request{CommonName: "system:kube-router"})
		}
		if b.facts.Distro.Has(distro.OldIProute2) {
			c.Links = append(c.Links, host.Link{Path: "/usr/share/iproute2", Target: "/etc/iproute2"})
		}
	case network.Calico != nil:
		if wanted := network.Calico.WireguardEnabled; (wanted == nil || *wanted) && !network.IPv6Only() && b.facts.Distro.Has(distro.UbuntuPackages) {
			c.Packages = []string{"wireguard"}
		}
	}
	if b.config.UseCiliumEtcd {
		const dir, name = "/etc/kubernetes/pki/cilium", "etcd-client-cilium"
		ca := api.EtcdCilium.ClientsCA()
		b.addKeyPair(&c, name, dir+"/"+name, ca, pki.Request{CommonName: "cilium", Client: true})
		c.Files = append(c.Files, rootOnly(text(dir+"/etcd-ca.crt", b.trust(ca))))
	}
	return c
}

// addCiliumMounts keeps Cilium's maps and programs alive while its agent restarts.
func (b *builder) addCiliumMounts(c *host.Component) {
	mount := func(kind, dir string) {
		name := unit.UnitNamePathEscape(dir) + ".mount"
		b.addUnitFile(c, name, syntax.Unit(
			section("Unit", "Description=Cilium's "+kind+" filesystem", "DefaultDependencies=no", "Before=local-fs.target umount.target kubelet.service"),
			section("Mount", "What="+kind, "Where="+dir, "Type="+kind),
			section("Install", "WantedBy="+multiUser),
		), multiUser+".wants")
		// It watches nothing, because a restart would drop what is in it.
		c.Units = append(c.Units, host.Unit{Name: name})
	}
	if !b.facts.BPFMounted {
		mount("bpf", "/sys/fs/bpf")
	}
	mount("cgroup2", "/run/cilium/cgroupv2")
}

// addKubenet gives pods an address and a way out. The cloud, or protokube, routes between hosts.
func (b *builder) addKubenet(c *host.Component) {
	c.Files = append(c.Files, text(cniTemplateFile, cniTemplate(b.config.Networking.IPv6Only())))
	cluster := b.config.Networking.NonMasqueradeCIDR
	if cluster.Bits() <= 0 {
		return
	}
	b.addRules(c, "cni-iptables-setup.service", "cni-iptables-setup", "Masquerade traffic from pods to the outside",
		fmt.Sprintf(masqueradeScript, iptablesFor(cluster.Addr()), cluster.Masked()))
}

// Declaring the chain empties it, so running the script again swaps the rules in one step.
const masqueradeScript = `%[1]s-restore --wait --noflush <<'RULES'
*nat
:IP-MASQ - [0:0]
-A IP-MASQ -d %[2]s -j RETURN
-A IP-MASQ -j MASQUERADE
COMMIT
RULES
set -- POSTROUTING -m addrtype ! --src-type LOCAL -m addrtype ! --dst-type LOCAL -j IP-MASQ
%[1]s --wait -t nat -C "$@" 2>/dev/null || %[1]s --wait -t nat -A "$@"
`

// cniTemplate is filled in by containerd, once the Node has its pod range.
func cniTemplate(ipv6 bool) []byte {
	routes := []map[string]string{{"dst": "0.0.0.0/0"}}
	if ipv6 {
		routes = append(routes, map[string]string{"dst": "::/0"})
	}
	type ipam struct {
		Type   string                `json:"type"`
		Ranges [][]map[string]string `json:"ranges"`
		Routes []map[string]string   `json:"routes"`
	}
	type plugin struct {
		Type         string          `json:"type"`
		IPAM         *ipam           `json:"ipam,omitempty"`
		Capabilities map[string]bool `json:"capabilities,omitempty"`
	}
	data, _ := json.MarshalIndent(struct { // plain data can't fail to marshal
		CNIVersion string   `json:"cniVersion"`
		Name       string   `json:"name"`
		Plugins    []plugin `json:"plugins"`
	}{"1.0.0", "k8s-pod-network", []plugin{
		{Type: "ptp", IPAM: &ipam{
			Type:   "host-local",
			Ranges: [][]map[string]string{{{"subnet": "{{.PodCIDR}}"}}},
			Routes: routes,
		}},
		{Type: "portmap", Capabilities: map[string]bool{"portMappings": true}},
	}}, "", "  ")
	return append(data, '\n')
}
