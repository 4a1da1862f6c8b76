package complete

import (
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// missingAddons warns of each addon that hosts are set up for, or that kOps
// would install unasked, and that neither Slipway nor the user's charts bring.
func (c *completer) missingAddons() {
	spec := &c.Spec
	const setUp = "hosts are set up for it, but Slipway does not install it or apply its other settings, so "
	if auth := spec.Authentication; auth != nil && (auth.AWS != nil || auth.Kopeio != nil) {
		c.warn(&c.Header, "spec.authentication", setUp+"its users can't log in. The webhook has no chart: name its manifest in spec.addons")
	}
	if cache := spec.KubeDNS.NodeLocalDNS; cache.Enabled {
		// Without bindIp it wants port 53 on every address, where systemd-resolved has one.
		addon := manifest.NodeLocalDNSCache.WithValues("{config: {localDns: %s, dnsServer: %s, dnsDomain: %s, bindIp: true}}",
			c.nodeLocalDNS(), c.DNSAddress, spec.ClusterDNSDomain)
		c.missing(&c.Header, "spec.kubeDNS.nodeLocalDNS", addon, setUp+"pods resolve no names")
	}
	if spec.MetricsServer.Enabled {
		c.missing(&c.Header, "spec.metricsServer", manifest.MetricsServer, setUp+"there is no metrics API")
	}

	if spec.CloudProvider == api.AWS && !c.Has("spec.nodeTerminationHandler") && !c.Slipway.HasChart(manifest.Karpenter.Chart) {
		c.missing(&c.Header, "spec.nodeTerminationHandler", manifest.TerminationHandler, "kOps installs this by default and Slipway does not, "+
			"so nothing drains a node that EC2 is about to take away; set enabled: false to accept that")
	}
	if spec.Topology.DNS.Type != manifest.DNSNone && !c.Has("spec.externalDns") {
		c.missing(&c.Header, "spec.externalDns", manifest.ExternalDNS, "kOps installs dns-controller by default and Slipway does not, "+
			"so the annotations of Services and Ingresses make no DNS records; set provider: none to accept that")
	}
}

// missingGPUAddons is missingAddons for a group whose nodes have a GPU.
func (c *completer) missingGPUAddons(g *Group) {
	gpu, plugin := g.Config.NvidiaGPU, manifest.NvidiaDevicePlugin
	c.missing(&g.Header, "spec", plugin, "hosts get NVIDIA's driver and runtime, but Slipway does not install the device plugin or the RuntimeClass")
	if gpu.DevicePluginImage != "" && c.Slipway.HasChart(plugin.Chart) {
		c.warn(&g.Header, "spec", "nvidiaGPU.image has no effect on your chart %s: move it to its values", plugin.Chart)
	}
	if gpu.DCGMExporter != nil && gpu.DCGMExporter.Enabled {
		c.missing(&g.Header, "spec", manifest.DCGMExporter, "Slipway does not install nvidiaGPU.dcgmExporter, so there are no metrics of the GPUs")
	}
}

func (c *completer) missing(doc *manifest.Header, path strict.Path, addon manifest.OtherAddon, why string) {
	if !c.Slipway.HasChart(addon.Chart) {
		c.warn(doc, path, "%s. %s", why, addon.Advice(c.Name))
	}
}
