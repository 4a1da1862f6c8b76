package describe

import (
	"encoding/json"
	"fmt"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const cniTemplateFile = "/etc/containerd/config-cni.template"

// podNetwork installs the CNI plugins and, with kubenet, all else that a pod
// needs to get an address and a way out. protokube adds the routes between hosts.
func podNetwork(b *builder) host.Component {
	c := host.Component{Name: "pod-network"}
	if b.config.InstallCNIAssets {
		c.Archives = []host.Archive{{Name: "cni-plugins", Download: b.asset(api.AssetCNIPlugins), Dir: "/opt/cni/bin", Members: []string{"*"}}}
	}
	if !b.config.UsesKubenet {
		return c
	}
	c.Files = []host.File{text(cniTemplateFile, cniTemplate())}
	if cluster := b.config.Networking.NonMasqueradeCIDR; cluster.IsValid() && cluster.Bits() > 0 {
		script := program(api.BinDir+"/cni-iptables-setup", host.Text(fmt.Sprintf(masqueradeScript, syntax.Notice, cluster.Masked())))
		c.Files = append(c.Files, script)
		b.addUnit(&c, host.Unit{Name: "cni-iptables-setup.service", Watches: []string{script.Path}}, multiUser,
			section("Unit", "Description=Masquerade traffic from pods to the outside", "Before=kubelet.service"),
			section("Service", "Type=oneshot", "RemainAfterExit=yes", "ExecStart="+script.Path),
		)
	}
	return c
}

// Declaring the chain empties it, so running the script again swaps the rules in one step.
const masqueradeScript = `#!/bin/sh
%sset -eu
iptables-restore --wait --noflush <<'RULES'
*nat
:IP-MASQ - [0:0]
-A IP-MASQ -d %s -j RETURN
-A IP-MASQ -j MASQUERADE
COMMIT
RULES
set -- POSTROUTING -m addrtype ! --src-type LOCAL -m addrtype ! --dst-type LOCAL -j IP-MASQ
iptables --wait -t nat -C "$@" 2>/dev/null || iptables --wait -t nat -A "$@"
`

// cniTemplate is filled in by containerd, once the Node has its pod range.
func cniTemplate() []byte {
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
			Routes: []map[string]string{{"dst": "0.0.0.0/0"}},
		}},
		{Type: "portmap", Capabilities: map[string]bool{"portMappings": true}},
	}}, "", "  ")
	return append(data, '\n')
}
