package cluster

import (
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// OnlyFilledIn returns the live object if all that happened to it is that an
// operator wrote its defaults into it, and otherwise nil. An operator that adds
// to a list's entry owns the whole list, and would undo every repair.
func (c *Client) OnlyFilledIn(ctx context.Context, object *unstructured.Unstructured) *unstructured.Unstructured {
	kind := object.GroupVersionKind()
	resource, err := c.resourceFor(ctx, kind)
	// A CRD's group has a dot.
	if err != nil || !strings.Contains(kind.Group, ".") {
		return nil
	}
	live, err := c.dynamic.Resource(pathOf(resource)).Namespace(object.GetNamespace()).Get(ctx, object.GetName(), metav1.GetOptions{})
	if err != nil || live.GetGeneration() == 0 || object.Object["spec"] == nil || len(FormerManagers(RefOf(object), live)) > 0 {
		return nil
	}
	byHand := slices.ContainsFunc(live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return isKubectl(entry) && owns(entry, "spec") })
	wanted := toApply(object, live).Object
	delete(wanted, "status")
	if byHand || !covers(live.Object, wanted) {
		return nil
	}
	return live
}

// covers reports whether live has every value of wanted, and no more entries in any list.
func covers(live, wanted any) bool {
	switch wanted := wanted.(type) {
	case map[string]any:
		fields, _ := live.(map[string]any)
		for key, value := range wanted {
			if !covers(fields[key], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := live.([]any)
		return slices.EqualFunc(items, wanted, covers)
	case nil:
		return true
	default:
		return live == wanted || live == nil && wanted == ""
	}
}
