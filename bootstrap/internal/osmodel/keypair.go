package osmodel

import (
	"regexp"
	"strings"

	"golang.org/x/crypto/ssh"
)

// KeyPair is the key that may log in to the servers.
type KeyPair struct {
	Ref
	// PublicKey is empty if the key pair is the user's.
	PublicKey string `json:"publicKey,omitempty"`
}

// keyPairPrefix has no dot, which Nova refused until 2022.
func keyPairPrefix(cluster string) string { return "kubernetes-" + dashed(cluster) + "-" }

var fingerprint = regexp.MustCompile(`^([0-9a-f]{2}_){15}[0-9a-f]{2}$`)

// IsKeyPairOf reports whether Slipway would give a key pair of the cluster that name.
func IsKeyPairOf(cluster, name string) bool {
	rest, ok := strings.CutPrefix(name, keyPairPrefix(cluster))
	return ok && fingerprint.MatchString(rest)
}

func (b *builder) keyPair(lines []string) {
	c := b.c
	if name := c.Spec.SSHKeyName; name != nil {
		if *name != "" {
			b.KeyPair = &KeyPair{Ref: Ref{KindKeyPair, *name}}
		}
		if len(lines) > 0 {
			b.warn(&c.Header, "spec.sshKeyName", "is set, so servers don't get the SSH public key that was given")
		}
		return
	}
	if len(lines) == 0 {
		return
	}
	key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(lines[0]))
	if err != nil {
		b.refuse(&c.Header, "spec", "the SSH public key: %v", err)
		return
	}
	if len(lines) > 1 {
		b.warn(&c.Header, "spec", "Nova gives a server one SSH key, so of these %d only %s is used: add the others with additionalUserData",
			len(lines), ssh.FingerprintSHA256(key))
	}
	b.KeyPair = &KeyPair{
		Ref:       Ref{KindKeyPair, keyPairPrefix(c.Name) + strings.ReplaceAll(ssh.FingerprintLegacyMD5(key), ":", "_")},
		PublicKey: strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))),
	}
}
