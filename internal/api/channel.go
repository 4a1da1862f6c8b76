package api

import (
	"bytes"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ChannelKind is the kind of a channel. A channel has no apiVersion.
const ChannelKind = "Addons"

// Channel is a list of addons, in kOps' format.
type Channel struct {
	Kind     string            `json:"kind"`
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     ChannelSpec       `json:"spec"`
}

// ChannelSpec holds a channel's entries, in the order in which they are applied.
type ChannelSpec struct {
	Addons []Addon `json:"addons"`
}

// Addon is one entry of a channel. Entries of the same name are variants, of
// which a cluster gets one.
type Addon struct {
	// Name defaults to the channel's name.
	Name string `json:"name,omitempty"`
	// Namespace is where the installed state is recorded. The default is kube-system.
	Namespace string `json:"namespace,omitempty"`
	// ID tells variants apart.
	ID string `json:"id,omitempty"`
	// KubernetesVersion is the semver range of servers that the entry is for.
	KubernetesVersion string `json:"kubernetesVersion,omitempty"`
	// Manifest is a URL, absolute or relative to the channel.
	Manifest string `json:"manifest"`
	// ManifestHash is the manifest's ManifestDigest, or a SHA-1 in channels from before kOps 1.22.
	ManifestHash string `json:"manifestHash,omitempty"`
	// Selector holds labels that the manifest's objects carry.
	Selector map[string]string `json:"selector,omitempty"`

	// Version ordered the upgrades of an addon before kOps 1.22.
	Version string `json:"version,omitempty"`
	// NeedsRollingUpdate names the nodes that a change makes out of date.
	NeedsRollingUpdate string `json:"needsRollingUpdate,omitempty"`
	// NeedsPKI asks for a CA and a cert-manager Issuer of the addon's own.
	NeedsPKI bool `json:"needsPKI,omitempty"`
	// Prune selects the objects to delete once the manifest stops naming them.
	Prune *Prune `json:"prune,omitempty"`
}

// Prune lists where to look for an addon's former objects.
type Prune struct {
	Kinds []PruneKind `json:"kinds,omitempty"`
}

// PruneKind selects objects of one kind.
type PruneKind struct {
	Group         string   `json:"group,omitempty"`
	Kind          string   `json:"kind"`
	Namespaces    []string `json:"namespaces,omitempty"`
	LabelSelector string   `json:"labelSelector,omitempty"`
	FieldSelector string   `json:"fieldSelector,omitempty"`
}

// ManifestDigest hashes an addon's manifest as kOps does: without outer white space.
func ManifestDigest(manifest []byte) Digest { return DigestOf(bytes.TrimSpace(manifest)) }
