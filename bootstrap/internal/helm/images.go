package helm

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-k8s/slipway/bootstrap/internal/assets"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// remapImages moves the images of every pod spec, in whatever kind, to the cluster's registry.
func remapImages(objects []*unstructured.Unstructured, registries manifest.Repositories) {
	proxy := strings.TrimSuffix(registries.ContainerProxy, "/") + "/"
	remap := func(fields map[string]any, key string) {
		// A value may have named the proxy already.
		if image, _ := fields[key].(string); image != "" && !strings.HasPrefix(image, proxy) {
			fields[key] = assets.RemapImage(registries, image)
		}
	}
	for _, object := range objects {
		walk(object.Object, func(fields map[string]any) {
			for _, list := range []string{"containers", "initContainers"} {
				for _, container := range mappings(fields[list]) {
					remap(container, "image")
				}
			}
			for _, volume := range mappings(fields["volumes"]) {
				image, _ := volume["image"].(map[string]any)
				remap(image, "reference")
			}
		})
	}
}
