package complete

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// MachineType is the first of a group's EC2 machine types.
func (g *Group) MachineType() string {
	first, _, _ := strings.Cut(g.Spec.MachineType, ",")
	switch mixed := g.Spec.MixedInstancesPolicy; {
	case first != "":
		return first
	case mixed != nil && len(mixed.Instances) > 0:
		return mixed.Instances[0]
	case g.Role == api.RoleBastion:
		return "t3.micro"
	}
	return "t3.medium"
}

// Sizes are the fewest and the most hosts of a group. A default yields to the bound that is set.
func (g *Group) Sizes() (low, high int32) {
	usual := int32(1)
	if g.Role == api.RoleNode {
		usual = 2
	}
	low = *cmp.Or(g.Spec.MinSize, new(min(usual, *cmp.Or(g.Spec.MaxSize, &usual))))
	return low, *cmp.Or(g.Spec.MaxSize, new(max(usual, low)))
}

// WarmPool is a group's pool laid over the cluster's, or nil if it has none.
func (c *Cluster) WarmPool(g *Group) *manifest.WarmPool {
	if g.Role != api.RoleNode || c.Spec.WarmPool == nil && g.Spec.WarmPool == nil {
		return nil
	}
	shared, own := cmp.Or(c.Spec.WarmPool, &manifest.WarmPool{}), cmp.Or(g.Spec.WarmPool, &manifest.WarmPool{})
	pool := &manifest.WarmPool{
		MinSize:              cmp.Or(own.MinSize, shared.MinSize),
		MaxSize:              cmp.Or(own.MaxSize, shared.MaxSize),
		EnableLifecycleHook:  own.EnableLifecycleHook || shared.EnableLifecycleHook,
		LifecycleHookTimeout: cmp.Or(own.LifecycleHookTimeout, shared.LifecycleHookTimeout, new(int32(600))),
		AdditionalImages:     own.AdditionalImages,
	}
	if !pool.Enabled() {
		return nil
	}
	return pool
}

// Subnets are those that a group names. If it names none, they are the ones
// in its zones that suit its role: public for a bastion, and else private.
func (c *Cluster) Subnets(group *manifest.InstanceGroupSpec) []manifest.Subnet {
	var chosen, others []manifest.Subnet
	for _, subnet := range c.Spec.Subnets {
		switch {
		case len(group.Subnets) > 0:
			if slices.Contains(group.Subnets, subnet.Name) {
				chosen = append(chosen, subnet)
			}
		case len(group.Zones) > 0 && !slices.Contains(group.Zones, subnet.Zone):
		case subnet.Private() == (group.Role != api.RoleBastion):
			chosen = append(chosen, subnet)
		default:
			others = append(others, subnet)
		}
	}
	if chosen == nil {
		return others
	}
	return chosen
}
