package api

import (
	"net/netip"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ProtokubeConfigPath is where nodeup writes, and protokube reads, a ProtokubeConfig.
const ProtokubeConfigPath = "/etc/kubernetes/protokube/config.yaml"

// WorkersGroup is the Kubernetes group of the workers' protokube certificates.
const WorkersGroup = "slipway:nodes"

// ProtokubeConfig is all that protokube is told. Exactly one of Worker and
// ControlPlane is set.
type ProtokubeConfig struct {
	CloudProvider Cloud  `json:"cloudProvider"`
	ClusterName   string `json:"clusterName"`
	NodeName      string `json:"nodeName"`
	// Kubeconfig names the local API server, or on a worker the balancer.
	Kubeconfig string `json:"kubeconfig"`
	// LocalNames are the cluster's names. In /etc/hosts they stand for this
	// host on a control plane, and for all control planes on a worker.
	LocalNames []string `json:"localNames"`
	// PodRoutes, if set, is the cluster's pod range, and asks for a route to
	// each other node's part of it.
	PodRoutes netip.Prefix `json:"podRoutes,omitzero"`
	// MetricsAddress serves /healthz and /metrics. The default is MetricsPort on loopback.
	MetricsAddress netip.AddrPort `json:"metricsAddress,omitzero"`

	Worker       *ProtokubeWorker       `json:"worker,omitempty"`
	ControlPlane *ProtokubeControlPlane `json:"controlPlane,omitempty"`
}

// ProtokubeWorker configures the balancer.
type ProtokubeWorker struct {
	// APIServers are the members to start from.
	APIServers []netip.AddrPort `json:"apiServers,omitempty"`
	// Store is the URL of a store whose endpoints.json takes the place of APIServers.
	Store string `json:"store,omitempty"`
	// MembersFile keeps the members learnt from the API over restarts.
	MembersFile string `json:"membersFile,omitempty"`
	// Endpoints are an outside control plane's. They take the place of all the above, and nothing is learnt.
	Endpoints []HostPort `json:"endpoints,omitempty"`
}

// ProtokubeControlPlane configures the join service, labels and addons.
type ProtokubeControlPlane struct {
	// Store is the URL of the cluster's store.
	Store string `json:"store"`
	// ServerCert and ServerKey are the join service's PEM files.
	ServerCert string `json:"serverCert"`
	ServerKey  string `json:"serverKey"`
	// CACert and CAKey are the PEM files that sign workers' certificates.
	CACert              string          `json:"caCert"`
	CAKey               string          `json:"caKey"`
	CertificateLifetime metav1.Duration `json:"certificateLifetime"`
	// NodeLabels belong on this host's own Node.
	NodeLabels map[string]string `json:"nodeLabels,omitempty"`
	// ChannelsBinary applies Channels, a list of URLs.
	ChannelsBinary string   `json:"channelsBinary"`
	Channels       []string `json:"channels,omitempty"`
	// APIRecord, if set, is kept pointing at the control planes.
	APIRecord *APIRecord `json:"apiRecord,omitempty"`
	// APIServer, if set, gets the connections to BalancerPort.
	APIServer netip.AddrPort `json:"apiServer,omitzero"`
}
