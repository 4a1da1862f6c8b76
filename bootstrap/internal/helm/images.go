package helm

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// Images lists the images of every pod spec in a manifest, in no order and with repeats.
func Images(name string, manifest []byte) ([]string, error) {
	objects, err := Decode(name, manifest)
	var images []string
	eachImage(objects, func(image string) string {
		images = append(images, image)
		return image
	})
	return images, err
}

// eachImage replaces the images of every pod spec, in whatever kind.
func eachImage(objects []*unstructured.Unstructured, replace func(image string) string) {
	remap := func(fields map[string]any, key string) {
		if image, _ := fields[key].(string); image != "" {
			fields[key] = replace(image)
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
