package manifest

import (
	"maps"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// maxUpstreams is how many servers CoreDNS forwards to.
const maxUpstreams = 15

// CoreDNS holds the settings of CoreDNS and of its autoscaler.
type CoreDNS struct {
	CoreDNSImage string `json:"coreDNSImage,omitempty"`
	// CPAImage is the autoscaler's.
	CPAImage string `json:"cpaImage,omitempty"`

	// UpstreamNameservers stand in for the host's. Each is an address, with or without a port.
	UpstreamNameservers []string `json:"upstreamNameservers,omitempty"`
	// StubDomains have name servers of their own.
	StubDomains map[string][]string `json:"stubDomains,omitempty"`
	// ExternalCoreFile replaces the whole configuration.
	ExternalCoreFile string `json:"externalCoreFile,omitempty"`

	CPURequest     *resource.Quantity  `json:"cpuRequest,omitempty"`
	MemoryRequest  *resource.Quantity  `json:"memoryRequest,omitempty"`
	MemoryLimit    *resource.Quantity  `json:"memoryLimit,omitempty"`
	PodAnnotations map[string]string   `json:"podAnnotations,omitempty"`
	Tolerations    []corev1.Toleration `json:"tolerations,omitempty"`
	Affinity       *corev1.Affinity    `json:"affinity,omitempty"`
}

// Resources are those of a CoreDNS pod, with kOps' defaults.
func (d CoreDNS) Resources() corev1.ResourceRequirements {
	or := func(q *resource.Quantity, fallback string) resource.Quantity {
		if q == nil || q.IsZero() {
			return resource.MustParse(fallback)
		}
		return *q
	}
	return corev1.ResourceRequirements{
		Requests: corev1.ResourceList{corev1.ResourceCPU: or(d.CPURequest, "100m"), corev1.ResourceMemory: or(d.MemoryRequest, "70Mi")},
		Limits:   corev1.ResourceList{corev1.ResourceMemory: or(d.MemoryLimit, "170Mi")},
	}
}

func checkCoreDNS(c api.Checker, dns CoreDNS) {
	const at = strict.Path("spec.kubeDNS")
	checkNameServers(c, at.Field("upstreamNameservers"), dns.UpstreamNameservers)
	for _, domain := range slices.Sorted(maps.Keys(dns.StubDomains)) {
		path := at.Field("stubDomains").Field(domain)
		if !IsDNSName(strings.ToLower(strings.TrimSuffix(domain, "."))) || len(dns.StubDomains[domain]) == 0 {
			c.Reportf(path, "want a DNS name with a list of its name servers")
		}
		checkNameServers(c, path, dns.StubDomains[domain])
	}
	if dns.ExternalCoreFile != "" && len(dns.UpstreamNameservers)+len(dns.StubDomains) > 0 {
		c.Reportf(at.Field("externalCoreFile"), "replaces the whole configuration: move upstreamNameservers and stubDomains into it")
	}
	resources := dns.Resources()
	if request, limit := resources.Requests.Memory(), resources.Limits.Memory(); request.Cmp(*limit) > 0 {
		c.Reportf(at, "memoryRequest, %s, is more than memoryLimit, %s", request, limit)
	}
}

func checkNameServers(c api.Checker, path strict.Path, servers []string) {
	if len(servers) > maxUpstreams {
		c.Reportf(path, "CoreDNS forwards to at most %d servers", maxUpstreams)
	}
	for i, server := range servers {
		address, _ := netip.ParseAddr(server)
		if withPort, err := netip.ParseAddrPort(server); err == nil {
			address = withPort.Addr()
		}
		// A zone may be any text.
		if !address.IsValid() || address.Zone() != "" {
			c.Reportf(path.Index(i), "want an IP address, with or without a port, found %s", strict.Quote(server))
		}
	}
}
