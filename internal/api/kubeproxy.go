package api

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// KubeProxy holds kube-proxy's settings.
type KubeProxy struct {
	Image               string             `json:"image,omitempty"`
	CPURequest          *resource.Quantity `json:"cpuRequest,omitempty"`
	CPULimit            *resource.Quantity `json:"cpuLimit,omitempty"`
	MemoryRequest       *resource.Quantity `json:"memoryRequest,omitempty"`
	MemoryLimit         *resource.Quantity `json:"memoryLimit,omitempty"`
	LogLevel            int32              `json:"logLevel,omitempty" flag:"v,always"`
	ClusterCIDR         *string            `json:"clusterCIDR,omitempty" flag:"cluster-cidr"`
	HostnameOverride    string             `json:"hostnameOverride,omitempty" flag:"hostname-override"`
	BindAddress         string             `json:"bindAddress,omitempty" flag:"bind-address"`
	Master              string             `json:"master,omitempty" flag:"master"`
	MetricsBindAddress  *string            `json:"metricsBindAddress,omitempty" flag:"metrics-bind-address"`
	Enabled             *bool              `json:"enabled,omitempty"`
	ProxyMode           string             `json:"proxyMode,omitempty" flag:"proxy-mode"`
	IPVSExcludeCIDRs    []string           `json:"ipvsExcludeCIDRs,omitempty" v1alpha2:"ipvsExcludeCidrs" flag:"ipvs-exclude-cidrs"`
	IPVSMinSyncPeriod   *metav1.Duration   `json:"ipvsMinSyncPeriod,omitempty" flag:"ipvs-min-sync-period"`
	IPVSScheduler       *string            `json:"ipvsScheduler,omitempty" flag:"ipvs-scheduler"`
	IPVSSyncPeriod      *metav1.Duration   `json:"ipvsSyncPeriod,omitempty" flag:"ipvs-sync-period"`
	FeatureGates        map[string]string  `json:"featureGates,omitempty" flag:"feature-gates"`
	ConntrackMaxPerCore *int32             `json:"conntrackMaxPerCore,omitempty" flag:"conntrack-max-per-core"`
	ConntrackMin        *int32             `json:"conntrackMin,omitempty" flag:"conntrack-min"`
}
