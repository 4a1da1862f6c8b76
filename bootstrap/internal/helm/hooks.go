package helm

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/api"
)

const hookAnnotation = "helm.sh/hook"

// settleHooks makes a state of what Helm does at events. A channel knows only
// what should exist, so install hooks stay, and hooks of other events go.
func settleHooks(objects []*unstructured.Unstructured) (settled []*unstructured.Unstructured, warnings []string, err error) {
	var before, plain, after []*unstructured.Unstructured
	for _, object := range objects {
		switch events := hookEvents(object); {
		case len(events) == 0:
			plain = append(plain, object)
		case slices.Contains(events, "pre-install"):
			before = append(before, object)
		case slices.Contains(events, "post-install"):
			after = append(after, object)
		case isHookRun(object) && (slices.Contains(events, "pre-upgrade") || slices.Contains(events, "post-upgrade")):
			warnings = append(warnings, fmt.Sprintf("its %s %s runs only on `helm upgrade`, and is left out: see what it does before you change the chart's version",
				object.GetKind(), cmp.Or(object.GetName(), object.GetGenerateName())))
		}
	}
	for _, hooks := range [][]*unstructured.Unstructured{before, after} {
		slices.SortStableFunc(hooks, func(a, b *unstructured.Unstructured) int { return cmp.Compare(hookWeight(a), hookWeight(b)) })
		for _, hook := range hooks {
			if isHookRun(hook) {
				if err := nameByContent(hook); err != nil {
					return nil, nil, err
				}
			}
		}
	}
	return distinct(slices.Concat(before, plain, after)), warnings, nil
}

func annotation(object *unstructured.Unstructured, key string) string {
	// GetAnnotations would find none beside one that is null.
	value, _, _ := unstructured.NestedString(object.Object, "metadata", "annotations", key)
	return value
}

func hookEvents(object *unstructured.Unstructured) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(annotation(object, hookAnnotation)), ",", " "))
}

// hookWeight is 0 for one that is no number, as in Helm.
func hookWeight(object *unstructured.Unstructured) int {
	weight, _ := strconv.Atoi(annotation(object, hookAnnotation+"-weight"))
	return weight
}

// isHookRun reports whether an object is a hook that does something once.
func isHookRun(object *unstructured.Unstructured) bool {
	kind := kindOf(object)
	return (kind == "Job.batch" || kind == "Pod") && len(hookEvents(object)) > 0
}

// nameByContent makes a hook run again when it changes. Helm deletes the old one
// for that, as neither a Job nor a Pod can be changed.
func nameByContent(hook *unstructured.Unstructured) error {
	content, err := hook.MarshalJSON()
	if err != nil {
		return err
	}
	suffix := "-" + api.DigestOf(content).String()[:8]
	name := cmp.Or(hook.GetName(), hook.GetGenerateName())
	// A Job's name becomes a label of its pods.
	name = name[:min(len(name), validation.LabelValueMaxLength-len(suffix))]
	hook.SetName(strings.TrimRight(name, "-.") + suffix)
	hook.SetGenerateName("")
	return nil
}

// distinct keeps the last content of an object, in its first place. Two would undo each other on every run.
func distinct(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	var kept []*unstructured.Unstructured
	places := map[[3]string]int{}
	for _, object := range objects {
		id := [3]string{kindOf(object), object.GetNamespace(), object.GetName()}
		if i, seen := places[id]; seen {
			kept[i] = object
		} else {
			places[id], kept = len(kept), append(kept, object)
		}
	}
	return kept
}
