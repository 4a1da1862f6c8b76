package manifest

import "github.com/slipway-k8s/slipway/internal/api"

// Networking chooses the pod network. At most one field is set.
type Networking struct {
	Kubenet *struct{} `json:"kubenet,omitempty"`
	// External is kubenet with routes that something else makes.
	External *struct{} `json:"external,omitempty"`
	// CNI leaves the pod network to a plugin that the user installs.
	CNI *api.CNI `json:"cni,omitempty"`

	AmazonVPC  *AmazonVPC `json:"amazonvpc,omitempty"`
	Calico     *Calico    `json:"calico,omitempty"`
	Cilium     *Cilium    `json:"cilium,omitempty"`
	Flannel    *Flannel   `json:"flannel,omitempty"`
	Kindnet    *struct{}  `json:"kindnet,omitempty"`
	KubeRouter *struct{}  `json:"kuberouter,omitempty"`
}

// Chosen returns the keys that are set.
func (n Networking) Chosen() []string {
	var keys []string
	for _, choice := range []struct {
		key string
		set bool
	}{
		{"kubenet", n.Kubenet != nil}, {"external", n.External != nil}, {"cni", n.CNI != nil},
		{"amazonvpc", n.AmazonVPC != nil}, {"calico", n.Calico != nil}, {"cilium", n.Cilium != nil},
		{"flannel", n.Flannel != nil}, {"kindnet", n.Kindnet != nil}, {"kuberouter", n.KubeRouter != nil},
	} {
		if choice.set {
			keys = append(keys, choice.key)
		}
	}
	return keys
}

// UsesKubenet reports whether the hosts make the pod network without a plugin's addon.
func (n Networking) UsesKubenet() bool { return n.Kubenet != nil || n.External != nil }

// UsesENIs reports whether pods get addresses of the hosts' own network, from EC2.
func (n Networking) UsesENIs() bool {
	return n.AmazonVPC != nil || n.Cilium != nil && n.Cilium.IPAM == "eni"
}

// ReplacesKubeProxy reports whether the plugin routes services itself.
func (n Networking) ReplacesKubeProxy() bool {
	return n.KubeRouter != nil || n.Cilium != nil && n.Cilium.EnableNodePort
}

// withPluginSettings adds the plugins' fields that no chart gets.
func (t fieldTable) withPluginSettings() fieldTable {
	return t.
		with(unsupported, "spec.networking.calico", "bpfEnabled bpfKubeProxyIptablesCleanupEnabled typhaReplicas").
		with(unsupportedUnless("Tunnel"), "spec.networking.calico", "bpfExternalServiceMode").
		with(unsupportedUnless("Off"), "spec.networking.calico", "bpfLogLevel").
		with(unsupportedUnless("none"), "spec.networking.calico", "ipv6AutoDetectionMethod").
		with(obsolete, "spec.networking.calico", "crossSubnet majorVersion").
		with(unsupported, "spec.networking.cilium", "IPTablesRulesNoinstall").
		with(obsolete, "spec.networking.cilium", `accessLog agentLabels allowLocalhost autoIpv6NodeRoutes bpfRoot cniBinPath
			containerRuntime containerRuntimeEndpoint containerRuntimeLabels debugVerbose device disableCNPStatusUpdates
			disableConntrack disableIpv4 disableK8sServices enableRemoteNodeIdentity enableTracing enableipv4 enableipv6
			envoyLog ipv4ClusterCidrMaskSize ipv4Node ipv4Range ipv4ServiceRange ipv6ClusterAllocCidr ipv6Node ipv6Range
			ipv6ServiceRange k8sApiServer k8sKubeconfigPath keepBpfTemplates keepConfig labelPrefixFile labels lb libDir
			logDriver logOpt logstash logstashAgent logstashProbeTimer nat46Range nodeInitBootstrapFile pprof
			prefilterDevice prometheusServeAddr reconfigureKubelet removeCbrBridge restartPods restore
			sidecarIstioProxyImage singleClusterRoute socketPath stateDir toFqdnsEnablePoller tracePayloadlen`).
		with(obsolete, "spec.networking.flannel", "disableTxChecksumOffloading").
		with(settingOf("kindnet"), "spec.networking.kindnet", `adminNetworkPolicies baselineAdminNetworkPolicies dnsCaching
			fastPathThreshold logLevel masquerade nat64 networkPolicies version`)
}
