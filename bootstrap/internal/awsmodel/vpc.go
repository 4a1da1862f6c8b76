package awsmodel

import (
	"net/netip"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
)

type vpc struct {
	CIDR         netip.Prefix `tf:"cidr_block"`
	AmazonIPv6   bool         `tf:"assign_generated_ipv6_cidr_block"`
	DNSHostnames bool         `tf:"enable_dns_hostnames"`
	DNSSupport   bool         `tf:"enable_dns_support"`
	Tags         tags         `tf:"tags"`
}

type existingVPC struct {
	ID string `tf:"id"`
}

type vpcRange struct {
	VPC  terraform.ID[vpc] `tf:"vpc_id"`
	CIDR netip.Prefix      `tf:"cidr_block"`
}

type dhcpOptions struct {
	Domain  string   `tf:"domain_name"`
	Servers []string `tf:"domain_name_servers"`
	Tags    tags     `tf:"tags"`
}

type dhcpAssociation struct {
	VPC     terraform.ID[vpc]         `tf:"vpc_id"`
	Options terraform.ID[dhcpOptions] `tf:"dhcp_options_id"`
}

func (vpc) Type() string             { return "aws_vpc" }
func (existingVPC) Type() string     { return "data.aws_vpc" }
func (vpcRange) Type() string        { return "aws_vpc_ipv4_cidr_block_association" }
func (dhcpOptions) Type() string     { return "aws_vpc_dhcp_options" }
func (dhcpAssociation) Type() string { return "aws_vpc_dhcp_options_association" }

// network is the cluster's VPC, made or found.
type network struct {
	id       terraform.ID[vpc]
	existing bool
}

func (b *builder) addVPC() {
	var block terraform.Expr
	if id := b.spec.NetworkID; id != "" {
		at := b.at("spec.networkID")
		at.id(id, "vpc")
		block = add(at, networkFile, b.name, existingVPC{id}).Expr
		b.vpc = network{id: terraform.Existing[vpc](id), existing: true}
	} else {
		block = b.addNewVPC().Expr
	}
	b.output("vpc_id", b.vpc.id)
	b.output("vpc_cidr_block", block.Attr("cidr_block"))
	b.output("vpc_ipv6_cidr_block", block.Attr("ipv6_cidr_block"))
	b.output("vpc_ipv6_cidr_length", terraform.Code(`try(tonumber(split("/", local.vpc_ipv6_cidr_block)[1]), null)`))
}

func (b *builder) addNewVPC() terraform.Ref[vpc] {
	at := b.at("spec.networkCIDR")
	if !b.spec.NetworkCIDR.IsValid() {
		at.refuse("required: the range of the VPC to make, around the subnets' ranges; or set networkID to use one that exists")
	}
	checkRange(at, b.spec.NetworkCIDR)
	ref := add(at, networkFile, b.name, vpc{
		CIDR: b.spec.NetworkCIDR, AmazonIPv6: true, DNSHostnames: true, DNSSupport: true, Tags: b.tags(b.name, nil),
	})
	b.vpc.id = ref.ID()

	taken := []netip.Prefix{b.spec.NetworkCIDR}
	for i, cidr := range b.spec.AdditionalNetworkCIDRs {
		at := b.at("spec.additionalNetworkCIDRs").index(i)
		checkRange(at, cidr)
		if other := slices.IndexFunc(taken, cidr.Overlaps); other >= 0 {
			at.refuse("%s overlaps the VPC's range %s", cidr, taken[other])
			continue
		}
		taken = append(taken, cidr)
		add(at, networkFile, rangeName(cidr), vpcRange{b.vpc.id, cidr})
	}

	domain := b.region + ".compute.internal"
	if b.region == "us-east-1" {
		domain = "ec2.internal"
	}
	options := add(at, networkFile, b.name, dhcpOptions{domain, []string{"AmazonProvidedDNS"}, b.tags(b.name, nil)})
	add(at, networkFile, b.name, dhcpAssociation{b.vpc.id, options.ID()})
	return ref
}

func rangeName(cidr netip.Prefix) string { return "cidr-" + cidr.String() }

// checkRange refuses a range that is set and can't be a VPC's or a subnet's.
func checkRange(at field, cidr netip.Prefix) {
	if cidr.IsValid() && (!cidr.Addr().Is4() || cidr.Bits() < 16 || cidr.Bits() > 28) {
		at.refuse("AWS takes an IPv4 range from /16 to /28, not %s", cidr)
	}
}
