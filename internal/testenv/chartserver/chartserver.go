// Package chartserver publishes Helm charts on loopback, for tests: as a
// repository with an index, and in an OCI registry.
package chartserver

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Server has every chart in both of its repositories.
type Server struct {
	// HTTP and OCI are the repositories' URLs.
	HTTP, OCI string

	registry  http.Handler
	mu        sync.Mutex
	entries   map[string][]entry
	files     map[string][]byte
	requests  int
	intercept func(http.ResponseWriter, *http.Request) bool
}

type entry struct {
	Version string   `json:"version"`
	Digest  string   `json:"digest"`
	URLs    []string `json:"urls"`
}

// New starts a server that ends with the test. It hides the user's logins to registries.
func New(t *testing.T) *Server {
	for _, variable := range []string{"DOCKER_CONFIG", "REGISTRY_AUTH_FILE"} {
		t.Setenv(variable, t.TempDir()+"/none")
	}
	s := &Server{registry: registry.New(registry.Logger(log.New(io.Discard, "", 0))), entries: map[string][]entry{}, files: map[string][]byte{}}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.HTTP, s.OCI = server.URL+"/charts", "oci://"+server.Listener.Addr().String()+"/charts"
	return s
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.requests++
	file, intercept := s.files[r.URL.Path], s.intercept
	s.mu.Unlock()
	switch {
	case intercept != nil && intercept(w, r):
	case file != nil:
		_, _ = w.Write(file)
	default:
		s.registry.ServeHTTP(w, r)
	}
}

// Requests counts all that were made so far.
func (s *Server) Requests() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

// Intercept shows each request to a function, which returns whether it has answered.
func (s *Server) Intercept(answer func(http.ResponseWriter, *http.Request) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = answer
}

// Add publishes an archive, in place of any earlier one of that version.
func (s *Server) Add(t *testing.T, chart, version string, archive []byte) {
	t.Helper()
	file := "archives/" + chart + "-" + version + ".tgz"
	s.mu.Lock()
	s.entries[chart] = append([]entry{{version, api.DigestOf(archive).String(), []string{file}}}, s.entries[chart]...)
	index, errIndex := yaml.Marshal(map[string]any{"apiVersion": "v1", "entries": s.entries})
	s.files["/charts/"+file], s.files["/charts/index.yaml"] = archive, index
	s.mu.Unlock()

	tag, errTag := name.NewTag(strings.TrimPrefix(s.OCI, "oci://") + "/" + chart + ":" + strings.ReplaceAll(version, "+", "_"))
	artifact, errLayer := mutate.AppendLayers(
		mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), "application/vnd.cncf.helm.config.v1+json"),
		static.NewLayer(archive, "application/vnd.cncf.helm.chart.content.v1.tar+gzip"))
	if err := errors.Join(errIndex, errTag, errLayer); err != nil {
		t.Fatal(err)
	}
	if err := remote.Write(tag, artifact, remote.WithContext(t.Context())); err != nil {
		t.Fatal(err)
	}
}

// Pack returns a chart's folder as an archive. Equal files give equal bytes.
func Pack(t testing.TB, chart string, folder fs.FS) []byte {
	t.Helper()
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipped)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		if err == nil {
			err = files.WriteHeader(&tar.Header{Name: chart + "/" + name, Mode: 0o644, Size: int64(len(content))})
		}
		if err == nil {
			_, err = files.Write(content)
		}
		return err
	})
	if err := errors.Join(err, files.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}
