package fakecloud

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

// A Caller sends a request as Cloud.Call does, with Nova at version 2.47.
type Caller func(service, method, path string, body Object) (status int, answer Object)

// CheckHabits tries, in an empty project, what a simpler stand-in would get wrong.
// The fast suite runs it on this one, and the slow suite on the real OpenStack.
func CheckHabits(t *testing.T, call Caller, publicKey string) {
	h := habits{t, call}
	outside := h.first(Network, "/networks?name=external", "networks").ID()
	network := h.create(Network, "/networks", "network", Object{"name": "own"}).ID()
	subnetFields := Object{"network_id": network, "cidr": "10.0.0.0/24", "ip_version": 4}
	subnet := h.create(Network, "/subnets", "subnet", subnetFields).ID()
	h.refused("a subnet twice", 400, Network, "POST /subnets", Object{"subnet": subnetFields})

	group := h.create(Network, "/security-groups", "security_group", Object{"name": "twice"})
	h.create(Network, "/security-groups", "security_group", Object{"name": "twice"})
	h.equal("the rules of a new group", len(group.Objects("security_group_rules")), 2)
	h.refused("a default rule, spelt out", 409, Network, "POST /security-group-rules", Object{"security_group_rule": Object{
		"security_group_id": group.ID(), "direction": "egress", "ethertype": "IPv4", "remote_ip_prefix": "0.0.0.0/0",
	}})
	newPort := func() Object {
		return h.create(Network, "/ports", "port", Object{
			"network_id": network, "fixed_ips": []Object{{"subnet_id": subnet}}, "tags": []string{"lost"}, "security_groups": []string{group.ID()},
			"allowed_address_pairs": []Object{{"ip_address": "10.1.0.0/16"}},
		})
	}
	port := newPort()
	h.equal("the tags of a new port", len(port.Texts("tags")), 0)
	h.equal("the MAC of a pair", port.Objects("allowed_address_pairs")[0].Text("mac_address"), port.Text("mac_address"))
	h.refused("deleting a group in use", 409, Network, "DELETE /security-groups/"+group.ID(), nil)
	h.refused("deleting a subnet in use", 409, Network, "DELETE /subnets/"+subnet, nil)

	floating := Object{"floating_network_id": outside, "port_id": port.ID()}
	h.refused("a floating IP with no router", 404, Network, "POST /floatingips", Object{"floatingip": floating})
	router := "/routers/" + h.create(Network, "/routers", "router", Object{"external_gateway_info": Object{"network_id": outside}}).ID()
	h.succeeds(Network, "PUT "+router+"/add_router_interface", Object{"subnet_id": subnet})
	h.refused("an interface twice", 400, Network, "PUT "+router+"/add_router_interface", Object{"subnet_id": subnet})
	h.create(Network, "/floatingips", "floatingip", floating)
	h.refused("a second floating IP on a port", 409, Network, "POST /floatingips", Object{"floatingip": floating})
	h.refused("removing an interface that a floating IP needs", 409, Network, "PUT "+router+"/remove_router_interface", Object{"subnet_id": subnet})

	h.ofNova(newPort, publicKey)
	h.ofOctavia(subnet)
	h.refused("a volume in an unknown zone", 400, Volumes, "POST /volumes", Object{"volume": Object{"size": 1, "availability_zone": "nowhere"}})
	h.equal("a new volume", h.create(Volumes, "/volumes", "volume", Object{"size": 1, "availability_zone": "zone-1"}).Text("status"), "creating")
	h.refused("a zone without its dot", 400, DNS, "POST /zones", Object{"name": "example.com", "email": "a@example.com"})
}

type habits struct {
	*testing.T
	call Caller
}

func (h habits) ofNova(newPort func() Object, publicKey string) {
	key := Object{"name": "key", "public_key": publicKey}
	h.create(Compute, "/os-keypairs", "keypair", key)
	h.refused("a key pair twice", 409, Compute, "POST /os-keypairs", Object{"keypair": key})
	h.refused("a key pair with a dot", 400, Compute, "POST /os-keypairs", Object{"keypair": Object{"name": "a.b", "public_key": publicKey}})

	var group string
	for range 4 {
		group = h.create(Compute, "/os-server-groups", "server_group", Object{"name": "apart", "policies": []string{"anti-affinity"}}).ID()
	}
	page := h.succeeds(Compute, "GET /os-server-groups", nil)
	h.equal("a page of server groups, with no link to the next", fmt.Sprint(len(page.Objects("server_groups")), len(page)), "3 1")

	flavor, image := h.first(Compute, "/flavors/detail", "flavors").ID(), h.first(Image, "/images?name=eq:image", "images").ID()
	request := func(port string, change Object) Object {
		server := Object{"name": "same", "flavorRef": flavor, "imageRef": image, "availability_zone": "zone-1", "networks": []Object{{"port": port}}}
		server.merge(change)
		return Object{"server": server, "os:scheduler_hints": Object{"group": group}}
	}
	port := newPort().ID()
	h.refused("a slash in a key", 400, Compute, "POST /servers", request(port, Object{"metadata": Object{"k8s.io/role": "1"}}))
	h.refused("long user data", 400, Compute, "POST /servers", request(port, Object{"user_data": strings.Repeat("A", 65536)}))
	h.refused("an unknown zone", 400, Compute, "POST /servers", request(port, Object{"availability_zone": "nowhere"}))
	boot := func(port string) Object {
		id := h.succeeds(Compute, "POST /servers", request(port, nil)).Object("server").ID()
		return h.await(Compute, "/servers/"+id, "server", "status", "ACTIVE", "ERROR")
	}
	first := boot(port)
	h.refused("a port in use", 409, Compute, "POST /servers", request(port, nil))
	h.equal("the second and third of a group", boot(newPort().ID()).Text("status")+boot(newPort().ID()).Text("status"), "ACTIVEACTIVE")
	fourth := boot(newPort().ID())
	h.equal("a fourth on three hosts", fmt.Sprintf("%s %v %.13s", fourth["status"], fourth[launchedKey], fourth.Object("fault")["message"]), "ERROR <nil> No valid host")

	h.succeeds(Compute, "DELETE /os-server-groups/"+group, nil)
	h.succeeds(Compute, "DELETE /servers/"+first.ID(), nil)
	h.await(Compute, "/servers/"+first.ID(), "server", "status", "")
	h.equal("the device of a deleted server's port", h.succeeds(Network, "GET /ports/"+port, nil).Object("port").Text("device_id"), "")
}

func (h habits) ofOctavia(subnet string) {
	lb := h.create(LoadBalancer, "/lbaas/loadbalancers", "loadbalancer", Object{"vip_subnet_id": subnet})
	path, pool := "/lbaas/loadbalancers/"+lb.ID(), Object{"loadbalancer_id": lb.ID(), "protocol": "TCP", "lb_algorithm": "ROUND_ROBIN"}
	h.refused("a pool of a busy balancer", 409, LoadBalancer, "POST /lbaas/pools", Object{"pool": pool})
	h.equal("a new balancer has its address", lb.Text("vip_address") != "" && lb.Text("vip_port_id") != "", true)
	active := func() { h.await(LoadBalancer, path, "loadbalancer", stateKey, "ACTIVE") }
	active()
	members := "/lbaas/pools/" + h.create(LoadBalancer, "/lbaas/pools", "pool", pool).ID() + "/members"
	active()
	member := Object{"address": "10.0.0.9", "protocol_port": 443}
	h.create(LoadBalancer, members, "member", member)
	active()
	h.refused("a member twice", 409, LoadBalancer, "POST "+members, Object{"member": member})
	h.refused("deleting a balancer with parts", 400, LoadBalancer, "DELETE "+path, nil)
	h.succeeds(LoadBalancer, "DELETE "+path+"?cascade=true", nil)
	h.await(LoadBalancer, path, "loadbalancer", stateKey, "")
	h.refused("the port of a deleted balancer", 404, Network, "GET /ports/"+lb.Text("vip_port_id"), nil)
}

func (h habits) send(service, request string, body Object) (int, Object) {
	method, path, _ := strings.Cut(request, " ")
	return h.call(service, method, path, body)
}

func (h habits) succeeds(service, request string, body Object) Object {
	h.Helper()
	status, answer := h.send(service, request, body)
	if status >= http.StatusMultipleChoices {
		h.Fatalf("%s: %d %v", request, status, answer)
	}
	return answer
}

func (h habits) refused(what string, want int, service, request string, body Object) {
	h.Helper()
	if status, answer := h.send(service, request, body); status != want {
		h.Errorf("%s: want %d, got %d %.300s", what, want, status, fmt.Sprint(answer))
	}
}

func (h habits) equal(what string, got, want any) {
	h.Helper()
	if got != want {
		h.Errorf("%s: want %v, got %v", what, want, got)
	}
}

func (h habits) create(service, path, key string, fields Object) Object {
	h.Helper()
	return h.succeeds(service, "POST "+path, Object{key: fields}).Object(key)
}

func (h habits) first(service, path, key string) Object {
	h.Helper()
	return h.succeeds(service, "GET "+path, nil).Objects(key)[0]
}

// await returns a resource once a field has one of the values. It has "" once the resource is gone.
func (h habits) await(service, path, key, field string, values ...string) Object {
	h.Helper()
	for pause := time.Millisecond; ; pause += pause/8 + time.Millisecond {
		if _, answer := h.send(service, "GET "+path, nil); slices.Contains(values, answer.Object(key).Text(field)) {
			return answer.Object(key)
		} else if pause > time.Minute {
			h.Fatalf("%s: want %s in %q, got %v", path, field, values, answer)
		}
		time.Sleep(pause)
	}
}
