package describe

import (
	"cmp"
	"path"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/kubeconfig"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const (
	// KubeletCertificate is where kubelet keeps the client certificate and key that it got for itself.
	KubeletCertificate = "/var/lib/kubelet/pki/kubelet-client-current.pem"

	bootstrapKubeconfig = "/var/lib/kubelet/bootstrap-kubeconfig"
	rotatedKubeconfig   = "/var/lib/kubelet/kubeconfig.source"
)

// joinsOutside reports whether the host is a worker of a control plane that neither Slipway nor kOps runs.
func (b *builder) joinsOutside() bool { return b.config.Outside() != nil }

// addBootstrap has kubelet trade the token for a certificate, and returns the settings that its unit needs.
// Its serving certificate is its own affair, as under kubeadm.
func (b *builder) addBootstrap(c *host.Component, s *api.Kubelet) []string {
	orDefault(&s.BootstrapKubeconfig, bootstrapKubeconfig)
	if dir := s.PodManifestPath; !path.IsAbs(dir) || path.Clean(dir) != dir {
		b.refuse("KubeletConfig.podManifestPath", `want an absolute path with no "..", "//" or final "/"`)
	}
	c.Files = append(c.Files,
		rootOnly(b.outsideKubeconfig(s.BootstrapKubeconfig, kubeconfig.User{TokenFile: api.BootstrapTokenPath})),
		rootOnly(b.outsideKubeconfig(rotatedKubeconfig, kubeconfig.User{Certificate: KubeletCertificate, Key: KubeletCertificate})),
	)
	// When it bootstraps, kubelet writes a kubeconfig without tls-server-name, with which
	// its next start would look for 127.0.0.1 in the API's certificate.
	return []string{"ExecStartPre=" + syntax.ExecLine("/usr/bin/install", "-D", "-m", "0600", rotatedKubeconfig, s.KubeconfigPath)}
}

// outsideWorker configures a balancer that has no credential, and so learns nothing from the API.
func (b *builder) outsideWorker(c *host.Component, config *api.ProtokubeConfig) *api.ProtokubeWorker {
	c.Files = append(c.Files, b.outsideKubeconfig(config.Kubeconfig, kubeconfig.User{}))
	config.LocalNames = []string{}
	return &api.ProtokubeWorker{Endpoints: b.config.Outside().Endpoints}
}

func (b *builder) outsideKubeconfig(name string, user kubeconfig.User) host.File {
	cluster := kubeconfig.Cluster{
		Server: b.apiURL(), CAData: b.trust(api.KubernetesCA),
		TLSServerName: cmp.Or(b.config.Outside().TLSServerName, api.DefaultOutsideServerName),
	}
	content, err := kubeconfig.Config{Name: b.boot.ClusterName, Cluster: cluster, User: user}.Encode()
	if err != nil {
		b.refuse("Slipway.outsideControlPlane", "%v", err)
	}
	return text(name, content)
}
