package assets

import (
	"net/url"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// PullName is the name under which hosts pull an image: pinned, and in the cluster's mirror.
// Its own result stays as it is.
func PullName(r manifest.Repositories, digests manifest.Digests, image string) string {
	if digest := digests[image]; digest != "" {
		image += "@" + digest
	}
	return RemapImage(r, image)
}

// SplitImage takes a name apart. The tag and the digest may be empty.
func SplitImage(image string) (repository, tag, digest string) {
	repository, digest, _ = strings.Cut(image, "@")
	if i := strings.LastIndex(repository, ":"); i > strings.LastIndex(repository, "/") {
		repository, tag = repository[:i], repository[i+1:]
	}
	return repository, tag, digest
}

// RemapImage returns an image's name in the cluster's own proxy or registry, laid out as kOps
// expects. One that is there already stays.
func RemapImage(r manifest.Repositories, image string) string {
	proxy, registry := strings.TrimSuffix(r.ContainerProxy, "/"), strings.TrimSuffix(r.ContainerRegistry, "/")
	if image == "" || strings.HasPrefix(image, proxy+"/") || strings.HasPrefix(image, registry+"/") {
		return image
	}
	if proxy != "" {
		// A short name on Docker Hub has no registry to take off.
		if first, rest, ok := strings.Cut(image, "/"); ok && (strings.ContainsAny(first, ".:") || strings.Contains(rest, "/")) {
			image = rest
		}
		image = proxy + "/" + image
	}
	if registry != "" && !strings.HasPrefix(image, registry+"/") {
		repository, _, _ := SplitImage(image)
		// A host's port and capitals can't be in a path.
		flat := strings.NewReplacer("/", "-", ":", "-").Replace(strings.TrimPrefix(repository, "registry.k8s.io/"))
		image = registry + "/" + strings.ToLower(flat) + image[len(repository):]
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
