package api

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// KubeControllerManager holds kube-controller-manager's settings.
type KubeControllerManager struct {
	Master                                         string             `json:"master,omitempty" flag:"master"`
	LogFormat                                      string             `json:"logFormat,omitempty" flag:"logging-format"`
	LogLevel                                       int32              `json:"logLevel,omitempty" flag:"v"`
	ServiceAccountPrivateKeyFile                   string             `json:"serviceAccountPrivateKeyFile,omitempty" flag:"service-account-private-key-file"`
	Image                                          string             `json:"image,omitempty"`
	CloudProvider                                  string             `json:"cloudProvider,omitempty" flag:"cloud-provider"`
	ClusterName                                    string             `json:"clusterName,omitempty" flag:"cluster-name"`
	ClusterCIDR                                    string             `json:"clusterCIDR,omitempty" flag:"cluster-cidr"`
	AllocateNodeCIDRs                              *bool              `json:"allocateNodeCIDRs,omitempty" flag:"allocate-node-cidrs"`
	NodeCIDRMaskSize                               *int32             `json:"nodeCIDRMaskSize,omitempty" flag:"node-cidr-mask-size"`
	ConfigureCloudRoutes                           *bool              `json:"configureCloudRoutes,omitempty" flag:"configure-cloud-routes"`
	Controllers                                    []string           `json:"controllers,omitempty" flag:"controllers"`
	CIDRAllocatorType                              *string            `json:"cidrAllocatorType,omitempty" flag:"cidr-allocator-type"`
	RootCAFile                                     string             `json:"rootCAFile,omitempty" flag:"root-ca-file"`
	LeaderElection                                 *LeaderElection    `json:"leaderElection,omitempty"`
	AttachDetachReconcileSyncPeriod                *metav1.Duration   `json:"attachDetachReconcileSyncPeriod,omitempty" flag:"attach-detach-reconcile-sync-period"`
	DisableAttachDetachReconcileSync               *bool              `json:"disableAttachDetachReconcileSync,omitempty" flag:"disable-attach-detach-reconcile-sync"`
	TerminatedPodGCThreshold                       *int32             `json:"terminatedPodGCThreshold,omitempty" flag:"terminated-pod-gc-threshold"`
	NodeMonitorPeriod                              *metav1.Duration   `json:"nodeMonitorPeriod,omitempty" flag:"node-monitor-period"`
	NodeMonitorGracePeriod                         *metav1.Duration   `json:"nodeMonitorGracePeriod,omitempty" flag:"node-monitor-grace-period"`
	PodEvictionTimeout                             *metav1.Duration   `json:"podEvictionTimeout,omitempty" flag:"pod-eviction-timeout"`
	UseServiceAccountCredentials                   *bool              `json:"useServiceAccountCredentials,omitempty" flag:"use-service-account-credentials"`
	HorizontalPodAutoscalerSyncPeriod              *metav1.Duration   `json:"horizontalPodAutoscalerSyncPeriod,omitempty" flag:"horizontal-pod-autoscaler-sync-period"`
	HorizontalPodAutoscalerDownscaleDelay          *metav1.Duration   `json:"horizontalPodAutoscalerDownscaleDelay,omitempty" flag:"horizontal-pod-autoscaler-downscale-delay"`
	HorizontalPodAutoscalerDownscaleStabilization  *metav1.Duration   `json:"horizontalPodAutoscalerDownscaleStabilization,omitempty" flag:"horizontal-pod-autoscaler-downscale-stabilization"`
	HorizontalPodAutoscalerUpscaleDelay            *metav1.Duration   `json:"horizontalPodAutoscalerUpscaleDelay,omitempty" flag:"horizontal-pod-autoscaler-upscale-delay"`
	HorizontalPodAutoscalerInitialReadinessDelay   *metav1.Duration   `json:"horizontalPodAutoscalerInitialReadinessDelay,omitempty" flag:"horizontal-pod-autoscaler-initial-readiness-delay"`
	HorizontalPodAutoscalerCPUInitializationPeriod *metav1.Duration   `json:"horizontalPodAutoscalerCpuInitializationPeriod,omitempty" flag:"horizontal-pod-autoscaler-cpu-initialization-period"`
	HorizontalPodAutoscalerTolerance               *resource.Quantity `json:"horizontalPodAutoscalerTolerance,omitempty" flag:"horizontal-pod-autoscaler-tolerance"`
	HorizontalPodAutoscalerUseRestClients          *bool              `json:"horizontalPodAutoscalerUseRestClients,omitempty" flag:"horizontal-pod-autoscaler-use-rest-clients"`
	ExperimentalClusterSigningDuration             *metav1.Duration   `json:"experimentalClusterSigningDuration,omitempty" flag:"experimental-cluster-signing-duration"`
	ClusterSigningDuration                         *metav1.Duration   `json:"ClusterSigningDuration,omitempty" flag:"cluster-signing-duration"`
	FeatureGates                                   map[string]string  `json:"featureGates,omitempty" flag:"feature-gates"`
	TLSCertFile                                    *string            `json:"tlsCertFile,omitempty" flag:"tls-cert-file"`
	TLSCipherSuites                                []string           `json:"tlsCipherSuites,omitempty" flag:"tls-cipher-suites"`
	TLSMinVersion                                  string             `json:"tlsMinVersion,omitempty" flag:"tls-min-version"`
	TLSPrivateKeyFile                              string             `json:"tlsPrivateKeyFile,omitempty" flag:"tls-private-key-file"`
	MinResyncPeriod                                string             `json:"minResyncPeriod,omitempty" flag:"min-resync-period"`
	KubeAPIQPS                                     *resource.Quantity `json:"kubeAPIQPS,omitempty" flag:"kube-api-qps"`
	KubeAPIBurst                                   *int32             `json:"kubeAPIBurst,omitempty" flag:"kube-api-burst"`
	ConcurrentDeploymentSyncs                      *int32             `json:"concurrentDeploymentSyncs,omitempty" flag:"concurrent-deployment-syncs"`
	ConcurrentEndpointSyncs                        *int32             `json:"concurrentEndpointSyncs,omitempty" flag:"concurrent-endpoint-syncs"`
	ConcurrentNamespaceSyncs                       *int32             `json:"concurrentNamespaceSyncs,omitempty" flag:"concurrent-namespace-syncs"`
	ConcurrentReplicasetSyncs                      *int32             `json:"concurrentReplicasetSyncs,omitempty" flag:"concurrent-replicaset-syncs"`
	ConcurrentServiceSyncs                         *int32             `json:"concurrentServiceSyncs,omitempty" flag:"concurrent-service-syncs"`
	ConcurrentResourceQuotaSyncs                   *int32             `json:"concurrentResourceQuotaSyncs,omitempty" flag:"concurrent-resource-quota-syncs"`
	ConcurrentServiceaccountTokenSyncs             *int32             `json:"concurrentServiceaccountTokenSyncs,omitempty" flag:"concurrent-serviceaccount-token-syncs"`
	ConcurrentRCSyncs                              *int32             `json:"concurrentRCSyncs,omitempty" v1alpha2:"concurrentRcSyncs" flag:"concurrent-rc-syncs"`
	ConcurrentHorizontalPodAustoscalerSyncs        *int32             `json:"concurrentHorizontalPodAustoscalerSyncs,omitempty" flag:"concurrent-horizontal-pod-autoscaler-syncs"`
	ConcurrentJobSyncs                             *int32             `json:"concurrentJobSyncs,omitempty" flag:"concurrent-job-syncs"`
	AuthenticationKubeconfig                       string             `json:"authenticationKubeconfig,omitempty" flag:"authentication-kubeconfig"`
	AuthorizationKubeconfig                        string             `json:"authorizationKubeconfig,omitempty" flag:"authorization-kubeconfig"`
	AuthorizationAlwaysAllowPaths                  []string           `json:"authorizationAlwaysAllowPaths,omitempty" flag:"authorization-always-allow-paths"`
	ExternalCloudVolumePlugin                      string             `json:"externalCloudVolumePlugin,omitempty" flag:"external-cloud-volume-plugin"`
	EndpointUpdatesBatchPeriod                     *metav1.Duration   `json:"endpointUpdatesBatchPeriod,omitempty" flag:"endpoint-updates-batch-period"`
	EndpointSliceUpdatesBatchPeriod                *metav1.Duration   `json:"endpointSliceUpdatesBatchPeriod,omitempty" flag:"endpointslice-updates-batch-period"`
	EnableProfiling                                *bool              `json:"enableProfiling,omitempty" flag:"profiling"`
	EnableContentionProfiling                      *bool              `json:"enableContentionProfiling,omitempty" flag:"contention-profiling"`
	EnableLeaderMigration                          *bool              `json:"enableLeaderMigration,omitempty" flag:"enable-leader-migration"`
	CPURequest                                     *resource.Quantity `json:"cpuRequest,omitempty"`
	CPULimit                                       *resource.Quantity `json:"cpuLimit,omitempty"`
	MemoryRequest                                  *resource.Quantity `json:"memoryRequest,omitempty"`
	MemoryLimit                                    *resource.Quantity `json:"memoryLimit,omitempty"`
}

// KubeScheduler holds kube-scheduler's settings.
type KubeScheduler struct {
	Master                        string             `json:"master,omitempty" flag:"master"`
	LogFormat                     string             `json:"logFormat,omitempty" flag:"logging-format"`
	LogLevel                      int32              `json:"logLevel,omitempty" flag:"v,always"`
	Image                         string             `json:"image,omitempty"`
	LeaderElection                *LeaderElection    `json:"leaderElection,omitempty"`
	UsePolicyConfigMap            *bool              `json:"usePolicyConfigMap,omitempty"`
	FeatureGates                  map[string]string  `json:"featureGates,omitempty" flag:"feature-gates"`
	MaxPersistentVolumes          *int32             `json:"maxPersistentVolumes,omitempty"`
	QPS                           *resource.Quantity `json:"qps,omitempty"`
	Burst                         int32              `json:"burst,omitempty"`
	KubeAPIQPS                    *resource.Quantity `json:"kubeAPIQPS,omitempty" flag:"kube-api-qps"`
	KubeAPIBurst                  *int32             `json:"kubeAPIBurst,omitempty" flag:"kube-api-burst"`
	AuthenticationKubeconfig      string             `json:"authenticationKubeconfig,omitempty" flag:"authentication-kubeconfig"`
	AuthorizationKubeconfig       string             `json:"authorizationKubeconfig,omitempty" flag:"authorization-kubeconfig"`
	AuthorizationAlwaysAllowPaths []string           `json:"authorizationAlwaysAllowPaths,omitempty" flag:"authorization-always-allow-paths"`
	EnableProfiling               *bool              `json:"enableProfiling,omitempty" flag:"profiling"`
	EnableContentionProfiling     *bool              `json:"enableContentionProfiling,omitempty" flag:"contention-profiling"`
	TLSCertFile                   *string            `json:"tlsCertFile,omitempty" flag:"tls-cert-file"`
	TLSPrivateKeyFile             string             `json:"tlsPrivateKeyFile,omitempty" flag:"tls-private-key-file"`
	CPURequest                    *resource.Quantity `json:"cpuRequest,omitempty"`
	CPULimit                      *resource.Quantity `json:"cpuLimit,omitempty"`
	MemoryRequest                 *resource.Quantity `json:"memoryRequest,omitempty"`
	MemoryLimit                   *resource.Quantity `json:"memoryLimit,omitempty"`
}

// LeaderElection says how the copies of a controller choose the active one.
type LeaderElection struct {
	LeaderElect                      *bool            `json:"leaderElect,omitempty" flag:"leader-elect"`
	LeaderElectLeaseDuration         *metav1.Duration `json:"leaderElectLeaseDuration,omitempty" flag:"leader-elect-lease-duration"`
	LeaderElectRenewDeadlineDuration *metav1.Duration `json:"leaderElectRenewDeadlineDuration,omitempty" flag:"leader-elect-renew-deadline"`
	LeaderElectResourceLock          *string          `json:"leaderElectResourceLock,omitempty" flag:"leader-elect-resource-lock"`
	LeaderElectResourceName          *string          `json:"leaderElectResourceName,omitempty" flag:"leader-elect-resource-name"`
	LeaderElectResourceNamespace     *string          `json:"leaderElectResourceNamespace,omitempty" flag:"leader-elect-resource-namespace"`
	LeaderElectRetryPeriod           *metav1.Duration `json:"leaderElectRetryPeriod,omitempty" flag:"leader-elect-retry-period"`
}
