package etcd

import (
	"encoding/json"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Member is one etcd cluster's member on a metal host.
type Member struct {
	api.ControlPlaneHost
	// ID holds the host's name, so that reordering the hosts changes nothing.
	ID string
}

// DataDir is where etcd-manager finds the member's data. It takes the ID from the path.
func (m Member) DataDir() string { return "/mnt/disks/" + m.ID + "/mnt" }

func memberPrefix(cluster string, name api.EtcdCluster) string {
	return cluster + "--" + string(name) + "--"
}

// Members returns an etcd cluster's members by ID. The first leads the others
// while it is up, so it is the one that forms the cluster.
func Members(cluster string, name api.EtcdCluster, hosts []api.ControlPlaneHost) []Member {
	var members []Member
	for _, host := range hosts {
		members = append(members, Member{host, memberPrefix(cluster, name) + host.Host})
	}
	slices.SortFunc(members, func(a, b Member) int { return strings.Compare(a.ID, b.ID) })
	return members
}

// LocalDir reports whether a backup store is a file URL, and returns its folder if it names one.
func LocalDir(backupStore string) (dir string, local bool) {
	u, err := url.Parse(backupStore)
	if err != nil || u.Scheme != "file" {
		return "", false
	}
	if u.Host != "" || !path.IsAbs(u.Path) {
		return "", true
	}
	return path.Clean(u.Path), true
}

// staticConfig takes the place of the cloud's list of volumes, and of the control file.
func (m Manager) staticConfig() (string, error) {
	type node struct {
		ID string   `json:"id"`
		IP []string `json:"ip"`
	}
	config := struct {
		EtcdVersion string `json:"etcdVersion"`
		Nodes       []node `json:"nodes"`
	}{EtcdVersion: m.Etcd.Version}
	for _, member := range Members(m.Cluster.Metadata.Name, m.Etcd.Name, m.Slipway.ControlPlanes) {
		config.Nodes = append(config.Nodes, node{member.ID, []string{member.Address.String()}})
	}
	data, err := json.Marshal(config)
	return string(data), err
}
