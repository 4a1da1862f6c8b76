package manifest

import (
	"net/netip"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Cluster holds the settings that all groups share.
type Cluster struct {
	Header
	Spec ClusterSpec `json:"spec"`
}

// ClusterSpec is the part of kOps' cluster spec that Slipway implements.
type ClusterSpec struct {
	CloudProvider api.Cloud `json:"cloudProvider,omitempty"`
	// KubernetesVersion is a full semantic version, without a "v".
	KubernetesVersion string `json:"kubernetesVersion,omitempty"`
	// ConfigBase is the cluster's store, as hosts see it.
	ConfigBase string `json:"configBase,omitempty"`
	// Channel is where kOps looks up default images.
	Channel string  `json:"channel,omitempty"`
	Addons  []Addon `json:"addons,omitempty"`

	NetworkCIDR            netip.Prefix   `json:"networkCIDR,omitzero"`
	AdditionalNetworkCIDRs []netip.Prefix `json:"additionalNetworkCIDRs,omitempty"`
	NonMasqueradeCIDR      netip.Prefix   `json:"nonMasqueradeCIDR,omitzero"`
	PodCIDR                netip.Prefix   `json:"podCIDR,omitzero"`
	ServiceClusterIPRange  netip.Prefix   `json:"serviceClusterIPRange,omitzero"`
	Networking             Networking     `json:"networking,omitzero"`
	Subnets                []Subnet       `json:"subnets,omitempty"`
	Topology               Topology       `json:"topology,omitzero"`

	API              API           `json:"api,omitzero"`
	MasterPublicName string        `json:"masterPublicName,omitempty"`
	AdditionalSANs   []string      `json:"additionalSans,omitempty"`
	DNSZone          string        `json:"dnsZone,omitempty"`
	ClusterDNSDomain string        `json:"clusterDNSDomain,omitempty"`
	KubeDNS          KubeDNS       `json:"kubeDNS,omitzero"`
	Authorization    Authorization `json:"authorization,omitzero"`
	EtcdClusters     []EtcdCluster `json:"etcdClusters,omitempty"`

	Kubelet *api.Kubelet `json:"kubelet,omitempty"`
	// MasterKubelet is merged over Kubelet on control planes.
	MasterKubelet         *api.Kubelet               `json:"masterKubelet,omitempty"`
	KubeAPIServer         *api.KubeAPIServer         `json:"kubeAPIServer,omitempty"`
	KubeControllerManager *api.KubeControllerManager `json:"kubeControllerManager,omitempty"`
	KubeScheduler         *api.KubeScheduler         `json:"kubeScheduler,omitempty"`
	KubeProxy             *api.KubeProxy             `json:"kubeProxy,omitempty"`
	NTP                   NTP                        `json:"ntp,omitzero"`
	HostSettings

	ClusterResources
}

// HostSettings are the fields that a cluster and a group both have.
type HostSettings struct {
	Containerd       *api.Containerd  `json:"containerd,omitempty"`
	Hooks            []Hook           `json:"hooks,omitempty"`
	FileAssets       []FileAsset      `json:"fileAssets,omitempty"`
	SysctlParameters []string         `json:"sysctlParameters,omitempty"`
	Packages         []string         `json:"packages,omitempty"`
	UpdatePolicy     api.UpdatePolicy `json:"updatePolicy,omitempty"`
}

// Hook is an api.Hook for the hosts of some roles, or of all if it names none.
type Hook struct {
	Name           string             `json:"name,omitempty"`
	Disabled       bool               `json:"disabled,omitempty"`
	Roles          []api.Role         `json:"roles,omitempty"`
	Requires       []string           `json:"requires,omitempty"`
	Before         []string           `json:"before,omitempty"`
	Manifest       string             `json:"manifest,omitempty"`
	UseRawManifest bool               `json:"useRawManifest,omitempty"`
	ExecContainer  *api.ExecContainer `json:"execContainer,omitempty"`
}

// ForHost returns the hook as a nodeupconfig holds it.
func (h Hook) ForHost() api.Hook {
	hook := api.Hook{
		Name: h.Name, Requires: h.Requires, Before: h.Before,
		Manifest: h.Manifest, UseRawManifest: h.UseRawManifest, ExecContainer: h.ExecContainer,
	}
	if h.Disabled {
		hook.Enabled = new(false)
	}
	return hook
}

// FileAsset is a file for the hosts of some roles, or of all if it names none.
type FileAsset struct {
	api.FileAsset
	Roles []api.Role `json:"roles,omitempty"`
}

// Addon is a channel of the user's own.
type Addon struct {
	// Manifest is the channel's URL.
	Manifest string `json:"manifest,omitempty"`
}

// Networking chooses the pod network. At most one field is set.
type Networking struct {
	Kubenet *struct{} `json:"kubenet,omitempty"`
	// CNI leaves the pod network to a plugin that the user installs.
	CNI *struct{} `json:"cni,omitempty"`
	// External is kubenet with routes that something else makes.
	External *struct{} `json:"external,omitempty"`
}

// KubeDNS configures the cluster's DNS service.
type KubeDNS struct {
	// Provider is CoreDNS or empty.
	Provider string `json:"provider,omitempty"`
}

// Authorization chooses the API server's authorizer. At most one field is set.
type Authorization struct {
	RBAC        *struct{} `json:"rbac,omitempty"`
	AlwaysAllow *struct{} `json:"alwaysAllow,omitempty"`
}

// NTP says who keeps the hosts' clocks.
type NTP struct {
	// Managed is true by default.
	Managed *bool `json:"managed,omitempty"`
}

// EtcdCluster is one of the cluster's etcd clusters.
type EtcdCluster struct {
	Name    api.EtcdCluster `json:"name,omitempty"`
	Members []EtcdMember    `json:"etcdMembers,omitempty"`
	Version string          `json:"version,omitempty"`
	Image   string          `json:"image,omitempty"`

	// The rest is for etcd-manager.

	CPURequest    *resource.Quantity `json:"cpuRequest,omitempty"`
	MemoryRequest *resource.Quantity `json:"memoryRequest,omitempty"`
	Backups       EtcdBackups        `json:"backups,omitzero"`
	Manager       EtcdManager        `json:"manager,omitzero"`
}

// EtcdMember is the member that runs on one control-plane group, and its cloud volume.
type EtcdMember struct {
	Name             string `json:"name,omitempty"`
	InstanceGroup    string `json:"instanceGroup,omitempty"`
	VolumeType       string `json:"volumeType,omitempty"`
	VolumeSize       *int32 `json:"volumeSize,omitempty"`
	VolumeIOPS       *int32 `json:"volumeIops,omitempty"`
	VolumeThroughput *int32 `json:"volumeThroughput,omitempty"`
	EncryptedVolume  *bool  `json:"encryptedVolume,omitempty"`
	KMSKeyID         string `json:"kmsKeyId,omitempty"`
}

// EtcdBackups says where etcd-manager keeps backups.
type EtcdBackups struct {
	BackupStore string `json:"backupStore,omitempty"`
}

// EtcdManager holds etcd-manager's settings.
type EtcdManager struct {
	BackupRetentionDays *uint32 `json:"backupRetentionDays,omitempty"`
}
