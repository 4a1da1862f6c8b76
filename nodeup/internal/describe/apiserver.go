package describe

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/pki"
)

const apiServerDir = srvDir + "/kube-apiserver"

func apiServer(b *builder) host.Component {
	const field = "APIServerConfig.KubeAPIServer"
	c := host.Component{Name: "kube-apiserver"}
	s := *b.config.APIServerConfig.KubeAPIServer
	b.addAPIServerCredentials(&c, &s)

	orDefault(&s.SecurePort, api.APIPort)
	if b.facts.Address.IsValid() && b.boot.CloudProvider == api.Metal && (!b.fromKops() || b.facts.Address.Is6()) {
		orDefault(&s.AdvertiseAddress, b.facts.Address.String())
	}
	if len(s.AdmissionControl) > 0 {
		s.EnableAdmissionPlugins, s.AdmissionControl = s.AdmissionControl, nil
	}
	if b.role == api.RoleAPIServer {
		b.useRemoteEtcd(&s)
	}
	b.addAuthentication(&c, &s)
	if b.config.APIServerConfig.EncryptionConfigSecretHash != "" {
		file := b.secretFile(apiServerDir+"/encryptionconfig.yaml", api.EncryptionConfig)
		c.Files, s.EncryptionProviderConfig = append(c.Files, file), &file.Path
	}
	var issuers []string
	for _, issuer := range s.AdditionalServiceAccountIssuers {
		issuers = append(issuers, "--service-account-issuer="+issuer)
	}

	pod := b.kubernetesPod(&c, field, s.Image, flags(b, field, &s, issuers...))
	pod.setResources("150m", resources{s.CPURequest, s.CPULimit, s.MemoryRequest, s.MemoryLimit})
	pod.setEnv(slices.Concat(s.Env, b.proxyEnv()))
	pod.Annotations = b.apiServerAnnotations()
	pod.container().Ports = []corev1.ContainerPort{{Name: "https", ContainerPort: s.SecurePort, HostPort: s.SecurePort}}
	pod.mountSystemTrust(b.facts.Distro.TrustDirs)
	pod.mount("kubernetesca", caFile)
	pod.mount("srvkapi", apiServerDir)
	pod.mount("srvsshproxy", "/srv/sshproxy")
	if log := valueOf(s.AuditLogPath); log != "" && log != "-" {
		// The log is rotated by renaming, so its whole directory is needed.
		pod.mountWritable("auditlogpathdir", path.Dir(log), "")
	}
	if s.AuditPolicyFile != "" && !pod.sees(s.AuditPolicyFile) {
		pod.mount("auditconfigdir", path.Dir(s.AuditPolicyFile))
	}
	if slices.Contains(paths(c), webhookConfigFile) {
		pod.mount("authn-config", webhookConfigFile)
	}
	b.addAPIServerProbes(&c, pod, &s)
	b.addPod(&c, c.Name, 0o644, pod)
	return c
}

// useRemoteEtcd points a dedicated API server at the control planes' etcd.
func (b *builder) useRemoteEtcd(s *api.KubeAPIServer) {
	remote := func(urls []string) []string {
		urls = slices.Clone(urls)
		for i, url := range urls {
			cluster := api.EtcdMain
			if resource, _, isOverride := strings.Cut(url, "#"); isOverride {
				cluster = api.EtcdCluster(path.Base(resource))
			}
			urls[i] = strings.ReplaceAll(url, "127.0.0.1", string(cluster)+".etcd.internal."+b.boot.ClusterName)
		}
		return urls
	}
	s.EtcdServers, s.EtcdServersOverrides = remote(s.EtcdServers), remote(s.EtcdServersOverrides)
}

// apiServerAnnotations have a DNS controller publish the API's names.
func (b *builder) apiServerAnnotations() map[string]string {
	annotations := map[string]string{"kubectl.kubernetes.io/default-container": "kube-apiserver"}
	if b.config.UsesNoneDNS {
		return annotations
	}
	access := b.config.APIServerConfig.API
	if !valueOf(access.LoadBalancer).UseForInternalAPI {
		annotations["dns.alpha.kubernetes.io/internal"] = api.APIName(b.boot.ClusterName)
	}
	if access.DNS != nil && access.PublicName != "" {
		annotations["dns.alpha.kubernetes.io/external"] = access.PublicName
	}
	return annotations
}

// addAPIServerProbes makes the best of kubelet having no credential to ask /livez with.
func (b *builder) addAPIServerProbes(c *host.Component, pod *staticPod, s *api.KubeAPIServer) {
	scheme, port := corev1.URISchemeHTTPS, s.SecurePort
	switch {
	case b.addHealthcheckSidecar(c, pod):
		scheme, port = corev1.URISchemeHTTP, 3990
	case s.AnonymousAuth != nil && !*s.AnonymousAuth:
		pod.setProbes(corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Host: "127.0.0.1", Port: intstr.FromInt32(port)}})
		return
	}
	pod.setProbes(httpCheck(scheme, port, "/livez"))
	pod.container().ReadinessProbe = &corev1.Probe{
		ProbeHandler: httpCheck(scheme, port, "/healthz"), PeriodSeconds: 1, TimeoutSeconds: 15, FailureThreshold: 3,
	}
}

// addHealthcheckSidecar adds kOps' proxy for probes, if the config names it.
func (b *builder) addHealthcheckSidecar(c *host.Component, pod *staticPod) (added bool) {
	const name = api.HealthcheckManifest
	for i, manifest := range b.config.StaticManifests {
		field := fmt.Sprintf("staticManifests[%d]", i)
		if manifest.Key != name {
			b.refuse(field+".key", "only %s is known", name)
			continue
		}
		sidecar, ok := b.storedPod(field, manifest.Path)
		if !ok {
			continue
		}
		pod.Spec.Containers = append(pod.Spec.Containers, sidecar.Spec.Containers...)
		pod.Spec.Volumes = append(pod.Spec.Volumes, sidecar.Spec.Volumes...)
		dir, first := "/etc/kubernetes/"+name+"/secrets", len(c.Files)
		b.addKeyPair(c, name, dir+"/client", api.KubernetesCA, pki.Request{CommonName: name, Client: true})
		c.Files = append(c.Files, text(dir+"/ca.crt", b.trust(api.KubernetesCA)))
		addUser(c, name, 10012, first)
		added = true
	}
	return added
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
	// Some clients trust a fingerprint of the CA, and need it sent to them.
	c.Files[len(c.Files)-2].Content = host.CertPEM{Of: "kube-apiserver/server", Chain: b.signerPEM(api.KubernetesCA)}
	s.KubeletClientCertificate, s.KubeletClientKey = pair("kubelet-api", api.KubernetesCA, pki.Request{CommonName: "kubelet-api", Client: true})
	s.EtcdCertFile, s.EtcdKeyFile = pair("etcd-client", api.EtcdClientsCA, pki.Request{CommonName: "kube-apiserver", Client: true})
	cert, key := pair("apiserver-aggregator", api.AggregatorCA, pki.Request{CommonName: "aggregator", Client: true})
	s.ProxyClientCertFile, s.ProxyClientKeyFile = &cert, &key

	orDefault(&s.ClientCAFile, caFile)
	s.EtcdCAFile = add(text(apiServerDir+"/etcd-ca.crt", b.trust(api.EtcdClientsCA)))
	s.RequestheaderClientCAFile = add(text(apiServerDir+"/apiserver-aggregator-ca.crt", b.trust(api.AggregatorCA)))
	s.ServiceAccountKeyFile = append(slices.Clone(s.ServiceAccountKeyFile),
		add(rootOnly(text(apiServerDir+"/service-account.pub", b.config.APIServerConfig.ServiceAccountPublicKeys))))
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
	if b.facts.Address.IsValid() && (!b.fromKops() || b.boot.CloudProvider == api.OpenStack) {
		sans = append(sans, b.facts.Address.String())
	}
	slices.Sort(sans)
	return slices.DeleteFunc(slices.Compact(sans), func(san string) bool { return san == "" })
}

func (b *builder) clusterDomain() string {
	return cmp.Or(b.config.APIServerConfig.ClusterDNSDomain, "cluster.local")
}
