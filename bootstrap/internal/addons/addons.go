// Package addons builds the bootstrap channel: the manifests that every cluster
// needs, and the channel file that lists them. It does no I/O, and equal input
// gives equal bytes.
package addons

import (
	"path"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// Addon is an entry of the channel. One that leaves it is removed from the cluster.
type Addon struct {
	Name               string
	Manifest           []byte
	NeedsRollingUpdate api.NodeSet
	// Private puts the manifest among the store's secrets.
	Private bool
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

// Pack returns the channel that installs addons, in their order.
func Pack(addons []Addon) (Objects, error) {
	var objects Objects
	channel := api.Channel{Kind: api.ChannelKind, Metadata: metav1.ObjectMeta{Name: "bootstrap"}}
	for _, a := range addons {
		file := path.Join(a.Name, api.DigestOf(a.Manifest).String()+".yaml")
		if a.Private {
			file = path.Join("..", store.SecretsFolder, "addons", file)
		}
		objects.Manifests = append(objects.Manifests, Object{path.Join(path.Dir(store.BootstrapChannelKey), file), a.Manifest})
		channel.Spec.Addons = append(channel.Spec.Addons, api.Addon{
			Name:               a.Name,
			Manifest:           file,
			ManifestHash:       api.ManifestDigest(a.Manifest).String(),
			NeedsRollingUpdate: a.NeedsRollingUpdate,
		})
	}
	var err error
	if channel.Metadata.Annotations, err = imageAnnotations(addons); err != nil {
		return objects, err
	}
	content, err := yaml.Marshal(channel)
	objects.Channel = Object{store.BootstrapChannelKey, content}
	return objects, err
}
