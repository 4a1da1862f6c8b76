package awsmodel

import (
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

type subnet struct {
	VPC          terraform.ID[vpc] `tf:"vpc_id"`
	Zone         string            `tf:"availability_zone"`
	CIDR         netip.Prefix      `tf:"cidr_block"`
	IPv6CIDR     terraform.Expr    `tf:"ipv6_cidr_block"`
	HostnameType string            `tf:"private_dns_hostname_type_on_launch"`
	ARecord      bool              `tf:"enable_resource_name_dns_a_record_on_launch"`
	AAAARecord   bool              `tf:"enable_resource_name_dns_aaaa_record_on_launch"`
	DependsOn    []terraform.Expr  `tf:"depends_on"`
	Tags         tags              `tf:"tags"`
}

// existingSubnet is found only if it is what the manifest says.
type existingSubnet struct {
	ID   string            `tf:"id"`
	VPC  terraform.ID[vpc] `tf:"vpc_id"`
	Zone string            `tf:"availability_zone"`
	CIDR netip.Prefix      `tf:"cidr_block"`
}

func (subnet) Type() string         { return "aws_subnet" }
func (existingSubnet) Type() string { return "data.aws_subnet" }

// zoneForm matches an availability zone, a Local Zone and a Wavelength Zone.
var zoneForm = regexp.MustCompile(`^([a-z]+(?:-[a-z]+)+-\d+)(?:[a-z]|(?:-[a-z0-9]+)+)$`)

func (b *builder) addSubnets() {
	if len(b.spec.Subnets) == 0 {
		b.at("spec.subnets").refuse("required: at least one subnet, with a name and a zone")
	}
	ipv6 := map[terraform.Expr]bool{}
	for i, s := range b.spec.Subnets {
		at := b.at("spec.subnets").index(i)
		switch zone := zoneForm.FindStringSubmatch(s.Zone); {
		case zone == nil:
			at.key("zone").refuse("want an availability zone such as eu-west-1a, found %s", strict.Quote(s.Zone))
		case b.region != "" && zone[1] != b.region:
			at.key("zone").refuse("is in %s, but the first subnet is in %s: a cluster has one region", zone[1], b.region)
		case s.Region != "" && s.Region != zone[1]:
			at.key("region").refuse("the zone %s is in %s", s.Zone, zone[1])
		}
		block := ipv6Range(at.key("ipv6CIDR"), s.IPv6CIDR)
		if s.IPv6CIDR != "" && ipv6[block] {
			at.key("ipv6CIDR").refuse("another subnet has this range")
		}
		ipv6[block] = true

		if s.ID != "" {
			b.subnets[s.Name] = b.findSubnet(at, s)
		} else {
			b.subnets[s.Name] = b.addSubnet(at, s, block)
		}
		b.output("subnet_"+s.Name+"_id", b.subnets[s.Name])
	}
}

func (b *builder) findSubnet(at field, s manifest.Subnet) terraform.ID[subnet] {
	at.key("id").id(s.ID, "subnet")
	if !b.vpc.existing {
		at.key("id").refuse("a subnet that exists is in a VPC that exists: set spec.networkID")
	}
	add(at.key("name"), networkFile, s.Name+"."+b.name, existingSubnet{s.ID, b.vpc.id, s.Zone, s.CIDR})
	if !b.spec.DisableSubnetTags {
		wanted := b.balancerTags(s)
		wanted[ownerTag+b.name] = "shared"
		text := "Tags by which the cloud controller places the load balancers of Services:\n"
		for _, key := range slices.Sorted(maps.Keys(wanted)) {
			text += key + "=" + wanted[key] + "\n"
		}
		b.Needs = append(b.Needs, Need{"subnet " + s.ID, text})
	}
	id := terraform.Existing[subnet](s.ID)
	b.list("subnet_ids", id)
	return id
}

func (b *builder) addSubnet(at field, s manifest.Subnet, ipv6 terraform.Expr) terraform.ID[subnet] {
	name := s.Name + "." + b.name
	if utf8.RuneCountInString(name) > maxTagValue {
		at.key("name").refuse("with the cluster's name it is a tag's value, which has at most %d characters", maxTagValue)
	}
	switch {
	case s.CIDR.IsValid():
		checkRange(at.key("cidr"), s.CIDR)
	case s.Type == manifest.SubnetPrivate && s.IPv6CIDR != "":
		at.key("cidr").refuse("without it the subnet is IPv6-only, which Slipway does not implement: set it")
	case b.spec.NetworkCIDR.IsValid():
		at.key("cidr").refuse("required: no equal share of spec.networkCIDR is left for this subnet")
	case b.vpc.existing:
		at.key("cidr").refuse("required for a new subnet in a VPC that exists")
	}
	// Nodes are named after their instances' ids, so those must resolve.
	made := subnet{
		VPC: b.vpc.id, Zone: s.Zone, CIDR: s.CIDR, IPv6CIDR: ipv6,
		HostnameType: "resource-name", ARecord: true, AAAARecord: s.IPv6CIDR != "",
	}
	if i := slices.IndexFunc(b.spec.AdditionalNetworkCIDRs, s.CIDR.Overlaps); i >= 0 && !b.vpc.existing {
		made.DependsOn = []terraform.Expr{terraform.RefTo[vpcRange](rangeName(b.spec.AdditionalNetworkCIDRs[i])).Expr}
	}
	if !b.spec.DisableSubnetTags {
		made.Tags = b.tags(name, b.balancerTags(s))
		made.Tags["SubnetType"] = string(s.Type)
	}
	return add(at.key("name"), networkFile, name, made).ID()
}

// balancerTags offer a subnet to Services' balancers. A zone offers only its best to internal ones.
func (b *builder) balancerTags(s manifest.Subnet) tags {
	offered := tags{}
	better := manifest.Subnet.Private
	if s.Private() {
		better = func(other manifest.Subnet) bool {
			return other.Zone == s.Zone && other.Type == manifest.SubnetDualStack && s.Type != other.Type
		}
	} else {
		offered["kubernetes.io/role/elb"] = "1"
	}
	if !slices.ContainsFunc(b.spec.Subnets, better) {
		offered["kubernetes.io/role/internal-elb"] = "1"
	}
	return offered
}

// ipv6Range reads a range, or "/64#N" for the Nth of the VPC's, with N in hex.
func ipv6Range(at field, text string) terraform.Expr {
	if text == "" {
		return terraform.Expr{}
	}
	if digits, ok := strings.CutPrefix(text, "/64#"); ok {
		if n, err := strconv.ParseUint(digits, 16, 20); err == nil {
			if n > 0xff && !at.b.vpc.existing {
				at.refuse("a new VPC has a /56, whose last /64 is /64#ff")
			}
			return terraform.Code("cidrsubnet(local.vpc_ipv6_cidr_block, 64 - local.vpc_ipv6_cidr_length, %s)", terraform.Number(int64(n)))
		}
	}
	cidr, err := netip.ParsePrefix(text)
	if err != nil || !cidr.Addr().Is6() || cidr != cidr.Masked() {
		at.refuse("want an IPv6 range, or /64#N for the VPC's Nth in hex; found %s", strict.Quote(text))
	}
	return terraform.Text(cidr.String())
}

func zonesOf(subnets []manifest.Subnet) []string {
	var zones []string
	for _, s := range subnets {
		zones = append(zones, s.Zone)
	}
	return distinct(zones)
}
