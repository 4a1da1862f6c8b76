// Package addons builds the bootstrap channel: the manifests that every cluster
// needs, and the channel file that lists them. It does no I/O, and equal input
// gives equal bytes.
package addons

import (
	"bytes"
	"fmt"
	"maps"
	"path"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// Cluster is what the addons need to know of a cluster.
type Cluster struct {
	DNS DNS
}

// Object is a file for the state store.
type Object struct {
	Key     string
	Content []byte
}

// Objects is the bootstrap channel as the store holds it.
type Objects struct {
	// Manifests are named by their hash, so they never change. They must be
	// written before Channel.
	Manifests []Object
	// Channel lists the current manifests, by URLs relative to itself.
	Channel Object
}

// resource is a Kubernetes object of a type from k8s.io/api.
type resource interface {
	metav1.Object
	runtime.Object
}

type addon struct {
	name      string
	resources []resource
}

// Build returns a cluster's bootstrap channel. An error means that a setting is invalid.
func Build(cluster Cluster) (Objects, error) {
	dns := cluster.DNS.withDefaults()
	if err := dns.validate(); err != nil {
		return Objects{}, err
	}
	// The names are kOps' wherever kOps has the same addon. Permissions come
	// first, because joining workers wait for them.
	return pack([]addon{
		{"workers.rbac.addons.slipway", workersRBAC()},
		{"kubelet-api.rbac.addons.k8s.io", kubeletAPIRBAC()},
		{"coredns.addons.k8s.io", coreDNS(dns)},
	})
}

func pack(addons []addon) (Objects, error) {
	var objects Objects
	channel := api.Channel{Kind: api.ChannelKind, Metadata: metav1.ObjectMeta{Name: "bootstrap"}}
	for _, a := range addons {
		manifest, err := a.manifest()
		if err != nil {
			return Objects{}, fmt.Errorf("addon %s: %w", a.name, err)
		}
		file := path.Join(a.name, api.DigestOf(manifest).String()+".yaml")
		objects.Manifests = append(objects.Manifests, Object{path.Join(path.Dir(store.BootstrapChannelKey), file), manifest})
		channel.Spec.Addons = append(channel.Spec.Addons, api.Addon{
			Name:         a.name,
			Manifest:     file,
			ManifestHash: api.ManifestDigest(manifest).String(),
			Selector:     a.selector(),
		})
	}
	content, err := yaml.Marshal(channel)
	objects.Channel = Object{store.BootstrapChannelKey, content}
	return objects, err
}

func (a addon) selector() map[string]string { return map[string]string{"k8s-addon": a.name} }

func (a addon) manifest() ([]byte, error) {
	var documents [][]byte
	for _, r := range a.resources {
		labels := map[string]string{"app.kubernetes.io/managed-by": "kops", "addon.kops.k8s.io/name": a.name}
		maps.Copy(labels, a.selector())
		maps.Copy(labels, r.GetLabels())
		r.SetLabels(labels)

		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(r)
		if err != nil {
			return nil, err
		}
		// The Go types always have a status, which is the server's to write.
		delete(fields, "status")
		document, err := yaml.Marshal(fields)
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
	return bytes.Join(documents, []byte("---\n")), nil
}

func typeMeta(version schema.GroupVersion, kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: version.String(), Kind: kind}
}
