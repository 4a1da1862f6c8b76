package channel

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Stage is a part of a run. Every addon goes through one before any starts the
// next, so an addon may use a kind or a namespace that a later one brings.
type Stage int

// The stages, in order.
const (
	// Foundations are Namespaces and CRDs.
	Foundations Stage = iota
	Body
	// Hooks send the server's requests to the addon's own pods, which aren't running yet.
	Hooks
)

// StageOf says when an object is applied.
func StageOf(object *unstructured.Unstructured) Stage {
	switch object.GroupVersionKind().GroupKind().String() {
	case "Namespace", "CustomResourceDefinition.apiextensions.k8s.io":
		return Foundations
	case "APIService.apiregistration.k8s.io",
		"MutatingWebhookConfiguration.admissionregistration.k8s.io",
		"ValidatingWebhookConfiguration.admissionregistration.k8s.io",
		"MutatingAdmissionPolicyBinding.admissionregistration.k8s.io",
		"ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io":
		return Hooks
	}
	return Body
}

// sortObjects puts what a pod needs before what makes pods. Otherwise it keeps the manifest's order.
func sortObjects(objects []*unstructured.Unstructured) {
	rank := func(object *unstructured.Unstructured) int {
		switch object.GroupVersionKind().GroupKind().String() {
		case "ServiceAccount", "Secret", "ConfigMap", "PriorityClass.scheduling.k8s.io", "RuntimeClass.node.k8s.io",
			"ClusterRole.rbac.authorization.k8s.io", "Role.rbac.authorization.k8s.io":
			return 0
		case "ClusterRoleBinding.rbac.authorization.k8s.io", "RoleBinding.rbac.authorization.k8s.io":
			return 1
		}
		return 2
	}
	slices.SortStableFunc(objects, func(a, b *unstructured.Unstructured) int {
		return cmp.Or(cmp.Compare(StageOf(a), StageOf(b)), cmp.Compare(rank(a), rank(b)))
	})
}
