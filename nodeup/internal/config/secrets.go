package config

import (
	"context"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"maps"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// KnownTokens is the API server's file of static tokens, which is composed from kOps' legacy secrets.
const KnownTokens api.SecretName = "known_tokens.csv"

const (
	knownTokensPath = "/srv/kubernetes/kube-apiserver/" + string(KnownTokens)
	// dockerVersionPath remembers a secret that no config of kOps' mentions.
	dockerVersionPath = StateDir + "/config/dockerconfig.version"
)

// errCantTell says that a source doesn't show whether the cluster has a secret.
var errCantTell = errors.New("the source doesn't show the cluster's secrets")

func (l *loader) findSecrets(ctx context.Context) error {
	if l.Nodeup.Slipway != nil {
		maps.Copy(l.Secrets, l.Nodeup.Slipway.Secrets)
		return nil
	}
	if c := l.Nodeup.APIServerConfig; c != nil {
		if c.EncryptionConfigSecretHash != "" {
			l.Secrets[api.EncryptionConfig] = c.EncryptionConfigSecretHash
		}
		if c.KubeAPIServer != nil && c.KubeAPIServer.TokenAuthFile == knownTokensPath {
			l.Secrets[KnownTokens] = l.digest.String()
		}
	}
	if l.Boot.InstanceGroupRole == api.RoleBastion {
		return nil
	}
	version, err := l.dockerVersion(ctx)
	if version != "" {
		l.Secrets[api.DockerConfig] = version
		l.Saved = append(l.Saved, Saved{Path: dockerVersionPath, Content: []byte(version + "\n")})
	}
	return err
}

// dockerVersion is "" if the cluster has no dockerconfig. Where that can't be
// found out, the last run's answer stands.
func (l *loader) dockerVersion(ctx context.Context) (string, error) {
	var content []byte
	var err error
	if l.known {
		content, err = l.briefly(ctx, l.dockerConfig)
	} else {
		content, err = l.dockerConfig(ctx)
	}
	switch {
	case err == nil && content == nil:
		return "", nil
	case err == nil:
		// Anyone on the host can read the version, so it must be slow to test a guessed password against.
		version, err := pbkdf2.Key(sha256.New, string(content), []byte(l.Boot.ClusterName), 100_000, 16)
		return hex.EncodeToString(version), err
	case errors.Is(err, store.ErrDamaged):
		return "", invalid(err)
	case l.known && ctx.Err() == nil, errors.Is(err, errCantTell):
		remembered, _ := l.from.saved(dockerVersionPath) // absent if there was none
		return strings.TrimSpace(string(remembered)), nil
	}
	return "", err
}

// dockerConfig returns nil if the cluster has none.
func (l *loader) dockerConfig(ctx context.Context) ([]byte, error) {
	if l.served != nil {
		return l.served.Secrets[api.DockerConfig], nil
	}
	if l.from.Store == nil {
		return nil, errCantTell // kops-controller refuses a host that has joined
	}
	st, err := l.from.StoreOf(l.Loaded)
	if err != nil {
		return nil, err
	}
	content, err := store.ReadSecret(ctx, st, store.SecretKey(api.DockerConfig))
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, errCantTell
	case !errors.Is(err, fs.ErrNotExist):
		return content, err
	}
	// kOps always has some secrets. Without any, this is a partial copy, or a store that isn't mounted yet.
	if others, err := st.List(ctx, store.SecretsFolder); err != nil || len(others) == 0 {
		return nil, errCantTell
	}
	return nil, nil
}
