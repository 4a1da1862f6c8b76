package awsmodel

import (
	"cmp"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

type mixedPolicy struct {
	Distribution distribution `tf:"instances_distribution"`
	Template     struct {
		Specification mixedTemplate `tf:"launch_template_specification"`
		Overrides     []override    `tf:"override"`
	} `tf:"launch_template"`
}

type mixedTemplate struct {
	ID      terraform.ID[launchTemplate] `tf:"launch_template_id"`
	Version terraform.Expr               `tf:"version"`
}

type distribution struct {
	OnDemandStrategy  string `tf:"on_demand_allocation_strategy"`
	OnDemandBase      *int64 `tf:"on_demand_base_capacity"`
	OnDemandAboveBase *int64 `tf:"on_demand_percentage_above_base_capacity"`
	SpotStrategy      string `tf:"spot_allocation_strategy"`
	SpotPools         *int64 `tf:"spot_instance_pools"`
	SpotMaxPrice      string `tf:"spot_max_price"`
}

type override struct {
	MachineType  string        `tf:"instance_type"`
	Requirements *requirements `tf:"instance_requirements"`
}

type requirements struct {
	Excluded []string `tf:"excluded_instance_types"`
	CPUs     bounds   `tf:"vcpu_count,always"`
	Memory   bounds   `tf:"memory_mib,always"`
}

type bounds struct {
	Min int64 `tf:"min,always"`
	Max int64 `tf:"max"`
}

func (b *builder) mixedPolicyOf(g render.Group, version templateVersion) *mixedPolicy {
	at, spec := b.of(g).key("mixedInstancesPolicy"), g.Spec.MixedInstancesPolicy
	_, most := g.Sizes()
	at.key("onDemandAllocationStrategy").oneOf(spec.OnDemandAllocationStrategy, "prioritized", "lowest-price")
	at.key("spotAllocationStrategy").oneOf(spec.SpotAllocationStrategy,
		"lowest-price", "capacity-optimized", "capacity-optimized-prioritized", "price-capacity-optimized")
	within(at.key("onDemandBase"), spec.OnDemandBase, 0, int64(most))
	within(at.key("onDemandAboveBase"), spec.OnDemandAboveBase, 0, 100)
	within(at.key("spotInstancePools"), spec.SpotInstancePools, 0, 20)
	if pools := spec.SpotInstancePools; pools != nil && *pools > 0 && cmp.Or(spec.SpotAllocationStrategy, "lowest-price") != "lowest-price" {
		at.key("spotInstancePools").refuse("AWS takes it only with the spotAllocationStrategy lowest-price")
	}

	made := &mixedPolicy{Distribution: distribution{
		spec.OnDemandAllocationStrategy, spec.OnDemandBase, spec.OnDemandAboveBase,
		spec.SpotAllocationStrategy, spec.SpotInstancePools, maxPrice(g),
	}}
	made.Template.Specification = mixedTemplate(version)
	for _, machine := range distinct(spec.Instances) {
		made.Template.Overrides = append(made.Template.Overrides, override{MachineType: machine})
	}
	if asked := spec.InstanceRequirements; asked != nil {
		at := at.key("instanceRequirements")
		if len(spec.Instances) > 0 {
			at.refuse("AWS takes either this or instances")
		}
		if spec.OnDemandAllocationStrategy == "prioritized" || spec.SpotAllocationStrategy == "capacity-optimized-prioritized" {
			at.refuse("a prioritized strategy needs a list of instances in its place")
		}
		made.Template.Overrides = []override{{Requirements: &requirements{
			asked.ExcludedInstanceTypes, boundsOf(at.key("cpu"), asked.CPU, 1), boundsOf(at.key("memory"), asked.Memory, 1<<20),
		}}}
	}
	return made
}

// boundsOf counts a range in whole units. The provider takes no minimum of zero.
func boundsOf(at field, r manifest.QuantityRange, unit int64) bounds {
	made := bounds{Min: 1}
	if r.Min != nil {
		made.Min = max(1, (r.Min.Value()+unit-1)/unit)
	}
	if r.Max != nil {
		if made.Max = r.Max.Value() / unit; made.Max < made.Min {
			at.key("max").refuse("is less than min, or than any machine has")
		}
	}
	return made
}
