package salt

import (
	"cmp"
	"net/netip"
	"path"
	"regexp"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

type converter struct {
	*pillar
	opts    Options
	missing []string
}

func (c *converter) convert() []*document {
	if pool := c.at("pool"); c.switched(pool, true) {
		c.carry(pool.field("enabled"))
	}
	name := c.name()
	cluster := newDocument(manifest.KopsAPIVersion, manifest.KindCluster, name)
	cluster.set("spec.cloudProvider", api.Metal)
	c.version(cluster)
	c.network(cluster)
	c.dns(cluster)
	c.kubelet(cluster)
	return append([]*document{cluster, c.slipway(name)}, c.groups(name)...)
}

// todo marks a field that the pillar can't supply.
func (c *converter) todo(d *document, field, advice string) {
	d.comment(field, "TODO: "+advice)
	c.missing = append(c.missing, field+": "+advice)
}

// A form is a kind of value. clean returns the value as a manifest has it, if it is of the kind.
type form struct {
	what  string
	clean func(string) (string, bool)
}

var (
	dnsName = form{"a DNS name", func(text string) (string, bool) {
		// The formula makes the same replacement.
		text = strings.ToLower(strings.ReplaceAll(strings.TrimSuffix(text, "."), "_", "-"))
		return text, manifest.IsDNSName(text)
	}}
	address = form{"an IP address", func(text string) (string, bool) {
		parsed, err := netip.ParseAddr(text)
		return text, err == nil && parsed.Zone() == ""
	}}
	directory = form{"an absolute path", func(text string) (string, bool) {
		return path.Clean(text), path.IsAbs(text) && path.Clean(text) != "/" && !strings.ContainsAny(text, "\r\n")
	}}
	image = form{"an image's name", func(text string) (string, bool) { return text, imageName.MatchString(text) }}

	imageName = regexp.MustCompile(`^[A-Za-z0-9][\w.:/@-]*$`)
)

// first carries over the first of some keys that has a value of the form, and those that agree with it.
func (c *converter) first(f form, keys ...key) (chosen string) {
	var winner key
	for _, k := range keys {
		text, ok := c.text(k)
		if !ok {
			continue
		}
		switch text, ok = f.clean(text); {
		case !ok:
			c.omit(k, "is not "+f.what)
		case chosen == "":
			chosen, winner = text, k
			c.carry(k)
		case chosen == text:
			c.carry(k)
		default:
			c.omit(k, "differs from "+string(winner.path)+", which is the one that kubelet was given")
		}
	}
	return chosen
}

func (c *converter) name() string {
	k := c.at("common.cluster_name")
	if c.opts.Name != "" {
		c.omit(k, "--name takes its place")
		return c.opts.Name
	}
	// It names only Slipway's store, so any will do.
	return cmp.Or(c.first(dnsName, k), "cluster")
}

var imageTag = regexp.MustCompile(`:v?(\d+\.\d+\.\d+)[^:/]*(@.*)?$`)

func (c *converter) version(d *document) {
	const field = "spec.kubernetesVersion"
	d.set(field, c.opts.KubernetesVersion)
	k := c.at("common.hyperkube.image")
	if c.opts.KubernetesVersion != "" {
		c.omit(k, "--kubernetes-version takes the place of its tag")
		return
	}
	text, _ := c.text(k)
	found := "the pillar names no version"
	if tag := imageTag.FindStringSubmatch(text); tag != nil {
		if version, err := semver.Parse(tag[1]); err == nil && manifest.CheckVersion(version) == nil {
			d.set(field, tag[1])
			c.carry(k)
			return
		}
		found = "the pillar has " + tag[1] + ", which Slipway doesn't run"
	}
	c.omit(k, found)
	c.todo(d, field, found+"; give the control plane's with --kubernetes-version")
}

// network chooses what the hosts are prepared for. Any plugin without needs of its own is cni.
func (c *converter) network(d *document) {
	engine := c.at("pool.network.engine")
	named, _ := c.text(engine)
	chosen := "cni"
	for _, plugin := range []string{"flannel", "calico"} {
		if c.switched(c.at("pool.network."+plugin), true) || named == plugin {
			chosen = plugin
		}
	}
	d.set("spec.networking."+chosen, struct{}{})
	d.comment("spec.networking", "Hosts are prepared for the network plugin. The cluster installs it.")
	if named == chosen {
		c.carry(engine)
	}
	if plugin := c.at("pool.network." + chosen); c.switched(plugin, true) {
		c.carry(plugin.field("enabled"))
	}
	c.omit(engine, "the manifests have networking."+chosen+", and the cluster must install the plugin")
}

func (c *converter) dns(d *document) {
	servers := []key{c.at("common.addons.dns.server"), c.at("pool.cluster_dns")}
	domains := []key{c.at("common.addons.dns.domain"), c.at("pool.cluster_domain"), c.at("common.cluster_domain")}
	if c.at("pool.master").present() {
		// In 2016 kubelet got the pool's.
		servers[0], servers[1], domains[0], domains[1] = servers[1], servers[0], domains[1], domains[0]
	}
	domain, server := c.first(dnsName, domains...), c.first(address, servers...)
	d.set("spec.clusterDNSDomain", cmp.Or(domain, "cluster.local"))
	d.set("spec.kubelet.clusterDNS", cmp.Or(server, "10.254.0.10"))
	if domain == "" {
		c.todo(d, "spec.clusterDNSDomain", "the pillar gives no domain; check that the cluster has the formula's default")
	}
	if server == "" {
		c.todo(d, "spec.kubelet.clusterDNS", "the pillar gives no DNS server; check that the cluster has the formula's default")
	}
}
