package install

import (
	"reflect"

	"github.com/aymanbagabas/go-udiff"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/channels/internal/cluster"
)

// Verb is what happens to an object.
type Verb string

// The verbs.
const (
	Create Verb = "create"
	Alter  Verb = "update"
	Delete Verb = "delete"
	Keep   Verb = "keep"
	Mark   Verb = "mark"
)

// Change is what happens to one object.
type Change struct {
	cluster.Ref
	Verb Verb   `json:"action"`
	Note string `json:"note,omitempty"`
	// Diff is only for a dry run.
	Diff string `json:"diff,omitempty"`
}

func (c Change) alters() bool { return c.Verb != Keep }

// note adds an applied object to the step's changes, if there is anything to say.
func (s *Step) note(outcome cluster.Outcome, withDiff bool) {
	change := Change{Ref: cluster.RefOf(outcome.After), Verb: Alter, Note: outcome.Note}
	before, after := content(outcome.Before), content(outcome.After)
	switch {
	case before == nil:
		change.Verb = Create
	case cluster.Ignored(outcome.Before):
		change.Verb = Keep
	case change.Note == "" && reflect.DeepEqual(before, after):
		return
	}
	if withDiff {
		if change.GroupKind() == cluster.SecretKind {
			mask(before, after)
		}
		change.Diff = udiff.Unified("current", "new", asYAML(before), asYAML(after))
	}
	s.Changes = append(s.Changes, change)
}

// content is a copy of an object without what the server and its controllers keep in it.
func content(object *unstructured.Unstructured) map[string]any {
	if object == nil {
		return nil
	}
	object = cluster.WithoutServerMetadata(object)
	delete(object.Object, "status")
	return object.Object
}

// mask hides a Secret's values, and shows only which of them change. Tools
// copy whole objects into annotations, so those are hidden too.
func mask(before, after map[string]any) {
	const hidden = "(hidden)"
	for _, path := range [][]string{{"data"}, {"stringData"}, {"metadata", "annotations"}} {
		valuesOf := func(secret map[string]any) map[string]any {
			field, found, _ := unstructured.NestedFieldNoCopy(secret, path...)
			values, ok := field.(map[string]any)
			if found && !ok {
				_ = unstructured.SetNestedField(secret, hidden, path...) // the field is there
			}
			return values
		}
		old, values := valuesOf(before), valuesOf(after)
		for key, value := range values {
			was, existed := old[key]
			if values[key] = hidden; existed && !reflect.DeepEqual(was, value) {
				values[key] = "(hidden, changed)"
			}
		}
		for key := range old {
			old[key] = hidden
		}
	}
}

func asYAML(object map[string]any) string {
	if object == nil {
		return ""
	}
	text, _ := yaml.Marshal(object) // it was decoded from JSON
	return string(text)
}
