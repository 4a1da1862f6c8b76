package awsmodel

import (
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

type hostedZone struct {
	ID      string            `tf:"zone_id"`
	Name    string            `tf:"name"`
	Private bool              `tf:"private_zone"`
	VPC     terraform.ID[vpc] `tf:"vpc_id"`
}

type zoneAssociation struct {
	Zone terraform.Expr    `tf:"zone_id"`
	VPC  terraform.ID[vpc] `tf:"vpc_id"`
}

type record struct {
	Zone  terraform.Expr `tf:"zone_id"`
	Name  string         `tf:"name"`
	Kind  string         `tf:"type"`
	Alias alias          `tf:"alias"`
}

type alias struct {
	Name           terraform.Expr `tf:"name"`
	Zone           terraform.Expr `tf:"zone_id"`
	EvaluateHealth bool           `tf:"evaluate_target_health,always"`
}

func (hostedZone) Type() string      { return "data.aws_route53_zone" }
func (zoneAssociation) Type() string { return "aws_route53_zone_association" }
func (record) Type() string          { return "aws_route53_record" }

// splitZone tells a zone's id from its name, which has a dot.
func splitZone(zone string) (id, name string) {
	if strings.Contains(zone, ".") {
		return "", strings.ToLower(strings.TrimSuffix(zone, "."))
	}
	return strings.TrimPrefix(zone, "/hostedzone/"), ""
}

// zoneID looks the cluster's hosted zone up, the first time that it is needed.
func (b *builder) zoneID() terraform.Expr {
	if b.zone == (terraform.Ref[hostedZone]{}) {
		var zone hostedZone
		zone.ID, zone.Name = splitZone(b.Cluster.HostedZone())
		zone.Private = zone.Name != "" && b.spec.Topology.DNS.Type == manifest.DNSPrivate
		if zone.Private && b.vpc.existing {
			zone.VPC = b.vpc.id
		}
		b.zone = add(b.at("spec.dnsZone"), dnsFile, b.name, zone)
	}
	return b.zone.Attr("zone_id")
}

// addPrivateZone lets a new VPC see the cluster's private zone. One that exists must see it already.
func (b *builder) addPrivateZone() {
	if b.spec.Topology.DNS.Type == manifest.DNSPrivate && !b.vpc.existing {
		add(b.at("spec.dnsZone"), dnsFile, b.Cluster.HostedZone(), zoneAssociation{b.zoneID(), b.vpc.id})
	}
}

// checkInZone refuses a record's name that is outside the zone, where only the zone's name can tell.
func (b *builder) checkInZone(at field, name string) {
	if _, zone := splitZone(b.Cluster.HostedZone()); zone != "" && !strings.HasSuffix("."+strings.TrimSuffix(name, "."), "."+zone) {
		at.refuse("%q is not in the hosted zone %q: set spec.dnsZone to the zone that holds it", name, zone)
	}
}

// addAlias points a name at a balancer, if there is a name and a zone.
func (b *builder) addAlias(at field, name string, balancer terraform.Expr) {
	if name == "" || b.Cluster.HostedZone() == "" {
		return
	}
	b.checkInZone(at, name)
	target := alias{Name: balancer.Attr("dns_name"), Zone: balancer.Attr("zone_id")}
	add(at, dnsFile, name, record{b.zoneID(), name, "A", target})
	add(at, dnsFile, name+"-AAAA", record{b.zoneID(), name, "AAAA", target})
}
