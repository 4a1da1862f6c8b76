package awsmodel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// targets are the balancers that a group's instances are put behind.
type targets struct {
	Classic []terraform.ID[classicBalancer] `tf:"load_balancers"`
	Groups  []terraform.ID[targetGroup]     `tf:"target_group_arns"`
}

// shortName fits the 32 characters of a balancer's or a target group's name.
func (b *builder) shortName(prefix string) string {
	name := prefix + "-" + strings.ReplaceAll(b.name, ".", "-")
	return name[:min(len(name), 25)] + "-" + complete.ShortHash(name)
}

// suitableSubnets are those that a balancer of the type would be in. An internal one makes do with public subnets.
func (b *builder) suitableSubnets(at field, kind manifest.LoadBalancerType) []manifest.Subnet {
	internal := kind == manifest.LoadBalancerInternal
	suitable := slices.DeleteFunc(slices.Clone(b.spec.Subnets), func(s manifest.Subnet) bool { return s.Private() != internal })
	if len(suitable) == 0 && internal {
		return b.spec.Subnets
	}
	if len(suitable) == 0 && len(b.spec.Subnets) > 0 {
		at.key("type").refuse("a Public balancer needs a Public or Utility subnet: add one, or set the type Internal")
	}
	return suitable
}

// onePerZone chooses among each zone's subnets as kOps does.
func (b *builder) onePerZone(subnets []manifest.Subnet) []manifest.Subnet {
	hasControlPlane := map[string]int{}
	for _, g := range b.byRole[api.RoleControlPlane] {
		for _, name := range g.Spec.Subnets {
			hasControlPlane[name] = 1
		}
	}
	byType := map[manifest.SubnetType]int{manifest.SubnetUtility: 3, manifest.SubnetDualStack: 2}
	score := func(s manifest.Subnet) int { return byType[s.Type] + hasControlPlane[s.Name] }
	sorted := slices.SortedFunc(slices.Values(subnets), func(x, y manifest.Subnet) int {
		return cmp.Or(cmp.Compare(x.Zone, y.Zone), score(y)-score(x), cmp.Compare(x.Name, y.Name))
	})
	return slices.CompactFunc(sorted, func(x, y manifest.Subnet) bool { return x.Zone == y.Zone })
}

// checkZones reports a role's hosts that a balancer can't reach, as it sends nothing to a zone that it isn't in.
func (b *builder) checkZones(at field, subnets []manifest.Subnet, role api.Role) {
	var hosts []manifest.Subnet
	for _, g := range b.byRole[role] {
		hosts = append(hosts, b.Cluster.Subnets(&g.Spec)...)
	}
	own := zonesOf(subnets)
	missed := slices.DeleteFunc(zonesOf(hosts), func(zone string) bool { return slices.Contains(own, zone) })
	if len(missed) == 0 || len(own) == 0 {
		return
	}
	report := at.warn
	if len(missed) == len(zonesOf(hosts)) {
		report = at.refuse
	}
	report("the balancer has no subnet in %s, so it sends nothing to the %s hosts there: give it one", strings.Join(missed, " or "), role)
}

func (b *builder) mappings(subnets []manifest.Subnet) []subnetMapping {
	var mappings []subnetMapping
	for _, s := range subnets {
		mappings = append(mappings, subnetMapping{Subnet: b.subnets[s.Name]})
	}
	return mappings
}

// forward sends a listener's connections to a port of a role's hosts. The prefix names their target group.
func (b *builder) forward(at field, balancer string, l listener, role api.Role, prefix string, port int) {
	name := b.shortName(prefix)
	target := add(at, balancersFile, name, targetGroup{
		Name: name, VPC: b.vpc.id, Port: port, Protocol: l.Protocol, DeregistrationDelay: 30, EndConnections: true,
		HealthCheck: healthCheck{Protocol: "TCP", Interval: 10, Healthy: 2, Unhealthy: 2},
		Tags:        b.plainTags(name),
	}).ID()
	l.Balancer, l.Action = terraform.RefTo[networkBalancer](balancer).ID(), listenerAction{"forward", target}
	add(at, balancersFile, fmt.Sprintf("%s-%d", balancer, l.Port), l)
	b.targets[role] = targets{Groups: append(b.targets[role].Groups, target)}
}

// targetsOf adds a group's external balancers to its role's.
func (b *builder) targetsOf(g render.Group) targets {
	all := targets{slices.Clone(b.targets[g.Role].Classic), slices.Clone(b.targets[g.Role].Groups)}
	for i, external := range g.Spec.ExternalLoadBalancers {
		at := b.of(g).key("externalLoadBalancers").index(i)
		if external == (manifest.ExternalLoadBalancer{}) {
			at.refuse("needs loadBalancerName or targetGroupArn")
		}
		if name := external.LoadBalancerName; name != "" {
			all.Classic = append(all.Classic, terraform.Existing[classicBalancer](name))
		}
		if arn := external.TargetGroupARN; arn != "" {
			at.key("targetGroupArn").arn(arn, "targetgroup")
			all.Groups = append(all.Groups, terraform.Existing[targetGroup](arn))
		}
	}
	return targets{distinct(all.Classic), distinct(all.Groups)}
}
