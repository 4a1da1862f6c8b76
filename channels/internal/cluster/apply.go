package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Kinds that get special treatment.
var (
	NamespaceKind = schema.GroupKind{Kind: "Namespace"}
	SecretKind    = schema.GroupKind{Kind: "Secret"}
	CRDKind       = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
)

// Outcome is what became of an object, or in a dry run what would.
type Outcome struct {
	// Before is nil for a new object.
	Before, After *unstructured.Unstructured
	// Note says what the two don't show.
	Note string
}

// Ignored reports whether an object asks to be left as it is.
func Ignored(object metav1.Object) bool {
	return object.GetAnnotations()[api.PolicyAnnotation] == api.PolicyIgnore
}

// Apply makes a forced server-side apply of an object that has been through Place.
func (c *Client) Apply(ctx context.Context, object *unstructured.Unstructured) (Outcome, error) {
	ref := RefOf(object)
	var out Outcome
	err := c.onceEstablished(ctx, object.GroupVersionKind(), func() (err error) {
		out, err = c.apply(ctx, object)
		return err
	})
	out, err = c.excuse(object, out, err)
	switch {
	case err != nil:
		return Outcome{}, fmt.Errorf("%s: %w", ref, explain(err, object, out.Before))
	case ref.GroupKind() == NamespaceKind && out.Before == nil:
		c.created[ref.Name] = true
	case ref.GroupKind() == CRDKind && (out.Before == nil || out.Before.GetGeneration() != out.After.GetGeneration()):
		c.expect(out.After)
	}
	return out, nil
}

func (c *Client) apply(ctx context.Context, object *unstructured.Unstructured) (out Outcome, err error) {
	resource, err := c.resourceFor(ctx, object.GroupVersionKind())
	if err != nil {
		return out, err
	}
	objects := c.dynamic.Resource(pathOf(resource)).Namespace(object.GetNamespace())
	if out.Before, err = objects.Get(ctx, object.GetName(), metav1.GetOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return out, err
	}
	if live := out.Before; live != nil {
		switch former := FormerManagers(RefOf(object), live); {
		case Ignored(live):
			return Outcome{Before: live, After: live, Note: "left as it is: its annotation " + api.PolicyAnnotation + " says so"}, nil
		case live.GetDeletionTimestamp() != nil:
			return out, errors.New("it is being deleted")
		case len(former) > 0 && c.DryRun:
			out.Note = "also loses the fields that only " + strings.Join(former, " or ") + " set"
		case len(former) > 0:
			if err := takeOver(ctx, objects, object.GetName()); err != nil {
				return out, fmt.Errorf("taking over the fields of %s: %w", strings.Join(former, " and "), err)
			}
		}
	}
	out.After, err = objects.Apply(ctx, object.GetName(), toApply(object, out.Before),
		metav1.ApplyOptions{FieldManager: fieldManager, Force: true, DryRun: c.dryRun()})
	return out, err
}

// excuse turns a dry run's failure into a note, if it may be for lack of an earlier change that wasn't stored.
func (c *Client) excuse(object *unstructured.Unstructured, out Outcome, err error) (Outcome, error) {
	var first string
	switch _, redefined := c.defined[object.GroupVersionKind()]; {
	case err == nil || !c.DryRun:
		return out, err
	case c.created[object.GetNamespace()] && isMissingNamespace(err):
		first = "its Namespace must be created"
	case redefined:
		first = "its CRD must be applied"
	case out.Note != "" && apierrors.IsInvalid(err) && !isImmutable(err):
		first = "the fields of " + strings.Join(FormerManagers(RefOf(object), out.Before), " and ") + " must be taken over"
	case object.GetKind() == "Pod" && apierrors.IsForbidden(err) && strings.Contains(err.Error(), "looking up service account"):
		first = "its ServiceAccount must exist"
	default:
		return out, err
	}
	return Outcome{Before: out.Before, After: cmp.Or(out.Before, object), Note: "not tried, because " + first + " first"}, nil
}

// explain adds what can be done about a refusal.
func explain(err error, object, live *unstructured.Unstructured) error {
	advice := ""
	if live != nil && apierrors.IsInvalid(err) {
		if isImmutable(err) {
			advice = "; it can't be changed in place: delete it, and the next run creates it anew"
		} else if others := otherManagers(live); len(others) > 0 {
			advice = fmt.Sprintf("; it also has fields from %s, which `kubectl get --show-managed-fields -o yaml` shows", strings.Join(others, " and "))
		}
	}
	if RefOf(object).GroupKind() == SecretKind {
		err = withoutValues(err, object)
	}
	return fmt.Errorf("%w%s", err, advice)
}

// isImmutable goes by the wording, as the server has no code for it.
func isImmutable(err error) bool {
	for _, words := range []string{"immutable", "cannot change", "may not change", "updates to"} {
		if strings.Contains(err.Error(), words) {
			return true
		}
	}
	return false
}
