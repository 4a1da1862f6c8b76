package store_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/store/storetest"
)

func write(t *testing.T, s store.Store, key, content string) {
	t.Helper()
	if err := s.Write(t.Context(), key, strings.NewReader(content)); err != nil {
		t.Fatal(err)
	}
}

func wantKeys(t *testing.T, r store.Reader, folder string, want ...string) {
	t.Helper()
	if keys, err := r.List(t.Context(), folder); err != nil || !slices.Equal(keys, want) {
		t.Errorf("List(%q) = %q, %v; want %q", folder, keys, err, want)
	}
}

func TestOpen(t *testing.T) {
	for url, want := range map[string]store.Store{
		"file:///srv/a%20b":      store.Dir("/srv/a b"),
		"/srv/a":                 nil,
		"file://srv/a":           nil,
		"file:///srv/a#b":        nil,
		"ftp://ada:secret@srv/a": nil,
	} {
		got, err := store.Open(url)
		if got != want || (err == nil) != (want != nil) || err != nil && strings.Contains(err.Error(), "secret") {
			t.Errorf("Open(%q) = %v, %v; want %v", url, got, err, want)
		}
	}
}

func TestReadersAgree(t *testing.T) {
	dir, memory := store.Dir(filepath.Join(t.TempDir(), "new")), store.Memory{}
	wantKeys(t, dir, "")
	for _, key := range []string{"a/b/c", "a/a", "ab"} {
		write(t, dir, key, key)
		memory[key] = []byte(key)
	}
	for _, r := range []store.Reader{dir, memory} {
		wantKeys(t, r, "", "a/a", "a/b/c", "ab")
		wantKeys(t, r, "a", "a/a", "a/b/c")
		wantKeys(t, r, "none")
		if data, err := store.Read(t.Context(), r, "a/a"); err != nil || string(data) != "a/a" {
			t.Errorf("%T: read %q, %v", r, data, err)
		}
		if _, err := store.Read(t.Context(), r, "none"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%T: got %v, want ErrNotExist", r, err)
		}
	}
}

func TestADirIsAStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store { return store.Dir(filepath.Join(t.TempDir(), "store")) })
}

func TestOnlyTheOwnerReadsKeys(t *testing.T) {
	dir := t.TempDir()
	for key, want := range map[string]fs.FileMode{store.KeysetKey(api.KubernetesCA): 0o600, "secrets/a": 0o600, store.ClusterKey: 0o644} {
		write(t, store.Dir(dir), key, "")
		if info, err := os.Stat(filepath.Join(dir, key)); err != nil || info.Mode() != want {
			t.Errorf("%s: %v, %v; want mode %v", key, info, err, want)
		}
	}
}

func TestPinnedConfigIsVerified(t *testing.T) {
	hash := api.ConfigHash(api.DigestOf([]byte("good")))
	for content, ok := range map[string]bool{"good": true, "edited": false} {
		memory := store.Memory{store.PinnedConfigKey(api.RoleNode, "web", hash): []byte(content)}
		if _, err := store.ReadNodeupConfig(t.Context(), memory, api.RoleNode, "web", hash); (err == nil) != ok {
			t.Errorf("content %q: %v", content, err)
		}
	}
}
