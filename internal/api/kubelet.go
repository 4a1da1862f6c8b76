package api

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Kubelet holds kubelet's settings. Those with no flag go into its config file.
type Kubelet struct {
	APIServers                                string            `json:"apiServers,omitempty" flag:"api-servers"`
	AnonymousAuth                             *bool             `json:"anonymousAuth,omitempty"`
	AuthorizationMode                         string            `json:"authorizationMode,omitempty"`
	BootstrapKubeconfig                       string            `json:"bootstrapKubeconfig,omitempty" flag:"bootstrap-kubeconfig"`
	ClientCAFile                              string            `json:"clientCAFile,omitempty" v1alpha2:"clientCaFile"`
	TLSCertFile                               string            `json:"tlsCertFile,omitempty"`
	TLSPrivateKeyFile                         string            `json:"tlsPrivateKeyFile,omitempty"`
	TLSCipherSuites                           []string          `json:"tlsCipherSuites,omitempty"`
	TLSMinVersion                             string            `json:"tlsMinVersion,omitempty"`
	KubeconfigPath                            string            `json:"kubeconfigPath,omitempty" flag:"kubeconfig"`
	RequireKubeconfig                         *bool             `json:"requireKubeconfig,omitempty" flag:"require-kubeconfig"`
	LogFormat                                 string            `json:"logFormat,omitempty"`
	LogLevel                                  *int32            `json:"logLevel,omitempty" flag:"v"`
	PodManifestPath                           string            `json:"podManifestPath,omitempty"`
	HostnameOverride                          string            `json:"hostnameOverride,omitempty" flag:"hostname-override"`
	PodInfraContainerImage                    string            `json:"podInfraContainerImage,omitempty"`
	SeccompDefault                            *bool             `json:"seccompDefault,omitempty"`
	SeccompProfileRoot                        *string           `json:"seccompProfileRoot,omitempty" flag:"seccomp-profile-root"`
	AllowPrivileged                           *bool             `json:"allowPrivileged,omitempty" flag:"allow-privileged"`
	EnableDebuggingHandlers                   *bool             `json:"enableDebuggingHandlers,omitempty"`
	RegisterNode                              *bool             `json:"registerNode,omitempty" flag:"register-node"`
	NodeStatusUpdateFrequency                 *metav1.Duration  `json:"nodeStatusUpdateFrequency,omitempty"`
	ClusterDomain                             string            `json:"clusterDomain,omitempty"`
	ClusterDNS                                string            `json:"clusterDNS,omitempty"`
	NetworkPluginName                         *string           `json:"networkPluginName,omitempty" flag:"network-plugin"`
	CloudProvider                             string            `json:"cloudProvider,omitempty" flag:"cloud-provider"`
	KubeletCgroups                            string            `json:"kubeletCgroups,omitempty"`
	RuntimeCgroups                            string            `json:"runtimeCgroups,omitempty" flag:"runtime-cgroups"`
	ReadOnlyPort                              *int32            `json:"readOnlyPort,omitempty"`
	SystemCgroups                             string            `json:"systemCgroups,omitempty"`
	CgroupRoot                                string            `json:"cgroupRoot,omitempty"`
	ConfigureCbr0                             *bool             `json:"configureCbr0,omitempty" flag:"configure-cbr0"`
	HairpinMode                               string            `json:"hairpinMode,omitempty"`
	BabysitDaemons                            *bool             `json:"babysitDaemons,omitempty" flag:"babysit-daemons"`
	MaxPods                                   *int32            `json:"maxPods,omitempty"`
	NvidiaGPUs                                int32             `json:"nvidiaGPUs,omitempty" flag:"experimental-nvidia-gpus"`
	PodCIDR                                   string            `json:"podCIDR,omitempty"`
	ResolvConf                                *string           `json:"resolvConf,omitempty"`
	ReconcileCIDR                             *bool             `json:"reconcileCIDR,omitempty" flag:"reconcile-cidr"`
	RegisterSchedulable                       *bool             `json:"registerSchedulable,omitempty" flag:"register-schedulable"`
	SerializeImagePulls                       *bool             `json:"serializeImagePulls,omitempty"`
	NodeLabels                                map[string]string `json:"nodeLabels,omitempty" flag:"node-labels"`
	NonMasqueradeCIDR                         *string           `json:"nonMasqueradeCIDR,omitempty" flag:"non-masquerade-cidr"`
	EnableCustomMetrics                       *bool             `json:"enableCustomMetrics,omitempty" flag:"enable-custom-metrics"`
	NetworkPluginMTU                          *int32            `json:"networkPluginMTU,omitempty" flag:"network-plugin-mtu"`
	ImageMinimumGCAge                         *metav1.Duration  `json:"imageMinimumGCAge,omitempty" flag:"image-minimum-gc-age"`
	ImageMaximumGCAge                         *metav1.Duration  `json:"imageMaximumGCAge,omitempty"`
	MaxParallelImagePulls                     *int32            `json:"maxParallelImagePulls,omitempty"`
	ImageGCHighThresholdPercent               *int32            `json:"imageGCHighThresholdPercent,omitempty"`
	ImageGCLowThresholdPercent                *int32            `json:"imageGCLowThresholdPercent,omitempty"`
	ImagePullProgressDeadline                 *metav1.Duration  `json:"imagePullProgressDeadline,omitempty" flag:"image-pull-progress-deadline"`
	EvictionHard                              *string           `json:"evictionHard,omitempty"`
	EvictionSoft                              string            `json:"evictionSoft,omitempty"`
	EvictionSoftGracePeriod                   string            `json:"evictionSoftGracePeriod,omitempty"`
	EvictionPressureTransitionPeriod          *metav1.Duration  `json:"evictionPressureTransitionPeriod,omitempty"`
	EvictionMaxPodGracePeriod                 int32             `json:"evictionMaxPodGracePeriod,omitempty"`
	EvictionMinimumReclaim                    string            `json:"evictionMinimumReclaim,omitempty"`
	VolumePluginDirectory                     string            `json:"volumePluginDirectory,omitempty"`
	Taints                                    []string          `json:"taints,omitempty"`
	FeatureGates                              map[string]string `json:"featureGates,omitempty"`
	KernelMemcgNotification                   *bool             `json:"kernelMemcgNotification,omitempty"`
	KubeReserved                              map[string]string `json:"kubeReserved,omitempty"`
	KubeReservedCgroup                        string            `json:"kubeReservedCgroup,omitempty"`
	SystemReserved                            map[string]string `json:"systemReserved,omitempty"`
	SystemReservedCgroup                      string            `json:"systemReservedCgroup,omitempty"`
	EnforceNodeAllocatable                    string            `json:"enforceNodeAllocatable,omitempty"`
	RuntimeRequestTimeout                     *metav1.Duration  `json:"runtimeRequestTimeout,omitempty" flag:"runtime-request-timeout"`
	VolumeStatsAggPeriod                      *metav1.Duration  `json:"volumeStatsAggPeriod,omitempty" flag:"volume-stats-agg-period"`
	FailSwapOn                                *bool             `json:"failSwapOn,omitempty"`
	ExperimentalAllowedUnsafeSysctls          []string          `json:"experimentalAllowedUnsafeSysctls,omitempty" flag:"experimental-allowed-unsafe-sysctls"`
	AllowedUnsafeSysctls                      []string          `json:"allowedUnsafeSysctls,omitempty"`
	StreamingConnectionIdleTimeout            *metav1.Duration  `json:"streamingConnectionIdleTimeout,omitempty" flag:"streaming-connection-idle-timeout"`
	DockerDisableSharedPID                    *bool             `json:"-" v1alpha2:"dockerDisableSharedPID"`
	RootDir                                   string            `json:"rootDir,omitempty" flag:"root-dir"`
	AuthenticationTokenWebhook                *bool             `json:"authenticationTokenWebhook,omitempty"`
	AuthenticationTokenWebhookCacheTTL        *metav1.Duration  `json:"authenticationTokenWebhookCacheTTL,omitempty" v1alpha2:"authenticationTokenWebhookCacheTtl" flag:"authentication-token-webhook-cache-ttl"`
	CPUCFSQuota                               *bool             `json:"cpuCFSQuota,omitempty"`
	CPUCFSQuotaPeriod                         *metav1.Duration  `json:"cpuCFSQuotaPeriod,omitempty"`
	CPUManagerPolicy                          string            `json:"cpuManagerPolicy,omitempty"`
	RegistryPullQPS                           *int32            `json:"registryPullQPS,omitempty"`
	RegistryBurst                             *int32            `json:"registryBurst,omitempty" flag:"registry-burst"`
	TopologyManagerPolicy                     string            `json:"topologyManagerPolicy,omitempty"`
	RotateCertificates                        *bool             `json:"rotateCertificates,omitempty"`
	ProtectKernelDefaults                     *bool             `json:"protectKernelDefaults,omitempty"`
	CgroupDriver                              string            `json:"cgroupDriver,omitempty"`
	HousekeepingInterval                      *metav1.Duration  `json:"housekeepingInterval,omitempty" flag:"housekeeping-interval"`
	EventQPS                                  *int32            `json:"eventQPS,omitempty"`
	EventBurst                                *int32            `json:"eventBurst,omitempty" flag:"event-burst"`
	ContainerLogMaxSize                       string            `json:"containerLogMaxSize,omitempty"`
	ContainerLogMaxFiles                      *int32            `json:"containerLogMaxFiles,omitempty"`
	EnableCadvisorJSONEndpoints               *bool             `json:"enableCadvisorJsonEndpoints,omitempty" flag:"enable-cadvisor-json-endpoints"`
	PodPidsLimit                              *int64            `json:"podPidsLimit,omitempty"`
	ExperimentalAllocatableIgnoreEviction     *bool             `json:"experimentalAllocatableIgnoreEviction,omitempty" flag:"experimental-allocatable-ignore-eviction"`
	ShutdownGracePeriod                       *metav1.Duration  `json:"shutdownGracePeriod,omitempty"`
	ShutdownGracePeriodCriticalPods           *metav1.Duration  `json:"shutdownGracePeriodCriticalPods,omitempty"`
	MemorySwapBehavior                        string            `json:"memorySwapBehavior,omitempty"`
	CrashLoopBackOffMaxContainerRestartPeriod *metav1.Duration  `json:"crashLoopBackOffMaxContainerRestartPeriod,omitempty"`
	KubeAPIQPS                                *int32            `json:"kubeAPIQPS,omitempty" flag:"kube-api-qps"`
	EventRecordQPS                            *int32            `json:"eventRecordQPS,omitempty"`
	NodeLeaseDurationSeconds                  *int32            `json:"nodeLeaseDurationSeconds,omitempty"`
}
