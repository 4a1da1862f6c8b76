//go:build linux

package services

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
)

var registryPath = regexp.MustCompile(`^/v2/(.+)/(manifests|blobs)/([^/]+)$`)

// registry is the pull side of the OCI distribution API, straight from image
// layouts on disk. As a mirror does, it leaves registry hosts out of names.
type registry []string

func (r registry) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	if request.URL.Path == "/v2/" {
		return // 200: no credential is needed
	}
	for _, dir := range r {
		found, err := find(dir, request.URL.Path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", string(found.MediaType))
		w.Header().Set("Docker-Content-Digest", found.Digest.String())
		http.ServeFile(w, request, blobFile(dir, found.Digest))
		return
	}
	http.NotFound(w, request)
}

func blobFile(dir string, digest v1.Hash) string {
	return filepath.Join(dir, "blobs", digest.Algorithm, digest.Hex)
}

func find(dir, path string) (v1.Descriptor, error) {
	match := registryPath.FindStringSubmatch(path)
	if match == nil {
		return v1.Descriptor{}, fs.ErrNotExist
	}
	if match[2] == "manifests" {
		return findManifest(dir, match[1], match[3])
	}
	digest, err := v1.NewHash(match[3])
	if err != nil {
		return v1.Descriptor{}, fs.ErrNotExist
	}
	_, err = os.Stat(blobFile(dir, digest))
	return v1.Descriptor{MediaType: "application/octet-stream", Digest: digest}, err
}

func findManifest(dir, repository, tagOrDigest string) (v1.Descriptor, error) {
	index, err := layout.ImageIndexFromPath(dir)
	if err != nil {
		return v1.Descriptor{}, err
	}
	list, err := index.IndexManifest()
	if err != nil {
		return v1.Descriptor{}, err
	}
	for _, manifest := range list.Manifests {
		_, name, _ := strings.Cut(manifest.Annotations[ingredients.NameAnnotation], "/")
		name, tag, _ := strings.Cut(name, ":")
		if name == repository && (tagOrDigest == tag || tagOrDigest == manifest.Digest.String()) {
			return manifest, nil
		}
	}
	return v1.Descriptor{}, fs.ErrNotExist
}
