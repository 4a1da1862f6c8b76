package offline

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"debug/elf"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/bootstrap"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

//go:embed testdata/metal.yaml
var metal string

// site is an operator's folder, and a server with small stand-ins for the downloads.
type site struct {
	t        testing.TB
	dir      string
	server   string
	assets   string
	requests atomic.Int32
	// ownKeys has emit make the CAs.
	ownKeys bool
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t testing.TB, name, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func tarball(names ...string) []byte {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipped)
	for _, name := range names {
		_ = archive.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(name))})
		_, _ = archive.Write([]byte(name))
	}
	_, _ = archive.Close(), zipped.Close()
	return out.Bytes()
}

func newSite(t testing.TB) *site {
	s := &site{t: t, dir: t.TempDir()}
	header := elf.Header64{Type: uint16(elf.ET_EXEC), Machine: uint16(elf.EM_X86_64), Version: uint32(elf.EV_CURRENT)}
	copy(header.Ident[:], append([]byte(elf.ELFMAG), byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT)))
	for _, program := range []string{"nodeup", "protokube", "channels"} {
		write(t, s.path("bin", program), string(must(binary.Append(nil, binary.LittleEndian, header)))+program)
	}

	s.serve(map[string][]byte{
		"kubelet": []byte("a kubelet"), "kubectl": []byte("a kubectl"), "runc.amd64": []byte("a runc"),
		"containerd.tar.gz": tarball("bin/containerd", "bin/ctr"), "cni-plugins.tgz": tarball("./ptp", "./portmap"),
	})
	return s
}

// serve starts a server for the assets of the configs that are emitted from now on.
func (s *site) serve(files map[string][]byte) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.requests.Add(1)
		_, _ = w.Write(files[r.URL.Path[1:]])
	}))
	s.t.Cleanup(server.Close)
	s.server = server.URL
	var entries []string
	for name, content := range files {
		asset := api.Asset{URLs: []string{server.URL + "/" + name}}
		entries = append(entries, fmt.Sprintf("{name: %s, arch: amd64, urls: [%q], sha256: %q}", asset.Kind(), asset.URLs[0], api.DigestOf(content)))
	}
	s.assets = "files: [" + strings.Join(entries, ", ") + "]"
}

func (s *site) path(names ...string) string { return filepath.Join(s.dir, filepath.Join(names...)) }
func (s *site) store() string               { return "file://" + s.path("state", "test.example.com") }

// settings are lines to add to the fixture, by the name of the comment that marks their place.
type settings map[string]string

func (s *site) manifests(extra settings) string {
	text := strings.Replace(metal, "#assets", s.assets, 1)
	for place, lines := range extra {
		text = strings.Replace(text, "  #"+place+"\n", "  "+strings.ReplaceAll(strings.TrimSpace(lines), "\n", "\n  ")+"\n", 1)
	}
	return text
}

func (s *site) tryEmit(extra settings) result {
	return s.emitFile(write(s.t, s.path("cluster.yaml"), s.manifests(extra)))
}

func (s *site) emitFile(name string) result {
	return run(s.t, bootstrap.Main, "emit", "--offline", "-f", name, "--state", "file://"+s.path("state"),
		"--out", s.path("out"), "--host-binaries", s.path("bin"), "--ssh-public-key", filepath.Join(testenv.Root(s.t), "examples", "demo.pub"))
}

func (s *site) emit(extra settings) *site {
	s.t.Helper()
	s.seed()
	s.tryEmit(extra).succeeds()
	return s
}

// sharedKeysets are those of the fixture, by key. Making them would take most of a test's time.
var sharedKeysets = sync.OnceValue(func() map[string]string {
	keysets := map[string]string{}
	for _, name := range []api.Keyset{
		api.KubernetesCA, api.AggregatorCA, api.ServiceAccount, api.EtcdClientsCA,
		api.EtcdMain.PeersCA(), api.EtcdEvents.PeersCA(), api.EtcdMain.ManagerCA(), api.EtcdEvents.ManagerCA(),
	} {
		keysets[store.KeysetKey(name)] = string(must(must(pki.NewKeyset(name, time.Now())).Encode()))
	}
	return keysets
})

// seed gives sharedKeysets to a store that has none, unless its own are wanted.
func (s *site) seed() {
	dir := s.path("state", clusterName)
	if _, err := os.Stat(filepath.Join(dir, store.PKIFolder)); err == nil || s.ownKeys {
		return
	}
	if _, err := os.Stat(filepath.Join(dir, store.MarkerKey)); err != nil {
		write(s.t, filepath.Join(dir, store.MarkerKey), `{"version": 1}`)
	}
	for key, keyset := range sharedKeysets() {
		must(0, os.Chmod(write(s.t, filepath.Join(dir, key), keyset), 0o600))
	}
}

// stored runs a command of slipway on the stored cluster.
func (s *site) stored(args ...string) result {
	return run(s.t, bootstrap.Main, append(args, "--name", clusterName, "--state", s.path("state"))...)
}

type result struct {
	t        testing.TB
	code     int
	out, err string
}

func run(t testing.TB, main func(context.Context, []string, cli.Streams) int, args ...string) result {
	var out, errs strings.Builder
	code := main(t.Context(), args, cli.Streams{In: strings.NewReader(""), Out: &out, Err: &errs})
	return result{t, code, out.String(), errs.String()}
}

func (r result) succeeds() result {
	r.t.Helper()
	if r.code != 0 {
		r.t.Fatalf("exit code %d:\n%s", r.code, r.err)
	}
	return r
}

func (r result) fails(code int, messages ...string) {
	r.t.Helper()
	if r.code != code {
		r.t.Errorf("exit code %d, want %d:\n%s", r.code, code, r.err)
	}
	contains(r.t, r.err, messages...)
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// change is the documented part of a plan's JSON.
type change struct {
	Kind, Name, Action, Mode, Owner, Scope, Value, Diff, Reason string
	Content                                                     *string
}

type plan []change

func (r result) plan() plan {
	r.t.Helper()
	var report struct{ Changes plan }
	if err := json.Unmarshal([]byte(r.succeeds().out), &report); err != nil || report.Changes == nil {
		r.t.Fatalf("not a plan (%v):\n%s", err, r.out)
	}
	return report.Changes
}

// lines leaves out packages, which stay missing from a directory.
func (p plan) lines() []string {
	var lines []string
	for _, c := range p {
		if c.Kind != "package" {
			lines = append(lines, c.Action+" "+c.Kind+" "+c.Name)
		}
	}
	return lines
}

func (p plan) find(name string) (change, bool) {
	for _, c := range p {
		if c.Name == name {
			return c, true
		}
	}
	return change{}, false
}

func (p plan) text(t *testing.T, name string) string {
	t.Helper()
	c, _ := p.find(name)
	if c.Content == nil {
		t.Fatalf("the plan has no text for %s: %q", name, p.lines())
	}
	return *c.Content
}

// tree gives the mode and content of all that is in a directory.
func tree(t testing.TB, root string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := filepath.Walk(root, func(name string, info fs.FileInfo, err error) error {
		if err != nil {
			return err
		}
		content, _ := os.Readlink(name)
		if info.Mode().IsRegular() {
			content = string(must(os.ReadFile(name)))
		}
		files[strings.TrimPrefix(name, root)] = info.Mode().String() + " " + content
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
