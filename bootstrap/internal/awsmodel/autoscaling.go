package awsmodel

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// autoscalingGroup has no desired capacity, which is the cluster autoscaler's to set.
type autoscalingGroup struct {
	Name              string                 `tf:"name"`
	MinSize           int32                  `tf:"min_size,always"`
	MaxSize           int32                  `tf:"max_size,always"`
	Subnets           []terraform.ID[subnet] `tf:"vpc_zone_identifier"`
	Targets           targets
	MaxLifetime       int64            `tf:"max_instance_lifetime,always"`
	Protected         bool             `tf:"protect_from_scale_in,always"`
	CapacityRebalance *bool            `tf:"capacity_rebalance"`
	Suspended         []string         `tf:"suspended_processes"`
	WaitForCapacity   string           `tf:"wait_for_capacity_timeout"`
	Granularity       string           `tf:"metrics_granularity"`
	Metrics           []string         `tf:"enabled_metrics"`
	Template          *templateVersion `tf:"launch_template"`
	Mixed             *mixedPolicy     `tf:"mixed_instances_policy"`
	WarmPool          *warmPool        `tf:"warm_pool"`
	InitialHook       *hook            `tf:"initial_lifecycle_hook"`
	Tags              []groupTagBlock  `tf:"tag"`
	DependsOn         []terraform.Expr `tf:"depends_on"`
	Lifecycle         lifecycle        `tf:"lifecycle"`
}

func (autoscalingGroup) Type() string { return "aws_autoscaling_group" }

type templateVersion struct {
	ID      terraform.ID[launchTemplate] `tf:"id"`
	Version terraform.Expr               `tf:"version"`
}

type groupTagBlock struct {
	Key       string `tf:"key"`
	Value     string `tf:"value,always"`
	Propagate bool   `tf:"propagate_at_launch"`
}

var groupMetrics = strings.Fields(`GroupDesiredCapacity GroupInServiceInstances GroupMaxSize GroupMinSize
	GroupPendingInstances GroupStandbyInstances GroupTerminatingInstances GroupTotalInstances`)

var processes = strings.Fields(`AZRebalance AddToLoadBalancer AlarmNotification HealthCheck InstanceRefresh Launch
	ReplaceUnhealthy ScheduledActions Terminate`)

// addGroup makes a group's launch template and autoscaling group.
func (b *builder) addGroup(g render.Group) {
	at, spec, name := b.of(g), g.Spec, aws.AutoScalingGroup(b.name, g.Role, g.Name)
	subnets, all := b.subnetsOf(g), b.groupTags(g, name)
	template := b.addTemplate(g, name, subnets, all)

	made := autoscalingGroup{
		Name: name, Targets: b.targetsOf(g), Granularity: "1Minute", Metrics: groupMetrics,
		Protected: *cmp.Or(spec.InstanceProtection, new(false)), CapacityRebalance: spec.CapacityRebalance,
		Suspended: distinct(spec.SuspendProcesses),
		DependsOn: slices.Concat(b.profileOf(g).policy, b.copies[g.Name]),
	}
	made.MinSize, made.MaxSize = g.Sizes()
	for i, process := range spec.SuspendProcesses {
		at.key("suspendProcesses").index(i).oneOf(process, processes...)
	}
	if lifetime := spec.MaxInstanceLifetime; lifetime != nil && lifetime.Duration != 0 {
		if lifetime.Duration < 24*time.Hour || lifetime.Duration > 365*24*time.Hour {
			at.key("maxInstanceLifetime").refuse("AWS takes 24h to 8760h, or 0 for no limit")
		}
		made.MaxLifetime = int64(lifetime.Seconds())
	}
	for _, s := range subnets {
		made.Subnets = append(made.Subnets, b.subnets[s.Name])
		if g.Role == api.RoleNode {
			b.list("node_subnet_ids", b.subnets[s.Name])
		}
	}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		made.Tags = append(made.Tags, groupTagBlock{key, all[key], true})
	}
	// A number, not "$Latest", so that a plan shows a version that was set by hand.
	version := templateVersion{template.ID(), template.Attr("latest_version")}
	if spec.MixedInstancesPolicy != nil {
		made.Mixed = b.mixedPolicyOf(g, version)
	} else {
		made.Template = &version
	}
	b.setWarmPool(g, &made)

	ref := add(at.named(), groupFile(g.Name), name, made)
	if made.InitialHook != nil {
		add(at.named(), groupFile(g.Name), made.InitialHook.Name+"-"+g.Name, lifecycleHook{ref.ID(), *made.InitialHook})
	}
	b.list(roleWord(g.Role)+"_autoscaling_group_ids", ref.ID())
}

func (b *builder) subnetsOf(g render.Group) []manifest.Subnet {
	subnets := b.Cluster.Subnets(&g.Spec)
	for i, zone := range g.Spec.Zones {
		if !slices.ContainsFunc(subnets, func(s manifest.Subnet) bool { return s.Zone == zone }) {
			b.of(g).key("zones").index(i).refuse("none of the group's subnets is in %s", strict.Quote(zone))
		}
	}
	return subnets
}
