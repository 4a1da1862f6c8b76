package salt

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

const (
	poolGroup    = "pool"
	virtletGroup = "pool-virtlet"
)

// groups are the pool and, if only some of its hosts run Virtlet, a second group for those.
func (c *converter) groups(cluster string) []*document {
	labels, virtlet := c.labels(), map[string]string{"extraRuntime": "virtlet"}
	var virtletHosts []string
	if addon := c.at("common.addons.virtlet"); c.switched(addon, true) {
		c.carry(addon.field("enabled"))
		for _, host := range c.items(addon.field("hosts")) {
			if name := c.first(dnsName, host); name != "" {
				virtletHosts = append(virtletHosts, name)
			}
		}
		if !addon.written("hosts").present() {
			maps.Copy(labels, virtlet)
		}
	}
	name, flags := c.host()
	enroll := func(group, host string) string {
		command := "\n  slipway enroll --name " + cluster + " --group " + group + " --host " + host
		if host == name {
			command += flags
		}
		return command + " --token-file FILE --out " + host + ".userdata"
	}

	pool := group(cluster, poolGroup, labels)
	if name == "" || slices.Contains(virtletHosts, name) {
		pool.comment("apiVersion", "Each host joins under the name that it is enrolled with:"+enroll(poolGroup, "NAME"))
	} else {
		pool.comment("apiVersion", "The pillar's host:"+enroll(poolGroup, name))
	}
	if len(virtletHosts) == 0 {
		return []*document{pool}
	}
	maps.Copy(virtlet, labels)
	second, commands := group(cluster, virtletGroup, virtlet), "The hosts that ran Virtlet, which Slipway doesn't install:"
	for _, host := range virtletHosts {
		commands += enroll(virtletGroup, host)
	}
	second.comment("apiVersion", commands)
	return []*document{pool, second}
}

func group(cluster, name string, labels map[string]string) *document {
	d := newDocument(manifest.KopsAPIVersion, manifest.KindInstanceGroup, name)
	d.set("metadata.labels", map[string]string{manifest.ClusterLabel: cluster})
	d.set("spec.role", api.RoleNode)
	if len(labels) > 0 {
		d.set("spec.nodeLabels", labels)
	}
	return d
}

// host returns the one host's name if the pillar has it, and enroll's flag for its address.
// Manifests describe groups, so these are carried over into a command.
func (c *converter) host() (name, flags string) {
	nameKey, addressKey := c.at("pool.host.name"), c.at("pool.address")
	text, ok := c.text(nameKey)
	name, valid := dnsName.clean(text)
	switch {
	case ok && valid:
		c.omit(nameKey, "belongs to one host: give it to `slipway enroll --host "+name+"`")
	case ok:
		c.omit(nameKey, "is not "+dnsName.what)
	case strings.HasPrefix(nameKey.Text(), "${linux:"):
		c.fates[nameKey.path] = "stands for each host's own name: give that to `slipway enroll --host`"
	}
	if !ok || !valid {
		name = ""
	}

	text, ok = c.text(addressKey)
	switch ip, err := netip.ParseAddr(text); {
	case !ok:
	case err != nil || ip.Zone() != "":
		c.omit(addressKey, "is not "+address.what)
	case ip.IsUnspecified() || ip.IsLoopback():
		c.omit(addressKey, "means unset: a node gets the address from which it reaches the API, or that of `slipway enroll --address`")
	default:
		flags = " --address " + ip.String()
		c.omit(addressKey, "belongs to one host: give it to `slipway enroll"+flags+"`")
	}
	return name, flags
}

// labels are those of pool.host.label, where each has its value and a switch.
func (c *converter) labels() map[string]string {
	labels := map[string]string{}
	list := c.at("pool.host.label")
	for name, value := range list.Entries() {
		label := key{value, list.path.Field(name)}
		if own := label.field("key"); own.present() {
			name, _ = c.text(own)
		}
		value, ok := c.text(label.field("value"))
		if written := label.written("value"); written.present() && written.IsBlank() {
			ok = true
		}
		switch {
		case c.switched(label, false):
			c.omit(label, "the label is switched off")
		case !ok || len(validation.IsQualifiedName(name))+len(validation.IsValidLabelValue(value)) > 0:
			c.omit(label, "is not a valid label")
		case !manifest.KubeletMaySet(name):
			c.omit(label, "kubelet may not give its own node this label: set it with `kubectl label node`")
		default:
			labels[name] = value
			c.carry(label)
		}
	}
	return labels
}
