package addons

import (
	"cmp"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
)

const (
	coreDNSName = "coredns"
	// coreDNSImage is the release that kOps 1.36 installs.
	coreDNSImage = "registry.k8s.io/coredns/coredns:v1.14.2"
	// dnsService is the name, and the k8s-app label, by which other software finds the cluster's DNS.
	dnsService = "kube-dns"

	dnsPort     = 53
	healthPort  = 8080
	readyPort   = 8181
	metricsPort = 9153
)

func coreDNS(c *complete.Cluster) []resource {
	const role = "system:coredns"
	watch := []string{"list", "watch"}
	return []resource{
		&corev1.ServiceAccount{
			TypeMeta:   typeMeta(corev1.SchemeGroupVersion, "ServiceAccount"),
			ObjectMeta: appMeta(dnsService, coreDNSName),
		},
		clusterRole(role,
			rbacv1.PolicyRule{APIGroups: []string{corev1.GroupName}, Resources: []string{"endpoints", "namespaces", "pods", "services"}, Verbs: watch},
			rbacv1.PolicyRule{APIGroups: []string{discoveryv1.GroupName}, Resources: []string{"endpointslices"}, Verbs: watch},
		),
		clusterRoleBinding(role, role, serviceAccount(coreDNSName)),
		&corev1.ConfigMap{
			TypeMeta:   typeMeta(corev1.SchemeGroupVersion, "ConfigMap"),
			ObjectMeta: appMeta(dnsService, coreDNSName),
			Data:       map[string]string{"Corefile": corefile(c)},
		},
		coreDNSService(c),
		coreDNSDeployment(c),
		&policyv1.PodDisruptionBudget{
			TypeMeta:   typeMeta(policyv1.SchemeGroupVersion, "PodDisruptionBudget"),
			ObjectMeta: appMeta(dnsService, dnsService),
			Spec: policyv1.PodDisruptionBudgetSpec{
				Selector:                   podsOf(dnsService),
				MaxUnavailable:             new(intstr.FromInt32(1)),
				UnhealthyPodEvictionPolicy: new(policyv1.AlwaysAllow),
			},
		},
	}
}

func coreDNSDeployment(c *complete.Cluster) *appsv1.Deployment {
	deployment := &appsv1.Deployment{
		TypeMeta:   typeMeta(appsv1.SchemeGroupVersion, "Deployment"),
		ObjectMeta: appMeta(dnsService, coreDNSName),
		Spec: appsv1.DeploymentSpec{
			// channels leaves this alone once the autoscaler has set it.
			Replicas: new(int32(2)),
			Selector: podsOf(dnsService),
			Strategy: appsv1.DeploymentStrategy{Type: appsv1.RollingUpdateDeploymentStrategyType},
			Template: coreDNSPod(c),
		},
	}
	if replicas := c.Slipway.DNSReplicas; replicas != nil {
		deployment.Spec.Replicas = replicas
		// The autoscaler's claim to the field outlasts the autoscaler.
		deployment.Annotations = map[string]string{api.ReplicasAnnotation: api.ReplicasFixed}
	}
	return deployment
}

func dnsPorts() []corev1.ContainerPort {
	return []corev1.ContainerPort{
		{Name: "dns", ContainerPort: dnsPort, Protocol: corev1.ProtocolUDP},
		{Name: "dns-tcp", ContainerPort: dnsPort, Protocol: corev1.ProtocolTCP},
		{Name: "metrics", ContainerPort: metricsPort, Protocol: corev1.ProtocolTCP},
	}
}

func coreDNSService(c *complete.Cluster) *corev1.Service {
	service := &corev1.Service{
		TypeMeta:   typeMeta(corev1.SchemeGroupVersion, "Service"),
		ObjectMeta: appMeta(dnsService, dnsService),
		Spec:       corev1.ServiceSpec{ClusterIP: c.DNSAddress.String(), Selector: appLabels(dnsService)},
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

func coreDNSPod(c *complete.Cluster) corev1.PodTemplateSpec {
	const configVolume, configDir = "config", "/etc/coredns"
	dns, pod := c.Spec.KubeDNS, systemPod(c, dnsService, coreDNSName)
	pod.Annotations = dns.PodAnnotations
	pod.Spec.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{spreadOver(corev1.LabelHostname)}
	// The scheduler gives a node that lacks any of the keys no score at all, and metal hosts have no zone.
	if !c.Metal() {
		pod.Spec.TopologySpreadConstraints = append(pod.Spec.TopologySpreadConstraints, spreadOver(corev1.LabelTopologyZone))
	}
	// NET_BIND_SERVICE reaches a non-root process only through a file
	// capability, which a rebuilt image may lack. containerd opens the
	// low ports by itself only from 2.0.
	pod.Spec.SecurityContext.Sysctls = []corev1.Sysctl{{Name: "net.ipv4.ip_unprivileged_port_start", Value: strconv.Itoa(dnsPort)}}
	pod.Spec.Volumes = []corev1.Volume{{Name: configVolume, VolumeSource: corev1.VolumeSource{
		ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: coreDNSName}},
	}}}
	pod.Spec.Containers = []corev1.Container{{
		Name:            coreDNSName,
		Image:           c.Image(coreDNSName, cmp.Or(dns.CoreDNSImage, coreDNSImage)),
		ImagePullPolicy: corev1.PullIfNotPresent,
		Args:            []string{"-conf", configDir + "/Corefile"},
		Ports:           dnsPorts(),
		VolumeMounts:    []corev1.VolumeMount{{Name: configVolume, MountPath: configDir, ReadOnly: true}},
		Resources:       dns.Resources(),
		LivenessProbe:   &corev1.Probe{ProbeHandler: httpGet("/health", healthPort), InitialDelaySeconds: 30, TimeoutSeconds: 5, FailureThreshold: 6},
		ReadinessProbe:  &corev1.Probe{ProbeHandler: httpGet("/ready", readyPort), PeriodSeconds: 1, TimeoutSeconds: 2, FailureThreshold: 5},
		// The official binary has this file capability, and can't be executed without it.
		SecurityContext: confined("NET_BIND_SERVICE"),
	}}
	return pod
}

func spreadOver(key string) corev1.TopologySpreadConstraint {
	return corev1.TopologySpreadConstraint{TopologyKey: key, MaxSkew: 1, WhenUnsatisfiable: corev1.ScheduleAnyway, LabelSelector: podsOf(dnsService)}
}

func httpGet(path string, port int32) corev1.ProbeHandler {
	return corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: path, Port: intstr.FromInt32(port)}}
}
