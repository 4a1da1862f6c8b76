package charts

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

const ciliumField strict.Path = "spec.networking.cilium"

func cilium(c *Context) Values {
	spec := c.Spec.Networking.Cilium
	c.follow(ciliumField.Field("version"), strings.TrimPrefix(spec.Version, "v"), "1.18.0")
	if enabled := c.Spec.KubeProxy.Enabled; enabled != nil && !*enabled && !spec.EnableNodePort {
		c.Warn("spec.kubeProxy.enabled", "nothing routes to services: set %s.enableNodePort", ciliumField)
	}
	return nest(c.ciliumPods(), c.ciliumRouting(), ciliumServices(spec), ciliumPolicy(spec), ciliumInsight(spec), c.ciliumConfig())
}

func (c *Context) ciliumPods() settings {
	spec := c.Spec.Networking.Cilium
	s := settings{
		// Every host has the API at this port, with or without kube-proxy.
		"k8sServiceHost":    "127.0.0.1",
		"k8sServicePort":    api.BalancerPort,
		"cluster.name":      spec.ClusterName,
		"cluster.id":        spec.ClusterID,
		"envoy.enabled":     off, // it runs in the agent's pod
		"rollOutCiliumPods": true,
		"podAnnotations":    spec.AgentPodAnnotations,

		"operator.rollOutPods":    true,
		"operator.replicas":       c.standbys(),
		"operator.nodeSelector":   onControlPlanes,
		"operator.tolerations":    anyTaint,
		"operator.podAnnotations": spec.OperatorPodAnnotations,
	}
	for _, pod := range []string{"", "operator."} {
		s[pod+"resources.requests.cpu"] = cmp.Or(spec.CPURequest, new(resource.MustParse("25m")))
		s[pod+"resources.requests.memory"] = cmp.Or(spec.MemoryRequest, new(resource.MustParse("128Mi")))
	}
	if spec.Registry != "" {
		s["image.repository"] = path.Join(spec.Registry, "cilium/cilium")
		s["operator.image.repository"] = path.Join(spec.Registry, "cilium/operator")
	}
	return s
}

func (c *Context) ciliumRouting() settings {
	spec := c.Spec.Networking.Cilium
	s := settings{
		"ipam.mode":            cmp.Or(strings.Replace(spec.IPAM, "hostscope", "kubernetes", 1), "kubernetes"),
		"enableIPv4Masquerade": new(!spec.DisableMasquerade),
		"bpf.masquerade":       spec.EnableBPFMasquerade,
		"autoDirectNodeRoutes": spec.AutoDirectNodeRoutes,
		"cni.chainingMode":     spec.ChainingMode,
		"cni.exclusive":        spec.CNIExclusive,
	}
	if spec.IPAM == "cluster-pool" {
		s["ipam.operator.clusterPoolIPv4PodCIDRList"] = []string{c.Spec.PodCIDR.String()}
	}
	switch {
	case spec.IPAM == "eni":
		if !spec.RoutesNatively() {
			c.Refuse(ciliumField.Field("tunnel"), "with ipam: eni the VPC routes to pods: remove this")
		}
		s["routingMode"], s["eni.enabled"], s["eni.eniTags"] = "native", true, c.interfaceTags()
		s["operator.extraEnv"] = append(c.proxyEnv("Cilium's operator"), corev1.EnvVar{Name: "AWS_REGION", Value: c.Region()})
		if *cmp.Or(spec.EnableBPFMasquerade, &spec.EnableNodePort) {
			s["bpf.masquerade"] = true
		} else if !spec.DisableMasquerade {
			s["egressMasqueradeInterfaces"] = "e+" // eth0, ens5, enX0 and the like
		}
	case spec.RoutesNatively():
		s["routingMode"], s["ipv4NativeRoutingCIDR"] = "native", c.Spec.PodCIDR
		if c.Spec.CloudProvider == api.AWS {
			c.Warn(ciliumField.Field("tunnel"), "EC2 drops pods' packets until you turn each instance's source check off; ipam: eni needs no such step")
		}
	default:
		s["tunnelProtocol"] = spec.Tunnel
	}
	if spec.EnableEncryption {
		if spec.EncryptionType != "wireguard" {
			c.Refuse(ciliumField.Field("enableEncryption"), "IPsec needs a shared key, which no stored manifest may hold: set encryptionType: wireguard")
		}
		s["encryption.enabled"], s["encryption.type"], s["encryption.nodeEncryption"] = true, "wireguard", spec.NodeEncryption
	}
	return s
}

func ciliumServices(spec *manifest.Cilium) settings {
	s := settings{
		"kubeProxyReplacement":          strconv.FormatBool(spec.EnableNodePort),
		"socketLB.enabled":              spec.BPFLBSock || spec.EnableHostReachableServices,
		"socketLB.hostNamespaceOnly":    spec.BPFLBSockHostNSOnly,
		"loadBalancer.algorithm":        spec.BPFLBAlgorithm,
		"loadBalancer.serviceTopology":  spec.EnableServiceTopology,
		"localRedirectPolicies.enabled": spec.EnableLocalRedirectPolicy,
		"bpf.ctTcpMax":                  spec.BPFCTGlobalTCPMax,
		"bpf.ctAnyMax":                  spec.BPFCTGlobalAnyMax,
		"bpf.natMax":                    spec.BPFNATGlobalMax,
		"bpf.neighMax":                  spec.BPFNeighGlobalMax,
		"bpf.lbMapMax":                  spec.BPFLBMapMax,
		"bpf.preallocateMaps":           spec.PreallocateBPFMaps,
	}
	s["maglev.tableSize"], _ = strconv.Atoi(spec.BPFLBMaglevTableSize)
	if ingress := spec.Ingress; ingress != nil && ingress.On() {
		maps.Copy(s, settings{
			"ingressController.enabled":               true,
			"ingressController.enforceHttps":          ingress.EnforceHTTPS,
			"ingressController.secretsNamespace.sync": ingress.EnableSecretsSync,
			"ingressController.loadbalancerMode":      ingress.DefaultLoadBalancerMode,
			"ingressController.service.name":          ingress.SharedLoadBalancerServiceName,
		})
		if prefixes := strings.Fields(ingress.LoadBalancerAnnotationPrefixes); len(prefixes) > 0 {
			s["ingressController.ingressLBAnnotationPrefixes"] = prefixes
		}
	}
	if gateway := spec.GatewayAPI; gateway != nil && gateway.On() {
		s["gatewayAPI.enabled"], s["gatewayAPI.secretsNamespace.sync"] = true, gateway.EnableSecretsSync
	}
	return s
}

func ciliumPolicy(spec *manifest.Cilium) settings {
	return settings{
		"policyEnforcementMode":          spec.EnablePolicy,
		"l7Proxy":                        spec.EnableL7Proxy,
		"hostFirewall.enabled":           spec.EnableHostFirewall,
		"dnsProxy.dnsRejectResponseCode": spec.DNSRejectResponseCode,
		"identityAllocationMode":         spec.IdentityAllocationMode,
		"identityChangeGracePeriod":      spec.IdentityChangeGracePeriod,
		"disableEndpointCRD":             spec.DisableEndpointCRD,
		"bpf.policyMapMax":               spec.BPFPolicyMapMax,
	}
}

func ciliumInsight(spec *manifest.Cilium) settings {
	hubble := spec.Hubble != nil && spec.Hubble.On()
	s := settings{
		"debug.enabled":                  spec.Debug,
		"bpf.monitorAggregation":         spec.MonitorAggregation,
		"endpointHealthChecking.enabled": spec.EnableEndpointHealthChecking,
		"operator.prometheus.enabled":    new(spec.EnablePrometheusMetrics),
		"hubble.enabled":                 &hubble,
	}
	if spec.EnablePrometheusMetrics {
		s["prometheus.enabled"], s["prometheus.port"], s["prometheus.metrics"] = true, cmp.Or(spec.AgentPrometheusPort, 9090), spec.Metrics
	}
	if hubble {
		s["hubble.relay.enabled"], s["hubble.metrics.enabled"] = true, spec.Hubble.Metrics
		// The chart's own way would put the keys into the manifest.
		s["hubble.tls.auto.method"] = "cronJob"
		if spec.Registry != "" {
			s["hubble.relay.image.repository"] = path.Join(spec.Registry, "cilium/hubble-relay")
			s["certgen.image.repository"] = path.Join(spec.Registry, "cilium/certgen")
		}
	}
	return s
}

// ciliumConfig is what the chart has no values for.
func (c *Context) ciliumConfig() settings {
	spec, config := c.Spec.Networking.Cilium, map[string]string{}
	s := settings{"extraConfig": config}
	if spec.EnableUnreachableRoutes {
		config["enable-unreachable-routes"] = "true"
	}
	if spec.EtcdManaged {
		// The chart's etcd settings take the key from a Secret, but each host has its own.
		const keys, file = "/etc/kubernetes/pki/cilium", "/var/lib/etcd-config/etcd-config"
		ports, _ := api.EtcdCilium.Ports()
		config["kvstore"], config["kvstore-opt"] = "etcd", asJSON(map[string]string{"etcd.config": file})
		config[path.Base(file)] = fmt.Sprintf(`{"endpoints": ["https://%s:%d"], "trusted-ca-file": %q, "cert-file": %q, "key-file": %q}`,
			api.APIName(c.Name), ports.Client, keys+"/etcd-ca.crt", keys+"/etcd-client-cilium.crt", keys+"/etcd-client-cilium.key")
		volumes := []corev1.Volume{
			{Name: "etcd-keys", VolumeSource: corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: keys}}},
			{Name: "etcd-config", VolumeSource: corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{
				LocalObjectReference: corev1.LocalObjectReference{Name: "cilium-config"},
			}}},
		}
		mounts := []corev1.VolumeMount{{Name: "etcd-keys", MountPath: keys, ReadOnly: true}, {Name: "etcd-config", MountPath: path.Dir(file), ReadOnly: true}}
		s["extraVolumes"], s["extraVolumeMounts"] = volumes, mounts
		s["operator.extraVolumes"], s["operator.extraVolumeMounts"] = volumes, mounts
	}
	maps.Copy(config, spec.ExtraConfig)
	return s
}
