package api

// Keyset names a CA, or the keys that sign service account tokens.
type Keyset string

// The keysets that every cluster has, besides those of its etcd clusters.
const (
	KubernetesCA   Keyset = "kubernetes-ca"
	AggregatorCA   Keyset = "apiserver-aggregator-ca"
	EtcdClientsCA  Keyset = "etcd-clients-ca"
	ServiceAccount Keyset = "service-account"
)

// EtcdCluster names one of a cluster's etcd clusters.
type EtcdCluster string

// The etcd clusters that the API server can use.
const (
	EtcdMain   EtcdCluster = "main"
	EtcdEvents EtcdCluster = "events"
	EtcdLeases EtcdCluster = "leases"
)

// EtcdCilium is the etcd cluster that Cilium may keep its state in.
const EtcdCilium EtcdCluster = "cilium"

// ClientsCA is the keyset by which the members and their clients trust each other.
func (e EtcdCluster) ClientsCA() Keyset {
	if e == EtcdMain || e == EtcdEvents || e == EtcdLeases {
		return EtcdClientsCA
	}
	return EtcdClientsCA + Keyset("-"+e)
}

// PeersCA is the keyset by which the members trust each other.
func (e EtcdCluster) PeersCA() Keyset { return Keyset("etcd-peers-ca-" + e) }

// ManagerCA is the keyset by which its etcd-managers trust each other.
func (e EtcdCluster) ManagerCA() Keyset { return Keyset("etcd-manager-ca-" + e) }

// EtcdPorts are the TCP ports of one etcd cluster.
type EtcdPorts struct {
	Client, Peer uint16
	// Manager and Quarantine are etcd-manager's. Plain etcd serves its health
	// checks on the second, on loopback.
	Manager, Quarantine uint16
}

// Ports returns the cluster's ports, or false for a name that has none.
func (e EtcdCluster) Ports() (EtcdPorts, bool) {
	ports, ok := map[EtcdCluster]EtcdPorts{
		EtcdMain:   {Client: 4001, Peer: 2380, Manager: 3996, Quarantine: 3994},
		EtcdEvents: {Client: 4002, Peer: 2381, Manager: 3997, Quarantine: 3995},
		EtcdLeases: {Client: 4004, Peer: 2383, Manager: 4006, Quarantine: 4005},
		EtcdCilium: {Client: 4003, Peer: 2382, Manager: 3991, Quarantine: 3992},
	}[e]
	return ports, ok
}
