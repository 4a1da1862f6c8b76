//go:build linux

package services

import (
	"net/http"
	"path/filepath"
	"regexp"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
)

var registryPath = regexp.MustCompile(`^/v2/(.+)/(manifests|blobs)/([^/]+)$`)

// registry is the pull side of the OCI distribution API, straight from an image
// layout on disk. As a mirror does, it leaves registry hosts out of names.
type registry struct {
	dir       string
	manifests map[reference]v1.Descriptor
}

type reference struct{ repository, tagOrDigest string }

func newRegistry(dir string) (*registry, error) {
	index, err := layout.ImageIndexFromPath(dir)
	if err != nil {
		return nil, err
	}
	list, err := index.IndexManifest()
	if err != nil {
		return nil, err
	}
	r := &registry{dir: dir, manifests: map[reference]v1.Descriptor{}}
	for _, manifest := range list.Manifests {
		_, name, _ := strings.Cut(manifest.Annotations[ingredients.NameAnnotation], "/")
		repository, tag, _ := strings.Cut(name, ":")
		r.manifests[reference{repository, tag}] = manifest
		r.manifests[reference{repository, manifest.Digest.String()}] = manifest
	}
	return r, nil
}

func (r *registry) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	if request.URL.Path == "/v2/" {
		return // 200: no credential is needed
	}
	found, ok := r.find(request.URL.Path)
	if !ok {
		http.NotFound(w, request)
		return
	}
	w.Header().Set("Content-Type", string(found.MediaType))
	w.Header().Set("Docker-Content-Digest", found.Digest.String())
	http.ServeFile(w, request, filepath.Join(r.dir, "blobs", found.Digest.Algorithm, found.Digest.Hex))
}

func (r *registry) find(path string) (v1.Descriptor, bool) {
	match := registryPath.FindStringSubmatch(path)
	if match == nil {
		return v1.Descriptor{}, false
	}
	if match[2] == "manifests" {
		manifest, ok := r.manifests[reference{match[1], match[3]}]
		return manifest, ok
	}
	digest, err := v1.NewHash(match[3])
	return v1.Descriptor{MediaType: "application/octet-stream", Digest: digest}, err == nil
}
