package api

// AWSConfig is the part of a nodeupconfig that only AWS has.
type AWSConfig struct {
	// DefaultMachineType stands in for the instance's type when working out its limit of pods.
	DefaultMachineType string `json:"DefaultMachineType,omitempty"`
	// EnableLifecycleHook has a successful run tell the autoscaling group to go on.
	EnableLifecycleHook bool `json:"EnableLifecycleHook,omitempty"`
	// WarmPoolImages are pulled while the instance warms.
	WarmPoolImages []string `json:"warmPoolImages,omitempty"`

	// The rest is for the cloud controller.

	DisableSecurityGroupIngress *bool    `json:"disableSecurityGroupIngress,omitempty"`
	ELBSecurityGroup            *string  `json:"elbSecurityGroup,omitempty"`
	NLBSecurityGroupMode        *string  `json:"nlbSecurityGroupMode,omitempty"`
	NodeIPFamilies              []string `json:"nodeIPFamilies,omitempty"`
}

// OpenStackConfig is a cluster's OpenStack settings.
type OpenStackConfig struct {
	Loadbalancer       *OpenStackLoadBalancer `json:"loadbalancer,omitempty"`
	Monitor            *OpenStackMonitor      `json:"monitor,omitempty"`
	Router             *OpenStackRouter       `json:"router,omitempty"`
	BlockStorage       *OpenStackBlockStorage `json:"blockStorage,omitempty"`
	Network            *OpenStackNetwork      `json:"network,omitempty"`
	Metadata           *OpenStackMetadata     `json:"metadata,omitempty"`
	InsecureSkipVerify *bool                  `json:"insecureSkipVerify,omitempty"`
}

// OpenStackLoadBalancer configures Octavia.
type OpenStackLoadBalancer struct {
	Method                string `json:"method,omitempty"`
	Provider              string `json:"provider,omitempty"`
	UseOctavia            *bool  `json:"useOctavia,omitempty"`
	FlavorID              string `json:"flavorID,omitempty"`
	FloatingNetwork       string `json:"floatingNetwork,omitempty"`
	FloatingNetworkID     string `json:"floatingNetworkID,omitempty"`
	FloatingSubnet        string `json:"floatingSubnet,omitempty"`
	SubnetID              string `json:"subnetID,omitempty"`
	ManageSecurityGroups  *bool  `json:"manageSecurityGroups,omitempty"`
	EnableIngressHostname *bool  `json:"enableIngressHostname,omitempty"`
	IngressHostnameSuffix string `json:"ingressHostnameSuffix,omitempty"`
}

// OpenStackMonitor is the health check of load balancers.
type OpenStackMonitor struct {
	Delay      string `json:"delay,omitempty"`
	Timeout    string `json:"timeout,omitempty"`
	MaxRetries *int   `json:"maxRetries,omitempty"`
}

// OpenStackRouter connects the cluster's network to the outside.
type OpenStackRouter struct {
	ExternalNetwork       string   `json:"externalNetwork,omitempty"`
	ExternalSubnet        string   `json:"externalSubnet,omitempty"`
	DNSServers            string   `json:"dnsServers,omitempty"`
	AvailabilityZoneHints []string `json:"availabilityZoneHints,omitempty"`
}

// OpenStackBlockStorage configures Cinder.
type OpenStackBlockStorage struct {
	Version                  string `json:"bs-version,omitempty"`
	IgnoreAZ                 *bool  `json:"ignore-volume-az,omitempty"`
	OverrideAZ               string `json:"override-volume-az,omitempty"`
	IgnoreVolumeMicroversion *bool  `json:"ignore-volume-microversion,omitempty"`
	MetricsEnabled           *bool  `json:"metricsEnabled,omitempty"`
	CreateStorageClass       *bool  `json:"createStorageClass,omitempty"`
	CSIPluginImage           string `json:"csiPluginImage,omitempty"`
	CSITopologySupport       *bool  `json:"csiTopologySupport,omitempty"`
	ClusterName              string `json:"clusterName,omitempty"`
}

// OpenStackNetwork says how the cloud controller sorts a server's addresses.
type OpenStackNetwork struct {
	AvailabilityZoneHints []string `json:"availabilityZoneHints,omitempty"`
	IPv6SupportDisabled   *bool    `json:"ipv6SupportDisabled,omitempty"`
	PublicNetworkNames    []string `json:"publicNetworkNames,omitempty"`
	InternalNetworkNames  []string `json:"internalNetworkNames,omitempty"`
	AddressSortOrder      string   `json:"addressSortOrder,omitempty"`
}

// OpenStackMetadata says how servers get their metadata.
type OpenStackMetadata struct {
	ConfigDrive *bool `json:"configDrive,omitempty"`
}
