package describe

import (
	"cmp"
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const apiServerDir = srvDir + "/kube-apiserver"

func apiServer(b *builder) host.Component {
	const field = "APIServerConfig.KubeAPIServer"
	c := host.Component{Name: "kube-apiserver"}
	s := *b.config.APIServerConfig.KubeAPIServer
	b.addAPIServerCredentials(&c, &s)

	orDefault(&s.SecurePort, api.APIPort)
	if b.facts.Address.IsValid() && b.boot.CloudProvider == api.Metal {
		orDefault(&s.AdvertiseAddress, b.facts.Address.String())
	}
	if len(s.AdmissionControl) > 0 {
		s.EnableAdmissionPlugins, s.AdmissionControl = s.AdmissionControl, nil
	}
	var issuers []string
	for _, issuer := range s.AdditionalServiceAccountIssuers {
		issuers = append(issuers, "--service-account-issuer="+issuer)
	}

	pod := b.kubernetesPod(&c, field, s.Image, syntax.Flags(&s, issuers...))
	pod.setResources("150m", resources{s.CPURequest, s.CPULimit, s.MemoryRequest, s.MemoryLimit})
	pod.container().Env = s.Env
	pod.container().Ports = []corev1.ContainerPort{{Name: "https", ContainerPort: s.SecurePort, HostPort: s.SecurePort}}
	pod.mountSystemTrust(b.facts.Distro.TrustDirs)
	pod.mount("kubernetesca", caFile)
	pod.mount("srvkapi", apiServerDir)
	if log := valueOf(s.AuditLogPath); log != "" && log != "-" {
		// The log is rotated by renaming, so its whole directory is needed.
		pod.mountWritable("auditlogpathdir", path.Dir(log), corev1.HostPathDirectoryOrCreate)
	}
	if s.AnonymousAuth == nil || *s.AnonymousAuth {
		pod.setProbes(httpCheck(corev1.URISchemeHTTPS, s.SecurePort, "/livez"))
	} else {
		// kubelet has no credential to ask /livez with.
		pod.setProbes(corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Host: "127.0.0.1", Port: intstr.FromInt32(s.SecurePort)}})
	}
	b.addPod(&c, c.Name, pod)
	return c
}

// addAPIServerCredentials adds the certificates and keys, and points the settings at them.
func (b *builder) addAPIServerCredentials(c *host.Component, s *api.KubeAPIServer) {
	pair := func(name string, signer api.Keyset, req pki.Request) (cert, key string) {
		return b.addKeyPair(c, "kube-apiserver/"+name, path.Join(apiServerDir, name), signer, req)
	}
	add := func(f host.File) string {
		c.Files = append(c.Files, f)
		return f.Path
	}
	s.TLSCertFile, s.TLSPrivateKeyFile = pair("server", api.KubernetesCA,
		pki.Request{CommonName: "kubernetes-master", Server: true, SANs: b.apiServerSANs()})
	s.KubeletClientCertificate, s.KubeletClientKey = pair("kubelet-api", api.KubernetesCA, pki.Request{CommonName: "kubelet-api", Client: true})
	s.EtcdCertFile, s.EtcdKeyFile = pair("etcd-client", api.EtcdClientsCA, pki.Request{CommonName: "kube-apiserver", Client: true})
	cert, key := pair("apiserver-aggregator", api.AggregatorCA, pki.Request{CommonName: "aggregator", Client: true})
	s.ProxyClientCertFile, s.ProxyClientKeyFile = &cert, &key

	orDefault(&s.ClientCAFile, caFile)
	s.EtcdCAFile = add(text(apiServerDir+"/etcd-ca.crt", b.trust(api.EtcdClientsCA)))
	s.RequestheaderClientCAFile = add(text(apiServerDir+"/apiserver-aggregator-ca.crt", b.trust(api.AggregatorCA)))
	s.ServiceAccountKeyFile = append(slices.Clone(s.ServiceAccountKeyFile),
		add(text(apiServerDir+"/service-account.pub", b.config.APIServerConfig.ServiceAccountPublicKeys)))
	if s.ServiceAccountSigningKeyFile == nil {
		s.ServiceAccountSigningKeyFile = new(add(b.signingKeyFile(apiServerDir+"/service-account.key", api.ServiceAccount)))
	}
}

func (b *builder) apiServerSANs() []string {
	config := b.config.APIServerConfig
	sans := slices.Concat([]string{
		"kubernetes", "kubernetes.default", "kubernetes.default.svc", "kubernetes.default.svc." + b.clusterDomain(),
		api.APIName(b.boot.ClusterName), config.API.PublicName,
		b.config.Networking.ServiceClusterIPRange.Masked().Addr().Next().String(), "127.0.0.1",
	}, config.API.AdditionalSANs, b.config.APIServerAdditionalIPs)
	if b.facts.Address.IsValid() {
		sans = append(sans, b.facts.Address.String())
	}
	slices.Sort(sans)
	return slices.DeleteFunc(slices.Compact(sans), func(san string) bool { return san == "" })
}

func (b *builder) clusterDomain() string {
	return cmp.Or(b.config.APIServerConfig.ClusterDNSDomain, "cluster.local")
}

// kubectl lets an operator on the host reach its API server as an administrator.
func kubectl(b *builder) host.Component {
	c := host.Component{Name: "kubectl"}
	c.Files = append(c.Files, program(b.facts.Distro.BinDir+"/kubectl", b.asset(api.AssetKubectl)))
	b.addKubeconfig(&c, "kubectl", "/var/lib/kubectl/kubeconfig", pki.Request{CommonName: "kubecfg", Organization: []string{"system:masters"}})
	if b.hasLoginUser() {
		own := b.kubeconfigFile("kubectl", loginHome+"/.kube/config")
		own.Owner = loginUser
		c.Dirs = append(c.Dirs, host.Dir{Path: loginHome + "/.kube", Mode: 0o700, Owner: loginUser})
		c.Files = append(c.Files, own)
	}
	return c
}
