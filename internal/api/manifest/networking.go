package manifest

import "github.com/slipway-k8s/slipway/internal/api"

// Networking chooses the pod network. At most one field is set. Of a plugin's
// settings, only those that concern hosts have a type.
type Networking struct {
	Kubenet *struct{} `json:"kubenet,omitempty"`
	// External is kubenet with routes that something else makes.
	External *struct{} `json:"external,omitempty"`
	// CNI leaves the pod network to a plugin that the user installs.
	CNI *api.CNI `json:"cni,omitempty"`

	AmazonVPC  *struct{} `json:"amazonvpc,omitempty"`
	Calico     *Calico   `json:"calico,omitempty"`
	Cilium     *Cilium   `json:"cilium,omitempty"`
	Flannel    *struct{} `json:"flannel,omitempty"`
	Kindnet    *struct{} `json:"kindnet,omitempty"`
	KubeRouter *struct{} `json:"kuberouter,omitempty"`
}

// Calico is the part of Calico's settings that concerns hosts.
type Calico struct {
	WireguardEnabled bool `json:"wireguardEnabled,omitempty"`
	BPFEnabled       bool `json:"bpfEnabled,omitempty"`
}

// Cilium is the part of Cilium's settings that concerns hosts.
type Cilium struct {
	IPAM           string `json:"ipam,omitempty"`
	EnableNodePort bool   `json:"enableNodePort,omitempty"`
	EtcdManaged    bool   `json:"etcdManaged,omitempty"`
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
	return n.KubeRouter != nil || n.Cilium != nil && n.Cilium.EnableNodePort || n.Calico != nil && n.Calico.BPFEnabled
}

// withPluginSettings adds the fields that only a plugin's addon reads.
func (t fieldTable) withPluginSettings() fieldTable {
	return t.
		with(forAddon, "spec.networking.amazonvpc", "env imageName initImageName networkPolicyAgentImage").
		with(forAddon, "spec.networking.calico", `allowIPForwarding awsSrcDstCheck bpfExternalServiceMode
			bpfKubeProxyIptablesCleanupEnabled bpfLogLevel chainInsertMode cpuRequest crossSubnet encapsulationMode
			ipipMode iptablesBackend ipv4AutoDetectionMethod ipv6AutoDetectionMethod logSeverityScreen majorVersion mtu
			nftablesMode prometheusGoMetricsEnabled prometheusMetricsEnabled prometheusMetricsPort
			prometheusProcessMetricsEnabled registry typhaPrometheusMetricsEnabled typhaPrometheusMetricsPort
			typhaReplicas version vxlanMode`).
		with(forAddon, "spec.networking.cilium", `IPTablesRulesNoinstall accessLog agentLabels agentPodAnnotations
			agentPrometheusPort allowLocalhost autoDirectNodeRoutes autoIpv6NodeRoutes bpfCTGlobalAnyMax bpfCTGlobalTCPMax
			bpfLBAlgorithm bpfLBMaglevTableSize bpfLBMapMax bpfLBSock bpfLBSockHostNSOnly bpfNATGlobalMax
			bpfNeighGlobalMax bpfPolicyMapMax bpfRoot chainingMode clusterID clusterName cniBinPath cniExclusive
			containerRuntime containerRuntimeEndpoint containerRuntimeLabels cpuRequest debug debugVerbose device
			disableCNPStatusUpdates disableConntrack disableEndpointCRD disableIpv4 disableK8sServices disableMasquerade
			enableBPFMasquerade enableEncryption enableEndpointHealthChecking enableHostFirewall
			enableHostReachableServices enableL7Proxy enableLocalRedirectPolicy enablePolicy enablePrometheusMetrics
			enableRemoteNodeIdentity enableServiceTopology enableTracing enableUnreachableRoutes enableipv4 enableipv6
			encryptionType envoyLog extraConfig gatewayAPI hubble identityAllocationMode identityChangeGracePeriod ingress
			ipv4ClusterCidrMaskSize ipv4Node ipv4Range ipv4ServiceRange ipv6ClusterAllocCidr ipv6Node ipv6Range
			ipv6ServiceRange k8sApiServer k8sKubeconfigPath keepBpfTemplates keepConfig labelPrefixFile labels lb libDir
			logDriver logOpt logstash logstashAgent logstashProbeTimer memoryRequest metrics monitorAggregation nat46Range
			nodeEncryption nodeInitBootstrapFile operatorPodAnnotations pprof preallocateBPFMaps prefilterDevice
			prometheusServeAddr reconfigureKubelet registry removeCbrBridge restartPods restore sidecarIstioProxyImage
			singleClusterRoute socketPath stateDir toFqdnsDnsRejectResponseCode toFqdnsEnablePoller tracePayloadlen tunnel
			version`).
		with(forAddon, "spec.networking.flannel", `backend disableTxChecksumOffloading iptablesResyncSeconds`).
		with(forAddon, "spec.networking.kindnet", `adminNetworkPolicies baselineAdminNetworkPolicies dnsCaching
			fastPathThreshold logLevel masquerade nat64 networkPolicies version`)
}
