package pki

import (
	"bytes"
	"crypto/x509"
	"errors"
	"fmt"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Keyset is kOps' file for the generations of one CA, oldest first.
type Keyset struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name api.Keyset `json:"name"`
	} `json:"metadata"`
	Spec struct {
		Type      string    `json:"type"`
		PrimaryID string    `json:"primaryId"`
		Keys      []Keypair `json:"keys"`
	} `json:"spec"`
}

// Keypair is one generation of a CA. Both materials are PEM.
type Keypair struct {
	ID                string     `json:"id"`
	PublicMaterial    []byte     `json:"publicMaterial,omitempty"`
	PrivateMaterial   []byte     `json:"privateMaterial,omitempty"`
	DistrustTimestamp *time.Time `json:"distrustTimestamp,omitempty"`
}

// NewKeyset makes a keyset with one new CA.
func NewKeyset(name api.Keyset, now time.Time) (*Keyset, error) {
	ca, err := NewCA(string(name), now)
	if err != nil {
		return nil, err
	}
	key, err := EncodeKey(ca.Key)
	if err != nil {
		return nil, err
	}
	k := &Keyset{APIVersion: "kops.k8s.io/v1alpha2", Kind: "Keyset"}
	k.Metadata.Name = name
	k.Spec.Type = "Keypair"
	k.Spec.PrimaryID = ca.Certificate.SerialNumber.String()
	k.Spec.Keys = []Keypair{{ID: k.Spec.PrimaryID, PublicMaterial: EncodeCertificate(ca.Certificate), PrivateMaterial: key}}
	return k, nil
}

// ParseKeyset reads a keyset.yaml. Its errors quote nothing from the file, which holds private keys.
func ParseKeyset(data []byte) (*Keyset, error) {
	k := new(Keyset)
	if yaml.Unmarshal(data, k) != nil || k.Kind != "Keyset" || len(k.Spec.Keys) == 0 {
		return nil, errors.New("not a Keyset with at least one key")
	}
	if k.Spec.PrimaryID == "" {
		k.Spec.PrimaryID = k.Spec.Keys[len(k.Spec.Keys)-1].ID
	}
	return k, nil
}

// Encode returns the keyset as YAML.
func (k *Keyset) Encode() ([]byte, error) { return yaml.Marshal(k) }

// CA returns the generation with the given id.
func (k *Keyset) CA(id string) (*CA, error) {
	for _, pair := range k.Spec.Keys {
		if pair.ID == id {
			ca, err := ParseCA(pair.PublicMaterial, pair.PrivateMaterial)
			if err != nil {
				return nil, fmt.Errorf("keyset %s, key %s: %w", k.Metadata.Name, id, err)
			}
			return ca, nil
		}
	}
	return nil, fmt.Errorf("keyset %s has no key with the id %q", k.Metadata.Name, id)
}

// Bundle returns the PEM of every certificate that is still trusted.
func (k *Keyset) Bundle() []byte {
	var bundle []byte
	for _, pair := range k.Spec.Keys {
		if pair.DistrustTimestamp == nil && len(pair.PublicMaterial) > 0 {
			bundle = append(append(bundle, bytes.TrimSpace(pair.PublicMaterial)...), '\n')
		}
	}
	return bundle
}

// PublicKeys returns the keys of Bundle's certificates, under kOps' label for them.
func (k *Keyset) PublicKeys() ([]byte, error) {
	certs, err := ParseCertificates(k.Bundle())
	if err != nil {
		return nil, fmt.Errorf("keyset %s: %w", k.Metadata.Name, err)
	}
	var keys []byte
	for _, cert := range certs {
		der, err := x509.MarshalPKIXPublicKey(cert.PublicKey)
		if err != nil {
			return nil, err
		}
		keys = append(keys, encode("RSA PUBLIC KEY", der)...)
	}
	return keys, nil
}
