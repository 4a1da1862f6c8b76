package state

import (
	"context"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
)

// Keysets are a cluster's CAs and signing keys.
type Keysets map[api.Keyset]*pki.Keyset

// ReadKeyset returns one keyset from the store.
func ReadKeyset(ctx context.Context, r store.Reader, name api.Keyset) (*pki.Keyset, error) {
	data, err := store.Read(ctx, r, store.KeysetKey(name))
	if err != nil {
		return nil, err
	}
	keyset, err := pki.ParseKeyset(data)
	if err == nil {
		_, err = keyset.CA(keyset.Spec.PrimaryID)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged; restore it from a backup: %w", r.URL(store.KeysetKey(name)), err)
	}
	return keyset, nil
}

// EnsureKeysets returns the named keysets, and adds to the draft those that the
// store lacks. One that is inUse must be there: a new one would split the cluster.
func EnsureKeysets(ctx context.Context, d *Draft, names []api.Keyset, inUse map[api.Keyset]bool) (Keysets, error) {
	var keys []string
	for _, name := range names {
		keys = append(keys, store.KeysetKey(name))
	}
	if err := d.Fetch(ctx, keys); err != nil {
		return nil, err
	}
	keysets := Keysets{}
	var missing []api.Keyset
	for _, name := range names {
		keyset, err := ReadKeyset(ctx, d, name)
		switch {
		case errors.Is(err, fs.ErrNotExist) && inUse[name]:
			return nil, fmt.Errorf("%s is missing, but the cluster's hosts trust it; restore it from a backup", d.URL(store.KeysetKey(name)))
		case errors.Is(err, fs.ErrNotExist):
			missing = append(missing, name)
		case err != nil:
			return nil, err
		}
		keysets[name] = keyset
	}

	made, generate := make([]*pki.Keyset, len(missing)), pki.NewKeyset
	if d.Rehearsal {
		generate = throwawayKeyset
	}
	var generators errgroup.Group
	for i, name := range missing {
		generators.Go(func() (err error) {
			made[i], err = generate(name, time.Now())
			return err
		})
	}
	if err := generators.Wait(); err != nil {
		return nil, err
	}
	var objects []Object
	for i, name := range missing {
		data, err := made[i].Encode()
		if err != nil {
			return nil, err
		}
		objects = append(objects, Object{store.KeysetKey(name), data})
		keysets[name] = made[i]
	}
	return keysets, d.PutAll(ctx, objects)
}

// ThrowawayKeysets returns keysets for a rehearsal, made with P-256 keys because RSA takes seconds.
func ThrowawayKeysets(names []api.Keyset) (Keysets, error) {
	keysets := Keysets{}
	for _, name := range names {
		keyset, err := throwawayKeyset(name, time.Now())
		if err != nil {
			return nil, err
		}
		keysets[name] = keyset
	}
	return keysets, nil
}

func throwawayKeyset(name api.Keyset, now time.Time) (*pki.Keyset, error) {
	pair, err := throwawayKeypair(name, now)
	keyset := &pki.Keyset{APIVersion: "kops.k8s.io/v1alpha2", Kind: "Keyset"}
	keyset.Metadata.Name, keyset.Spec.PrimaryID, keyset.Spec.Keys = name, pair.ID, []pki.Keypair{pair}
	return keyset, err
}

func throwawayKeypair(name api.Keyset, now time.Time) (pki.Keypair, error) {
	key, err := pki.NewKey()
	if err != nil {
		return pki.Keypair{}, err
	}
	// The key id is padded to the size of an RSA certificate, so that user data is measured truly.
	padding := make([]byte, 20+416)
	if _, err := rand.Read(padding); err != nil {
		return pki.Keypair{}, err
	}
	template := &x509.Certificate{
		SerialNumber:          big.NewInt(1),
		Subject:               pkix.Name{CommonName: string(name)},
		SubjectKeyId:          padding,
		NotBefore:             now.Add(-pki.Backdate),
		NotAfter:              now.AddDate(10, 0, 0),
		KeyUsage:              x509.KeyUsageCertSign,
		BasicConstraintsValid: true,
		IsCA:                  true,
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return pki.Keypair{}, err
	}
	private, err := pki.EncodeKey(key)
	return pki.Keypair{ID: "1", PublicMaterial: pki.EncodeCertificate(&x509.Certificate{Raw: der}), PrivateMaterial: private}, err
}
