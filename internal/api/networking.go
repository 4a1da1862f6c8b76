package api

import "net/netip"

// Networking is what a host must know of the cluster's network. At most one plugin is set.
type Networking struct {
	NonMasqueradeCIDR     netip.Prefix `json:"nonMasqueradeCIDR,omitzero"`
	ServiceClusterIPRange netip.Prefix `json:"serviceClusterIPRange,omitzero"`
	EgressProxy           *EgressProxy `json:"egressProxy,omitempty"`

	AmazonVPC  *struct{} `json:"amazonVPC,omitempty"`
	Calico     *Calico   `json:"calico,omitempty"`
	Cilium     *Cilium   `json:"cilium,omitempty"`
	CNI        *CNI      `json:"cni,omitempty"`
	Flannel    *struct{} `json:"flannel,omitempty"`
	Kindnet    *struct{} `json:"kindnet,omitempty"`
	KubeRouter *struct{} `json:"kubeRouter,omitempty"`
}

// IPv6Only reports whether pods have only IPv6 addresses.
func (n Networking) IPv6Only() bool { return n.NonMasqueradeCIDR.Addr().Is6() }

// UsesENIs reports whether pods get their addresses from further EC2 network interfaces.
func (n Networking) UsesENIs() bool {
	return n.AmazonVPC != nil || n.Cilium != nil && n.Cilium.IPAM == "eni"
}

// Calico is the part of Calico's settings that concerns a host.
type Calico struct {
	WireguardEnabled *bool `json:"wireguardEnabled,omitempty"`
}

// Cilium is the part of Cilium's settings that concerns a host.
type Cilium struct {
	IPAM string `json:"ipam,omitempty"`
}

// CNI is a plugin that the user installs.
type CNI struct {
	// UsesSecondaryIP tells kubelet which of the host's addresses is its own.
	UsesSecondaryIP bool `json:"usesSecondaryIP,omitempty"`
}

// Gossip configures kOps' protokube.
type Gossip struct {
	GossipLink
	Secondary *GossipLink `json:"secondary,omitempty"`
}

// GossipLink is one of the two protocols that gossip runs over.
type GossipLink struct {
	Protocol *string `json:"protocol,omitempty"`
	Listen   *string `json:"listen,omitempty"`
	Secret   *string `json:"secret,omitempty"`
}
