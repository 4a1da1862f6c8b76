package state

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// Secret is a secret's content, in the form that the store holds.
type Secret struct {
	Data []byte `json:"Data"`
	// Key names its immutable copy. It is random: a hash would let anyone who
	// sees a nodeupconfig test guesses at a password.
	Key string `json:"-"`
}

// Secrets are those of a cluster's secrets that are set.
type Secrets map[api.SecretName]Secret

// Encode returns the secret as an object of the store.
func (s Secret) Encode() ([]byte, error) { return json.Marshal(s) }

// PutSecret adds to a draft what makes data the secret's current content.
func PutSecret(ctx context.Context, d *Draft, name api.SecretName, data []byte) (Secret, error) {
	secret, err := pin(ctx, d, name, data)
	if err != nil {
		return secret, err
	}
	object, err := secret.Encode()
	if err != nil {
		return secret, err
	}
	return secret, d.Put(ctx, store.SecretKey(name), object)
}

// ReadSecrets returns the current secrets. One that was put there by hand gets its copy now.
func ReadSecrets(ctx context.Context, d *Draft) (Secrets, error) {
	secrets := Secrets{}
	for _, name := range []api.SecretName{api.DockerConfig, api.EncryptionConfig} {
		object, err := d.Get(ctx, store.SecretKey(name))
		if err != nil {
			return nil, err
		}
		if object == nil {
			continue
		}
		var current Secret
		// The decoder's error may quote the content.
		if json.Unmarshal(object, &current) != nil || len(current.Data) == 0 {
			return nil, fmt.Errorf("%s is damaged: run `slipway secret set %s` again", d.URL(store.SecretKey(name)), name)
		}
		if secrets[name], err = pin(ctx, d, name, current.Data); err != nil {
			return nil, err
		}
	}
	return secrets, nil
}

// pin finds the immutable copy of some content, or adds one to the draft.
func pin(ctx context.Context, d *Draft, name api.SecretName, data []byte) (Secret, error) {
	secret, folder := Secret{Data: data}, store.SecretsFolder+"/copies/"+string(name)
	object, err := secret.Encode()
	if err != nil {
		return secret, err
	}
	copies, err := d.List(ctx, folder)
	if err != nil {
		return secret, err
	}
	for _, secret.Key = range copies {
		if stored, err := d.Get(ctx, secret.Key); err != nil || bytes.Equal(stored, object) {
			return secret, err
		}
	}
	secret.Key = folder + "/" + strings.ToLower(rand.Text())
	return secret, d.Put(ctx, secret.Key, object)
}
