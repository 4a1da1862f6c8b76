package helm

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// clusterKinds are those of Kubernetes' own that have no namespace.
var clusterKinds = strings.Fields(`
	Namespace Node PersistentVolume
	APIService.apiregistration.k8s.io CustomResourceDefinition.apiextensions.k8s.io
	ClusterRole.rbac.authorization.k8s.io ClusterRoleBinding.rbac.authorization.k8s.io
	MutatingWebhookConfiguration.admissionregistration.k8s.io ValidatingWebhookConfiguration.admissionregistration.k8s.io
	MutatingAdmissionPolicy.admissionregistration.k8s.io MutatingAdmissionPolicyBinding.admissionregistration.k8s.io
	ValidatingAdmissionPolicy.admissionregistration.k8s.io ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io
	CSIDriver.storage.k8s.io StorageClass.storage.k8s.io VolumeAttributesClass.storage.k8s.io
	FlowSchema.flowcontrol.apiserver.k8s.io PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io
	IngressClass.networking.k8s.io ServiceCIDR.networking.k8s.io DeviceClass.resource.k8s.io
	PriorityClass.scheduling.k8s.io RuntimeClass.node.k8s.io`)

// setNamespaces does what Helm leaves to the moment of applying. A kind that is
// defined elsewhere gets a namespace too: channels drops it if the server has no use for it.
func setNamespaces(objects []*unstructured.Unstructured, namespace string) {
	global := slices.Clone(clusterKinds)
	for _, object := range objects {
		if scope, _, _ := unstructured.NestedString(object.Object, "spec", "scope"); scope == "Cluster" && object.GetKind() == "CustomResourceDefinition" {
			global = append(global, definedKind(object).String())
		}
	}
	for _, object := range objects {
		if slices.Contains(global, kindOf(object)) {
			object.SetNamespace("")
		} else if object.GetNamespace() == "" {
			object.SetNamespace(namespace)
		}
	}
}

// kindOf is an object's kind and group, such as Job.batch.
func kindOf(object *unstructured.Unstructured) string {
	return object.GroupVersionKind().GroupKind().String()
}

func definedKind(crd *unstructured.Unstructured) schema.GroupKind {
	group, _, _ := unstructured.NestedString(crd.Object, "spec", "group")
	kind, _, _ := unstructured.NestedString(crd.Object, "spec", "names", "kind")
	return schema.GroupKind{Group: group, Kind: kind}
}
