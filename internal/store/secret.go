package store

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/slipway-k8s/slipway/internal/api"
)

// SecretKey is a secret's current version.
func SecretKey(name api.SecretName) string { return SecretsFolder + "/" + string(name) }

// ReadSecret returns the content of the secret at a key.
func ReadSecret(ctx context.Context, r Reader, key string) ([]byte, error) {
	data, err := Read(ctx, r, key)
	if err != nil {
		return nil, err
	}
	var secret struct{ Data []byte }
	// The decoder's error is dropped, because it quotes its input.
	if json.Unmarshal(data, &secret) != nil || secret.Data == nil {
		return nil, fmt.Errorf(`%s is %w: a secret is stored as {"Data": "<base64>"}`, r.URL(key), ErrDamaged)
	}
	return secret.Data, nil
}
