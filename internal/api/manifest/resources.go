package manifest

import (
	"net/netip"

	"github.com/slipway-k8s/slipway/internal/api"
)

// ClusterResources are the fields of a cluster that shape cloud resources.
type ClusterResources struct {
	NetworkID         string            `json:"networkID,omitempty"`
	DisableSubnetTags bool              `json:"DisableSubnetTags,omitempty"`
	CloudLabels       map[string]string `json:"cloudLabels,omitempty"`
	CloudConfig       CloudConfig       `json:"cloudConfig,omitzero"`

	// Each entry of the access lists is a CIDR or an AWS prefix list.
	SSHAccess           []string `json:"sshAccess,omitempty"`
	KubernetesAPIAccess []string `json:"kubernetesApiAccess,omitempty"`
	NodePortAccess      []string `json:"nodePortAccess,omitempty"`
	// SSHKeyName is a key that the cloud has already. Empty means no key.
	SSHKeyName *string `json:"sshKeyName,omitempty"`

	IAM                IAM                 `json:"iam,omitzero"`
	AdditionalPolicies map[string]string   `json:"additionalPolicies,omitempty"`
	ExternalPolicies   map[string][]string `json:"externalPolicies,omitempty"`
	Target             Target              `json:"target,omitzero"`
}

// Subnet is one of the cluster's subnets.
type Subnet struct {
	Name   string       `json:"name,omitempty"`
	Type   SubnetType   `json:"type,omitempty"`
	CIDR   netip.Prefix `json:"cidr,omitzero"`
	Zone   string       `json:"zone,omitempty"`
	Region string       `json:"region,omitempty"`
	// IPv6CIDR is a CIDR, or "/64#N" for the Nth of the network's.
	IPv6CIDR string `json:"ipv6CIDR,omitempty"`
	// ID names a subnet that exists already.
	ID               string  `json:"id,omitempty"`
	Egress           string  `json:"egress,omitempty"`
	PublicIP         string  `json:"publicIP,omitempty"`
	AdditionalRoutes []Route `json:"additionalRoutes,omitempty"`
}

// Private reports whether the subnet's hosts can't be reached from the internet.
func (s Subnet) Private() bool { return s.Type == SubnetPrivate || s.Type == SubnetDualStack }

// SubnetType says how a subnet reaches the internet.
type SubnetType string

// The types of subnet.
const (
	SubnetPublic    SubnetType = "Public"
	SubnetPrivate   SubnetType = "Private"
	SubnetUtility   SubnetType = "Utility"
	SubnetDualStack SubnetType = "DualStack"
)

// Route is an entry of a subnet's route table.
type Route struct {
	CIDR   netip.Prefix `json:"cidr,omitzero"`
	Target string       `json:"target,omitempty"`
}

// Topology says how the cluster is named and reached.
type Topology struct {
	DNS     DNS      `json:"dns,omitzero"`
	Bastion *Bastion `json:"bastion,omitempty"`
}

// DNS says where the API's names are published.
type DNS struct {
	Type DNSType `json:"type,omitempty"`
}

// DNSType is the kind of zone that holds the API's names.
type DNSType string

// The DNS types.
const (
	DNSPublic  DNSType = "Public"
	DNSPrivate DNSType = "Private"
	DNSNone    DNSType = "None"
)

// Bastion says how the bastions are reached.
type Bastion struct {
	PublicName   string               `json:"bastionPublicName,omitempty"`
	LoadBalancer *BastionLoadBalancer `json:"loadBalancer,omitempty"`
}

// BastionLoadBalancer is the balancer in front of the bastions.
type BastionLoadBalancer struct {
	Type                     LoadBalancerType `json:"type,omitempty"`
	AdditionalSecurityGroups []string         `json:"additionalSecurityGroups,omitempty"`
}

// API says how the API is reached from outside.
type API struct {
	DNS          *struct{}     `json:"dns,omitempty"`
	LoadBalancer *LoadBalancer `json:"loadBalancer,omitempty"`
}

// LoadBalancerType says whether a balancer faces the internet.
type LoadBalancerType string

// The types of balancer.
const (
	LoadBalancerPublic   LoadBalancerType = "Public"
	LoadBalancerInternal LoadBalancerType = "Internal"
)

// LoadBalancerClass is the generation of an AWS balancer.
type LoadBalancerClass string

// The classes of balancer.
const (
	LoadBalancerClassic LoadBalancerClass = "Classic"
	LoadBalancerNetwork LoadBalancerClass = "Network"
)

// LoadBalancer is the balancer in front of the API servers.
type LoadBalancer struct {
	Type                     LoadBalancerType     `json:"type,omitempty"`
	Class                    LoadBalancerClass    `json:"class,omitempty"`
	IdleTimeoutSeconds       *int64               `json:"idleTimeoutSeconds,omitempty"`
	SecurityGroupOverride    string               `json:"securityGroupOverride,omitempty"`
	AdditionalSecurityGroups []string             `json:"additionalSecurityGroups,omitempty"`
	UseForInternalAPI        bool                 `json:"useForInternalApi,omitempty"`
	SSLCertificate           string               `json:"sslCertificate,omitempty"`
	SSLPolicy                string               `json:"sslPolicy,omitempty"`
	CrossZoneLoadBalancing   *bool                `json:"crossZoneLoadBalancing,omitempty"`
	Subnets                  []LoadBalancerSubnet `json:"subnets,omitempty"`
	AccessLog                *AccessLog           `json:"accessLog,omitempty"`
}

// LoadBalancerSubnet places a balancer in a subnet.
type LoadBalancerSubnet struct {
	Name               string     `json:"name,omitempty"`
	PrivateIPv4Address netip.Addr `json:"privateIPv4Address,omitzero"`
	AllocationID       string     `json:"allocationId,omitempty"`
}

// AccessLog says where a balancer logs its connections.
type AccessLog struct {
	Bucket       string `json:"bucket,omitempty"`
	BucketPrefix string `json:"bucketPrefix,omitempty"`
	Interval     int32  `json:"interval,omitempty"`
}

// IAM shapes the hosts' AWS roles.
type IAM struct {
	// Legacy is refused when true.
	Legacy                 bool   `json:"legacy,omitempty"`
	AllowContainerRegistry bool   `json:"allowContainerRegistry,omitempty"`
	PermissionsBoundary    string `json:"permissionsBoundary,omitempty"`
}

// Target holds settings for the output formats.
type Target struct {
	Terraform TerraformTarget `json:"terraform,omitzero"`
}

// TerraformTarget adds arguments to the provider blocks.
type TerraformTarget struct {
	ProviderExtraConfig      map[string]string `json:"providerExtraConfig,omitempty"`
	FilesProviderExtraConfig map[string]string `json:"filesProviderExtraConfig,omitempty"`
}

// CloudConfig holds the settings of one cloud, which its controller reads on hosts too.
type CloudConfig struct {
	OpenStack *api.OpenStackConfig `json:"openstack,omitempty"`
	// ManageStorageClasses is true by default.
	ManageStorageClasses *bool `json:"manageStorageClasses,omitempty"`

	// The rest is for AWS.

	DisableSecurityGroupIngress *bool     `json:"disableSecurityGroupIngress,omitempty"`
	ELBSecurityGroup            *string   `json:"elbSecurityGroup,omitempty"`
	NLBSecurityGroupMode        *string   `json:"nlbSecurityGroupMode,omitempty"`
	NodeIPFamilies              []string  `json:"nodeIPFamilies,omitempty"`
	EBSDriver                   EBSDriver `json:"awsEBSCSIDriver,omitzero"`
}
