package addons

import (
	"cmp"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	quantity "k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
)

const (
	autoscalerName = "coredns-autoscaler"
	// autoscalerImage is the release that kOps 1.36 installs.
	autoscalerImage = "registry.k8s.io/cpa/cluster-proportional-autoscaler:v1.9.0"
	// autoscalerParameters seed the autoscaler's ConfigMap. It is not in the
	// manifest, so that an operator's changes to it last.
	autoscalerParameters = `{"linear":{"coresPerReplica":256,"nodesPerReplica":16,"preventSinglePointFailure":true,"includeUnschedulableNodes":true}}`
)

// dnsAutoscaler keeps CoreDNS's replicas in proportion to the cluster, unless their number is given.
func dnsAutoscaler(c *complete.Cluster) []resource {
	if c.Slipway.DNSReplicas != nil {
		return nil
	}
	pod := systemPod(c, autoscalerName, autoscalerName)
	pod.Spec.Containers = []corev1.Container{{
		Name:  "autoscaler",
		Image: c.Image(autoscalerName, cmp.Or(c.Spec.KubeDNS.CPAImage, autoscalerImage)),
		Command: []string{
			"/cluster-proportional-autoscaler", "--target=deployment/" + coreDNSName, "--namespace=" + metav1.NamespaceSystem,
			"--configmap=" + autoscalerName, "--default-params=" + autoscalerParameters, "--logtostderr=true",
		},
		Resources: corev1.ResourceRequirements{
			Requests: corev1.ResourceList{corev1.ResourceCPU: quantity.MustParse("20m"), corev1.ResourceMemory: quantity.MustParse("10Mi")},
		},
		SecurityContext: confined(),
	}}
	account := serviceAccount(autoscalerName)
	core := []string{corev1.GroupName}
	return append([]resource{
		&corev1.ServiceAccount{TypeMeta: typeMeta(corev1.SchemeGroupVersion, "ServiceAccount"), ObjectMeta: appMeta(autoscalerName, autoscalerName)},
		clusterRole(autoscalerName, rbacv1.PolicyRule{APIGroups: core, Resources: []string{"nodes"}, Verbs: []string{"list", "watch"}}),
		clusterRoleBinding(autoscalerName, autoscalerName, account),
		&appsv1.Deployment{
			TypeMeta:   typeMeta(appsv1.SchemeGroupVersion, "Deployment"),
			ObjectMeta: appMeta(autoscalerName, autoscalerName),
			Spec:       appsv1.DeploymentSpec{Selector: podsOf(autoscalerName), Template: pod},
		},
	}, grant(metav1.NamespaceSystem, autoscalerName, account,
		rbacv1.PolicyRule{APIGroups: []string{appsv1.GroupName}, Resources: []string{"deployments/scale"}, ResourceNames: []string{coreDNSName}, Verbs: []string{"get", "update"}},
		rbacv1.PolicyRule{APIGroups: core, Resources: []string{"configmaps"}, ResourceNames: []string{autoscalerName}, Verbs: []string{"get"}},
		// RBAC can't limit creation to a name.
		rbacv1.PolicyRule{APIGroups: core, Resources: []string{"configmaps"}, Verbs: []string{"create"}},
	)...)
}
