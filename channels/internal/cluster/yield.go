package cluster

import (
	"bytes"
	"encoding/base64"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-k8s/slipway/internal/api"
)

// WithoutServerMetadata returns a copy that lacks the metadata which the server keeps.
func WithoutServerMetadata(object *unstructured.Unstructured) *unstructured.Unstructured {
	object = object.DeepCopy()
	for _, field := range []string{"managedFields", "resourceVersion", "uid", "creationTimestamp", "generation"} {
		unstructured.RemoveNestedField(object.Object, "metadata", field)
	}
	return object
}

// toApply returns an object without the fields that are a controller's to set.
// Applying them would undo its work at every run. live is nil for a new object.
func toApply(object, live *unstructured.Unstructured) *unstructured.Unstructured {
	object = WithoutServerMetadata(object) // a manifest may have been saved from a cluster
	var entries []metav1.ManagedFieldsEntry
	if live != nil {
		entries = live.GetManagedFields()
	}
	// Scaling by hand is drift; an autoscaler's is not.
	if object.GetAnnotations()[api.ReplicasAnnotation] != api.ReplicasFixed && slices.ContainsFunc(entries, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Subresource == "scale" && !isKubectl(entry) && owns(entry, "spec", "replicas")
	}) {
		unstructured.RemoveNestedField(object.Object, "spec", "replicas")
	}
	switch RefOf(object).GroupKind().String() {
	case "Secret":
		encodeStringData(object.Object)
		dropFilledBlanks(object.Object, entries)
	case "ConfigMap":
		dropFilledBlanks(object.Object, entries)
	case "ClusterRole.rbac.authorization.k8s.io":
		if object.Object["aggregationRule"] != nil {
			delete(object.Object, "rules")
		}
	case "APIService.apiregistration.k8s.io":
		dropBlankCA(mapAt(object.Object, "spec"))
	case CRDKind.String():
		dropBlankCA(mapAt(object.Object, "spec", "conversion", "webhook", "clientConfig"))
	case "MutatingWebhookConfiguration.admissionregistration.k8s.io", "ValidatingWebhookConfiguration.admissionregistration.k8s.io":
		for _, webhook := range mapsAt(object.Object, "webhooks") {
			dropBlankCA(mapAt(webhook, "clientConfig"))
		}
	}
	return object
}

// encodeStringData moves a Secret's stringData into its data. The server would
// too, but would not count the keys there as applied.
func encodeStringData(secret map[string]any) {
	plain, found, err := unstructured.NestedStringMap(secret, "stringData")
	if !found || err != nil {
		return
	}
	if secret["data"] == nil {
		delete(secret, "data")
	}
	for key, value := range plain {
		if unstructured.SetNestedField(secret, base64.StdEncoding.EncodeToString([]byte(value)), "data", key) != nil {
			return // the server says what is wrong
		}
	}
	delete(secret, "stringData")
}

// dropFilledBlanks drops the empty keys to which another has given a value.
func dropFilledBlanks(object map[string]any, entries []metav1.ManagedFieldsEntry) {
	data := mapAt(object, "data")
	for key, value := range data {
		if (value == nil || value == "") && slices.ContainsFunc(entries, func(entry metav1.ManagedFieldsEntry) bool {
			return !isOurs(entry) && !formerManagers.Has(entry.Manager) && owns(entry, "data", key)
		}) {
			delete(data, key)
		}
	}
}

// dropBlankCA drops a caBundle that only holds the place for an injector's.
func dropBlankCA(config map[string]any) {
	encoded, _ := config["caBundle"].(string)
	if bundle, err := base64.StdEncoding.DecodeString(encoded); err == nil && len(bytes.TrimSpace(bundle)) == 0 {
		delete(config, "caBundle")
	}
}

// mapAt returns the mapping at a path, not a copy, or nil.
func mapAt(object map[string]any, path ...string) map[string]any {
	value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
	mapping, _ := value.(map[string]any)
	return mapping
}

// mapsAt is mapAt for a list of mappings.
func mapsAt(object map[string]any, path ...string) []map[string]any {
	value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
	items, _ := value.([]any)
	var mappings []map[string]any
	for _, item := range items {
		if mapping, ok := item.(map[string]any); ok {
			mappings = append(mappings, mapping)
		}
	}
	return mappings
}
