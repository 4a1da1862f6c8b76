package manifest

import "github.com/slipway-k8s/slipway/internal/api"

// InstanceGroup is a set of hosts that are alike.
type InstanceGroup struct {
	Header
	Spec InstanceGroupSpec `json:"spec"`
}

// InstanceGroupSpec is the part of kOps' group spec that Slipway implements.
type InstanceGroupSpec struct {
	// Role is ControlPlane, Node or Bastion.
	Role    api.Role `json:"role,omitempty"`
	MinSize *int32   `json:"minSize,omitempty"`
	MaxSize *int32   `json:"maxSize,omitempty"`
	Subnets []string `json:"subnets,omitempty"`

	NodeLabels map[string]string `json:"nodeLabels,omitempty"`
	// Taints are written key[=value]:effect.
	Taints       []string          `json:"taints,omitempty"`
	Kubelet      *api.Kubelet      `json:"kubelet,omitempty"`
	VolumeMounts []api.VolumeMount `json:"volumeMounts,omitempty"`
	HostSettings

	AdditionalUserData []UserData `json:"additionalUserData,omitempty"`
	CompressUserData   bool       `json:"compressUserData,omitempty"`

	GroupResources
}

// UserData is a part that the user adds to a group's user data.
type UserData struct {
	Name string `json:"name,omitempty"`
	// Type is a MIME type that cloud-init knows.
	Type    string `json:"type,omitempty"`
	Content string `json:"content,omitempty"`
}
