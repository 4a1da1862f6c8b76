package api

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// EgressProxy is the HTTP proxy through which hosts reach the outside.
type EgressProxy struct {
	HTTPProxy struct {
		Host string `json:"host,omitempty"`
		Port int    `json:"port,omitempty"`
	} `json:"httpProxy"`
	// Excludes lists, with commas, what is reached without the proxy.
	Excludes string `json:"excludes,omitempty"`
}

// URL is the proxy's address. Its host may come with a scheme and a user.
func (p *EgressProxy) URL() string {
	url := p.HTTPProxy.Host
	if !strings.Contains(url, "://") {
		url = "http://" + url
	}
	if p.HTTPProxy.Port != 0 {
		url = fmt.Sprintf("%s:%d", url, p.HTTPProxy.Port)
	}
	return url
}

// HasPassword reports whether there is a proxy whose URL is a secret.
func (p *EgressProxy) HasPassword() bool { return p != nil && strings.Contains(p.URL(), "@") }

// ProxyEnv is the environment that sends a program through the config's proxy,
// or nil without one. The cluster's own names and ranges, and the metadata
// address, always bypass it.
func ProxyEnv(boot *BootConfig, config *NodeupConfig) map[string]string {
	proxy := config.Networking.EgressProxy
	if proxy == nil {
		return nil
	}
	direct := strings.FieldsFunc(proxy.Excludes, func(r rune) bool { return r == ',' || r == ' ' || r == '\n' })
	add := func(entry string) {
		if entry != "" && !slices.Contains(direct, entry) {
			direct = append(direct, entry)
		}
	}
	for _, name := range []string{"127.0.0.1", "localhost", "169.254.169.254", APIName(boot.ClusterName), JoinName(boot.ClusterName), config.KubeletConfig.ClusterDomain} {
		add(name)
	}
	for _, prefix := range []netip.Prefix{config.Networking.NonMasqueradeCIDR, config.Networking.ServiceClusterIPRange} {
		if prefix.Bits() > 0 {
			add(prefix.String())
		}
	}
	if config.KubeProxy != nil && config.KubeProxy.ClusterCIDR != nil {
		add(*config.KubeProxy.ClusterCIDR)
	}
	for _, address := range boot.APIServerIPs {
		add(address.String())
	}
	list := strings.Join(direct, ",")
	return map[string]string{"http_proxy": proxy.URL(), "https_proxy": proxy.URL(), "no_proxy": list, "NO_PROXY": list}
}
