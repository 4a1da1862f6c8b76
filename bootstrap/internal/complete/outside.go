package complete

import (
	"cmp"
	"maps"
	"net/netip"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// Outside reports whether the cluster is only workers, for a control plane that something else runs.
func (c *Cluster) Outside() bool { return c.Slipway.OutsideControlPlane != nil }

// outside comes before all other defaults, and takes away what only a control plane would act on.
func (c *completer) outside() {
	if !c.Outside() {
		return
	}
	outside := *c.Slipway.OutsideControlPlane
	outside.TLSServerName = cmp.Or(outside.TLSServerName, api.DefaultOutsideServerName)
	var err error
	if outside.CACertificate, err = manifest.CABundle(outside.CACertificate); err != nil {
		c.refuse(&c.SlipwayHeader, "spec.outsideControlPlane.caCertificate", "%v", err)
	}
	c.Slipway.OutsideControlPlane = &outside

	spec := &c.Spec
	spec.EtcdClusters, spec.EncryptionConfig, spec.IssuerDiscovery = nil, false, manifest.IssuerDiscovery{}
	spec.KubeAPIServer, spec.KubeControllerManager = nil, nil
	spec.KubeProxy = &api.KubeProxy{Enabled: new(false)}
	switch {
	case spec.Networking == manifest.Networking{}:
		spec.Networking.CNI = &api.CNI{}
	case spec.Networking.Kubenet != nil:
		c.warn(&c.Header, "spec.networking.kubenet", "with outsideControlPlane Slipway makes no routes between nodes: make them yourself, and say so with external: {}")
	}
	if spec.Networking.UsesKubenet() && !spec.NonMasqueradeCIDR.IsValid() {
		c.warn(&c.Header, "spec.nonMasqueradeCIDR", "set it to a range that holds the cluster's pods, or traffic between them is masqueraded")
	}
	if len(c.Slipway.Assets.HostBinaries) == 0 && c.OnS3() {
		c.refuse(&c.SlipwayHeader, "spec.assets.hostBinaries", "required: these workers can't read S3, so publish the store's bin/ folder and list its URL")
	}
}

// joinOutside makes a node one that joins by kubelet's TLS bootstrap.
func (c *completer) joinOutside(g *Group) {
	g.Config.Slipway.OutsideControlPlane = c.Slipway.OutsideControlPlane
	kubelet := &g.Config.KubeletConfig
	kubelet.RotateCertificates = new(true)
	maps.DeleteFunc(kubelet.NodeLabels, func(key, _ string) bool { return !manifest.KubeletMaySet(key) })

	written := c.written.Cluster.Spec
	if merge(c, written.Kubelet, g.Spec.Kubelet).ClusterDNS == "" && !written.ServiceClusterIPRange.IsValid() && !written.KubeDNS.NodeLocalDNS.Enabled {
		c.warn(&c.Header, "spec.kubelet.clusterDNS", "pods will ask %s for names, which is a guess: "+
			"set this to the address of the cluster's DNS service, or set serviceClusterIPRange", kubelet.ClusterDNS)
	}
}

// outsideAddresses are the endpoints' addresses by which a host can tell its own.
func (c *Cluster) outsideAddresses() []netip.Addr {
	if !c.Outside() {
		return nil
	}
	var addresses []netip.Addr
	for _, endpoint := range c.Slipway.OutsideControlPlane.Endpoints {
		if address, err := netip.ParseAddr(endpoint.Host); err == nil && !address.IsLoopback() {
			addresses = append(addresses, address)
		}
	}
	return addresses
}
