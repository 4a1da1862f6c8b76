package osapply_test

import (
	"net/http"
	"strings"
	"testing"

	fake "github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
)

func TestAllThatIsMissingIsReportedTogether(t *testing.T) {
	c := newCluster(t).edit("externalNetwork: external", "externalNetwork: outside").edit("image: image", "image: debian").
		edit("blc.1-2\n  minSize", "huge\n  minSize").setWeb("zones: [zone-9]").setWeb("additionalSecurityGroups: [audit]").set("sshKeyName: mine").
		edit("instanceGroup: brain", "instanceGroup: brain, volumeType: fast").edit("type: None", "type: Public")
	c.Adjust(func(s *fake.Settings) {
		s.Quotas["servers"], s.Quotas["security_group_rules"], s.Quotas["gigabytes"] = 2, 5, 10
	})
	c.Replace = []string{"web-9"}
	c.refuses(
		`f:11: spec.cloudConfig.openstack.router.externalNetwork: the project sees no external network "outside"; there are external`,
		`spec.image: the project sees no image "debian"`,
		`spec.machineType: the project sees no flavor "huge"; there are blc.1-2, blc.2-4`,
		`spec.zones: the project sees no availability zone "zone-9"; there are zone-1, zone-2, zone-3`,
		`no security group "audit"`, `no key pair "mine"`, `no volume type "fast"`, "no such zone in Designate",
		"quota of servers is 2, with 0 in use, and the cluster needs 3 more: have it raised to 3",
		"quota of security group rules is 5", "in GiB, is 10", "--replace web-9: the manifests have no such server",
	)
}

// The quota that the check asks for is just what the cloud needs.
func TestQuotasAreExact(t *testing.T) {
	exact := map[string]int{"cores": 4, "ram": 4 * 2048, "gigabytes": 3 * 20, "server_group_members": 2}
	full := fullCluster(t)
	full.apply()
	for _, list := range []string{
		"servers", "server_groups", "keypairs", "networks", "subnets", "routers", "ports", "floatingips", "security_groups", "security_group_rules", "volumes", "loadbalancers",
	} {
		exact[list] = strings.Count(strings.Join(full.column(list, "project_id"), " "), fake.Project)
	}
	c := fullCluster(t)
	c.Adjust(func(s *fake.Settings) { s.Quotas = exact })
	for name := range exact {
		c.Adjust(func(s *fake.Settings) { s.Quotas[name]-- })
		c.refuses("quota")
		c.Adjust(func(s *fake.Settings) { s.Quotas[name]++ })
	}
	c.apply()
}

func TestQuotasThatAreHiddenAreNoObstacle(t *testing.T) {
	c := fullCluster(t)
	c.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
		if strings.Contains(r.URL.Path, "/quotas/") || strings.HasSuffix(r.URL.Path, "/limits") {
			w.WriteHeader(http.StatusForbidden)
		} else {
			cloud(w, r)
		}
	})
	c.Adjust(func(s *fake.Settings) { s.Quotas["servers"] = 3 })
	c.fails(c.tryApply(t.Context()), "creating server", "Quota exceeded")
	c.Adjust(func(s *fake.Settings) { s.Quotas["servers"] = 4 })
	c.apply()
}

func TestMissingServicesAreNamed(t *testing.T) {
	c := fullCluster(t)
	c.Adjust(func(s *fake.Settings) { s.Absent = []string{fake.Volumes, fake.LoadBalancer, fake.DNS} })
	c.signIn()
	c.refuses("Cinder", "Octavia", "Designate")
	c.destroy()
}

func TestRefusals(t *testing.T) {
	for want, arrange := range map[string]func(*cluster){
		"more than one image is named": func(c *cluster) { c.call(fake.Image, "POST /images", fake.Object{"name": "image", "status": "active"}) },
		"is deactivated, not active": func(c *cluster) {
			c.Set("images", c.named("images", "image").ID(), fake.Object{"status": "deactivated"})
		},
		"20 GiB, and the image needs 30": func(c *cluster) {
			c.Set("images", c.named("images", "image").ID(), fake.Object{"min_disk": 30})
		},
		"spec.subnets[0].zone: the project sees no availability zone": func(c *cluster) { c.edit("zone-1", "nova") },

		"no network with this id":     func(c *cluster) { c.set("networkID: nothing") },
		"has no floating IP 192.0.2.": func(c *cluster) { c.balanced().supply("fip-"+apiDNS, "192.0.2.1") },
		"overlaps 10.1.0.0/24": func(c *cluster) {
			network, _ := c.ownNetwork()
			c.set("networkID: " + network)
		},
		"is not the cluster's: detach it first": func(c *cluster) {
			_, subnet := c.ownNetwork()
			c.balanced().supply("fip-"+apiDNS, c.ownFloatingIP(c.ownPort(subnet)).Text("floating_ip_address"))
		},
		"can't adopt them": func(c *cluster) {
			_, subnet := c.ownNetwork()
			c.ownServer("web-abcdef", c.ownPort(subnet), fake.Object{"k8s": name, "KopsInstanceGroup": "web"})
		},
		"that is not the cluster's: delete it": func(c *cluster) {
			zone := c.edit("type: None", "type: Public").call(fake.DNS, "POST /zones", fake.Object{"name": "example.com."})
			c.call(fake.DNS, "POST /zones/"+zone.ID()+"/recordsets", fake.Object{"name": apiDNS + ".", "type": "A"})
		},
		"which can't be changed": func(c *cluster) { c.apply(); c.edit("10.1.0.0/24", "10.1.0.0/23") },
		"can't move to another": func(c *cluster) {
			c.apply()
			network, subnet := c.ownNetwork()
			c.set("networkID: "+network).edit("cidr: 10.1.0.0/24", "id: "+subnet)
		},
		"is attached to the server": func(c *cluster) {
			c.apply()
			c.Set("servers", c.named("servers", web1).ID(), fake.Object{"metadata": nil})
		},
		"couldn't attach it": func(c *cluster) {
			c.apply()
			c.edit("  role: Master\n", "  role: Master\n  zones: [zone-2]\n").Replace = []string{brain}
		},
		"etcd may not survive": func(c *cluster) {
			c.threeControlPlanes().apply()
			c.Replace = []string{brain, "b-1-test-example-com"}
		},
	} {
		t.Run(want, func(t *testing.T) {
			c := newCluster(t)
			arrange(c)
			c.refuses(want)
		})
	}
}

func (c *cluster) threeControlPlanes() *cluster {
	return c.group("b", "role: Master").group("c", "role: Master").edit("brain}\n", "brain}\n    - {name: b, instanceGroup: b}\n    - {name: c, instanceGroup: c}\n")
}

func TestARunningControlPlaneIsReplacedOnlyWhileTheOthersRun(t *testing.T) {
	const second, third = "b-1-test-example-com", "c-1-test-example-com"
	c := newCluster(t).threeControlPlanes()
	c.apply()
	c.call(fake.Compute, "DELETE /servers/"+c.named("servers", second).ID(), nil)
	c.census()
	c.Replace = []string{brain}
	c.refuses("while another control plane is not running", second)
	c.apply()

	for _, down := range []string{second, third} {
		c.Set("servers", c.named("servers", down).ID(), fake.Object{"status": "SHUTOFF"})
	}
	c.Replace = []string{brain}
	c.refuses(second + ", " + third)
	c.apply(second)
	c.apply(third)
	c.apply(brain)
}
