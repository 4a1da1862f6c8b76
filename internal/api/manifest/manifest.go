// Package manifest reads what users write: kOps' Cluster, InstanceGroup and
// SSHCredential, and the Slipway document. It does no I/O.
//
// A field has a Go type only if Slipway honours it on hosts, or if it describes
// cloud resources. kOps' other fields are listed by name, so that each is
// refused as unsupported or accepted as obsolete, and none is dropped in silence.
//
// Load fills in no defaults. It changes two spellings: the role Master becomes
// api.RoleControlPlane, and Kubernetes versions lose a leading "v".
package manifest

import (
	"github.com/slipway-k8s/slipway/internal/strict"
)

// The API versions of the documents.
const (
	KopsAPIVersion    = "kops.k8s.io/v1alpha2"
	SlipwayAPIVersion = "slipway/v1"
)

// ClusterLabel is the label by which a document names its cluster.
const ClusterLabel = "kops.k8s.io/cluster"

// Kind is the type of a document.
type Kind string

// The kinds that Load reads.
const (
	KindCluster       Kind = "Cluster"
	KindInstanceGroup Kind = "InstanceGroup"
	KindSSHCredential Kind = "SSHCredential"
	KindSlipway       Kind = "Slipway"
)

// Source is the content of one file. The name is for messages.
type Source struct {
	Name string
	Data []byte
}

// Options change what Load accepts.
type Options struct {
	// IgnoreUnsupported turns fields that Slipway does not implement into warnings.
	IgnoreUnsupported bool
}

// Unsupported words a problem with something that Slipway does not implement.
// If it is ignored, the problem is only a warning.
func (o Options) Unsupported(message string) (text string, ignored bool) {
	if o.IgnoreUnsupported {
		return message + "; ignored", true
	}
	return message + "; remove it, or pass --ignore-unsupported", false
}

// Set is the documents of one cluster.
type Set struct {
	Cluster *Cluster
	// Groups are sorted by name.
	Groups []*InstanceGroup
	// Slipway is never nil: where the user wrote none it is empty, and Written is false.
	Slipway *Slipway
	// SSHCredentials are sorted by name, then by key.
	SSHCredentials []*SSHCredential
	// Warnings name the settings that have no effect.
	Warnings strict.Problems
	// Options are those that it was loaded with.
	Options Options
}

// Header is what all documents have in common.
type Header struct {
	APIVersion string   `json:"apiVersion"`
	Kind       Kind     `json:"kind"`
	Metadata   Metadata `json:"metadata"`

	source *strict.Document
}

// Metadata names a document.
type Metadata struct {
	Name        string            `json:"name,omitempty"`
	Labels      map[string]string `json:"labels,omitempty"`
	Annotations map[string]string `json:"annotations,omitempty"`
}

// SSHCredential holds a key that may log in to the hosts.
type SSHCredential struct {
	Header
	Spec SSHCredentialSpec `json:"spec"`
}

// SSHCredentialSpec is the key, as a line of authorized_keys.
type SSHCredentialSpec struct {
	PublicKey string `json:"publicKey"`
}
