package describe

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
)

func kubeProxy(b *builder) host.Component {
	const dir = "/var/lib/kube-proxy"
	c := host.Component{Name: "kube-proxy"}
	if b.config.KubeProxy == nil {
		return c
	}
	s := *b.config.KubeProxy
	s.HostnameOverride = b.hostnameOverride()
	if s.BindAddress == "@aws" {
		s.BindAddress = b.ownAddress("KubeProxy.bindAddress")
	}
	if b.facts.Distro.Has(distro.NftablesOnly) && (s.ProxyMode == "" || s.ProxyMode == "iptables") {
		s.ProxyMode = "nftables"
	}
	if b.role == api.RoleAPIServer {
		orDefault(&s.Master, "https://"+api.APIName(b.boot.ClusterName))
	}
	orDefault(&s.Master, b.apiURL())
	orDefault(&s.ConntrackMaxPerCore, new(int32(131072)))
	if s.ProxyMode == "nftables" {
		c.Packages = []string{"nftables"}
	}
	b.addKubeconfig(&c, string(join.KubeProxy), dir+"/kubeconfig", join.Subject(join.KubeProxy, b.facts.HostName))

	pod := b.kubernetesPod(&c, "KubeProxy", s.Image, flags(b, "KubeProxy", &s, "--kubeconfig="+dir+"/kubeconfig", "--oom-score-adj=-998"))
	pod.Labels["tier"], pod.Labels["kubernetes.io/managed-by"] = "node", "nodeup"
	pod.Spec.PriorityClassName = "system-node-critical"
	pod.container().SecurityContext = &corev1.SecurityContext{Privileged: new(true)}
	pod.setResources("100m", resources{s.CPURequest, s.CPULimit, s.MemoryRequest, s.MemoryLimit})
	pod.mount("kubeconfig", dir)
	pod.mount("modules", "/lib/modules")
	pod.mount("ssl-certs-hosts", "/usr/share/ca-certificates")
	pod.container().VolumeMounts[len(pod.container().VolumeMounts)-1].MountPath = "/etc/ssl/certs"
	if b.config.UsesLegacyGossip {
		// kubelet would give it a copy, which gossip doesn't keep up to date.
		pod.mount("etchosts", "/etc/hosts")
	}
	pod.mountWritable("iptableslock", "/run/xtables.lock", corev1.HostPathFileOrCreate)
	b.addPod(&c, c.Name, 0o644, pod)
	return c
}
