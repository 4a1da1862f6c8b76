package complete

import (
	"net/url"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
)

// issuer is the URL that service account tokens name.
func (c *completer) issuer() string {
	const path = "spec.serviceAccountIssuerDiscovery.discoveryStore"
	discovery := c.Spec.IssuerDiscovery.DiscoveryStore
	if discovery != "" {
		c.warn(&c.Header, path, "this release of Slipway does not publish the issuer's discovery documents: "+
			"copy them there from the API server's /.well-known/openid-configuration and /openid/v1/jwks")
	}
	if written := c.Spec.KubeAPIServer; written != nil && written.ServiceAccountIssuer != nil {
		return *written.ServiceAccountIssuer
	}
	store, err := url.Parse(strings.TrimRight(discovery, "/"))
	switch {
	case discovery == "" || err != nil:
		return "https://" + api.APIName(c.Name)
	case store.Scheme != "s3":
		return "https://" + store.Host + store.Path
	case c.Region() == "":
		c.refuse(&c.Header, path, "the bucket's region is not known: set spec.kubeAPIServer.serviceAccountIssuer to its URL")
	}
	service := "s3." + c.Region() + ".amazonaws.com"
	if strings.HasPrefix(c.Region(), "cn-") {
		service += ".cn"
	}
	// S3's certificate doesn't cover a bucket's name with dots.
	if strings.Contains(store.Host, ".") {
		return "https://" + service + "/" + store.Host + store.Path
	}
	return "https://" + store.Host + "." + service + store.Path
}

// authentication gathers what manifests spread over two places. It is nil if neither is set.
func (c *completer) authentication() *api.Authentication {
	written := c.written.Cluster.Spec
	auth := &api.Authentication{OIDC: oidc(written.KubeAPIServer)}
	if written.Authentication != nil {
		auth.AWS, auth.Kopeio = written.Authentication.AWS, written.Authentication.Kopeio
	} else if auth.OIDC == nil {
		return nil
	}
	return auth
}

func oidc(s *api.KubeAPIServer) *api.OIDC {
	if s == nil || s.OIDCIssuerURL == nil && s.OIDCClientID == nil && s.OIDCUsernameClaim == nil && s.OIDCUsernamePrefix == nil &&
		s.OIDCGroupsClaim == nil && s.OIDCGroupsPrefix == nil && s.OIDCRequiredClaim == nil {
		return nil
	}
	provider := &api.OIDC{
		IssuerURL: s.OIDCIssuerURL, ClientID: s.OIDCClientID,
		UsernameClaim: s.OIDCUsernameClaim, UsernamePrefix: s.OIDCUsernamePrefix,
		GroupsPrefix: s.OIDCGroupsPrefix, RequiredClaims: map[string]string{},
	}
	if s.OIDCGroupsClaim != nil {
		provider.GroupsClaims = strings.Split(*s.OIDCGroupsClaim, ",")
	}
	for _, claim := range s.OIDCRequiredClaim {
		key, value, _ := strings.Cut(claim, "=")
		provider.RequiredClaims[key] = value
	}
	return provider
}

// keepOIDC restores the settings that merge leaves out, so that the completed manifest shows them.
func keepOIDC(to, from *api.KubeAPIServer) {
	if from == nil {
		return
	}
	to.OIDCIssuerURL, to.OIDCClientID = from.OIDCIssuerURL, from.OIDCClientID
	to.OIDCUsernameClaim, to.OIDCUsernamePrefix = from.OIDCUsernameClaim, from.OIDCUsernamePrefix
	to.OIDCGroupsClaim, to.OIDCGroupsPrefix, to.OIDCRequiredClaim = from.OIDCGroupsClaim, from.OIDCGroupsPrefix, from.OIDCRequiredClaim
}
