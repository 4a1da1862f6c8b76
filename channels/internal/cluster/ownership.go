package cluster

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/util/csaupgrade"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// fieldManager is kOps' own, so that each tool can drop the fields that the other set.
const fieldManager = "kops"

// formerManagers are how addons were once applied, and how people edit them.
// What they left could never be dropped, and half of a list's entry makes an object invalid.
var formerManagers = sets.New("kubectl-client-side-apply", "kubectl-edit", fieldManager)

func isOurs(entry metav1.ManagedFieldsEntry) bool {
	return entry.Manager == fieldManager && entry.Operation == metav1.ManagedFieldsOperationApply && entry.Subresource == ""
}

func isKubectl(entry metav1.ManagedFieldsEntry) bool {
	return strings.HasPrefix(entry.Manager, "kubectl")
}

// Fingerprint stands for the set of fields that were applied to an object, and
// is "" if there are none. Whoever changes or removes a field takes it out of
// that set, so drift shows without a look at the manifest.
func Fingerprint(live metav1.Object) string {
	for _, entry := range live.GetManagedFields() {
		if isOurs(entry) && entry.FieldsV1 != nil {
			// Decoding sorts the keys, whose order depends on how the object was read.
			canonical, _ := json.Marshal(fieldsOf(entry))
			return api.DigestOf(canonical).String()[:16]
		}
	}
	return ""
}

func fieldsOf(entry metav1.ManagedFieldsEntry) (fields map[string]any) {
	if data, err := json.Marshal(entry.FieldsV1); err == nil {
		_ = json.Unmarshal(data, &fields) // the server wrote them
	}
	return fields
}

// FormerManagers lists those whose fields the next Apply takes over.
func FormerManagers(ref Ref, live metav1.Object) []string {
	// A Namespace bears the records of addons, which kOps writes as one of them.
	if ref.GroupKind() == NamespaceKind {
		return nil
	}
	return managers(live, func(entry metav1.ManagedFieldsEntry) bool {
		return formerManagers.Has(entry.Manager) && entry.Operation == metav1.ManagedFieldsOperationUpdate && entry.Subresource == ""
	})
}

func otherManagers(live metav1.Object) []string {
	return managers(live, func(entry metav1.ManagedFieldsEntry) bool { return !isOurs(entry) && entry.Subresource != "status" })
}

func managers(live metav1.Object, match func(metav1.ManagedFieldsEntry) bool) []string {
	var names []string
	for _, entry := range live.GetManagedFields() {
		if match(entry) && !slices.Contains(names, entry.Manager) {
			names = append(names, entry.Manager)
		}
	}
	return names
}

func owns(entry metav1.ManagedFieldsEntry, path ...string) bool {
	keys := make([]string, len(path))
	for i, name := range path {
		keys[i] = "f:" + name
	}
	_, found, _ := unstructured.NestedFieldNoCopy(fieldsOf(entry), keys...)
	return found
}

// takeOver makes the former managers' fields ours, so that an apply drops those that the manifest lacks.
func takeOver(ctx context.Context, objects dynamic.ResourceInterface, name string) error {
	return retry.Policy{Retries: 5}.Do(ctx, "taking over fields", func() error {
		live, err := objects.Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return retry.Permanent(err)
		}
		patch, err := csaupgrade.UpgradeManagedFieldsPatch(live, formerManagers, fieldManager)
		if patch != nil {
			_, err = objects.Patch(ctx, name, types.JSONPatchType, patch, metav1.PatchOptions{})
		}
		if apierrors.IsConflict(err) {
			return err
		}
		return retry.Permanent(err)
	})
}
