package manifest

import "k8s.io/apimachinery/pkg/api/resource"

// AmazonVPC configures the plugin that gives pods addresses of the VPC.
type AmazonVPC struct {
	Image                   string   `json:"imageName,omitempty"`
	InitImage               string   `json:"initImageName,omitempty"`
	NetworkPolicyAgentImage string   `json:"networkPolicyAgentImage,omitempty"`
	Env                     []EnvVar `json:"env,omitempty"`
}

// Flannel configures Flannel.
type Flannel struct {
	Backend               string `json:"backend,omitempty"`
	IptablesResyncSeconds int32  `json:"iptablesResyncSeconds,omitempty"`
}

// Calico configures Calico.
type Calico struct {
	Registry   string             `json:"registry,omitempty"`
	Version    string             `json:"version,omitempty"`
	CPURequest *resource.Quantity `json:"cpuRequest,omitempty"`

	EncapsulationMode       string `json:"encapsulationMode,omitempty"`
	IPIPMode                string `json:"ipipMode,omitempty"`
	VXLANMode               string `json:"vxlanMode,omitempty"`
	MTU                     int32  `json:"mtu,omitempty"`
	IPv4AutoDetectionMethod string `json:"ipv4AutoDetectionMethod,omitempty"`
	AllowIPForwarding       bool   `json:"allowIPForwarding,omitempty"`
	AWSSrcDstCheck          string `json:"awsSrcDstCheck,omitempty"`
	WireguardEnabled        bool   `json:"wireguardEnabled,omitempty"`

	ChainInsertMode   string `json:"chainInsertMode,omitempty"`
	IptablesBackend   string `json:"iptablesBackend,omitempty"`
	NFTablesMode      string `json:"nftablesMode,omitempty"`
	LogSeverityScreen string `json:"logSeverityScreen,omitempty"`

	Metrics          bool   `json:"prometheusMetricsEnabled,omitempty"`
	MetricsPort      uint16 `json:"prometheusMetricsPort,omitempty"`
	GoMetrics        bool   `json:"prometheusGoMetricsEnabled,omitempty"`
	ProcessMetrics   bool   `json:"prometheusProcessMetricsEnabled,omitempty"`
	TyphaMetrics     bool   `json:"typhaPrometheusMetricsEnabled,omitempty"`
	TyphaMetricsPort uint16 `json:"typhaPrometheusMetricsPort,omitempty"`
}

// Cilium configures Cilium.
type Cilium struct {
	Registry               string             `json:"registry,omitempty"`
	Version                string             `json:"version,omitempty"`
	CPURequest             *resource.Quantity `json:"cpuRequest,omitempty"`
	MemoryRequest          *resource.Quantity `json:"memoryRequest,omitempty"`
	AgentPodAnnotations    map[string]string  `json:"agentPodAnnotations,omitempty"`
	OperatorPodAnnotations map[string]string  `json:"operatorPodAnnotations,omitempty"`
	ClusterName            string             `json:"clusterName,omitempty"`
	ClusterID              uint8              `json:"clusterID,omitempty"`
	// ExtraConfig is laid over the agent's configuration.
	ExtraConfig map[string]string `json:"extraConfig,omitempty"`

	IPAM                    string `json:"ipam,omitempty"`
	Tunnel                  string `json:"tunnel,omitempty"`
	AutoDirectNodeRoutes    bool   `json:"autoDirectNodeRoutes,omitempty"`
	EnableUnreachableRoutes bool   `json:"enableUnreachableRoutes,omitempty"`
	DisableMasquerade       bool   `json:"disableMasquerade,omitempty"`
	EnableBPFMasquerade     *bool  `json:"enableBPFMasquerade,omitempty"`
	ChainingMode            string `json:"chainingMode,omitempty"`
	CNIExclusive            *bool  `json:"cniExclusive,omitempty"`
	EnableEncryption        bool   `json:"enableEncryption,omitempty"`
	EncryptionType          string `json:"encryptionType,omitempty"`
	NodeEncryption          bool   `json:"nodeEncryption,omitempty"`

	// EnableNodePort has Cilium replace kube-proxy.
	EnableNodePort              bool             `json:"enableNodePort,omitempty"`
	EnableHostReachableServices bool             `json:"enableHostReachableServices,omitempty"`
	EnableServiceTopology       bool             `json:"enableServiceTopology,omitempty"`
	EnableLocalRedirectPolicy   bool             `json:"enableLocalRedirectPolicy,omitempty"`
	BPFLBSock                   bool             `json:"bpfLBSock,omitempty"`
	BPFLBSockHostNSOnly         bool             `json:"bpfLBSockHostNSOnly,omitempty"`
	BPFLBAlgorithm              string           `json:"bpfLBAlgorithm,omitempty"`
	BPFLBMaglevTableSize        string           `json:"bpfLBMaglevTableSize,omitempty"`
	Ingress                     *CiliumIngress   `json:"ingress,omitempty"`
	GatewayAPI                  *CiliumFrontDoor `json:"gatewayAPI,omitempty"`

	EnablePolicy              string `json:"enablePolicy,omitempty"`
	EnableL7Proxy             *bool  `json:"enableL7Proxy,omitempty"`
	EnableHostFirewall        bool   `json:"enableHostFirewall,omitempty"`
	DNSRejectResponseCode     string `json:"toFqdnsDnsRejectResponseCode,omitempty"`
	IdentityAllocationMode    string `json:"identityAllocationMode,omitempty"`
	IdentityChangeGracePeriod string `json:"identityChangeGracePeriod,omitempty"`
	DisableEndpointCRD        bool   `json:"disableEndpointCRD,omitempty"`
	EtcdManaged               bool   `json:"etcdManaged,omitempty"`

	BPFCTGlobalTCPMax  uint32 `json:"bpfCTGlobalTCPMax,omitempty"`
	BPFCTGlobalAnyMax  uint32 `json:"bpfCTGlobalAnyMax,omitempty"`
	BPFNATGlobalMax    uint32 `json:"bpfNATGlobalMax,omitempty"`
	BPFNeighGlobalMax  uint32 `json:"bpfNeighGlobalMax,omitempty"`
	BPFPolicyMapMax    uint32 `json:"bpfPolicyMapMax,omitempty"`
	BPFLBMapMax        uint32 `json:"bpfLBMapMax,omitempty"`
	PreallocateBPFMaps bool   `json:"preallocateBPFMaps,omitempty"`

	Debug                        bool     `json:"debug,omitempty"`
	MonitorAggregation           string   `json:"monitorAggregation,omitempty"`
	EnableEndpointHealthChecking *bool    `json:"enableEndpointHealthChecking,omitempty"`
	EnablePrometheusMetrics      bool     `json:"enablePrometheusMetrics,omitempty"`
	AgentPrometheusPort          uint16   `json:"agentPrometheusPort,omitempty"`
	Metrics                      []string `json:"metrics,omitempty"`
	Hubble                       *Hubble  `json:"hubble,omitempty"`
}

// RoutesNatively reports whether pods' packets leave their host as they are. The receiver may be nil.
func (c *Cilium) RoutesNatively() bool {
	return c != nil && (c.Tunnel == "disabled" || c.Tunnel == "" && c.IPAM == "eni")
}

// Feature is on once it is named, unless it says otherwise.
type Feature struct {
	Enabled *bool `json:"enabled,omitempty"`
}

// On reports whether the feature hasn't been switched off.
func (f Feature) On() bool { return f.Enabled == nil || *f.Enabled }

// Hubble is Cilium's view of the traffic.
type Hubble struct {
	Feature
	Metrics []string `json:"metrics,omitempty"`
}

// CiliumFrontDoor is what Cilium's Ingress and Gateway API controllers share.
type CiliumFrontDoor struct {
	Feature
	EnableSecretsSync *bool `json:"enableSecretsSync,omitempty"`
}

// CiliumIngress configures Cilium's Ingress controller.
type CiliumIngress struct {
	CiliumFrontDoor
	EnforceHTTPS *bool `json:"enforceHttps,omitempty"`
	// LoadBalancerAnnotationPrefixes are separated by spaces.
	LoadBalancerAnnotationPrefixes string `json:"loadBalancerAnnotationPrefixes,omitempty"`
	DefaultLoadBalancerMode        string `json:"defaultLoadBalancerMode,omitempty"`
	SharedLoadBalancerServiceName  string `json:"sharedLoadBalancerServiceName,omitempty"`
}
