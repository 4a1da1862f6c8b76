package addons

import (
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	quantity "k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const (
	coreDNSName = "coredns"
	// dnsService is the name, and the k8s-app label, by which other software finds the cluster's DNS.
	dnsService = "kube-dns"

	dnsPort     = 53
	healthPort  = 8080
	readyPort   = 8181
	metricsPort = 9153

	nonRootUser = 65532
)

func coreDNS(dns DNS) []resource {
	const role = "system:coredns"
	watch := []string{"list", "watch"}
	return []resource{
		&corev1.ServiceAccount{
			TypeMeta:   typeMeta(corev1.SchemeGroupVersion, "ServiceAccount"),
			ObjectMeta: dnsMeta(coreDNSName),
		},
		clusterRole(role,
			rbacv1.PolicyRule{APIGroups: []string{corev1.GroupName}, Resources: []string{"endpoints", "namespaces", "pods", "services"}, Verbs: watch},
			rbacv1.PolicyRule{APIGroups: []string{discoveryv1.GroupName}, Resources: []string{"endpointslices"}, Verbs: watch},
		),
		clusterRoleBinding(role, role, rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Name: coreDNSName, Namespace: metav1.NamespaceSystem}),
		&corev1.ConfigMap{
			TypeMeta:   typeMeta(corev1.SchemeGroupVersion, "ConfigMap"),
			ObjectMeta: dnsMeta(coreDNSName),
			Data:       map[string]string{"Corefile": dns.corefile()},
		},
		coreDNSService(dns),
		&appsv1.Deployment{
			TypeMeta:   typeMeta(appsv1.SchemeGroupVersion, "Deployment"),
			ObjectMeta: dnsMeta(coreDNSName),
			Spec: appsv1.DeploymentSpec{
				Replicas: &dns.Replicas,
				Selector: dnsPods(),
				Strategy: appsv1.DeploymentStrategy{Type: appsv1.RollingUpdateDeploymentStrategyType},
				Template: coreDNSPod(dns),
			},
		},
		&policyv1.PodDisruptionBudget{
			TypeMeta:   typeMeta(policyv1.SchemeGroupVersion, "PodDisruptionBudget"),
			ObjectMeta: dnsMeta(dnsService),
			Spec: policyv1.PodDisruptionBudgetSpec{
				Selector:                   dnsPods(),
				MaxUnavailable:             new(intstr.FromInt32(1)),
				UnhealthyPodEvictionPolicy: new(policyv1.AlwaysAllow),
			},
		},
	}
}

func dnsLabels() map[string]string { return map[string]string{"k8s-app": dnsService} }

func dnsPods() *metav1.LabelSelector { return &metav1.LabelSelector{MatchLabels: dnsLabels()} }

func dnsMeta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, Namespace: metav1.NamespaceSystem, Labels: dnsLabels()}
}

func dnsPorts() []corev1.ContainerPort {
	return []corev1.ContainerPort{
		{Name: "dns", ContainerPort: dnsPort, Protocol: corev1.ProtocolUDP},
		{Name: "dns-tcp", ContainerPort: dnsPort, Protocol: corev1.ProtocolTCP},
		{Name: "metrics", ContainerPort: metricsPort, Protocol: corev1.ProtocolTCP},
	}
}

func coreDNSService(dns DNS) *corev1.Service {
	service := &corev1.Service{
		TypeMeta:   typeMeta(corev1.SchemeGroupVersion, "Service"),
		ObjectMeta: dnsMeta(dnsService),
		Spec:       corev1.ServiceSpec{ClusterIP: dns.ServiceIP.String(), Selector: dnsLabels()},
	}
	// `kubectl cluster-info` lists the services with these labels.
	service.Labels["kubernetes.io/cluster-service"] = "true"
	service.Labels["kubernetes.io/name"] = "CoreDNS"
	for _, port := range dnsPorts() {
		service.Spec.Ports = append(service.Spec.Ports, corev1.ServicePort{
			Name: port.Name, Protocol: port.Protocol, Port: port.ContainerPort, TargetPort: intstr.FromInt32(port.ContainerPort),
		})
	}
	return service
}

func coreDNSPod(dns DNS) corev1.PodTemplateSpec {
	const configVolume, configDir = "config", "/etc/coredns"
	labels := dnsLabels()
	labels["kops.k8s.io/managed-by"] = "kops"
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: labels},
		Spec: corev1.PodSpec{
			ServiceAccountName: coreDNSName,
			PriorityClassName:  "system-cluster-critical",
			DNSPolicy:          corev1.DNSDefault,
			NodeSelector:       map[string]string{corev1.LabelOSStable: "linux"},
			Tolerations: []corev1.Toleration{
				{Key: "CriticalAddonsOnly", Operator: corev1.TolerationOpExists},
				// A cluster of one host needs DNS too.
				{Key: "node-role.kubernetes.io/control-plane", Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule},
			},
			// Hosts only: the scheduler gives a node that lacks any of the keys
			// no score at all, and metal hosts have no zone.
			TopologySpreadConstraints: []corev1.TopologySpreadConstraint{{
				TopologyKey: corev1.LabelHostname, MaxSkew: 1, WhenUnsatisfiable: corev1.ScheduleAnyway, LabelSelector: dnsPods(),
			}},
			SecurityContext: &corev1.PodSecurityContext{
				RunAsNonRoot:   new(true),
				RunAsUser:      new(int64(nonRootUser)),
				RunAsGroup:     new(int64(nonRootUser)),
				SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
				// NET_BIND_SERVICE reaches a non-root process only through a file
				// capability, which a rebuilt image may lack. containerd opens the
				// low ports by itself only from 2.0.
				Sysctls: []corev1.Sysctl{{Name: "net.ipv4.ip_unprivileged_port_start", Value: strconv.Itoa(dnsPort)}},
			},
			Volumes: []corev1.Volume{{Name: configVolume, VolumeSource: corev1.VolumeSource{
				ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: coreDNSName}},
			}}},
			Containers: []corev1.Container{{
				Name:            coreDNSName,
				Image:           dns.Image,
				ImagePullPolicy: corev1.PullIfNotPresent,
				Args:            []string{"-conf", configDir + "/Corefile"},
				Ports:           dnsPorts(),
				VolumeMounts:    []corev1.VolumeMount{{Name: configVolume, MountPath: configDir, ReadOnly: true}},
				Resources: corev1.ResourceRequirements{
					Requests: corev1.ResourceList{corev1.ResourceCPU: quantity.MustParse("100m"), corev1.ResourceMemory: quantity.MustParse("70Mi")},
					Limits:   corev1.ResourceList{corev1.ResourceMemory: quantity.MustParse("170Mi")},
				},
				LivenessProbe:  &corev1.Probe{ProbeHandler: httpGet("/health", healthPort), InitialDelaySeconds: 30, TimeoutSeconds: 5, FailureThreshold: 6},
				ReadinessProbe: &corev1.Probe{ProbeHandler: httpGet("/ready", readyPort), PeriodSeconds: 1, TimeoutSeconds: 2, FailureThreshold: 5},
				SecurityContext: &corev1.SecurityContext{
					AllowPrivilegeEscalation: new(false),
					ReadOnlyRootFilesystem:   new(true),
					// The official binary has this file capability, and can't be executed without it.
					Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}, Add: []corev1.Capability{"NET_BIND_SERVICE"}},
				},
			}},
		},
	}
}

func httpGet(path string, port int32) corev1.ProbeHandler {
	return corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: path, Port: intstr.FromInt32(port)}}
}
