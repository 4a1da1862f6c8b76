package osapply

import (
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// Cinder, Octavia and Designate are asked only if the manifests need them, or once did and may
// have left something there. A tag on the cluster's security groups remembers that.
var optionalServices = []osclient.Service{osclient.BlockStorage, osclient.LoadBalancer, osclient.DNS}

func usesTag(service osclient.Service) string { return "SlipwayUses=" + string(service) }

func needs(m *osmodel.Model, service osclient.Service) bool {
	return service == osclient.BlockStorage && len(m.Volumes) > 0 ||
		service == osclient.LoadBalancer && m.Balancer != nil ||
		service == osclient.DNS && len(m.Records) > 0
}

func (c *Cloud) concerns(seen *inventory, service osclient.Service) bool {
	return needs(c.model, service) ||
		slices.ContainsFunc(owned(c, seen.securityGroups), func(g *securityGroup) bool { return slices.Contains(g.Tags, usesTag(service)) })
}

// withUses returns tags with those of the services in which the cluster has something, or is about to.
func (r *round) withUses(tags []string) []string {
	holds := map[osclient.Service]bool{
		osclient.BlockStorage: len(r.ownVolumes()) > 0,
		osclient.LoadBalancer: len(owned(r.Cloud, r.seen.balancers)) > 0,
		osclient.DNS:          len(owned(r.Cloud, r.seen.records)) > 0,
	}
	tags = append([]string{}, tags...)
	for _, service := range optionalServices {
		tags = slices.DeleteFunc(tags, func(tag string) bool { return tag == usesTag(service) })
		if holds[service] || needs(r.want, service) {
			tags = append(tags, usesTag(service))
		}
	}
	return tags
}
