package awsmodel

import (
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
)

type keyPair struct {
	Name      string         `tf:"key_name"`
	PublicKey terraform.Expr `tf:"public_key"`
	Tags      tags           `tf:"tags"`
}

func (keyPair) Type() string { return "aws_key_pair" }

// addKeyPair chooses the one key that EC2 gives each instance.
func (b *builder) addKeyPair() {
	at := b.at("spec.sshKeyName")
	switch name := b.spec.SSHKeyName; {
	case name != nil:
		if *name != "" {
			b.keyName = terraform.Existing[keyPair](*name)
		}
		if len(b.SSHKeys) > 0 {
			at.warn("is set, so hosts don't get the cluster's SSH public key")
		}
	case len(b.SSHKeys) > 0:
		b.importKey(b.at("spec"))
	}
	if bastions := b.byRole[api.RoleBastion]; len(bastions) > 0 && b.spec.SSHKeyName == nil && len(b.SSHKeys) == 0 {
		b.of(bastions[0]).key("role").warn("a bastion needs an SSH key: give --ssh-public-key FILE, an SSHCredential document or spec.sshKeyName")
	}
}

func (b *builder) importKey(at field) {
	for _, line := range b.SSHKeys {
		key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil || key.Type() != ssh.KeyAlgoRSA && key.Type() != ssh.KeyAlgoED25519 {
			continue
		}
		if len(b.SSHKeys) > 1 {
			at.warn("EC2 gives an instance one SSH key, so of the cluster's %d hosts get only %s", len(b.SSHKeys), ssh.FingerprintSHA256(key))
		}
		name := "kubernetes." + b.name + "-" + ssh.FingerprintLegacyMD5(key)
		short := strings.ReplaceAll(name, ":", "")
		path := at.data("aws_key_pair_"+short+"_public_key", ssh.MarshalAuthorizedKey(key), false)
		b.keyName = add(at, iamFile, short, keyPair{name, terraform.Code("file(%s)", path), b.tags(b.name, nil)}).ID()
		return
	}
	at.refuse("EC2 takes only RSA and Ed25519 keys for SSH: give one with --ssh-public-key FILE or an SSHCredential document")
}
