package manifest

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// GroupResources are the fields of a group that only shape cloud resources.
type GroupResources struct {
	Image       string            `json:"image,omitempty"`
	MachineType string            `json:"machineType,omitempty"`
	Zones       []string          `json:"zones,omitempty"`
	CloudLabels map[string]string `json:"cloudLabels,omitempty"`
	IAM         GroupIAM          `json:"iam,omitzero"`

	AssociatePublicIP        *bool                  `json:"associatePublicIp,omitempty"`
	SecurityGroupOverride    string                 `json:"securityGroupOverride,omitempty"`
	AdditionalSecurityGroups []string               `json:"additionalSecurityGroups,omitempty"`
	ExternalLoadBalancers    []ExternalLoadBalancer `json:"externalLoadBalancers,omitempty"`

	RootVolumeSize          *int32   `json:"rootVolumeSize,omitempty"`
	RootVolumeType          string   `json:"rootVolumeType,omitempty"`
	RootVolumeIOPS          *int32   `json:"rootVolumeIops,omitempty"`
	RootVolumeThroughput    *int32   `json:"rootVolumeThroughput,omitempty"`
	RootVolumeOptimization  *bool    `json:"rootVolumeOptimization,omitempty"`
	RootVolumeEncryption    *bool    `json:"rootVolumeEncryption,omitempty"`
	RootVolumeEncryptionKey string   `json:"rootVolumeEncryptionKey,omitempty"`
	Volumes                 []Volume `json:"volumes,omitempty"`

	Tenancy                      string                `json:"tenancy,omitempty"`
	CPUCredits                   string                `json:"cpuCredits,omitempty"`
	DetailedInstanceMonitoring   *bool                 `json:"detailedInstanceMonitoring,omitempty"`
	InstanceMetadata             InstanceMetadata      `json:"instanceMetadata,omitzero"`
	InstanceProtection           *bool                 `json:"instanceProtection,omitempty"`
	MaxInstanceLifetime          *metav1.Duration      `json:"maxInstanceLifetime,omitempty"`
	SuspendProcesses             []string              `json:"suspendProcesses,omitempty"`
	MaxPrice                     *string               `json:"maxPrice,omitempty"`
	SpotDurationInMinutes        *int64                `json:"spotDurationInMinutes,omitempty"`
	InstanceInterruptionBehavior string                `json:"instanceInterruptionBehavior,omitempty"`
	CapacityRebalance            *bool                 `json:"capacityRebalance,omitempty"`
	MixedInstancesPolicy         *MixedInstancesPolicy `json:"mixedInstancesPolicy,omitempty"`
}

// GroupIAM gives a group an instance profile that exists already.
type GroupIAM struct {
	Profile string `json:"profile,omitempty"`
}

// ExternalLoadBalancer is a balancer of the user's that a group's hosts join.
type ExternalLoadBalancer struct {
	LoadBalancerName string `json:"loadBalancerName,omitempty"`
	TargetGroupARN   string `json:"targetGroupArn,omitempty"`
}

// Volume is a disk besides the root volume.
type Volume struct {
	Device              string `json:"device,omitempty"`
	Size                int64  `json:"size,omitempty"`
	Type                string `json:"type,omitempty"`
	IOPS                *int64 `json:"iops,omitempty"`
	Throughput          *int64 `json:"throughput,omitempty"`
	Encrypted           *bool  `json:"encrypted,omitempty"`
	Key                 string `json:"key,omitempty"`
	DeleteOnTermination *bool  `json:"deleteOnTermination,omitempty"`
}

// InstanceMetadata restricts EC2's metadata service.
type InstanceMetadata struct {
	HTTPTokens              string `json:"httpTokens,omitempty"`
	HTTPPutResponseHopLimit *int64 `json:"httpPutResponseHopLimit,omitempty"`
}

// MixedInstancesPolicy spreads a group over machine types, on demand and spot.
type MixedInstancesPolicy struct {
	Instances                  []string              `json:"instances,omitempty"`
	InstanceRequirements       *InstanceRequirements `json:"instanceRequirements,omitempty"`
	OnDemandAllocationStrategy string                `json:"onDemandAllocationStrategy,omitempty"`
	OnDemandBase               *int64                `json:"onDemandBase,omitempty"`
	OnDemandAboveBase          *int64                `json:"onDemandAboveBase,omitempty"`
	SpotAllocationStrategy     string                `json:"spotAllocationStrategy,omitempty"`
	SpotInstancePools          *int64                `json:"spotInstancePools,omitempty"`
}

// InstanceRequirements chooses machine types by their size.
type InstanceRequirements struct {
	CPU                   QuantityRange `json:"cpu,omitzero"`
	Memory                QuantityRange `json:"memory,omitzero"`
	ExcludedInstanceTypes []string      `json:"excludedInstanceTypes,omitempty"`
}

// QuantityRange has bounds that are both optional.
type QuantityRange struct {
	Min *resource.Quantity `json:"min,omitempty"`
	Max *resource.Quantity `json:"max,omitempty"`
}
