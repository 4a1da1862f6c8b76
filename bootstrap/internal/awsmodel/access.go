package awsmodel

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
)

const sshPort = 22

// addHostRules says who may reach the hosts, other than through a balancer.
func (b *builder) addHostRules() {
	f := &b.firewall
	controlPlanes, nodes, bastions := f.byRole[api.RoleControlPlane], f.byRole[api.RoleNode], f.byRole[api.RoleBastion]
	members := slices.Concat(controlPlanes, nodes)
	for _, g := range slices.Concat(members, bastions) {
		f.allowOut(g)
	}
	f.allowBetween(controlPlanes, members, everything)
	f.allowBetween(nodes, nodes, everything)
	f.allowBetween(nodes, controlPlanes, b.nodeTraffic()...)
	f.allowBetween(bastions, members, tcp(sshPort))

	open := func(sources []peer, groups []group, t traffic) {
		for _, source := range sources {
			for _, g := range groups {
				f.allow(source, g, t)
			}
		}
	}
	if len(bastions) == 0 {
		open(b.sshClients(), members, tcp(sshPort))
	}
	if b.spec.API.LoadBalancer == nil {
		open(b.apiClients(), controlPlanes, tcp(api.APIPort))
	}

	low, high := b.nodePorts()
	for _, source := range accessPeers(b.at("spec.nodePortAccess"), b.spec.NodePortAccess) {
		for _, g := range nodes {
			for _, protocol := range []string{"tcp", "udp"} {
				f.allowAs("nodeport-"+protocol+"-external-to-node-"+source.name+g.suffix(), source, g, traffic{protocol, low, high})
			}
		}
	}
}

func (b *builder) sshClients() []peer { return accessPeers(b.at("spec.sshAccess"), b.spec.SSHAccess) }

func (b *builder) apiClients() []peer {
	at := b.at("spec.kubernetesApiAccess")
	if len(b.spec.KubernetesAPIAccess) == 0 {
		at.warn("is empty, so no rule opens the API to anyone outside the cluster")
	}
	return accessPeers(at, b.spec.KubernetesAPIAccess)
}

// nodePorts reads a range that was checked when the manifest was loaded.
func (b *builder) nodePorts() (low, high int) {
	from, to, _ := strings.Cut(cmp.Or(b.spec.KubeAPIServer.ServiceNodePortRange, "30000-32767"), "-")
	low, _ = strconv.Atoi(from)
	high, _ = strconv.Atoi(to)
	return low, high
}

// nodeTraffic is what nodes may send to control planes, where pods and the pod network listen too.
func (b *builder) nodeTraffic() []traffic {
	var allowed []traffic
	next := 1
	for _, closed := range append(b.etcdPorts(), 65536) {
		if closed > next {
			allowed = append(allowed, traffic{"tcp", next, closed - 1})
		}
		next = closed + 1
	}
	allowed = append(allowed, allUDP)
	switch network := b.spec.Networking; {
	case network.Calico != nil || network.KubeRouter != nil:
		allowed = append(allowed, ipInIP)
	case network.AmazonVPC != nil:
		allowed = append(allowed, allICMP)
	}
	return allowed
}

// etcdPorts are closed to nodes, and sorted. Cilium's agents are clients of its own etcd.
func (b *builder) etcdPorts() []int {
	var closed []int
	for _, name := range append(b.Cluster.EtcdNames(), api.EtcdEvents) {
		ports, _ := name.Ports()
		closed = append(closed, int(ports.Peer), int(ports.Manager), int(ports.Quarantine))
		if name != api.EtcdCilium {
			closed = append(closed, int(ports.Client))
		}
	}
	for _, cluster := range b.spec.EtcdClusters {
		for _, listener := range cluster.Manager.ListenClientHTTPURLs {
			if u, err := url.Parse(listener); err == nil {
				if port, err := strconv.ParseUint(u.Port(), 10, 16); err == nil {
					closed = append(closed, int(port))
				}
			}
		}
	}
	slices.Sort(closed)
	return closed
}
