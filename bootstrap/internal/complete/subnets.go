package complete

import (
	"cmp"
	"math/bits"
	"net/netip"
	"slices"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// subnets gives each subnet a type, and a range as kOps does: the network is
// cut into equal parts, and the utility subnets share the first. A subnet for
// which no part is left keeps no range.
func (c *completer) subnets() {
	c.Spec.Subnets = slices.Clone(c.Spec.Subnets)
	network := c.Spec.NetworkCIDR
	var large, small []*manifest.Subnet
	for i := range c.Spec.Subnets {
		subnet := &c.Spec.Subnets[i]
		subnet.Type = cmp.Or(subnet.Type, manifest.SubnetPublic)
		switch {
		case subnet.CIDR.IsValid() && !network.Overlaps(subnet.CIDR):
		case subnet.Type == manifest.SubnetUtility:
			small = append(small, subnet)
		default:
			large = append(large, subnet)
		}
	}
	if !network.Addr().Is4() {
		return
	}
	free := slices.DeleteFunc(split(network, len(large)+min(len(small), 1)), func(part netip.Prefix) bool {
		return slices.ContainsFunc(c.Spec.Subnets, func(s manifest.Subnet) bool { return s.CIDR.Overlaps(part) })
	})
	if len(small) > 0 && len(free) > 0 {
		assign(small, split(free[0], max(len(small), 8)))
		free = free[1:]
	}
	assign(large, free)
}

// split cuts a range into at least n equal parts, or none if it is too small.
func split(whole netip.Prefix, n int) []netip.Prefix {
	extra := bits.Len(uint(max(n, 1) - 1))
	length := whole.Bits() + extra
	if length > 32 {
		return nil
	}
	parts := make([]netip.Prefix, 1<<extra)
	for i := range parts {
		parts[i] = netip.PrefixFrom(offset(whole.Addr(), uint32(i)<<(32-length)), length)
	}
	return parts
}

func assign(subnets []*manifest.Subnet, free []netip.Prefix) {
	slices.SortStableFunc(subnets, func(a, b *manifest.Subnet) int { return cmp.Compare(a.Zone, b.Zone) })
	for _, subnet := range subnets {
		ipv6Only := subnet.Type == manifest.SubnetPrivate && subnet.IPv6CIDR != ""
		if len(free) > 0 && !subnet.CIDR.IsValid() && subnet.ID == "" && !ipv6Only {
			subnet.CIDR, free = free[0], free[1:]
		}
	}
}
