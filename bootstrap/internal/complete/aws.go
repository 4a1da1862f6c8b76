package complete

import (
	"cmp"
	"encoding/base32"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

const maxIAMName = 64

// ShortHash is what kOps appends to a name that it has cut.
func ShortHash(name string) string {
	hash := fnv.New32a()
	hash.Write([]byte(name))
	return strings.ToLower(base32.HexEncoding.EncodeToString(hash.Sum(nil)))[:6]
}

// IAMName names the IAM role and the instance profile that a role's hosts have by default.
func (c *Cluster) IAMName(role api.Role) string {
	name := map[api.Role]string{api.RoleControlPlane: "masters.", api.RoleNode: "nodes.", api.RoleBastion: "bastions."}[role] + c.Name
	if len(name) <= maxIAMName {
		return name
	}
	suffix := "-" + ShortHash(name)
	return name[:maxIAMName-len(suffix)] + suffix
}

// HostedZone is the id or name of the zone that holds the cluster's records, or "" if it has none.
// With no AWS to ask, the default is the domain that the cluster's name is in.
func (c *Cluster) HostedZone() string {
	if c.Spec.Topology.DNS.Type == manifest.DNSNone {
		return ""
	}
	_, parent, _ := strings.Cut(c.Name, ".")
	if !strings.Contains(parent, ".") {
		parent = c.Name
	}
	return cmp.Or(c.Spec.DNSZone, parent)
}

// awsNode tells protokube how to know the group's workers, or which record to keep.
func (c *completer) awsNode(g *Group) *api.AWSNode {
	switch zone := c.HostedZone(); {
	case c.Spec.CloudProvider != api.AWS:
		return nil
	case g.Role == api.RoleNode && g.Spec.IAM.Profile != "":
		return &api.AWSNode{InstanceProfile: g.Spec.IAM.Profile}
	case g.Role == api.RoleNode:
		return &api.AWSNode{Role: c.IAMName(g.Role)}
	case zone != "" && c.Spec.API.LoadBalancer == nil:
		return &api.AWSNode{APIRecord: &api.APIRecord{
			Name: c.Spec.MasterPublicName, Zone: zone, Private: c.Spec.Topology.DNS.Type == manifest.DNSPrivate,
		}}
	}
	return nil
}

// awsAPI chooses how the API is reached: by default through a balancer only if the control planes are private.
func (c *completer) awsAPI() {
	access := &c.Spec.API
	if *access == (manifest.API{}) {
		if !c.hasPrivateControlPlane() {
			access.DNS = &struct{}{}
			return
		}
		access.LoadBalancer = &manifest.LoadBalancer{}
	}
	if access.LoadBalancer != nil {
		balancer := *access.LoadBalancer
		balancer.Type = cmp.Or(balancer.Type, manifest.LoadBalancerPublic)
		balancer.Class = cmp.Or(balancer.Class, manifest.LoadBalancerClassic)
		access.LoadBalancer = &balancer
	}
}

func (c *completer) hasPrivateControlPlane() bool {
	return slices.ContainsFunc(c.written.Groups, func(group *manifest.InstanceGroup) bool {
		return group.Spec.Role == api.RoleControlPlane && slices.ContainsFunc(c.Subnets(&group.Spec), manifest.Subnet.Private)
	})
}
