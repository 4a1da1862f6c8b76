package config

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/store"
)

const (
	base         = "memfs://state/c"
	configKey    = "igconfig/control-plane/cp/nodeupconfig.yaml"
	plainConfig  = "KubernetesVersion: 1.34.0\nUpdatePolicy: automatic\n"
	controlPlane = plainConfig + `etcdManifests: [memfs://state/c/manifests/etcd/main.yaml]
channelsManifest: memfs://state/c/manifests/channels.yaml
staticManifests: [{key: kube-apiserver-healthcheck, path: manifests/static/check.yaml}]
APIServerConfig:
  EncryptionConfigSecretHash: abc
  KubeAPIServer: {tokenAuthFile: /srv/kubernetes/kube-apiserver/known_tokens.csv}
`
	etcdURL = base + "/manifests/etcd/main.yaml"
)

// machine keeps what each load says to save, as a real run does.
type machine struct {
	t    *testing.T
	root string
	boot *api.BootConfig
}

func newMachine(t *testing.T, config string) (*machine, store.Memory) {
	boot := &api.BootConfig{
		ClusterName: "c", ConfigBase: base, InstanceGroupName: "cp", InstanceGroupRole: api.RoleControlPlane,
		NodeupConfigHash: api.ConfigHash(api.DigestOf([]byte(config))),
	}
	return &machine{t, t.TempDir(), boot}, store.Memory{
		configKey:                     []byte(config),
		"manifests/etcd/main.yaml":    []byte("env: [{name: S3_SECRET_ACCESS_KEY, value: x}]"),
		"manifests/channels.yaml":     []byte("channels"),
		"manifests/static/check.yaml": []byte("check"),
		"secrets/admin":               []byte(`{"Data": "dG9rZW4="}`),
		"secrets/dockerconfig":        []byte(`{"Data": "b25l"}`),
	}
}

func from(st store.Reader) Sources {
	return Sources{Store: func() (store.Reader, error) { return st, nil }}
}

func (m *machine) try(from Sources) (*Loaded, error) {
	from.Root = host.Root(m.root)
	return Load(m.t.Context(), m.boot, from)
}

func (m *machine) load(from Sources) *Loaded {
	m.t.Helper()
	loaded, err := m.try(from)
	if err != nil {
		m.t.Fatal(err)
	}
	err = os.RemoveAll(m.root)
	for _, saved := range loaded.Saved {
		name := filepath.Join(m.root, saved.Path)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, saved.Content, 0o600))
	}
	if err != nil {
		m.t.Fatal(err)
	}
	return loaded
}

// failing fails for the keys that start with prefix, and counts them.
type failing struct {
	store.Memory
	prefix string
	err    error
	asked  int
}

func (f *failing) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	if !strings.HasPrefix(key, f.prefix) {
		return f.Memory.Open(ctx, key)
	}
	f.asked++
	return nil, f.err
}

var errDown = errors.New("the store is down")

func TestKopsManifestsComeFromTheStoreOrElseTheHost(t *testing.T) {
	m, st := newMachine(t, controlPlane)
	first := m.load(from(st))
	if got := slices.Sorted(maps.Keys(first.Manifests)); !slices.Equal(got, []string{"manifests/static/check.yaml", base + "/manifests/channels.yaml", etcdURL}) {
		t.Errorf("got the manifests %q", got)
	}
	for _, saved := range first.Saved {
		if saved.Private != strings.Contains(saved.Path, "etcd") {
			t.Errorf("%s: Private is %t", saved.Path, saved.Private)
		}
	}
	if len(first.Secrets) != 3 || first.Secrets[api.EncryptionConfig] != "abc" || first.Secrets[KnownTokens] == "" {
		t.Errorf("got the secrets %q", first.Secrets)
	}

	st["manifests/etcd/main.yaml"], st[configKey] = []byte("newer"), []byte("for the hosts that replace this one")
	down := &failing{err: errDown}
	for _, st := range []store.Reader{st, down} {
		if got := m.load(from(st)); string(got.Manifests[etcdURL]) != "newer" || !maps.Equal(got.Secrets, first.Secrets) {
			t.Errorf("from %T: got %q and %q", st, got.Manifests, got.Secrets)
		}
	}
	if down.asked != 1 {
		t.Errorf("a store that is down was waited for %d times", down.asked)
	}
}

func TestTheDockerConfigIsForgottenOnlyWhenItIsDeleted(t *testing.T) {
	m, st := newMachine(t, plainConfig)
	version := func(st store.Reader) string { return m.load(from(st)).Secrets[api.DockerConfig] }
	first := version(st)
	st["secrets/dockerconfig"] = []byte(`{"Data": "dHdv"}`)
	second := version(st)
	if first == "" || second == first {
		t.Fatalf("two contents have the versions %q and %q", first, second)
	}
	for name, st := range map[string]store.Reader{
		"the same store": st, "a partial copy": store.Memory{configKey: st[configKey]},
		"a forbidden one": &failing{err: fs.ErrPermission}, "one that is down": &failing{err: errDown},
	} {
		if got := version(st); got != second {
			t.Errorf("%s: got %q, want %q", name, got, second)
		}
	}
	delete(st, "secrets/dockerconfig")
	if got := version(st) + version(&failing{err: errDown}); got != "" {
		t.Errorf("after its deletion: got %q", got)
	}
}

func TestAFirstBootDoesNotGoOnWithoutWhatItCouldNotRead(t *testing.T) {
	for _, prefix := range []string{"igconfig/", "manifests/", "secrets/"} {
		m, st := newMachine(t, controlPlane)
		if _, err := m.try(from(&failing{Memory: st, prefix: prefix, err: errDown})); !errors.Is(err, errDown) || retry.IsPermanent(err) {
			t.Errorf("%s: got %v", prefix, err)
		}
	}
}

func TestAWorkerRebootsWhileItIsRefused(t *testing.T) {
	for _, pinned := range []bool{true, false} {
		m, _ := newMachine(t, plainConfig)
		if !pinned {
			m.boot.NodeupConfigHash = api.ConfigHash{}
		}
		first := m.load(Sources{Join: func(context.Context) (*join.ConfigResponse, error) {
			return &join.ConfigResponse{NodeupConfig: []byte(plainConfig), Secrets: map[api.SecretName][]byte{api.DockerConfig: []byte("one")}}, nil
		}})
		asked := false
		second := m.load(Sources{Join: func(context.Context) (*join.ConfigResponse, error) {
			asked = true
			return nil, join.ErrNodeExists
		}})
		if asked == pinned || len(first.Secrets) != 1 || !maps.Equal(first.Secrets, second.Secrets) {
			t.Errorf("pinned %t: asked %t, with the secrets %q and then %q", pinned, asked, first.Secrets, second.Secrets)
		}
	}
}

func TestSecretsMayBeInAnotherStore(t *testing.T) {
	m, st := newMachine(t, plainConfig+"configStore: {keypairs: memfs://state/c/pki, secrets: memfs://vault/c}\n")
	delete(st, "secrets/dockerconfig")
	sources := from(st)
	sources.Open = func(url string) (store.Reader, error) {
		if url != "memfs://vault/c" {
			t.Errorf("%s was opened", url)
		}
		return store.Memory{"dockerconfig": []byte(`{"Data": "b25l"}`)}, nil
	}
	if m.load(sources).Secrets[api.DockerConfig] == "" {
		t.Error("the dockerconfig wasn't found")
	}
}

func TestAControlPlaneThatKopsEnrolled(t *testing.T) {
	const local = "/etc/kubernetes/kops/config"
	m, st := newMachine(t, plainConfig+`etcdManifests: [`+local+`/bucket/c/manifests/etcd/main.yaml]
channelsManifest: file:///srv/state/c/manifests/channels.yaml
configStore: {keypairs: `+local+`/pki/etcd, secrets: `+local+`/pki}
`)
	m.boot.ConfigBase, m.boot.NodeupConfigHash = "file://"+local, api.ConfigHash{}
	sources := from(store.Memory{configKey: st[configKey], "bucket/c/manifests/etcd/main.yaml": []byte("etcd")})
	sources.Open = func(url string) (store.Reader, error) {
		return map[string]store.Memory{
			"file:///srv/state/c": st,
			"memfs:///pki":        {"dockerconfig": st["secrets/dockerconfig"]},
			"memfs:///pki/etcd":   {"private/kubernetes-ca/keyset.yaml": []byte("keys")},
		}[url], nil
	}
	loaded := m.load(sources)
	if got := fmt.Sprintf("%s", loaded.Manifests); len(loaded.Secrets) != 1 ||
		got != "map["+local+"/bucket/c/manifests/etcd/main.yaml:etcd file:///srv/state/c/manifests/channels.yaml:channels]" {
		t.Errorf("got %s and the secrets %q", got, loaded.Secrets)
	}
	whole, err := sources.StoreOf(loaded)
	if err != nil {
		t.Fatal(err)
	}
	if keys, err := store.Read(t.Context(), whole, store.KeysetKey(api.KubernetesCA)); string(keys) != "keys" {
		t.Errorf("got the keyset %q, %v", keys, err)
	}
}

func TestWhatRetryingCannotCure(t *testing.T) {
	for want, c := range map[string]struct{ config, key, content string }{
		"kOps overwrites it":         {plainConfig, configKey, "updated"},
		"is not in the cluster's":    {config: plainConfig + "channelsManifest: memfs://state/other/channels.yaml\n"},
		"staticManifests[0].path":    {config: plainConfig + "staticManifests: [{key: kube-apiserver-healthcheck, path: ../../etc/x}]\n"},
		"dockerconfig is damaged: a": {plainConfig, "secrets/dockerconfig", "hunter2"},
	} {
		m, st := newMachine(t, c.config)
		st[c.key] = []byte(c.content)
		if _, err := m.try(from(st)); !retry.IsPermanent(err) || !strings.Contains(fmt.Sprint(err), want) || strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestHoldsCredential(t *testing.T) {
	for text, want := range map[string]bool{
		"- name: OS_PASSWORD":                        true,
		"- name: OS_APPLICATION_CREDENTIAL_SECRET":   true,
		"a: b\nc: AWS_ACCESS_KEY_ID":                 true,
		"- name: AWS_SESSION_TOKEN":                  true,
		"value: http://me:pw@proxy:3128":             true,
		"GossipConfig:\n  secret: abc":               true,
		"image: registry.example/etcd:v3@sha256:abc": false,
		"- sha256:abc@https://example.com/kubelet":   false,
		"configStore:\n  secrets: s3://b/secrets":    false,
	} {
		if holdsCredential([]byte(text)) != want {
			t.Errorf("%q: want %t", text, want)
		}
	}
}
