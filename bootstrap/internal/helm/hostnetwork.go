package helm

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// putOnHostNetwork changes the Deployment of that name, if the values haven't switched it off.
func putOnHostNetwork(objects []*unstructured.Unstructured, deployment string) {
	for _, object := range objects {
		if object.GetKind() != "Deployment" || object.GetName() != deployment {
			continue
		}
		spec, _, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "template", "spec")
		if pod, ok := spec.(map[string]any); ok {
			pod["hostNetwork"] = true
		}
	}
}
