//go:build e2e && slow && linux

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	los "github.com/slipway-k8s/slipway/integration/internal/localopenstack"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/userdata"
)

const (
	osBrain = "brain-1-test-example-com"
	osWeb   = "web-%d-test-example-com"
)

// TestSlowOpenStackHabits holds the real cloud to what the fast suite's stand-in does.
func TestSlowOpenStackHabits(t *testing.T) {
	t.Parallel()
	user := los.NewTenant(t).User
	user.NovaVersion = "2.47"
	key, err := os.ReadFile(filepath.Join(testenv.Root(t), "examples", "demo.pub"))
	check(t, err)
	fakecloud.CheckHabits(t, func(service, method, path string, body osObject) (status int, answer osObject) {
		var request, raw []byte
		if body != nil {
			request, _ = json.Marshal(body)
		}
		err := user.Call(t.Context(), los.Service(service), method, path, request, &raw)
		if refusal, ok := errors.AsType[*los.StatusError](err); ok {
			return refusal.Code, osObject{"error": refusal.Body}
		}
		check(t, err)
		_ = json.Unmarshal(raw, &answer) // some answers are empty
		return http.StatusOK, answer
	}, string(key))
}

func TestSlowOpenStackChanges(t *testing.T) {
	t.Parallel()
	c := smallCluster(t, los.NewTenant(t))
	web := func(n int) string { return fmt.Sprintf(osWeb, n) }
	remove := func(service los.Service, path string) {
		check(t, c.User.Call(t.Context(), service, http.MethodDelete, path, nil, nil))
	}
	c.apply()

	t.Log("scaling up and down")
	two := c.snapshot()
	c.edit("minSize: 2", "minSize: 3")
	c.mend("create port port-"+web(3), "create server "+web(3))
	c.named("server", web(3))
	c.edit("minSize: 3", "minSize: 2")
	c.mend("delete port port-"+web(3), "delete server "+web(3))
	sameLines(t, "the project", two, c.snapshot())

	t.Log("a server is deleted by hand")
	port := c.named("port", "port-"+web(1))
	remove(los.Compute, "/servers/"+port.Text("device_id"))
	eventually(t, "it is gone", func(context.Context) error {
		if n := len(c.list("server")); n != 2 {
			return fmt.Errorf("%d servers", n)
		}
		return nil
	})
	c.mend("create server " + web(1))
	if now := c.named("port", "port-"+web(1)); now.ID() != port.ID() || now.Text("device_id") != c.named("server", web(1)).ID() {
		t.Errorf("the new server is not on the old port: %v", now)
	}

	t.Log("a rule is edited by hand")
	group := c.named("security-group", "nodes.test.example.com")
	for _, rule := range group.Objects("security_group_rules") {
		if rule.Number("port_range_min") == 22 {
			remove(los.Network, "/security-group-rules/"+rule.ID())
		}
	}
	c.create(los.Network, "/security-group-rules", "security_group_rule", los.Fields{
		"security_group_id": group.ID(), "direction": "ingress", "protocol": "tcp", "port_range_min": 22, "port_range_max": 22,
	})
	const ssh = " security-group-rule nodes.test.example.com: tcp/22 from "
	c.mend("create"+ssh+"198.51.100.0/24", "delete"+ssh+"0.0.0.0/0")

	t.Log("a control plane is out of date, and is replaced when asked")
	brain, volume := c.named("server", osBrain).ID(), c.list("volume")[0].ID()
	port = c.named("port", "port-"+osBrain)
	check(t, c.User.Call(t.Context(), los.Compute, http.MethodPost, "/servers/"+brain+"/os-volume_attachments",
		los.Fields{"volumeAttachment": los.Fields{"volumeId": volume}}, nil))
	c.edit("  role: Master\n", "  role: Master\n  sysctlParameters: [vm.swappiness=1]\n")
	sameLines(t, "out of date", []string{"[{ server " + osBrain + " user data}]"}, []string{fmt.Sprint(c.exits(0, "apply").Outdated)})
	if c.named("server", osBrain).ID() != brain {
		t.Fatal("it was replaced unasked")
	}
	c.exits(3, "plan", "--exit-code")
	c.apply("--replace", osBrain)
	if now := c.named("port", "port-"+osBrain); now.ID() != port.ID() || now.Text("device_id") == brain || c.list("volume")[0].ID() != volume {
		t.Errorf("want a new server with the old port and volume, got %v", now)
	}

	t.Log("a balancer comes, is edited by hand, and goes")
	c.edit("  networkCIDR:", "  api: {loadBalancer: {type: Public}}\n  networkCIDR:")
	c.exits(0, "apply")
	listener := c.named("listener", "api.test.example.com")
	check(t, c.User.Call(t.Context(), los.LoadBalancer, http.MethodPut, "/lbaas/listeners/"+listener.ID(),
		los.Fields{"listener": los.Fields{"allowed_cidrs": []string{"0.0.0.0/0"}}}, nil))
	eventually(t, "the edit is made", func(context.Context) error {
		if state := c.named("load-balancer", "api.test.example.com")["provisioning_status"]; state != "ACTIVE" {
			return fmt.Errorf("it is %v", state)
		}
		return nil
	})
	c.exits(0, "apply")
	sameLines(t, "who may connect", []string{"10.1.0.0/24", "192.0.2.0/24"}, c.named("listener", "api.test.example.com").Texts("allowed_cidrs"))
	c.edit("  api: {loadBalancer: {type: Public}}\n", "")
	c.apply()
	if left := append(c.list("load-balancer"), c.list("floating-ip")...); len(left) > 0 {
		t.Errorf("left over: %v", left)
	}
	c.exits(0, "destroy")
}

func TestSlowOpenStackPreflight(t *testing.T) {
	t.Parallel()
	c := smallCluster(t, los.NewTenant(t))
	before := c.emptySnapshot()
	for service, limits := range map[los.Service]los.Quotas{
		los.Compute: {"instances": 2}, los.Network: {"router": 0}, los.Volumes: {"gigabytes": 10}, los.LoadBalancer: {"load_balancer": 0},
	} {
		check(t, c.SetQuotas(t.Context(), service, limits))
	}
	c.edit("externalNetwork: external", "externalNetwork: outside")
	c.edit("  networkCIDR:", "  api: {loadBalancer: {type: Internal}}\n  networkCIDR:")
	c.edit("image: image", "image: 'debian:12'")
	c.edit("machineType: blc.1-2\n  minSize", "machineType: huge\n  zones: [zone-9]\n  minSize")
	said := c.exits(2, "apply").stderr
	for _, want := range []string{
		`external network "outside"`, `image "debian:12"`, `flavor "huge"`, `zone "zone-9"`,
		"quota of servers is 2", "quota of routers is 0", "in GiB, is 10", "quota of load balancers is 0",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("no %s in:\n%s", want, said)
		}
	}
	sameLines(t, "the project", before, c.snapshot())
}

// TestSlowOpenStackAntiAffinity has five workers, in two groups that share a server group, on three hypervisors.
func TestSlowOpenStackAntiAffinity(t *testing.T) {
	t.Parallel()
	c := smallCluster(t, los.NewTenant(t))
	before := c.emptySnapshot()
	const shared = "  annotations: {openstack.kops.io/serverGroupName: workers}\n"
	c.edit("  name: web\n", "  name: web\n"+shared)
	c.manifest += "---\napiVersion: kops.k8s.io/v1alpha2\nkind: InstanceGroup\nmetadata:\n  name: db\n" + shared +
		"spec: {role: Node, image: image, machineType: blc.1-2, minSize: 3}\n"
	if said := c.exits(1, "apply").stderr; strings.Count(said, "No valid host") != 2 || !strings.Contains(said, "soft-anti-affinity") {
		t.Errorf("want two failures and the way out, got:\n%s", said)
	}
	states := func() (all []string) {
		for _, s := range c.list("server") {
			all = append(all, s.Text("status"))
		}
		return all
	}
	sameLines(t, "the servers", strings.Fields(strings.Repeat("ACTIVE ", 4)), states())

	c.manifest = strings.ReplaceAll(c.manifest, "workers}", "workers, openstack.kops.io/serverGroupAffinity: soft-anti-affinity}")
	outdated := c.exits(0, "apply").Outdated
	sameLines(t, "the servers", strings.Fields(strings.Repeat("ACTIVE ", 6)), states())
	if len(outdated) != 3 {
		t.Fatalf("want the three of the old server group to be out of date, got %v", outdated)
	}
	c.apply("--replace", outdated[0].Name, "--replace", outdated[1].Name, "--replace", outdated[2].Name)
	if group := c.named("server-group", "test.example.com-workers"); len(group.Texts("members")) != 5 {
		t.Errorf("want five members, got %v", group)
	}
	c.exits(0, "destroy")
	sameLines(t, "the project", before, c.snapshot())
}

// TestSlowOpenStackFailingBalancer asks for amphorae that fit on no hypervisor.
func TestSlowOpenStackFailingBalancer(t *testing.T) {
	t.Parallel()
	c := smallCluster(t, los.NewTenant(t))
	before := c.emptySnapshot()
	offer := func(service los.Service, path, kind string, fields los.Fields) string {
		fields["name"] = c.Name
		id, err := c.Admin.Create(t.Context(), service, path, kind, fields)
		check(t, err)
		return id
	}
	amphora := func(ram int) string {
		return offer(los.Compute, "/flavors", "flavor", los.Fields{"id": c.Name, "vcpus": 1, "ram": ram, "disk": 1, "os-flavor-access:is_public": false})
	}
	huge := amphora(1 << 30)
	profile := offer(los.LoadBalancer, "/lbaas/flavorprofiles", "flavorprofile", los.Fields{
		"provider_name": "amphora", "flavor_data": fmt.Sprintf(`{"compute_flavor": %q}`, huge),
	})
	setting := "      loadbalancer: {flavorID: " + offer(los.LoadBalancer, "/lbaas/flavors", "flavor", los.Fields{"flavor_profile_id": profile}) + "}\n"
	c.edit("      router:", setting+"      router:")
	c.edit("minSize: 2", "minSize: 1")
	// The balancer may fail before it has its floating IP, or after.
	floating := map[string]bool{}
	look := func() (balancer osObject) {
		for _, ip := range c.list("floating-ip") {
			floating[ip.ID()] = true
		}
		return c.named("load-balancer", "api."+c.name)
	}
	var failed osObject
	for range 2 {
		if said := c.exits(1, "apply").stderr; !strings.Contains(said, "the next apply replaces it") {
			t.Fatalf("want the balancer's state and the way out, got:\n%s", said)
		}
		failed = look()
	}
	// The cloud is mended, since an edit of the manifests would change user data.
	check(t, c.Admin.Call(t.Context(), los.Compute, http.MethodDelete, "/flavors/"+huge, nil, nil))
	amphora(64)
	c.requireNoExtras(c.apply(), before)
	lb := look()
	if len(floating) != 1 || lb.Text("vip_address") != failed.Text("vip_address") {
		t.Errorf("there were %d floating IPs, and the balancer's address went from %v to %v", len(floating), failed["vip_address"], lb["vip_address"])
	}
	if ip := c.list("floating-ip")[0]; ip.Text("port_id") != lb.Text("vip_port_id") {
		t.Errorf("the floating IP is not the balancer's: %v", ip)
	}
	c.exits(0, "destroy")
	sameLines(t, "the project", before, c.snapshot())
}

// TestSlowOpenStackSecrets has every character in them that a shell or an INI file minds.
func TestSlowOpenStackSecrets(t *testing.T) {
	t.Parallel()
	const password, secret = `hidden-a'b"c$d#e;f\g`, `unseen-a'b"c$d#e;f\g`
	c := smallCluster(t, los.NewTenant(t))
	c.edit("minSize: 2", "minSize: 1")
	credential := c.create(los.Identity, "/users/"+c.UserID+"/application_credentials", "application_credential", los.Fields{"name": "odd", "secret": secret})
	file, err := json.Marshal(credential)
	check(t, err)
	check(t, os.WriteFile(c.CredentialFile, file, 0o600))
	check(t, c.Admin.Call(t.Context(), los.Identity, http.MethodPatch, "/users/"+c.UserID, los.Fields{"user": los.Fields{"password": password}}, nil))
	c.env = []string{"OS_PASSWORD=" + password}
	// Keystone also revokes the tokens that it issues in the second of that change.
	eventually(t, "the new password works", func(ctx context.Context) error { return c.command(ctx, "plan").Run() })

	shown := fmt.Sprint(c.exits(0, "plan", "--host-credentials", c.CredentialFile), c.exits(0, "apply"))
	servers, err := c.Servers(t.Context())
	check(t, err)
	var secrets []string
	for _, s := range servers {
		contents, err := userdata.Parse(s.UserData)
		check(t, err)
		if shown += fmt.Sprint(s.Metadata); contents.ApplicationCredential == nil {
			shown += string(s.UserData)
		} else {
			secrets = append(secrets, s.Name+" "+contents.ApplicationCredential.Secret)
			shown += strings.Replace(string(s.UserData), "unseen", "", 1)
		}
	}
	sameLines(t, "the secrets in user data", []string{osBrain + " " + secret}, secrets)
	if len(servers) != 2 || strings.Contains(shown, "hidden") || strings.Contains(shown, "unseen") {
		t.Errorf("want two servers, and no secret in:\n%s", shown)
	}

	t.Log("a host reads Swift with a password, named as in kOps' user data")
	env := map[string]string{
		"OS_AUTH_URL": los.AuthURL, "OS_REGION_NAME": los.Region, "OS_CACERT": c.CAFile,
		"OS_DOMAIN_NAME": "Default", "OS_TENANT_NAME": c.Name, "OS_USERNAME": c.Name, "OS_PASSWORD": password,
	}
	host := &openstack.Client{Getenv: func(name string) string { return env[name] }, Transport: &http.Transport{DialContext: c.Network.Dial}}
	state, err := host.OpenStore("swift://state/" + c.name)
	check(t, err)
	_, err = store.Read(t.Context(), state, store.MarkerKey)
	check(t, err)
	c.exits(0, "destroy")
}
