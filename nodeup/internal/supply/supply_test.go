package supply

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/download"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
)

func supplierOf(st store.Memory) *Supplier {
	return &Supplier{Store: func() (store.Reader, error) { return st, nil }, Config: &config.Loaded{Nodeup: &api.NodeupConfig{}}}
}

func TestSecretsFromTheStore(t *testing.T) {
	s := supplierOf(store.Memory{
		"secrets/system:dns": []byte(`{"Data": "ZG5z"}`), "secrets/admin": []byte(`{"Data": "cm9vdA=="}`),
		"secrets/dockerconfig": []byte(`{"Data": "bmV3"}`), "secrets/copies/1": []byte(`{"Data": "b2xk"}`),
	})
	check := func(name api.SecretName, want string) {
		t.Helper()
		if got, err := s.Secret(t.Context(), host.StoredSecret{Name: name, Version: "secrets/copies/1"}); string(got) != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	check(config.KnownTokens, "root,admin,admin,system:masters\ndns,system:dns,system:dns\n")
	check(api.DockerConfig, "new")
	s.Config.Nodeup.Slipway = &api.NodeupExtension{}
	check(api.DockerConfig, "old")
}

func TestOnlyTheHostsOwnStoreIsWaitedFor(t *testing.T) {
	s := supplierOf(store.Memory{})
	for _, s.Copy = range []bool{false, true} {
		_, secretErr := s.Secret(t.Context(), host.StoredSecret{Name: api.EncryptionConfig})
		_, keyErr := s.SigningKey(t.Context(), host.SigningKey{Keyset: api.KubernetesCA, ID: "1"})
		for _, err := range []error{secretErr, keyErr} {
			if !errors.Is(err, os.ErrNotExist) || retry.IsPermanent(err) != s.Copy {
				t.Errorf("a copy (%t): got %v", s.Copy, err)
			}
		}
	}
	if csv, err := s.Secret(t.Context(), host.StoredSecret{Name: config.KnownTokens}); err == nil {
		t.Errorf("a copy without tokens gave %q", csv)
	}
}

func TestAKeysetUnderItsOldName(t *testing.T) {
	keyset, err := pki.NewKeyset("ca", time.Now())
	if err != nil {
		t.Fatal(err)
	}
	data, err := keyset.Encode()
	if err != nil {
		t.Fatal(err)
	}
	s := supplierOf(store.Memory{"pki/private/ca/keyset.yaml": data})
	if key, err := s.SigningKey(t.Context(), host.SigningKey{Keyset: api.KubernetesCA, ID: keyset.Spec.PrimaryID}); string(key) != string(keyset.Spec.Keys[0].PrivateMaterial) {
		t.Errorf("got another key, or %v", err)
	}
}

func TestPruneKeepsImageTarballs(t *testing.T) {
	s := &Supplier{Cache: download.Cache{Dir: t.TempDir()}}
	image := host.Download{SHA256: api.Digest{1}}
	for _, digest := range []api.Digest{image.SHA256, {2}} {
		if err := os.WriteFile(filepath.Join(s.Cache.Dir, fmt.Sprint("sha256-", digest)), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	err := s.Prune(host.Description{{Images: []host.Image{{Name: "pulled"}, {Name: "imported", Tarball: &image}}}})
	if left, _ := os.ReadDir(s.Cache.Dir); err != nil || len(left) != 1 || left[0].Name() != "sha256-"+image.SHA256.String() {
		t.Errorf("%v is left: %v", left, err)
	}
}
