package awsmodel

import (
	"cmp"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// addBastionBalancer puts the bastions behind one address.
func (b *builder) addBastionBalancer() {
	topology := b.at("spec.topology.bastion")
	if len(b.byRole[api.RoleBastion]) == 0 {
		if b.spec.Topology.Bastion != nil {
			topology.warn("has no effect: no InstanceGroup has the role Bastion")
		}
		return
	}
	bastion := cmp.Or(b.spec.Topology.Bastion, &manifest.Bastion{})
	at, lb := topology.key("loadBalancer"), cmp.Or(bastion.LoadBalancer, &manifest.BastionLoadBalancer{})
	suitable := b.suitableSubnets(at, lb.Type)
	own, subnets := b.addBastionRules(suitable), b.onePerZone(suitable)
	b.checkZones(at, subnets, api.RoleBastion)

	name := "bastion." + b.name
	made := networkBalancer{
		Name: b.shortName("bastion"), Kind: "network", Internal: lb.Type == manifest.LoadBalancerInternal,
		SecurityGroups: distinct(append([]terraform.ID[securityGroup]{own.id}, additionalGroups(at.key("additionalSecurityGroups"), lb.AdditionalSecurityGroups)...)),
		Subnets:        b.mappings(subnets),
		Tags:           b.plainTags(name),
	}
	if !slices.ContainsFunc(subnets, func(s manifest.Subnet) bool { return s.IPv6CIDR == "" }) {
		made.AddressType = "dualstack"
	}
	ref := add(at, balancersFile, name, made)
	b.forward(at, name, listener{Port: sshPort, Protocol: "TCP"}, api.RoleBastion, "bastion", sshPort)
	b.output("bastion_load_balancer", ref.Attr("dns_name"))

	if bastion.PublicName != "" && b.Cluster.HostedZone() == "" {
		topology.key("bastionPublicName").warn("has no effect, as the cluster has no DNS zone: use the output bastion_load_balancer")
	}
	b.addAlias(topology.key("bastionPublicName"), bastion.PublicName, ref.Expr)
}

// addBastionRules opens the balancer to sshAccess and, as in kOps, to the subnets beside it.
func (b *builder) addBastionRules(beside []manifest.Subnet) group {
	f, own := &b.firewall, b.newSecurityGroup("bastion-elb", "bastion ELB")
	f.allowOut(own)
	clients := b.sshClients()
	if len(clients) == 0 {
		b.at("spec.sshAccess").warn("is empty, so no rule opens the bastion to anyone outside the VPC")
	}
	for _, s := range beside {
		if s.CIDR.IsValid() {
			clients = append(clients, rangePeer(s.CIDR))
		}
	}
	for _, client := range clients {
		f.allow(client, own, tcp(sshPort))
		f.allowPathMTU("ssh-nlb", client, own)
	}
	f.allowBetween([]group{own}, f.byRole[api.RoleBastion], tcp(sshPort), tooBig)
	f.allowBetween(f.byRole[api.RoleBastion], []group{own}, tooBig)
	return own
}
