package api

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// ImagesAnnotation is the key under which the bootstrap channel lists the images that its addons
// may run on some nodes, with spaces between. A bake can't read them from manifests that are secret.
func ImagesAnnotation(nodes NodeSet) string { return "addons.slipway/images." + string(nodes) }

// PodImages lists the images that a pod runs or mounts, sorted.
func PodImages(pod *corev1.PodSpec) []string {
	var images []string
	for _, c := range slices.Concat(pod.InitContainers, pod.Containers) {
		images = append(images, c.Image)
	}
	for _, v := range pod.Volumes {
		if v.Image != nil {
			images = append(images, v.Image.Reference)
		}
	}
	slices.Sort(images)
	return slices.DeleteFunc(slices.Compact(images), func(image string) bool { return image == "" })
}
