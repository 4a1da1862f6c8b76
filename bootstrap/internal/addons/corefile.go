package addons

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
)

// hostUpstreams are the host's name servers. CoreDNS refuses to start without
// one, and a host in a closed network may name none. The last is therefore a
// closed port of the pod itself: the cluster's names resolve, and other queries fail.
const hostUpstreams = "/etc/resolv.conf 127.0.0.1:9"

// corefile is CoreDNS's configuration. Domains and servers have been validated, so they need no quoting.
func corefile(c *complete.Cluster) string {
	dns := c.Spec.KubeDNS
	if dns.ExternalCoreFile != "" {
		return dns.ExternalCoreFile
	}
	upstreams, policy := hostUpstreams, "sequential"
	if len(dns.UpstreamNameservers) > 0 {
		upstreams, policy = strings.Join(dns.UpstreamNameservers, " "), "random"
	}
	text := fmt.Sprintf(`.:%d {
    errors
    health :%d {
        lameduck 5s
    }
    ready :%d
    prometheus :%d
    kubernetes %s in-addr.arpa ip6.arpa {
        pods insecure
        fallthrough in-addr.arpa ip6.arpa
        ttl 30
    }
    forward . %s {
        policy %s
        max_concurrent 1000
    }
    cache 30
    loop
    reload
    loadbalance
}
`, dnsPort, healthPort, readyPort, metricsPort, strings.TrimSuffix(c.Spec.ClusterDNSDomain, "."), upstreams, policy)
	for _, domain := range slices.Sorted(maps.Keys(dns.StubDomains)) {
		text += fmt.Sprintf(`%s:%d {
    errors
    forward . %s
    cache 30
}
`, domain, dnsPort, strings.Join(dns.StubDomains[domain], " "))
	}
	return text
}
