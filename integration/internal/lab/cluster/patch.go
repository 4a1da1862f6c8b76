//go:build linux

package cluster

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/services"
)

// fields is a patch for a mapping. A value that is itself fields is merged into
// what is there, and any other replaces it.
type fields map[string]any

// ForLab is forLab for a manifest whose hosts a cloud plans. Without a Slipway
// document, downloads are left to the caller.
func ForLab(content []byte, set ingredients.Set) ([]byte, error) {
	var m Manifest
	if _, _, _, err := m.decode(content); err != nil {
		return nil, err
	}
	if m.cluster == nil {
		return nil, errors.New("the lab needs a Cluster")
	}
	return m.forLab(set)
}

// forLab returns the manifest with what a cluster needs in the lab: downloads
// from the gateway, and hands off what hosts share with the machine.
func (m *Manifest) forLab(set ingredients.Set) ([]byte, error) {
	var files []fields
	for _, asset := range ingredients.Assets() {
		hash, err := set.SHA256(asset)
		if err != nil {
			return nil, err
		}
		files = append(files, fields{"name": asset.Name, "arch": "amd64", "urls": []string{services.AssetsURL + asset.File}, "sha256": hash})
	}
	// The swap, the disk and the memory are the machine's.
	kubelet := fields{
		"failSwapOn":                  false,
		"evictionHard":                "memory.available<0%,nodefs.available<0%,nodefs.inodesFree<0%,imagefs.available<0%,imagefs.inodesFree<0%",
		"imageGCHighThresholdPercent": 100,
	}
	mirrors := []string{services.RegistryURL}
	err := errors.Join(
		patch(cmp.Or(m.slipway, new(yaml.Node)), fields{"spec": fields{
			"assets": fields{
				"files":  files,
				"images": fields{"etcd": ingredients.EtcdImage, "coredns": ingredients.CoreDNSImage},
			},
			// The lab has no image of CoreDNS's autoscaler.
			"dnsReplicas": 2,
		}}),
		patch(m.cluster, fields{"spec": fields{
			"containerd": fields{
				"version":         ingredients.ContainerdVersion,
				"runc":            fields{"version": ingredients.RuncVersion},
				"registryMirrors": fields{ingredients.KubernetesRegistry: mirrors, ingredients.TestRegistry: mirrors},
				// Lowering a score takes CAP_SYS_RESOURCE, which the machine may lack.
				"configAdditions": fields{`plugins."io.containerd.cri.v1.runtime".restrict_oom_score_adj`: "true"},
			},
			"kubelet":       kubelet,
			"masterKubelet": kubelet,
			// kube-proxy is privileged, so the fence wouldn't stop it resizing the machine's table.
			"kubeProxy": fields{"conntrackMaxPerCore": 0},
		}}),
	)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	for _, document := range m.documents {
		if err := encoder.Encode(document); err != nil {
			return nil, err
		}
	}
	err = encoder.Close()
	return out.Bytes(), err
}

func patch(mapping *yaml.Node, changes fields) error {
	// Decoding also finds the keys that a merge (<<) brings in.
	var present map[string]yaml.Node
	if err := mapping.Decode(&present); err != nil {
		return err
	}
	if mapping.Kind != yaml.MappingNode { // absent or null
		*mapping = yaml.Node{Kind: yaml.MappingNode}
	}
	for _, key := range slices.Sorted(maps.Keys(changes)) {
		value := present[key]
		var err error
		if nested, ok := changes[key].(fields); ok {
			err = patch(&value, nested)
		} else {
			err = value.Encode(changes[key])
		}
		if err != nil {
			return err
		}
		put(mapping, key, &value)
	}
	return nil
}

func put(mapping *yaml.Node, key string, value *yaml.Node) {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			mapping.Content[i+1] = value
			return
		}
	}
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, value)
}

// expand returns a copy without aliases, in which a patch changes only one place.
func expand(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return expand(node.Alias)
	}
	clone := *node
	clone.Anchor, clone.Content = "", nil
	for _, child := range node.Content {
		clone.Content = append(clone.Content, expand(child))
	}
	return &clone
}
