package api

import (
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/strict"
)

// BootstrapTokenPath holds the token with which kubelet asks an outside control plane for its first certificate.
const BootstrapTokenPath = "/etc/kubernetes/kops/bootstrap-token"

// DefaultOutsideServerName is the name by which pods know the API, so its certificate has it.
const DefaultOutsideServerName = "kubernetes.default.svc"

// OutsideControlPlane is a control plane that something other than Slipway runs.
type OutsideControlPlane struct {
	// Endpoints are its API servers.
	Endpoints []HostPort `json:"endpoints"`
	// CACertificate is the PEM bundle that vouches for them, and for kubelet's clients.
	CACertificate string `json:"caCertificate"`
	// TLSServerName is the name to verify, since hosts dial the balancer's address.
	TLSServerName string `json:"tlsServerName,omitempty"`
}

// Outside returns the control plane that the config's hosts join, or nil if it is Slipway's or kOps'.
func (c *NodeupConfig) Outside() *OutsideControlPlane {
	if c.Slipway == nil {
		return nil
	}
	return c.Slipway.OutsideControlPlane
}

// IsLoopback reports whether the endpoint is on the host that dials it.
func (h HostPort) IsLoopback() bool {
	address, _ := netip.ParseAddr(h.Host)
	return address.IsLoopback() || h.Host == "localhost"
}

// OutsideControlPlane checks all but the content of the certificate. The value may be nil.
func (c Checker) OutsideControlPlane(at strict.Path, o *OutsideControlPlane) {
	if o == nil {
		return
	}
	list := at.Field("endpoints")
	if len(o.Endpoints) == 0 {
		c.Reportf(list, "required: the API servers, each as HOST:PORT")
	}
	for i, endpoint := range o.Endpoints {
		switch address, err := netip.ParseAddr(endpoint.Host); {
		case endpoint.Host == "":
			c.Reportf(list.Index(i), "required")
		case err == nil && !address.IsGlobalUnicast() && !address.IsLoopback(), err != nil && strings.Trim(endpoint.Host, "0123456789.") == "":
			c.Reportf(list.Index(i), "%s is not the address of a server", strict.Quote(endpoint.Host))
		case endpoint.IsLoopback() && endpoint.Port == BalancerPort:
			c.Reportf(list.Index(i), "this is the host's own balancer: list the API servers behind it")
		case slices.Contains(o.Endpoints[:i], endpoint):
			c.Reportf(list.Index(i), "the same as %s", list.Index(slices.Index(o.Endpoints, endpoint)))
		}
	}
	if o.CACertificate == "" {
		c.Reportf(at.Field("caCertificate"), "required: the cluster's CA in PEM, which kubeadm keeps in /etc/kubernetes/pki/ca.crt")
	}
	name := o.TLSServerName
	if _, err := netip.ParseAddr(name); name != "" && err != nil && len(validation.IsDNS1123Subdomain(strings.ToLower(name))) > 0 {
		c.Reportf(at.Field("tlsServerName"), "want a DNS name or an IP address, found %s", strict.Quote(name))
	}
}
