package enroll

import (
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// record returns the host's record without its key, if the name and addresses are its to take.
func (r Request) record(hosts []*api.Enrolment) (*api.Enrolment, error) {
	c := r.Cluster
	group := c.Group(r.Group)
	switch {
	case !c.Metal():
		return nil, cli.Invalidf("only metal hosts are enrolled: on %s the cloud vouches for each machine", c.Spec.CloudProvider)
	case group == nil:
		var names []string
		for _, g := range c.Groups {
			names = append(names, g.Name)
		}
		return nil, cli.Invalidf("--group: the stored cluster has no group %q, only %s", r.Group, strings.Join(names, ", "))
	case len(validation.IsDNS1123Subdomain(r.Host)) > 0:
		return nil, cli.Invalidf("--host: %q can't name a node: use lower-case letters, digits, hyphens and dots", r.Host)
	}

	host := &api.Enrolment{Version: api.FormatVersion, Name: r.Host, Group: group.Name, Role: group.Role, Addresses: slices.Clone(r.Addresses)}
	if earlier := find(hosts, r.Host); earlier != nil && len(host.Addresses) == 0 {
		host.Addresses = slices.Clone(earlier.Addresses)
	}
	claim := r.refuseReserved
	if group.Role == api.RoleControlPlane {
		claim = r.matchControlPlane
	}
	if err := claim(host); err != nil {
		return nil, err
	}
	slices.SortFunc(host.Addresses, netip.Addr.Compare)
	host.Addresses = slices.Compact(host.Addresses)

	for _, address := range host.Addresses {
		if !address.IsGlobalUnicast() || address.Zone() != "" || c.Spec.ServiceClusterIPRange.Contains(address) {
			return nil, cli.Invalidf("--address: %s can't be a host's own", address)
		}
		for _, other := range hosts {
			if other.Name != host.Name && !other.Revoked && slices.Contains(other.Addresses, address) {
				return nil, cli.Invalidf("--address: %s is enrolled for %s", address, other.Name)
			}
		}
	}
	return host, nil
}

func (r Request) matchControlPlane(host *api.Enrolment) error {
	for _, listed := range r.Cluster.Slipway.ControlPlanes {
		if listed.Host != host.Name || listed.Group != host.Group {
			continue
		}
		if len(host.Addresses) == 0 {
			host.Addresses = []netip.Addr{listed.Address}
		}
		if !slices.Contains(host.Addresses, listed.Address) {
			return cli.Invalidf("--address: spec.controlPlanes has %s at %s", host.Name, listed.Address)
		}
		return nil
	}
	return cli.Invalidf("the Slipway document's spec.controlPlanes has no host %s in group %s", host.Name, host.Group)
}

// refuseReserved keeps a worker's serving certificate, which the cluster's CA
// signs, from passing for a control plane's.
func (r Request) refuseReserved(host *api.Enrolment) error {
	c := r.Cluster
	reserved := append([]string{
		"localhost", "kubernetes", "kubernetes.default", "kubernetes.default.svc", "kubernetes.default.svc." + c.Spec.ClusterDNSDomain,
		api.APIName(c.Name), api.JoinName(c.Name), c.Spec.MasterPublicName,
	}, c.Spec.AdditionalSANs...)
	for _, listed := range c.Slipway.ControlPlanes {
		reserved = append(reserved, listed.Host, listed.Address.String())
	}
	if _, err := netip.ParseAddr(host.Name); err == nil {
		return cli.Invalidf("--host: %s is an address: give a name, and the address with --address", host.Name)
	}
	if slices.Contains(reserved, host.Name) {
		return cli.Invalidf("--host: the name %s belongs to the control plane", host.Name)
	}
	for _, address := range host.Addresses {
		if slices.Contains(reserved, address.String()) {
			return cli.Invalidf("--address: %s belongs to the control plane", address)
		}
	}
	return nil
}
