package fakecloud

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

const conflict = http.StatusConflict

func (c *Cloud) neutron() {
	outside := c.add("networks", Object{"name": "external", "router:external": true, "project_id": "admin"})
	c.add("subnets", Object{"name": "external", "network_id": outside.ID(), "cidr": "198.18.0.0/16", "project_id": "admin"})
	for _, k := range []kind{
		{one: "network", remove: c.removeNetwork},
		{one: "subnet", create: c.createSubnet, remove: c.removeSubnet},
		{one: "router", remove: c.removeRouter},
		{one: "port", create: func(o, _ Object) { c.createPort(o) }, update: c.updatePort, remove: func(o Object, _ *http.Request) { c.removePort(o.ID()) }},
		{one: "security_group", create: c.createSecurityGroup, remove: c.removeSecurityGroup},
		{one: "security_group_rule", create: c.createRule},
		{one: "floatingip", create: c.createFloatingIP, update: c.attachFloatingIP},
	} {
		k.list = k.one + "s"
		k.path = Network + "/" + strings.ReplaceAll(k.list, "_", "-")
		c.serveKind(k)
		c.handle("PUT "+k.path+"/{id}/tags", http.StatusOK, func(r *http.Request, body Object) Object {
			c.must(k.list, r.PathValue("id")).merge(body)
			return body
		})
	}
	c.handle("PUT network/routers/{id}/add_router_interface", http.StatusOK, c.addInterface)
	c.handle("PUT network/routers/{id}/remove_router_interface", http.StatusOK, c.removeInterface)
	c.handle("GET network/quotas/"+Project+"/details.json", http.StatusOK, func(*http.Request, Object) Object {
		quota := Object{}
		for _, one := range []string{"network", "subnet", "router", "port", "security_group", "security_group_rule", "floatingip"} {
			quota[one] = Object{"limit": c.limit(one + "s"), "used": len(c.owned(one + "s")), "reserved": 0}
		}
		return Object{"quota": quota}
	})
}

func (c *Cloud) removeNetwork(o Object, _ *http.Request) {
	refuse(len(c.where("ports", "network_id", o.ID())) > 0, conflict, "There are one or more ports still in use on the network.")
	c.dropWhere("subnets", "network_id", o.ID())
	c.drop("networks", o.ID())
}

func (c *Cloud) createSubnet(o, _ Object) {
	cidr := netip.MustParsePrefix(o.Text("cidr"))
	for _, other := range c.where("subnets", "network_id", c.must("networks", o.Text("network_id")).ID()) {
		refuse(cidr.Overlaps(netip.MustParsePrefix(other.Text("cidr"))), http.StatusBadRequest, "Requested subnet with cidr: %s overlaps with another subnet.", cidr)
	}
}

func (c *Cloud) removeSubnet(o Object, _ *http.Request) {
	refuse(len(c.where("ports", "subnet", o.ID())) > 0, conflict, "One or more ports have an IP allocation from this subnet.")
	c.drop("subnets", o.ID())
}

func (c *Cloud) removeRouter(o Object, _ *http.Request) {
	refuse(len(c.where("ports", "device_id", o.ID())) > 0, conflict, "Router %s still has ports", o.ID())
	c.drop("routers", o.ID())
}

// routerOf returns the port by which a subnet is on a router, or nil.
func (c *Cloud) routerOf(subnetID string) Object {
	for _, p := range c.where("ports", "device_owner", "network:router_interface") {
		if p.Text("subnet") == subnetID {
			return p
		}
	}
	return nil
}

func (c *Cloud) addInterface(r *http.Request, body Object) Object {
	router, subnet := c.must("routers", r.PathValue("id")), c.must("subnets", body.Text("subnet_id"))
	refuse(c.routerOf(subnet.ID()).Text("device_id") == router.ID(), http.StatusBadRequest, "Router already has a port on subnet %s.", subnet.ID())
	c.plug(subnet.ID(), netip.MustParsePrefix(subnet.Text("cidr")).Addr().Next().String(), Object{"device_id": router.ID(), "device_owner": "network:router_interface"})
	return body
}

func (c *Cloud) removeInterface(r *http.Request, body Object) Object {
	router, link := c.must("routers", r.PathValue("id")), c.routerOf(body.Text("subnet_id"))
	refuse(link.Text("device_id") != router.ID(), http.StatusNotFound, "Router has no interface on the subnet")
	refuse(len(router.Objects("routes")) > 0, conflict, "The interface is required by one or more routes.")
	for _, p := range c.where("ports", "subnet", body.Text("subnet_id")) {
		refuse(len(c.where("floatingips", "port_id", p.ID())) > 0, conflict, "The interface is required by one or more floating IPs.")
	}
	c.drop("ports", link.ID())
	return body
}

// plug makes a port for another service.
func (c *Cloud) plug(subnetID, address string, port Object) Object {
	port.merge(Object{"network_id": c.must("subnets", subnetID).Text("network_id"), "fixed_ips": []Object{{"subnet_id": subnetID, "ip_address": address}}})
	c.createPort(port)
	return c.add("ports", port)
}

// allocate gives no address twice, so that one which is lost is seen to be.
func (c *Cloud) allocate(subnet Object) string {
	last, err := netip.ParseAddr(subnet.Text("last"))
	if err != nil {
		last = netip.MustParsePrefix(subnet.Text("cidr")).Addr().Next()
	}
	subnet["last"] = last.Next().String()
	return subnet.Text("last")
}

func (c *Cloud) createPort(o Object) {
	ip := o.Objects("fixed_ips")[0]
	subnet := c.must("subnets", ip.Text("subnet_id"))
	if ip.Text("ip_address") == "" {
		ip["ip_address"] = c.allocate(subnet)
	}
	for _, other := range c.where("ports", "subnet", subnet.ID()) {
		refuse(other.Text("address") == ip.Text("ip_address"), conflict, "IP address %s already allocated in subnet", ip.Text("ip_address"))
	}
	o.fill(Object{"admin_state_up": true, "port_security_enabled": true, "device_id": "", "device_owner": ""})
	o.merge(Object{"subnet": subnet.ID(), "address": ip.Text("ip_address"), "mac_address": fmt.Sprintf("fa:16:3e:00:%02x:%02x", c.serial>>8&255, c.serial&255)})
	c.updatePort(o, o)
}

func (c *Cloud) updatePort(o, change Object) {
	for _, id := range change.Texts("security_groups") {
		c.must("security_groups", id)
	}
	for _, pair := range change.Objects("allowed_address_pairs") {
		pair.fill(Object{"mac_address": o["mac_address"]})
	}
}

func (c *Cloud) removePort(id string) {
	for _, ip := range c.where("floatingips", "port_id", id) {
		ip.merge(Object{"port_id": nil, "router_id": nil})
	}
	c.drop("ports", id)
}

func (c *Cloud) createSecurityGroup(o, _ Object) {
	for _, family := range []string{"IPv4", "IPv6"} {
		c.add("security_group_rules", Object{"security_group_id": o.ID(), "direction": "egress", "ethertype": family})
	}
}

func (c *Cloud) removeSecurityGroup(o Object, _ *http.Request) {
	for _, p := range c.lists["ports"] {
		refuse(slices.Contains(p.Texts("security_groups"), o.ID()), conflict, "Security Group %s in use.", o.ID())
	}
	c.dropWhere("security_group_rules", "security_group_id", o.ID())
	c.dropWhere("security_group_rules", "remote_group_id", o.ID())
	c.drop("security_groups", o.ID())
}

func (c *Cloud) createRule(o, _ Object) {
	meaning := func(o Object) string {
		prefix := o.Text("remote_ip_prefix")
		if strings.HasSuffix(prefix, "/0") {
			prefix = ""
		}
		return fmt.Sprint(o["direction"], o["ethertype"], o["protocol"], o["port_range_min"], o["port_range_max"], o["remote_group_id"], prefix)
	}
	for _, other := range c.where("security_group_rules", "security_group_id", c.must("security_groups", o.Text("security_group_id")).ID()) {
		refuse(meaning(other) == meaning(o), conflict, "Security group rule already exists. Rule id is %s.", other.ID())
	}
}

func (c *Cloud) createFloatingIP(o, _ Object) {
	c.attachFloatingIP(o, o)
	o["floating_ip_address"] = c.allocate(c.where("subnets", "network_id", c.must("networks", o.Text("floating_network_id")).ID())[0])
}

func (c *Cloud) attachFloatingIP(o, change Object) {
	if _, given := change["port_id"]; !given {
		return
	}
	if change.Text("port_id") == "" {
		o["router_id"] = nil
		return
	}
	port := c.must("ports", change.Text("port_id"))
	link := c.routerOf(port.Text("subnet"))
	refuse(link == nil || c.must("routers", link.Text("device_id")).Object("external_gateway_info").Text("network_id") != o.Text("floating_network_id"),
		http.StatusNotFound, "External network is not reachable from the subnet.")
	for _, other := range c.where("floatingips", "port_id", port.ID()) {
		refuse(other.ID() != o.ID(), conflict, "That fixed IP already has a floating IP on the external network.")
	}
	o["router_id"] = link.Text("device_id")
}
