package enroll

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// addressWarnings names addresses that are likely mistyped, and what a changed one needs on the host.
func (r Request) addressWarnings(host, earlier *api.Enrolment) strict.Problems {
	var warnings strict.Problems
	warn := func(format string, args ...any) {
		warnings = append(warnings, strict.Problem{Message: "--address: " + fmt.Sprintf(format, args...)})
	}
	for _, address := range r.Addresses {
		subnets := r.subnets(address)
		inside := slices.ContainsFunc(subnets, func(subnet netip.Prefix) bool { return subnet.Contains(address) })
		if pods := r.Cluster.Spec.PodCIDR; pods.Contains(address) {
			warn("%s is in the pods' range, %s, so a pod may get it too", address, pods)
		} else if len(subnets) > 0 && !inside {
			warn("%s is outside the cluster's subnets, %s", address, subnets)
		}
	}
	if earlier != nil && host.Role == api.RoleNode && !r.Cluster.Outside() && !slices.Equal(earlier.Addresses, host.Addresses) {
		warn("if %s has joined, its serving certificate still has the old addresses: once the control planes have this store, "+
			"delete /srv/kubernetes/kubelet-server.crt on it and run `nodeup renew`", host.Name)
	}
	return warnings
}

// subnets are the cluster's ranges for hosts, of the address's family.
func (r Request) subnets(address netip.Addr) []netip.Prefix {
	spec := r.Cluster.Spec
	var ranges []netip.Prefix
	for _, subnet := range spec.Subnets {
		ranges = append(ranges, subnet.CIDR)
	}
	if !slices.ContainsFunc(ranges, netip.Prefix.IsValid) {
		ranges = append([]netip.Prefix{spec.NetworkCIDR}, spec.AdditionalNetworkCIDRs...)
	}
	return slices.DeleteFunc(ranges, func(p netip.Prefix) bool { return !p.IsValid() || p.Addr().Is4() != address.Is4() })
}
