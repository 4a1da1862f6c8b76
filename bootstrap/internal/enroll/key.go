package enroll

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"

	"github.com/slipway-k8s/slipway/bootstrap/internal/outfile"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/pki"
)

// chooseKey sets the host's public key, and returns the private one if it is to travel in the user data.
func (r Request) chooseKey(host *api.Enrolment) ([]byte, error) {
	key, err := r.keyInOut()
	switch {
	case err != nil:
		return nil, err
	case host.Role != api.RoleNode && r.PublicKey != nil:
		return nil, cli.Invalidf("--public-key: a %s doesn't use the join service, and has no key", host.Role)
	case host.Role != api.RoleNode || r.Cluster.Outside():
		return nil, nil
	case r.PublicKey != nil && key != nil && !r.Replace:
		return nil, cli.Invalidf("--out: %s holds a key, which would be lost: name another file, or use --replace", r.Out)
	case r.PublicKey != nil:
		public, err := pki.ParsePublicKey(r.PublicKey)
		if ec, ok := public.(*ecdsa.PublicKey); err != nil || !ok || ec.Curve != elliptic.P256() {
			return nil, cli.Invalidf("--public-key: want the public half of an ECDSA P-256 key, in PEM as `openssl pkey -pubout` writes it")
		}
		return nil, setPublicKey(host, public)
	case key == nil || r.Replace:
		if key, err = pki.NewKey(); err != nil {
			return nil, err
		}
	}
	if err := setPublicKey(host, key.Public()); err != nil {
		return nil, err
	}
	return pki.EncodeKey(key)
}

func setPublicKey(host *api.Enrolment, key crypto.PublicKey) error {
	text, err := pki.EncodePublicKey(key)
	host.PublicKey = string(text)
	return err
}

// keyInOut returns the key that an earlier run left in the user data file, or nil.
func (r Request) keyInOut() (crypto.Signer, error) {
	old, err := outfile.ReadHost(r.Out, r.Cluster.Name)
	if old == nil || len(old.Key) == 0 {
		return nil, err
	}
	if old.Host != r.Host {
		return nil, cli.Invalidf("--out: %s holds another host's key, which would be lost: name another file, or remove it", r.Out)
	}
	key, err := pki.ParseKey(old.Key)
	if err != nil {
		return nil, cli.Invalidf("--out: the key in %s is damaged: remove the file, and use --replace", r.Out)
	}
	return key, nil
}
