package awsmodel

import (
	"net/netip"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
)

type internetGateway struct {
	VPC  terraform.ID[vpc] `tf:"vpc_id"`
	Tags tags              `tf:"tags"`
}

type egressGateway internetGateway

type routeTable internetGateway

// filter narrows a data source's search.
type filter struct {
	Name   string           `tf:"name"`
	Values []terraform.Expr `tf:"values"`
}

func where(name string, value terraform.Expr) filter { return filter{name, []terraform.Expr{value}} }

type existingGateway struct {
	Filter filter `tf:"filter"`
}

type elasticIP struct {
	Domain string `tf:"domain"`
	Tags   tags   `tf:"tags"`
}

type existingIP struct {
	PublicIP netip.Addr `tf:"public_ip"`
}

type existingInstance struct {
	ID string `tf:"instance_id"`
}

type natGateway struct {
	Subnet    terraform.ID[subnet]    `tf:"subnet_id"`
	Address   terraform.ID[elasticIP] `tf:"allocation_id"`
	DependsOn []terraform.Expr        `tf:"depends_on"`
	Tags      tags                    `tf:"tags"`
}

type route struct {
	Table terraform.ID[routeTable] `tf:"route_table_id"`
	IPv4  netip.Prefix             `tf:"destination_cidr_block"`
	IPv6  netip.Prefix             `tf:"destination_ipv6_cidr_block"`
	Via   nextHop
}

// nextHop has one field set.
type nextHop struct {
	Internet  terraform.ID[internetGateway] `tf:"gateway_id"`
	Egress    terraform.ID[egressGateway]   `tf:"egress_only_gateway_id"`
	NAT       terraform.ID[natGateway]      `tf:"nat_gateway_id"`
	Transit   string                        `tf:"transit_gateway_id"`
	Peering   string                        `tf:"vpc_peering_connection_id"`
	Interface terraform.Expr                `tf:"network_interface_id"`
}

type tableAssociation struct {
	Subnet terraform.ID[subnet]     `tf:"subnet_id"`
	Table  terraform.ID[routeTable] `tf:"route_table_id"`
}

func (internetGateway) Type() string  { return "aws_internet_gateway" }
func (egressGateway) Type() string    { return "aws_egress_only_internet_gateway" }
func (routeTable) Type() string       { return "aws_route_table" }
func (existingGateway) Type() string  { return "data.aws_internet_gateway" }
func (elasticIP) Type() string        { return "aws_eip" }
func (existingIP) Type() string       { return "data.aws_eip" }
func (existingInstance) Type() string { return "data.aws_instance" }
func (natGateway) Type() string       { return "aws_nat_gateway" }
func (route) Type() string            { return "aws_route" }
func (tableAssociation) Type() string { return "aws_route_table_association" }
