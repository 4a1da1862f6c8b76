package awsmodel

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

var (
	anyIPv4 = netip.MustParsePrefix("0.0.0.0/0")
	anyIPv6 = netip.MustParsePrefix("::/0")
)

// externalEgress leaves a subnet's routes to the user.
const externalEgress = "External"

// router makes one route table for the public subnets, and one for each zone's private subnets.
type router struct {
	*builder
	// gateway is what a NAT gateway must wait for.
	gateway   []terraform.Expr
	egress    terraform.ID[egressGateway]
	instances map[string]terraform.Expr
	tables    int
}

// routedSubnet is a subnet whose routes Slipway makes.
type routedSubnet struct {
	manifest.Subnet
	at field
}

func (b *builder) addRoutes() {
	r := &router{builder: b, instances: map[string]terraform.Expr{}}
	var public []routedSubnet
	private := map[string][]routedSubnet{}
	for i, s := range b.spec.Subnets {
		at := b.at("spec.subnets").index(i)
		switch {
		case s.ID != "":
			warnOfRoutes(at, s, "a subnet that exists keeps its own routes")
		case s.Egress == externalEgress:
			warnOfRoutes(at, s, "with egress External the subnet's routes are yours to make")
		case s.Private():
			private[s.Zone] = append(private[s.Zone], routedSubnet{s, at})
		default:
			warnOfRoutes(at, s, "it is for private subnets")
			public = append(public, routedSubnet{s, at})
		}
	}
	if len(public) > 0 || len(private) > 0 && !b.vpc.existing {
		r.addPublic(public)
	}
	for _, zone := range slices.Sorted(maps.Keys(private)) {
		r.addPrivate(zone, private[zone])
	}
	if b.routesPods() {
		r.checkPodRoutes(len(public) == len(b.spec.Subnets))
	}
}

// routesPods says whether the cloud controller makes a route for each node's pods, as kubenet needs.
func (b *builder) routesPods() bool {
	return *cmp.Or(b.spec.KubeControllerManager.ConfigureCloudRoutes, new(false))
}

// checkPodRoutes warns where the cloud controller won't find its table: it wants exactly one with the cluster's tag.
func (r *router) checkPodRoutes(allOnOneTable bool) {
	switch at := r.at("spec.networking"); {
	case r.tables == 0:
		at.warn("kubenet's pods reach other nodes only if all subnets share one route table, "+
			"which you tag %s=%s; else choose another pod network, such as cilium", clusterTag, r.name)
	case !allOnOneTable:
		at.warn("kubenet's pods won't reach other nodes, because the subnets don't share one route table: " +
			"choose another pod network, such as cilium, or make all subnets Public")
	}
}

func warnOfRoutes(at field, s manifest.Subnet, why string) {
	if s.Egress != "" && s.Egress != externalEgress {
		at.key("egress").warn("has no effect: %s", why)
	}
	if s.PublicIP != "" {
		at.key("publicIP").warn("has no effect: %s", why)
	}
	if len(s.AdditionalRoutes) > 0 {
		at.key("additionalRoutes").warn("has no effect: %s", why)
	}
}

func (r *router) addPublic(subnets []routedSubnet) {
	at := r.at("spec.subnets")
	var via nextHop
	if r.vpc.existing {
		via.Internet.Expr = add(at, networkFile, r.name, existingGateway{where("attachment.vpc-id", r.vpc.id.Expr)}).Attr("id")
	} else {
		gateway := add(at, networkFile, r.name, internetGateway{r.vpc.id, r.tags(r.name, nil)})
		via.Internet, r.gateway = gateway.ID(), []terraform.Expr{gateway.Expr}
	}
	table := r.addTable(r.name, "public")
	addRoute(at, "", table, anyIPv4, via)
	addRoute(at, "", table, anyIPv6, via)
	for _, s := range subnets {
		add(s.at.key("name"), networkFile, s.Name+"."+r.name, tableAssociation{r.subnets[s.Name], table})
	}
}

func (r *router) addTable(name, purpose string) terraform.ID[routeTable] {
	table := add(r.at("spec.subnets"), networkFile, name, routeTable{r.vpc.id, r.tags(name, tags{"kubernetes.io/kops/role": purpose})}).ID()
	r.tables++
	r.output("route_table_"+purpose+"_id", table)
	return table
}

func addRoute(at field, prefix string, table terraform.ID[routeTable], to netip.Prefix, via nextHop) {
	made := route{Table: table, IPv4: to, Via: via}
	if to.Addr().Is6() {
		made = route{Table: table, IPv6: to, Via: via}
	}
	add(at, networkFile, "route-"+prefix+to.String(), made)
}

func (r *router) addPrivate(zone string, subnets []routedSubnet) {
	first, purpose := subnets[0], "private-"+zone
	table := r.addTable(purpose+"."+r.name, purpose)
	addRoute(first.at, purpose+"-", table, anyIPv4, r.wayOut(first))
	targets := map[netip.Prefix]string{anyIPv4: "the subnets' egress"}

	for _, s := range subnets {
		if s.Egress != first.Egress || s.PublicIP != first.PublicIP {
			s.at.key("egress").refuse("a zone's private subnets share a route table, so egress and publicIP must equal those of %s", first.at.path)
		}
		add(s.at.key("name"), networkFile, "private-"+s.Name+"."+r.name, tableAssociation{r.subnets[s.Name], table})
		for i, extra := range s.AdditionalRoutes {
			at := s.at.key("additionalRoutes").index(i)
			switch target, routed := targets[extra.CIDR]; {
			case !extra.CIDR.IsValid() || extra.Target == "":
				at.refuse("a route needs cidr and target")
			case extra.CIDR != extra.CIDR.Masked():
				at.key("cidr").refuse("%s has bits set outside its mask; did you mean %s?", extra.CIDR, extra.CIDR.Masked())
			case !routed:
				targets[extra.CIDR] = extra.Target
				addRoute(at, s.Name+".", table, extra.CIDR, r.existingHop(at.key("target"), extra.Target, "pcx", "i", "nat", "tgw", "igw", "eigw"))
			case target != extra.Target:
				at.key("cidr").refuse("the zone's route table sends %s to %s already", extra.CIDR, target)
			}
		}
	}
	// A host with an IPv6 address and no way out would wait on each connection before it tried IPv4.
	dualStack := slices.ContainsFunc(subnets, func(s routedSubnet) bool { return s.IPv6CIDR != "" })
	if _, routed := targets[anyIPv6]; dualStack && !routed && !r.vpc.existing {
		if r.egress == (terraform.ID[egressGateway]{}) {
			r.egress = add(first.at, networkFile, r.name, egressGateway{r.vpc.id, r.tags(r.name, nil)}).ID()
		}
		addRoute(first.at, purpose+"-", table, anyIPv6, nextHop{Egress: r.egress})
	}
}

// wayOut is how a zone's private subnets reach the internet: by default through a new NAT gateway.
func (r *router) wayOut(s routedSubnet) nextHop {
	if s.Egress != "" && s.PublicIP != "" {
		s.at.key("publicIP").refuse("set only one of egress and publicIP")
	}
	name := s.Zone + "." + r.name
	nat := natGateway{DependsOn: r.gateway, Tags: r.tags(name, nil)}
	switch {
	case strings.HasPrefix(s.Egress, "eipalloc-"):
		nat.Address = terraform.Existing[elasticIP](s.Egress)
	case s.Egress != "":
		return r.existingHop(s.at.key("egress"), s.Egress, "nat", "eipalloc", "i", "tgw")
	case s.PublicIP != "":
		address, err := netip.ParseAddr(s.PublicIP)
		if err != nil || !address.Is4() {
			s.at.key("publicIP").refuse("want the IPv4 address of an Elastic IP, found %s", strict.Quote(s.PublicIP))
		}
		nat.Address.Expr = add(s.at, networkFile, name, existingIP{address}).Attr("id")
	default:
		nat.Address = add(s.at, networkFile, name, elasticIP{"vpc", r.tags(name, nil)}).ID()
	}
	for _, kind := range []manifest.SubnetType{manifest.SubnetUtility, manifest.SubnetPublic} {
		if i := slices.IndexFunc(r.spec.Subnets, func(o manifest.Subnet) bool { return o.Zone == s.Zone && o.Type == kind }); i >= 0 {
			nat.Subnet = r.subnets[r.spec.Subnets[i].Name]
			return nextHop{NAT: add(s.at, networkFile, name, nat).ID()}
		}
	}
	s.at.key("type").refuse("a private subnet's NAT gateway needs a Utility or Public subnet in %s: add one, or set egress", s.Zone)
	return nextHop{}
}

func (r *router) existingHop(at field, id string, kinds ...string) nextHop {
	switch at.id(id, kinds...) {
	case "igw":
		return nextHop{Internet: terraform.Existing[internetGateway](id)}
	case "eigw":
		return nextHop{Egress: terraform.Existing[egressGateway](id)}
	case "nat":
		return nextHop{NAT: terraform.Existing[natGateway](id)}
	case "tgw":
		return nextHop{Transit: id}
	case "pcx":
		return nextHop{Peering: id}
	case "i":
		if _, found := r.instances[id]; !found {
			r.instances[id] = add(at, networkFile, id, existingInstance{id}).Attr("network_interface_id")
		}
		return nextHop{Interface: r.instances[id]}
	}
	return nextHop{}
}
