package describe

import (
	"regexp"

	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

var interfaceName = regexp.MustCompile(`^\w[\w.-]*$`)

// interfaces keeps the distro's network tools away from the interfaces and routes of the pod network.
func interfaces(b *builder) host.Component {
	c := host.Component{Name: "interfaces"}
	d, enis := b.facts.Distro, b.config.Networking.UsesENIs()
	if !enis && b.config.Networking.Cilium == nil {
		return c
	}
	if d.Has(distro.Networkd) {
		b.restrainNetworkd(&c, enis)
		c.Files = append(c.Files, text("/etc/cloud/cloud.cfg.d/99-disable-network-hotplug.cfg", syntax.Notice+string(
			b.yaml("Networking", map[string]map[string]map[string][]string{"updates": {"network": {"when": {"boot-new-instance"}}}}))))
	}
	if !enis {
		return c
	}
	// A rule in /etc replaces the distro's of the same name.
	udevRule := func(name, rule string) {
		file := text("/etc/udev/rules.d/"+name, syntax.Notice+rule)
		c.Files = append(c.Files, file)
		c.Commands = append(c.Commands, host.OnChange{Watches: []string{file.Path}, Args: []string{"udevadm", "control", "--reload"}})
	}
	switch {
	case d.Has(distro.EC2NetUtils):
		udevRule("99-vpc-policy-routes.rules", "")
		// What the rule has started already would go on claiming the pods' addresses for the host.
		for _, args := range [][]string{
			{"systemctl", "stop", "policy-routes@*.service", "refresh-policy-routes@*.service", "refresh-policy-routes@*.timer"},
			{"find", "/run/systemd", "-path", "/run/systemd/network/*/ec2net_alias.conf", "-delete"},
		} {
			c.Commands = append(c.Commands, host.OnChange{Watches: c.Commands[0].Watches, Args: args})
		}
	case d.Has(distro.CloudIfupdown):
		// The distro's rule takes every name that starts with "en", and so the pods' eni* links.
		udevRule("75-cloud-ifupdown.rules", `SUBSYSTEM=="net", ACTION=="add", ENV{INTERFACE}=="eth*|ens*", RUN+="/etc/network/cloud-ifupdown-helper"`+"\n")
	case d.Has(distro.NMCloudSetup):
		mask(&c, "nm-cloud-setup.service", "nm-cloud-setup.timer")
		// Bringing the connection up again drops the routing rules that it has added.
		file := text("/etc/NetworkManager/conf.d/90-slipway.conf", syntax.Notice+"[keyfile]\nunmanaged-devices+=interface-name:eni*\n")
		c.Files = append(c.Files, file)
		c.Commands = append(c.Commands, host.OnChange{Watches: []string{file.Path}, Args: []string{"nmcli", "connection", "up", "ifname", b.primaryInterface()}})
	}
	return c
}

func (b *builder) restrainNetworkd(c *host.Component, enis bool) {
	// Otherwise a restart of networkd, as after an update, flushes the pods' routes.
	c.Files = append(c.Files, text("/usr/lib/systemd/networkd.conf.d/40-disable-manage-foreign-routes.conf",
		syntax.Unit(section("Network", "ManageForeignRoutes=no", "ManageForeignRoutingPolicyRules=no"))))
	if enis {
		c.Files = append(c.Files,
			// udev would change a new link's MAC after the plugin has noted it.
			text("/etc/systemd/network/99-default.link", syntax.Unit(
				section("Match", "OriginalName=*"),
				section("Link", "NamePolicy=keep kernel database onboard slot path", "AlternativeNamesPolicy=database onboard slot path", "MACAddressPolicy=none"),
			)),
			// Name= would match by an alternative name too, and so can't spare the primary.
			instanceText("/etc/systemd/network/75-eni-secondary.network", syntax.Unit(
				section("Match", "Driver=ena", "Property=!INTERFACE="+b.primaryInterface()),
				section("Link", "Unmanaged=yes"),
			)),
		)
	}
	c.Units = append(c.Units, host.Unit{Name: "systemd-networkd.service", Watches: paths(*c), Optional: true})
}

func (b *builder) primaryInterface() string {
	if !interfaceName.MatchString(b.facts.Interface) {
		b.refuse("Networking", "it needs the name of the host's first interface, and %q is none", b.facts.Interface)
	}
	return b.facts.Interface
}
