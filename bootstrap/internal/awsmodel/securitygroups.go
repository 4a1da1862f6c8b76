package awsmodel

import (
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// securityGroup has no rules of its own: each is a resource, so that others' rules are left alone.
type securityGroup struct {
	Name        string            `tf:"name"`
	Description string            `tf:"description"`
	VPC         terraform.ID[vpc] `tf:"vpc_id"`
	Tags        tags              `tf:"tags"`
}

func (securityGroup) Type() string { return "aws_security_group" }

// maxOverrides bounds the rules, of which there are some for each pair of groups.
// With more, a control plane's group would be over any quota that AWS grants.
const maxOverrides = 200

// group is a security group that gets rules.
type group struct {
	// name stands for the group in the names of its rules.
	name string
	id   terraform.ID[securityGroup]
	// override is the id of a group of the user's, or "" for one that Slipway makes.
	override string
}

// suffix tells apart the rules that are made once for each of a role's groups.
func (g group) suffix() string {
	if g.override == "" {
		return ""
	}
	return "-" + g.override
}

// firewall is the cluster's security groups and their rules.
type firewall struct {
	byRole map[api.Role][]group
	// own has the group of each instance group.
	own   map[string]group
	rules []rule
}

func (b *builder) newSecurityGroup(prefix, purpose string) group {
	name := prefix + "." + b.name
	made := securityGroup{name, "Security group for " + purpose, b.vpc.id, b.tags(name, nil)}
	return group{name: name, id: add(b.at("metadata.name"), securityFile, name, made).ID()}
}

func (b *builder) overrideGroup(at field, id, name string) group {
	at.id(id, "sg")
	if !b.Cluster.Slipway.AWS.LeaveSecurityGroupOverrides {
		at.warn("the first apply fails if %s still has the egress rules to 0.0.0.0/0 or ::/0 that AWS gives a new group: "+
			"remove them, or set spec.aws.leaveSecurityGroupOverrides in the Slipway document", id)
	}
	return group{name: name, id: terraform.Existing[securityGroup](id), override: id}
}

// additionalGroups are attached as they are, and get no rules.
func additionalGroups(at field, ids []string) []terraform.ID[securityGroup] {
	var groups []terraform.ID[securityGroup]
	for i, id := range ids {
		if id == "" {
			at.index(i).refuse("required")
		}
		at.index(i).id(id, "sg")
		groups = append(groups, terraform.Existing[securityGroup](id))
	}
	return groups
}

// addSecurityGroups gives each role its overrides, and a group of Slipway's if an instance group has none.
func (b *builder) addSecurityGroups() {
	b.firewall = firewall{byRole: map[api.Role][]group{}, own: map[string]group{}}
	for _, role := range roles {
		prefix := map[api.Role]string{api.RoleControlPlane: "masters", api.RoleNode: "nodes", api.RoleBastion: "bastion"}[role]
		known := map[string]group{}
		for _, g := range b.byRole[role] {
			at, id := b.of(g).key("securityGroupOverride"), g.Spec.SecurityGroupOverride
			if _, seen := known[id]; !seen {
				if id == "" {
					known[id] = b.newSecurityGroup(prefix, prefix)
				} else {
					known[id] = b.overrideGroup(at, id, id+"-"+string(role))
				}
				if len(known) <= maxOverrides {
					b.firewall.byRole[role] = append(b.firewall.byRole[role], known[id])
				} else if len(known) == maxOverrides+1 {
					at.refuse("the role %s has more than %d security groups, and AWS has no room for the rules between them", role, maxOverrides)
				}
			}
			b.firewall.own[g.Name] = known[id]
		}
	}
	b.refuseShared(api.RoleNode, api.RoleControlPlane)
	b.refuseShared(api.RoleControlPlane, api.RoleNode)
}

// refuseShared keeps one role's hosts out of the other's groups, whose members reach each other on every port.
func (b *builder) refuseShared(role, other api.Role) {
	check := func(at field, ids ...string) {
		for _, g := range b.firewall.byRole[other] {
			if g.override != "" && slices.Contains(ids, g.override) {
				at.refuse("%s is the securityGroupOverride of a %s group, so it would open etcd to the nodes: give each role its own", g.override, other)
			}
		}
	}
	for _, g := range b.byRole[role] {
		check(b.of(g).key("additionalSecurityGroups"), g.Spec.AdditionalSecurityGroups...)
		if role == api.RoleNode {
			check(b.of(g).key("securityGroupOverride"), g.Spec.SecurityGroupOverride)
		}
	}
	if role == api.RoleControlPlane {
		check(b.at("spec.api.loadBalancer.additionalSecurityGroups"), b.balancerGroupsOnHosts()...)
	}
}

// balancerGroupsOnHosts are a Network balancer's additional groups, which in kOps its targets have too.
func (b *builder) balancerGroupsOnHosts() []string {
	if lb := b.spec.API.LoadBalancer; lb != nil && lb.Class == manifest.LoadBalancerNetwork {
		return lb.AdditionalSecurityGroups
	}
	return nil
}

// usualGroupQuota is how many groups an interface may be in, unless the account has asked for more.
const usualGroupQuota = 5

// securityGroupsOf are all that a group's instances are in.
func (b *builder) securityGroupsOf(g render.Group) []terraform.ID[securityGroup] {
	ids := []terraform.ID[securityGroup]{b.firewall.own[g.Name].id}
	if g.Role == api.RoleControlPlane {
		ids = append(ids, additionalGroups(b.at("spec.api.loadBalancer.additionalSecurityGroups"), b.balancerGroupsOnHosts())...)
	}
	ids = distinct(append(ids, additionalGroups(b.of(g).key("additionalSecurityGroups"), g.Spec.AdditionalSecurityGroups)...))
	if len(ids) > usualGroupQuota {
		b.of(g).key("additionalSecurityGroups").warn("a host is in %d security groups, and AWS usually allows %d: have it raise that quota", len(ids), usualGroupQuota)
	}
	for _, id := range ids {
		b.list(roleWord(g.Role)+"_security_group_ids", id)
	}
	return ids
}
