package api

import (
	"bytes"
	"errors"
	"net/url"
	"strings"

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

	// Version, where given, keeps an addon from being downgraded. kOps ignores it since 1.22.
	Version string `json:"version,omitempty"`
	// NeedsRollingUpdate names the nodes that a change makes out of date.
	NeedsRollingUpdate NodeSet `json:"needsRollingUpdate,omitempty"`
	// NeedsPKI asks for a CA and a cert-manager Issuer of the addon's own.
	NeedsPKI bool `json:"needsPKI,omitempty"`
	// Prune selects the objects to delete once the manifest stops naming them.
	Prune *Prune `json:"prune,omitempty"`
}

// NodeSet names some of a cluster's nodes.
type NodeSet string

// The sets of nodes.
const (
	ControlPlaneNodes NodeSet = "control-plane"
	WorkerNodes       NodeSet = "workers"
	AllNodes          NodeSet = "all"
)

// PolicyAnnotation, on an addon's object, limits what channels does to it.
const (
	PolicyAnnotation = "addons.slipway/policy"
	// PolicyKeep has it never deleted.
	PolicyKeep = "keep"
	// PolicyIgnore has it neither changed nor deleted.
	PolicyIgnore = "ignore"
)

// ReplicasAnnotation, with the value ReplicasFixed, has channels apply an object's replicas over an autoscaler's.
const (
	ReplicasAnnotation = "addons.slipway/replicas"
	ReplicasFixed      = "fixed"
)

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

// ParseChannelURL reads the URL of a channel or manifest. Its errors don't
// quote it, as it may hold a credential.
func ParseChannelURL(raw string) (*url.URL, error) {
	scheme, rest, _ := strings.Cut(raw, "://")
	switch scheme {
	case "s3", "swift":
		// These have no escapes: all that follows the bucket is the object's name.
		bucket, key, _ := strings.Cut(rest, "/")
		if bucket == "" || strings.ContainsAny(bucket, ":@") || strings.Trim(key, "/") == "" {
			return nil, errors.New("want a URL of the form s3://BUCKET/KEY or swift://CONTAINER/KEY")
		}
		return &url.URL{Scheme: scheme, Host: bucket, Path: "/" + strings.Trim(key, "/")}, nil
	case "file":
		if u, err := url.Parse(raw); err == nil && u.Host == "" && u.Path != "" {
			return u, nil
		}
		return nil, errors.New("want a URL with three slashes and an absolute path, as in file:///srv/channel.yaml")
	case "http", "https":
		if u, err := url.Parse(raw); err == nil && u.Hostname() != "" {
			return u, nil
		}
		return nil, errors.New("want a URL with a host, and with escapes for its special characters")
	}
	return nil, errors.New("want a URL that starts with https://, http://, s3://, swift:// or file://")
}

// ManifestDigest hashes an addon's manifest as kOps does: without outer white space.
func ManifestDigest(manifest []byte) Digest { return DigestOf(bytes.TrimSpace(manifest)) }
