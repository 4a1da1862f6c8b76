package describe

import (
	"net/netip"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const openChainsScript = `for chain in INPUT FORWARD; do
	if [ "$(iptables --wait -S "$chain" | head -n 1)" = "-P $chain DROP" ]; then
		for protocol in tcp udp icmp; do
			set -- "$chain" -p "$protocol" -j ACCEPT
			iptables --wait -C "$@" 2>/dev/null || iptables --wait -A "$@"
		done
	fi
done
`

// firewall leaves filtering to the cloud's security groups. On Slipway's metal
// there are none, so the host's own rules are left as their owner made them.
func firewall(b *builder) host.Component {
	c := host.Component{Name: "firewall"}
	if b.boot.CloudProvider == api.Metal && !b.fromKops() {
		return c
	}
	if b.facts.Distro.Has(distro.NftablesOnly) {
		mask(&c, "firewalld.service")
	}
	b.addRules(&c, "kubernetes-iptables-setup.service", "iptables-setup", "Accept traffic that the image's firewall would drop", openChainsScript)
	return c
}

// addRules runs a script of firewall rules at each boot, and again when it changes.
func (b *builder) addRules(c *host.Component, unit, name, description, script string) {
	file := program(api.BinDir+"/"+name, host.Text("#!/bin/sh\n"+syntax.Notice+"set -eu\n"+script))
	c.Files = append(c.Files, file)
	b.addUnit(c, host.Unit{Name: unit, Watches: []string{file.Path}}, multiUser,
		section("Unit", "Description="+description, "Before=kubelet.service"),
		section("Service", "Type=oneshot", "RemainAfterExit=yes", "ExecStart="+file.Path),
	)
}

func iptablesFor(address netip.Addr) string {
	if address.Is6() {
		return "ip6tables"
	}
	return "iptables"
}
