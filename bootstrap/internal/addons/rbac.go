package addons

import (
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/api"
)

// kubeletAPIRBAC lets the API server call kubelets, for logs, exec and port forwarding.
func kubeletAPIRBAC() []resource {
	apiServer := rbacv1.Subject{APIGroup: rbacv1.GroupName, Kind: rbacv1.UserKind, Name: "kubelet-api"}
	return []resource{clusterRoleBinding("kops:system:kubelet-api-admin", "system:kubelet-api-admin", apiServer)}
}

// workersRBAC lets protokube on a worker learn the pod routes and the API servers, and nothing else.
func workersRBAC() []resource {
	const name = api.WorkersGroup
	workers := rbacv1.Subject{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: api.WorkersGroup}
	read := []string{"get", "list", "watch"}
	return append([]resource{
		clusterRole(name, rbacv1.PolicyRule{APIGroups: []string{corev1.GroupName}, Resources: []string{"nodes"}, Verbs: read}),
		clusterRoleBinding(name, name, workers),
	}, grant(metav1.NamespaceDefault, name, workers, rbacv1.PolicyRule{
		APIGroups: []string{discoveryv1.GroupName},
		Resources: []string{"endpointslices"},
		// With a resource name, a list or watch must select on metadata.name.
		ResourceNames: []string{"kubernetes"},
		Verbs:         read,
	})...)
}

func serviceAccount(name string) rbacv1.Subject {
	return rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Name: name, Namespace: metav1.NamespaceSystem}
}

// grant returns a Role and its binding.
func grant(namespace, name string, subject rbacv1.Subject, rules ...rbacv1.PolicyRule) []resource {
	meta := metav1.ObjectMeta{Name: name, Namespace: namespace}
	return []resource{
		&rbacv1.Role{TypeMeta: typeMeta(rbacv1.SchemeGroupVersion, "Role"), ObjectMeta: meta, Rules: rules},
		&rbacv1.RoleBinding{
			TypeMeta:   typeMeta(rbacv1.SchemeGroupVersion, "RoleBinding"),
			ObjectMeta: meta,
			RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: name},
			Subjects:   []rbacv1.Subject{subject},
		},
	}
}

func clusterRole(name string, rules ...rbacv1.PolicyRule) *rbacv1.ClusterRole {
	return &rbacv1.ClusterRole{
		TypeMeta:   typeMeta(rbacv1.SchemeGroupVersion, "ClusterRole"),
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Rules:      rules,
	}
}

func clusterRoleBinding(name, role string, subject rbacv1.Subject) *rbacv1.ClusterRoleBinding {
	return &rbacv1.ClusterRoleBinding{
		TypeMeta:   typeMeta(rbacv1.SchemeGroupVersion, "ClusterRoleBinding"),
		ObjectMeta: metav1.ObjectMeta{Name: name},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: role},
		Subjects:   []rbacv1.Subject{subject},
	}
}
