package describe

import (
	"maps"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/kubeconfig"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
)

const webhookConfigFile = "/etc/kubernetes/authn.config"

// addAuthentication sets the API server up for the ways in which users log in.
func (b *builder) addAuthentication(c *host.Component, s *api.KubeAPIServer) {
	if b.hasSecret(config.KnownTokens) {
		c.Files = append(c.Files, b.secretFile(apiServerDir+"/"+string(config.KnownTokens), config.KnownTokens))
	}
	auth := valueOf(b.config.APIServerConfig.Authentication)
	if oidc := auth.OIDC; oidc != nil {
		s.OIDCIssuerURL, s.OIDCClientID = oidc.IssuerURL, oidc.ClientID
		s.OIDCUsernameClaim, s.OIDCUsernamePrefix = oidc.UsernameClaim, oidc.UsernamePrefix
		s.OIDCGroupsClaim, s.OIDCGroupsPrefix = new(strings.Join(oidc.GroupsClaims, ",")), oidc.GroupsPrefix
		s.OIDCRequiredClaim = nil
		for _, claim := range slices.Sorted(maps.Keys(oidc.RequiredClaims)) {
			s.OIDCRequiredClaim = append(s.OIDCRequiredClaim, claim+"="+oidc.RequiredClaims[claim])
		}
	}

	var webhook kubeconfig.Cluster
	switch {
	case auth.Kopeio != nil:
		webhook.Server = "http://127.0.0.1:9001/hooks/authn"
	case auth.AWS != nil:
		webhook = kubeconfig.Cluster{Server: "https://127.0.0.1:21362/authenticate", CAData: b.trust(api.KubernetesCA)}
		const name = "aws-iam-authenticator"
		b.addCertificate(c, name, api.KubernetesCA, pki.Request{CommonName: name, Server: true, SANs: []string{"localhost", "127.0.0.1"}})
		c.Files = append(c.Files,
			host.File{Path: srvDir + "/" + name + "/cert.pem", Mode: 0o600, Scope: host.Instance, Content: host.CertPEM{Of: name}},
			host.File{Path: srvDir + "/" + name + "/key.pem", Mode: 0o600, Scope: host.Secret, Content: host.KeyPEM{Of: name}},
		)
		addUser(c, name, 10000, len(c.Files)-2)
	default:
		return
	}
	content, err := kubeconfig.Config{Name: "webhook", Cluster: webhook}.Encode()
	if err != nil {
		b.refuse("APIServerConfig.Authentication", "%v", err)
	}
	c.Files = append(c.Files, rootOnly(text(webhookConfigFile, content)))
	s.AuthenticationTokenWebhookConfigFile = new(webhookConfigFile)
}
