package chartaddons

import (
	"reflect"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// addNamespaces makes the releases' namespaces that no chart makes. Each is in one
// addon only: a bare one would take off the labels that another gives it.
func addNamespaces(jobs []*job) {
	made := map[string]bool{metav1.NamespaceDefault: true, metav1.NamespaceSystem: true, metav1.NamespacePublic: true}
	for _, j := range jobs {
		for _, object := range j.objects {
			if object.GetKind() == "Namespace" {
				made[object.GetName()] = true
			}
		}
	}
	for _, j := range jobs {
		if !made[j.Namespace] && !j.lacking() {
			made[j.Namespace] = true
			j.objects = slices.Insert(j.objects, 0, &unstructured.Unstructured{Object: map[string]any{
				"apiVersion": "v1", "kind": "Namespace", "metadata": map[string]any{"name": j.Namespace},
			}})
		}
	}
}

// warnOfOverlaps finds the objects that two charts make differently. The cluster gets only the last.
func warnOfOverlaps(jobs []*job) {
	type owned struct {
		owner  string
		object *unstructured.Unstructured
	}
	seen := map[[3]string]owned{}
	for _, j := range jobs {
		for _, object := range j.objects {
			id := [3]string{object.GroupVersionKind().GroupKind().String(), object.GetNamespace(), object.GetName()}
			if first, ok := seen[id]; !ok {
				seen[id] = owned{j.Name, object}
			} else if !reflect.DeepEqual(first.object, object) {
				j.warn("%s also makes the %s %s, differently: switch it off in the values of one", first.owner, object.GetKind(), object.GetName())
			}
		}
	}
}
