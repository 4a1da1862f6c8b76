package describe

import (
	"fmt"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/kubeconfig"
	"github.com/slipway-k8s/slipway/internal/pki"
)

const (
	srvDir = "/srv/kubernetes"
	caFile = srvDir + "/ca.crt"
)

// trust is a keyset's bundle.
func (b *builder) trust(keyset api.Keyset) []byte {
	bundle, listed := b.config.CAs[keyset]
	if !listed && keyset == api.KubernetesCA && b.boot.ConfigServer != nil {
		return []byte(b.boot.ConfigServer.CACertificates)
	}
	if !listed {
		b.refuse("CAs."+string(keyset), "a host of role %s needs it", b.role)
	}
	return []byte(bundle)
}

func (b *builder) signingKey(keyset api.Keyset) host.SigningKey {
	id := b.config.KeypairIDs[keyset]
	if id == "" {
		b.refuse("KeypairIDs."+string(keyset), "a host of role %s needs it", b.role)
	}
	return host.SigningKey{Keyset: keyset, ID: id}
}

// signingKeyFile puts a keyset's private key on the host.
func (b *builder) signingKeyFile(path string, keyset api.Keyset) host.File {
	return host.File{Path: path, Mode: 0o600, Scope: host.Secret, Content: b.signingKey(keyset)}
}

// addCertificate asks for a certificate. A host that can read the store signs its own.
func (b *builder) addCertificate(c *host.Component, name string, signer api.Keyset, req pki.Request) {
	c.Certificates = append(c.Certificates, host.Certificate{
		Name: name, Request: req, Signer: b.signingKey(signer), Trust: b.trust(signer), Joined: b.role == api.RoleNode,
	})
}

// addKeyPair asks for a certificate that is kept in <base>.crt and <base>.key, and returns those paths.
func (b *builder) addKeyPair(c *host.Component, name, base string, signer api.Keyset, req pki.Request) (cert, key string) {
	b.addCertificate(c, name, signer, req)
	cert, key = base+".crt", base+".key"
	c.Files = append(c.Files,
		host.File{Path: cert, Mode: 0o644, Scope: host.Instance, Content: host.CertPEM{Of: name}},
		host.File{Path: key, Mode: 0o400, Scope: host.Secret, Content: host.KeyPEM{Of: name}},
	)
	return cert, key
}

// addKubeconfig asks for a client certificate that is kept in a kubeconfig.
func (b *builder) addKubeconfig(c *host.Component, name, path string, req pki.Request) {
	req.Client = true
	b.addCertificate(c, name, api.KubernetesCA, req)
	c.Files = append(c.Files, b.kubeconfigFile(name, path))
}

func (b *builder) kubeconfigFile(certificate, path string) host.File {
	cluster := kubeconfig.Cluster{Server: b.apiURL(), CAData: b.trust(api.KubernetesCA)}
	if !b.role.HasAPIServer() {
		cluster.TLSServerName = api.APIName(b.boot.ClusterName)
	}
	return host.File{Path: path, Mode: 0o400, Scope: host.Secret, Content: host.Kubeconfig{Of: certificate, Cluster: cluster}}
}

// apiURL is always on loopback: the host's own API server, or the balancer over all of them.
func (b *builder) apiURL() string {
	if !b.role.HasAPIServer() {
		return fmt.Sprintf("https://127.0.0.1:%d", api.BalancerPort)
	}
	if port := b.config.APIServerConfig.KubeAPIServer.SecurePort; port != 0 && port != api.APIPort {
		return fmt.Sprintf("https://127.0.0.1:%d", port)
	}
	return "https://127.0.0.1"
}

// ownNames are the host's name and, if it is known, its address.
func (b *builder) ownNames() []string {
	if !b.facts.Address.IsValid() {
		return []string{b.facts.HostName}
	}
	return []string{b.facts.HostName, b.facts.Address.String()}
}

// renewal replaces certificates that fall due between boots.
func renewal(b *builder) host.Component {
	c := host.Component{Name: "renewal"}
	b.addTimer(&c, "slipway-renew", "Renew this host's Kubernetes certificates", api.NodeupPath+" renew")
	return c
}
