package addons

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
)

const nonRootUser = 65532

func appLabels(app string) map[string]string { return map[string]string{"k8s-app": app} }

func podsOf(app string) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: appLabels(app)}
}

func appMeta(app, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, Namespace: metav1.NamespaceSystem, Labels: appLabels(app)}
}

// systemPod is what the pods of CoreDNS and of its autoscaler have in common.
func systemPod(c *complete.Cluster, app, account string) corev1.PodTemplateSpec {
	labels := appLabels(app)
	labels["kops.k8s.io/managed-by"] = "kops"
	tolerations := c.Spec.KubeDNS.Tolerations
	if len(tolerations) == 0 {
		tolerations = []corev1.Toleration{
			{Key: "CriticalAddonsOnly", Operator: corev1.TolerationOpExists},
			// A cluster of one host needs DNS too.
			{Key: "node-role.kubernetes.io/control-plane", Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule},
		}
	}
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: labels},
		Spec: corev1.PodSpec{
			ServiceAccountName: account,
			PriorityClassName:  "system-cluster-critical",
			DNSPolicy:          corev1.DNSDefault,
			NodeSelector:       map[string]string{corev1.LabelOSStable: "linux"},
			Affinity:           c.Spec.KubeDNS.Affinity,
			Tolerations:        tolerations,
			SecurityContext: &corev1.PodSecurityContext{
				RunAsNonRoot:   new(true),
				RunAsUser:      new(int64(nonRootUser)),
				RunAsGroup:     new(int64(nonRootUser)),
				SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
			},
		},
	}
}

// confined lets a container write nothing, and keep only the given capabilities.
func confined(keep ...corev1.Capability) *corev1.SecurityContext {
	return &corev1.SecurityContext{
		AllowPrivilegeEscalation: new(false),
		ReadOnlyRootFilesystem:   new(true),
		Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}, Add: keep},
	}
}
