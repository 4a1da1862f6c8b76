//go:build e2e && slow && linux

package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	los "github.com/slipway-k8s/slipway/integration/internal/localopenstack"
)

// TestSlowLocalOpenStack checks what other tests rely on, without Slipway.
func TestSlowLocalOpenStack(t *testing.T) {
	tenant := los.NewTenant(t)
	create := func(t *testing.T, service los.Service, path, kind string, fields los.Fields) string {
		t.Helper()
		id, err := tenant.User.Create(t.Context(), service, path, kind, fields)
		check(t, err)
		return id
	}
	type object struct {
		ID, Status   string
		Provisioning string `json:"provisioning_status"`
	}
	await := func(t *testing.T, service los.Service, path string, count int, status string) {
		t.Helper()
		eventually(t, path+" are "+status, func(ctx context.Context) error {
			all, err := los.List[object](ctx, tenant.User, service, path)
			if got := strings.Count(fmt.Sprint(all), status); err == nil && got != count {
				return fmt.Errorf("want %d, got %v", count, all)
			}
			return err
		})
	}
	network := create(t, los.Network, "/networks", "network", los.Fields{"name": "own"})
	subnet := create(t, los.Network, "/subnets", "subnet", los.Fields{"network_id": network, "cidr": "10.0.0.0/24", "ip_version": 4})

	t.Run("the network is sealed", func(t *testing.T) {
		links, err := host.Output(tenant.Command(t.Context(), "ip", "-oneline", "link", "show", "up"))
		if err != nil || strings.Count(links, "\n") != 1 || !strings.Contains(links, "LOOPBACK") {
			t.Errorf("want only a loopback, got %v:\n%s", err, links)
		}
	})

	t.Run("a zone has three hosts, and servers boot from volumes", func(t *testing.T) {
		images, err := los.List[object](t.Context(), tenant.User, los.Images, "/images?name="+los.Image)
		check(t, err)
		flavors, err := los.List[object](t.Context(), tenant.User, los.Compute, "/flavors")
		check(t, err)
		group := create(t, los.Compute, "/os-server-groups", "server_group", los.Fields{"name": "apart", "policy": "anti-affinity"})
		server := los.Fields{
			"name": "one", "flavorRef": flavors[0].ID, "availability_zone": "zone-2", "user_data": []byte("hello"), "min_count": 3,
			"networks":                []los.Fields{{"uuid": network}},
			"block_device_mapping_v2": []los.Fields{{"boot_index": 0, "uuid": images[0].ID, "source_type": "image", "destination_type": "volume", "volume_size": 20}},
		}
		boot := func() error {
			return tenant.User.Call(t.Context(), los.Compute, http.MethodPost, "/servers", los.Fields{"server": server, "os:scheduler_hints": los.Fields{"group": group}}, nil)
		}
		check(t, boot())
		await(t, los.Compute, "/servers/detail", 3, "ACTIVE")
		await(t, los.Volumes, "/volumes/detail", 3, "in-use")
		servers, err := tenant.Servers(t.Context())
		if err != nil || len(servers) != 3 || string(servers[0].UserData) != "hello" || !servers[0].FixedAddress().IsPrivate() {
			t.Fatalf("want three servers with user data and an address, got %+v, %v", servers, err)
		}
		tenant.ServeMetadata(t).Plug(los.MetadataAddress.Addr(), servers[0])
		facts, err := host.Output(tenant.Command(t.Context(), "curl", "-fsS", "http://"+los.MetadataAddress.String()+"/openstack/latest/meta_data.json"))
		if err != nil || !strings.Contains(facts, servers[0].ID) {
			t.Errorf("want the metadata of %s, got %v: %s", servers[0].ID, err, facts)
		}

		check(t, tenant.SetQuotas(t.Context(), los.Compute, los.Quotas{"instances": 3}))
		if status, ok := errors.AsType[*los.StatusError](boot()); !ok || status.Code != http.StatusForbidden {
			t.Errorf("over the quota: want 403, got %v", status)
		}
	})

	t.Run("a balancer becomes active", func(t *testing.T) {
		create(t, los.LoadBalancer, "/lbaas/loadbalancers", "loadbalancer", los.Fields{"vip_subnet_id": subnet})
		await(t, los.LoadBalancer, "/lbaas/loadbalancers", 1, "ACTIVE")
	})

	t.Run("a zone of names becomes active", func(t *testing.T) {
		check(t, tenant.User.Call(t.Context(), los.DNS, http.MethodPost, "/zones", los.Fields{"name": tenant.Name + ".example.com.", "email": "a@example.com"}, nil))
		await(t, los.DNS, "/zones", 1, "ACTIVE")
	})

	t.Run("lists come in pages", func(t *testing.T) {
		check(t, tenant.User.Call(t.Context(), los.ObjectStore, http.MethodPut, "/box", nil, nil))
		for i := range los.PageSize + 1 {
			check(t, tenant.User.Call(t.Context(), los.ObjectStore, http.MethodPut, fmt.Sprint("/box/", i), []byte("x"), nil))
			create(t, los.Network, "/ports", "port", los.Fields{"name": "paged", "network_id": network})
		}
		var objects []struct{ Name string }
		check(t, tenant.User.Call(t.Context(), los.ObjectStore, http.MethodGet, "/box", nil, &objects))
		var page struct{ Ports []object }
		check(t, tenant.User.Call(t.Context(), los.Network, http.MethodGet, "/ports?name=paged", nil, &page))
		all, err := los.List[object](t.Context(), tenant.User, los.Network, "/ports?name=paged")
		if err != nil || len(objects) != los.PageSize || len(page.Ports) != los.PageSize || len(all) != los.PageSize+1 {
			t.Errorf("got pages of %d objects and %d ports, and %d ports in all, %v", len(objects), len(page.Ports), len(all), err)
		}
	})
}
