package addons

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// DefaultCoreDNSImage is the release that kOps 1.36 installs.
const DefaultCoreDNSImage = "registry.k8s.io/coredns/coredns:v1.14.2"

// DNS holds the settings of the cluster's DNS service. Only ServiceIP is required.
type DNS struct {
	// ServiceIP is the address that kubelet gives pods as their name server.
	ServiceIP netip.Addr
	// Domain defaults to cluster.local.
	Domain string
	// Image defaults to DefaultCoreDNSImage.
	Image string
	// Replicas defaults to 2.
	Replicas int32
}

func (d DNS) withDefaults() DNS {
	d.Domain = cmp.Or(strings.TrimSuffix(d.Domain, "."), "cluster.local")
	d.Image = cmp.Or(d.Image, DefaultCoreDNSImage)
	d.Replicas = cmp.Or(d.Replicas, 2)
	return d
}

func (d DNS) validate() error {
	var problems []error
	if !d.ServiceIP.IsValid() {
		problems = append(problems, errors.New("the cluster's DNS service needs an address"))
	}
	if len(validation.IsDNS1123Subdomain(d.Domain)) > 0 {
		problems = append(problems, fmt.Errorf("the cluster's DNS domain %q is not a lower-case domain name", d.Domain))
	}
	if d.Replicas < 0 {
		problems = append(problems, fmt.Errorf("the cluster's DNS service can't have %d replicas", d.Replicas))
	}
	return errors.Join(problems...)
}

// corefile is CoreDNS's configuration. The domain has been validated, so it needs no quoting.
//
// CoreDNS refuses to start without an upstream, and a host in a closed network
// may name none. The last upstream is therefore a closed port of the pod itself:
// the cluster's names resolve, and other queries fail.
func (d DNS) corefile() string {
	return fmt.Sprintf(`.:%d {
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
    forward . /etc/resolv.conf 127.0.0.1:9 {
        policy sequential
        max_concurrent 1000
    }
    cache 30
    loop
    reload
    loadbalance
}
`, dnsPort, healthPort, readyPort, metricsPort, d.Domain)
}
