//go:build linux

package cluster

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// A Role is what a group's hosts do.
type Role string

// The roles.
const (
	ControlPlane Role = "ControlPlane"
	Worker       Role = "Node"
	Bastion      Role = "Bastion"
)

// A Member is a host of the cluster.
type Member struct {
	Name    string
	Group   string
	Role    Role
	Address netip.Addr
	Labels  map[string]string // its group's nodeLabels
	Image   string            // as in host.Spec
}

// A Manifest is a user's file, read only as far as the lab needs. Judging the
// rest is left to slipway.
type Manifest struct {
	Path    string
	Name    string
	Members []Member

	storePath        string // where control planes see the store; empty if unsaid
	documents        []*yaml.Node
	cluster, slipway *yaml.Node
}

// document has the fields that the lab reads, of all kinds of document.
type document struct {
	Kind     string
	Metadata struct{ Name string }
	Spec     struct {
		CloudProvider     string `yaml:"cloudProvider"`
		KubernetesVersion string `yaml:"kubernetesVersion"`
		ConfigBase        string `yaml:"configBase"`

		ControlPlanes []struct {
			Host, Group string
			Address     netip.Addr
		} `yaml:"controlPlanes"`

		Role       Role
		MinSize    *int              `yaml:"minSize"`
		NodeLabels map[string]string `yaml:"nodeLabels"`
	}
}

// ReadManifest reads a metal cluster's manifest and plans its hosts.
func ReadManifest(path string) (*Manifest, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, cli.Invalid(err)
	}
	m := &Manifest{Path: path}
	if err := m.parse(content); err != nil {
		return nil, cli.Invalidf("%s: %w", path, err)
	}
	return m, nil
}

// decode keeps the documents for patching, and returns what the lab reads of them.
func (m *Manifest) decode(content []byte) (cluster, slipway document, groups []document, err error) {
	for decoder := yaml.NewDecoder(bytes.NewReader(content)); ; {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return cluster, slipway, groups, nil
		} else if err != nil {
			return cluster, slipway, nil, err
		}
		// Decoding all of it refuses the aliases that expand couldn't finish.
		var whole any
		var doc document
		if err := errors.Join(node.Decode(&whole), node.Decode(&doc)); err != nil {
			return cluster, slipway, nil, err
		}
		if whole == nil {
			continue
		}
		root := expand(node.Content[0])
		m.documents = append(m.documents, root)
		switch doc.Kind {
		case "Cluster":
			cluster, m.cluster = doc, root
		case "Slipway":
			slipway, m.slipway = doc, root
		case "InstanceGroup":
			groups = append(groups, doc)
		}
	}
}

func (m *Manifest) parse(content []byte) error {
	cluster, slipway, groups, err := m.decode(content)
	if err != nil {
		return err
	}
	m.Name = cluster.Metadata.Name
	path, local := strings.CutPrefix(cluster.Spec.ConfigBase, "file://")
	m.storePath = path
	switch {
	case cluster.Spec.CloudProvider != "metal":
		return errors.New("the lab needs a Cluster with cloudProvider: metal")
	case strings.TrimPrefix(cluster.Spec.KubernetesVersion, "v") != ingredients.KubernetesVersion:
		return errors.New("the lab needs kubernetesVersion: " + ingredients.KubernetesVersion + ", the one that it has binaries for")
	case path != "" && !local:
		return errors.New("the lab needs a configBase that starts with file://")
	case len(slipway.Spec.ControlPlanes) == 0:
		return errors.New("the lab needs a Slipway document with controlPlanes")
	}
	return m.plan(slipway, groups)
}

// firstAddress is where the addresses that the lab hands out begin.
var firstAddress = netip.MustParseAddr("10.77.0.21")

func (m *Manifest) plan(slipway document, groups []document) error {
	add := func(member Member) error {
		if i := slices.IndexFunc(groups, func(g document) bool { return g.Metadata.Name == member.Group }); i >= 0 {
			member.Labels = groups[i].Spec.NodeLabels
		}
		if slices.ContainsFunc(m.Members, func(other Member) bool { return other.Name == member.Name }) {
			return fmt.Errorf("two hosts would be named %s", member.Name)
		}
		m.Members = append(m.Members, member)
		return host.Spec{Name: member.Name, Address: member.Address}.Check()
	}
	for _, cp := range slipway.Spec.ControlPlanes {
		if err := add(Member{Name: cp.Host, Group: cp.Group, Role: ControlPlane, Address: cp.Address}); err != nil {
			return err
		}
	}
	for _, group := range groups {
		if group.Spec.Role != Worker && group.Spec.Role != Bastion {
			continue
		}
		size := 1
		if group.Spec.MinSize != nil {
			size = *group.Spec.MinSize
		}
		for n := 1; n <= size; n++ {
			address := firstAddress
			for slices.ContainsFunc(m.Members, func(other Member) bool { return other.Address == address }) {
				address = address.Next()
			}
			if network.CheckAddress(address) != nil {
				return fmt.Errorf("%s has no room for so many hosts", network.Subnet)
			}
			name := fmt.Sprintf("%s-%d", group.Metadata.Name, n)
			if err := add(Member{Name: name, Group: group.Metadata.Name, Role: group.Spec.Role, Address: address}); err != nil {
				return err
			}
		}
	}
	return nil
}
