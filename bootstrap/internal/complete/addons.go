package complete

import "github.com/slipway-k8s/slipway/internal/strict"

// missingAddons warns of each setting that prepares hosts for an addon which Slipway doesn't ship.
func (c *completer) missingAddons() {
	spec := &c.Spec
	missing := func(path strict.Path, addon, until string) {
		c.warn(&c.Header, path, "hosts are set up for %s, but this release of Slipway does not install it or apply "+
			"its other settings: install it yourself, or %s", addon, until)
	}
	if !c.Metal() {
		c.warn(&c.Header, "spec.cloudProvider", "this release of Slipway does not install the cloud's controller manager: "+
			"install it yourself, or every node keeps the taint node.cloudprovider.kubernetes.io/uninitialized")
	}
	if network := spec.Networking; !network.UsesKubenet() && network.CNI == nil {
		name := network.Chosen()[0]
		missing(strict.Path("spec.networking").Field(name), name, "no node becomes Ready")
	}
	if auth := spec.Authentication; auth != nil && (auth.AWS != nil || auth.Kopeio != nil) {
		missing("spec.authentication", "the authentication webhook", "its users can't log in")
	}
	if spec.KubeDNS.NodeLocalDNS.Enabled {
		missing("spec.kubeDNS.nodeLocalDNS", "NodeLocal DNSCache", "pods resolve no names")
	}
	if spec.MetricsServer.Enabled {
		missing("spec.metricsServer", "metrics-server", "there is no metrics API")
	}
}
