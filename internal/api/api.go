// Package api defines the documents that pass between Slipway's programs: the
// boot config, the nodeupconfig, a host's enrolment and protokube's config. The
// first two are kOps 1.36's formats, with Slipway's additions under one key.
// The package does no I/O.
//
// The settings of Kubernetes' components are the same types in manifests and in
// a nodeupconfig. A field's `flag` tag names the flag that it becomes, and its
// `v1alpha2` tag gives its key in a manifest where that differs.
package api

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/netip"
)

// FormatVersion is the version of everything that Slipway stores or emits.
// A program refuses a higher one.
const FormatVersion = 1

// Cloud is the platform that a cluster runs on.
type Cloud string

// The supported platforms.
const (
	AWS       Cloud = "aws"
	OpenStack Cloud = "openstack"
	Metal     Cloud = "metal"
)

// Role is what a group's hosts are for.
type Role string

// The roles, as nodeup's files spell them. Manifests call a ControlPlane "Master".
const (
	RoleControlPlane Role = "ControlPlane"
	RoleAPIServer    Role = "APIServer"
	RoleNode         Role = "Node"
	RoleBastion      Role = "Bastion"
)

// HasAPIServer reports whether hosts of the role run kube-apiserver.
func (r Role) HasAPIServer() bool { return r == RoleControlPlane || r == RoleAPIServer }

// Arch is a processor architecture, as Go names it.
type Arch string

// The supported architectures.
const (
	AMD64 Arch = "amd64"
	ARM64 Arch = "arm64"
)

// Arches lists the supported architectures.
func Arches() []Arch { return []Arch{AMD64, ARM64} }

// Ports that more than one program must agree on.
const (
	APIPort      = 443
	JoinPort     = 3988
	BalancerPort = 7445
	MetricsPort  = 7446
)

// APIName is the name that hosts verify when they dial an API server.
func APIName(cluster string) string { return "api.internal." + cluster }

// JoinName is the name that hosts verify when they dial the join service.
func JoinName(cluster string) string { return "kops-controller.internal." + cluster }

// JoinURL is the join service of the control plane at an address.
func JoinURL(address netip.Addr) string {
	return "https://" + netip.AddrPortFrom(address, JoinPort).String() + "/"
}

// Digest is a SHA-256. Its text form is hex.
type Digest [sha256.Size]byte

// DigestOf hashes data.
func DigestOf(data []byte) Digest { return sha256.Sum256(data) }

// ParseDigest reads 64 hex digits.
func ParseDigest(s string) (Digest, error) {
	b, err := hex.DecodeString(s)
	if err != nil || len(b) != sha256.Size {
		return Digest{}, fmt.Errorf("%q is not a SHA-256: want 64 hex digits", s)
	}
	return Digest(b), nil
}

func (d Digest) String() string { return hex.EncodeToString(d[:]) }

// IsZero reports whether the digest is unset.
func (d Digest) IsZero() bool { return d == Digest{} }

// MarshalText implements encoding.TextMarshaler.
func (d Digest) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Digest) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDigest(string(text))
	return err
}

// ConfigHash is the digest of a nodeupconfig. Its text form is base64, as in kOps.
type ConfigHash Digest

// IsZero reports whether the hash is unset.
func (h ConfigHash) IsZero() bool { return h == ConfigHash{} }

// MarshalText implements encoding.TextMarshaler.
func (h ConfigHash) MarshalText() ([]byte, error) {
	return base64.StdEncoding.AppendEncode(nil, h[:]), nil
}

// UnmarshalText implements encoding.TextUnmarshaler. Empty text is the unset hash.
func (h *ConfigHash) UnmarshalText(text []byte) error {
	b, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil || len(b) != 0 && len(b) != sha256.Size {
		return fmt.Errorf("%q is not a SHA-256 in base64", text)
	}
	*h = ConfigHash{}
	copy(h[:], b)
	return nil
}
