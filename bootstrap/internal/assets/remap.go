package assets

import (
	"net/url"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// RemapImage returns an image's name in the cluster's own proxy or registry, laid out as kOps expects.
func RemapImage(r manifest.Repositories, image string) string {
	if proxy := strings.TrimSuffix(r.ContainerProxy, "/"); proxy != "" {
		// A short name on Docker Hub has no registry to take off.
		if first, rest, ok := strings.Cut(image, "/"); ok && (strings.ContainsAny(first, ".:") || strings.Contains(rest, "/")) {
			image = rest
		}
		image = proxy + "/" + image
	}
	if registry := strings.TrimSuffix(r.ContainerRegistry, "/"); registry != "" && !strings.HasPrefix(image, registry+"/") {
		image = registry + "/" + strings.ReplaceAll(strings.TrimPrefix(image, "registry.k8s.io/"), "/", "-")
	}
	return image
}

// RemapFile returns a download's URL in the cluster's file repository, if it has one and the file is elsewhere.
func RemapFile(r manifest.Repositories, raw string) string {
	repository, errRepository := url.Parse(r.FileRepository)
	file, errFile := url.Parse(raw)
	if r.FileRepository == "" || errRepository != nil || errFile != nil || repository.Host == file.Host {
		return raw
	}
	return repository.JoinPath(file.EscapedPath()).String()
}
