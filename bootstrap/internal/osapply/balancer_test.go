package osapply_test

import (
	"testing"
	"time"

	fake "github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
)

func (c *cluster) frontAddresses() []string {
	return append(c.column("floatingips", "floating_ip_address"), c.column("loadbalancers", "vip_address")...)
}

func TestBalancersAtOneAddressEachHaveTheirOwnFloatingIP(t *testing.T) {
	c := newCluster(t).balanced()
	neighbour := c.neighbour("other.example.com")
	for range 2 {
		c.apply()
		neighbour.apply()
	}
	c.same("the balancers' addresses", c.column("loadbalancers", "vip_address"), "10.1.0.2", "10.1.0.2")
	c.same("the floating IPs' ports", c.column("floatingips", "port_id"), c.column("loadbalancers", "vip_port_id")...)
}

func TestWaitForABusyBalancerIsBounded(t *testing.T) {
	c := newCluster(t).balanced()
	c.apply()
	lb, addresses := c.named("loadbalancers", apiDNS).ID(), c.frontAddresses()
	c.Set("loadbalancers", lb, fake.Object{"provisioning_status": "PENDING_UPDATE"})
	c.Patience = 50 * time.Millisecond
	c.fails(c.tryApply(t.Context()), "waiting for load-balancer "+apiDNS+": still PENDING_UPDATE after 50ms")
	c.Set("loadbalancers", lb, fake.Object{"provisioning_status": "ACTIVE"})
	c.mend()
	c.same("addresses", c.frontAddresses(), addresses...)
}

func TestFailingBalancerLeaksNoAddress(t *testing.T) {
	c := newCluster(t).balanced()
	c.Adjust(func(s *fake.Settings) { s.BalancerFate = "ERROR" })
	c.fails(c.tryApply(t.Context()), "state ERROR", "the next apply replaces it")
	addresses := c.frontAddresses()
	c.same("the servers, which don't wait for it", c.column("servers", "name"), brain, web1, web2)
	c.fails(c.tryApply(t.Context()), "state ERROR")

	c.Adjust(func(s *fake.Settings) { s.BalancerFate = "ACTIVE" })
	c.apply()
	if c.same("addresses", c.frontAddresses(), addresses...); len(addresses) != 2 {
		t.Errorf("want one floating IP and one balancer, got %q", addresses)
	}
	c.same("the floating IP's port", c.column("floatingips", "port_id"), c.column("loadbalancers", "vip_port_id")...)
}

func TestFailedBalancerThatHasServedIsLeft(t *testing.T) {
	c := newCluster(t).balanced()
	c.apply()
	lb := c.named("loadbalancers", apiDNS).ID()
	c.Set("loadbalancers", lb, fake.Object{"provisioning_status": "ERROR"})
	c.refuses("fail it over", "--cascade "+lb)
	c.destroy()
	c.same("balancers", c.column("loadbalancers", "id"))
}

func TestSuppliedFloatingIP(t *testing.T) {
	c := newCluster(t).balanced()
	plain := c.manifest
	c.apply()
	supplied := c.ownFloatingIP("").Text("floating_ip_address")
	c.supply("fip-"+apiDNS, supplied).mend("update floating-ip fip-"+apiDNS, "delete floating-ip fip-"+apiDNS)
	c.same("the floating IP's port", c.column("floatingips", "port_id"), c.column("loadbalancers", "vip_port_id")...)

	// It stays the user's when the manifests no longer name it.
	c.manifest = plain
	c.refuses(supplied + ", which is not the cluster's")
	c.destroy()
	c.same("floating IPs", c.column("floatingips", "floating_ip_address"), supplied)
}

func TestFloatingIPThatSlipwayMadeCanBeKept(t *testing.T) {
	c := newCluster(t).balanced()
	plain := c.manifest
	c.apply()
	made := c.column("floatingips", "floating_ip_address")
	c.supply("fip-"+apiDNS, made[0]).mend("update floating-ip fip-" + apiDNS)
	c.manifest = plain
	c.destroy()
	c.same("floating IPs", c.column("floatingips", "floating_ip_address"), made...)
}
