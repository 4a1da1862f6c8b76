package host

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/pki"
)

// fakeSystem records what it is asked to do.
type fakeSystem struct {
	mu     sync.Mutex
	calls  []string
	states map[string]UnitState
	// fail makes a call with the given text fail, once for each error in the list.
	fail map[string][]error
	// programs act for the commands that start with their key.
	programs map[string]func(Command) error
	// awaited gives, for each job, the number of calls that had been made when it was waited for.
	awaited map[string]int
	// images are containerd's, and runtimeErr is what it answers until a unit starts.
	images     sync.Map
	runtimeErr error
}

func (s *fakeSystem) call(text string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = append(s.calls, text)
	for prefix, errs := range s.fail {
		if strings.HasPrefix(text, prefix) && len(errs) > 0 {
			s.fail[prefix] = errs[1:]
			return errs[0]
		}
	}
	return nil
}

func (s *fakeSystem) Run(_ context.Context, c Command) error {
	text := strings.Join(c.Args, " ")
	err := s.call(text)
	if err != nil && c.Output != nil {
		fmt.Fprint(c.Output, err)
	}
	for prefix, program := range s.programs {
		if err == nil && strings.HasPrefix(text, prefix) {
			return program(c)
		}
	}
	return err
}

func (s *fakeSystem) HasImage(_ context.Context, name string) (bool, error) {
	_, present := s.images.Load(name)
	return present, s.runtimeErr
}

func (s *fakeSystem) PullImage(_ context.Context, name string) error {
	err := s.call("pull " + name)
	if err == nil {
		s.images.Store(name, true)
	}
	return err
}

// ImportImages takes a tarball's first word for the name of its image.
func (s *fakeSystem) ImportImages(_ context.Context, tarball string) error {
	content, err := os.ReadFile(tarball)
	if err != nil {
		return err
	}
	name, _, _ := strings.Cut(string(content), " ")
	s.images.Store(name, true)
	return s.call("import " + string(content))
}

func (s *fakeSystem) KernelRelease() (string, error)    { return "6.1", nil }
func (s *fakeSystem) ReloadUnits(context.Context) error { return s.call("reload") }

func (s *fakeSystem) UnitState(_ context.Context, name string) (UnitState, error) {
	return s.states[name], nil
}

func (s *fakeSystem) Enqueue(_ context.Context, action Action, unit string) (func() error, error) {
	err := s.call(string(action) + " " + unit)
	if err == nil {
		s.states[unit] = map[Action]UnitState{Start: Running, Restart: Running, Stop: Exited}[action]
		s.runtimeErr = nil
	}
	return func() error { s.awaited[unit] = len(s.calls); return err }, nil
}

var testCA = sync.OnceValues(func() (*pki.CA, error) { return pki.NewCA("ca", time.Now()) })

// machine is a Host in a temporary directory, and its own Supplier.
type machine struct {
	*Host
	t      *testing.T
	system *fakeSystem
	ca     *pki.CA
	now    time.Time

	mu       sync.Mutex
	files    map[api.Digest]string
	supplied []string
	offline  bool
	// onSupply, if set, is called whenever something is fetched.
	onSupply func()
}

func newMachine(t *testing.T) *machine {
	t.Helper()
	ca, err := testCA()
	if err != nil {
		t.Fatal(err)
	}
	m := &machine{t: t, ca: ca, now: time.Now(), files: map[api.Digest]string{}}
	m.system = &fakeSystem{states: map[string]UnitState{}, programs: map[string]func(Command) error{}, awaited: map[string]int{}}
	m.Host = &Host{
		Root: Root(t.TempDir()), RecordPath: "/state/record.json", Packages: Apt{}, Supplier: m, System: m.system,
		Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return m.now },
	}
	return m
}

func (m *machine) supply(what string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.supplied = append(m.supplied, what)
	if m.onSupply != nil {
		m.onSupply()
	}
	if m.offline {
		return errors.New("offline")
	}
	return nil
}

func (m *machine) Download(_ context.Context, d Download) (string, error) {
	return m.files[d.SHA256], m.supply("download")
}

func (m *machine) SigningKey(_ context.Context, key SigningKey) ([]byte, error) {
	return []byte("key " + key.ID), m.supply("key")
}

func (m *machine) Secret(_ context.Context, secret StoredSecret) ([]byte, error) {
	return []byte("password " + secret.Version), m.supply("secret")
}

func (m *machine) Certify(_ context.Context, requests []CertificateRequest) ([][]byte, error) {
	var certs [][]byte
	for _, r := range requests {
		cert, err := m.ca.Issue(r.Request, r.Key, m.now, 100*time.Hour)
		if err != nil {
			return nil, err
		}
		certs = append(certs, pki.EncodeCertificate(cert))
	}
	return certs, m.supply("certificates")
}

// serve makes content downloadable.
func (m *machine) serve(content []byte) Download {
	name := filepath.Join(m.t.TempDir(), "download")
	m.must(os.WriteFile(name, content, 0o644))
	m.files[api.DigestOf(content)] = name
	return Download{SHA256: api.DigestOf(content)}
}

// tarball holds executable members, each with its own name and a suffix as content.
func tarball(suffix string, names ...string) []byte {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipped)
	for _, name := range names {
		_ = archive.WriteHeader(&tar.Header{Name: name, Mode: 0o755, Size: int64(len(name + suffix))})
		_, _ = archive.Write([]byte(name + suffix))
	}
	_, _ = archive.Close(), zipped.Close()
	return out.Bytes()
}

func (m *machine) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m *machine) path(name string) string { return filepath.Join(string(m.Root), name) }

func (m *machine) write(name, content string) {
	m.t.Helper()
	m.must(os.MkdirAll(filepath.Dir(m.path(name)), 0o755))
	_ = os.Remove(m.path(name))
	m.must(os.WriteFile(m.path(name), []byte(content), 0o644))
}

func (m *machine) link(name, target string) {
	m.t.Helper()
	m.must(os.MkdirAll(filepath.Dir(m.path(name)), 0o755))
	m.must(os.Symlink(target, m.path(name)))
}

func (m *machine) read(name string) string {
	m.t.Helper()
	data, err := os.ReadFile(m.path(name))
	m.must(err)
	return string(data)
}

func (m *machine) plan(d Description) *Plan {
	m.t.Helper()
	m.system.calls, m.supplied = nil, nil
	plan, err := m.Diff(m.t.Context(), d)
	m.must(err)
	return plan
}

// apply converges, checks that nothing is then left to do, and returns the changes.
func (m *machine) apply(d Description) []string {
	m.t.Helper()
	plan := m.plan(d)
	m.must(plan.Apply(m.t.Context()))
	again, err := m.Diff(m.t.Context(), d)
	m.must(err)
	if len(again.Changes) > 0 {
		m.t.Fatalf("a second run would do %q", summary(again))
	}
	return summary(plan)
}

func summary(plan *Plan) []string {
	var lines []string
	for _, c := range plan.Changes {
		lines = append(lines, fmt.Sprint(c.Action, " ", c.Kind, " ", c.Name))
	}
	return lines
}

func (m *machine) want(got []string, want ...string) {
	m.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		m.t.Errorf("-want +got:\n%s", diff)
	}
}

// tree describes every file but the record.
func (m *machine) tree() map[string]string {
	tree := map[string]string{}
	m.must(filepath.Walk(string(m.Root), func(name string, info fs.FileInfo, err error) error {
		if name = strings.TrimPrefix(name, string(m.Root)); err == nil && name != "" && name != m.RecordPath {
			content, _ := os.ReadFile(m.path(name))
			target, _ := os.Readlink(m.path(name))
			tree[name] = fmt.Sprint(info.Mode(), " ", string(content), target)
		}
		return err
	}))
	return tree
}

func textFile(path, content string) File {
	return File{Path: path, Mode: 0o644, Content: Text(content)}
}
