package osapply_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osapply"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	fake "github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func TestMain(m *testing.M) {
	testenv.NoOpenStack()
	m.Run()
}

// The fixture's names.
const (
	name   = "test.example.com"
	apiDNS = "api." + name
	brain  = "brain-1-test-example-com"
	web1   = "web-1-test-example-com"
	web2   = "web-2-test-example-com"
	web3   = "web-3-test-example-com"
)

// cluster is manifests and their cloud.
type cluster struct {
	*fake.Cloud
	t        testing.TB
	client   *osclient.Client
	manifest string
	keys     []string
	// script is part of all user data.
	script string
	osapply.Options
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newCluster(t testing.TB) *cluster {
	c := &cluster{
		Cloud: fake.New(t), t: t,
		manifest: string(must(os.ReadFile("../../testdata/openstack.yaml"))), keys: []string{string(must(os.ReadFile("../../../examples/demo.pub")))},
	}
	c.signIn()
	return c
}

func (c *cluster) signIn() {
	c.Operate(c.t)
	c.client = must(osclient.Connect(c.t.Context(), osclient.Options{}))
}

// fullCluster has every kind of resource.
func fullCluster(t testing.TB) *cluster {
	c := newCluster(t).balanced().edit("type: None", "type: Public").group("door", "role: Bastion").annotate("web", "@osVolumeBoot: 'true'")
	c.call(fake.DNS, "POST /zones", fake.Object{"name": "example.com."})
	return c
}

// neighbour is another cluster in the project.
func (c *cluster) neighbour(other string) *cluster {
	n := *c
	n.manifest = strings.ReplaceAll(c.manifest, name, other)
	return &n
}

func (c *cluster) edit(old, with string) *cluster {
	c.t.Helper()
	if !strings.Contains(c.manifest, old) {
		c.t.Fatalf("the manifests have no %q", old)
	}
	c.manifest = strings.Replace(c.manifest, old, with, 1)
	return c
}

func (c *cluster) set(setting string) *cluster {
	return c.edit("  networkCIDR:", "  "+setting+"\n  networkCIDR:")
}

func (c *cluster) setWeb(setting string) *cluster {
	return c.edit("  role: Node\n", "  role: Node\n  "+setting+"\n")
}

const balancerSetting = "api: {loadBalancer: {type: Public}}"

func (c *cluster) balanced() *cluster { return c.set(balancerSetting) }

// annotate spells the annotations' prefix as @.
func (c *cluster) annotate(group, annotations string) *cluster {
	return c.edit("  name: "+group+"\n", "  name: "+group+"\n  annotations: {"+strings.ReplaceAll(annotations, "@", "openstack.kops.io/")+"}\n")
}

func (c *cluster) group(group, spec string) *cluster {
	c.manifest += "---\napiVersion: kops.k8s.io/v1alpha2\nkind: InstanceGroup\nmetadata:\n  name: " + group + "\nspec: {image: image, machineType: blc.1-2, " + spec + "}\n"
	return c
}

func (c *cluster) supply(floatingIP, address string) *cluster {
	c.manifest += fmt.Sprintf("---\napiVersion: slipway/v1\nkind: Slipway\nmetadata: {name: %s}\nspec: {openstack: {floatingIPs: {%s: %s}}}\n", name, floatingIP, address)
	return c
}

func (c *cluster) model() *osmodel.Model {
	c.t.Helper()
	set, problems := manifest.Load([]manifest.Source{{Name: "f", Data: []byte(c.manifest)}}, manifest.Options{})
	c.succeeds(problems.Err())
	completed, problems := complete.Complete(set, "")
	c.succeeds(problems.Err())
	model, problems := osmodel.Build(completed, c.keys)
	c.succeeds(problems.Err())
	return model
}

// userData holds the control planes' addresses, as the real one does.
func (c *cluster) userData(model *osmodel.Model, cloud *osapply.Cloud) map[string]osapply.UserData {
	placement, placed := model.Placement(cloud.Address)
	if !placed {
		return nil
	}
	all := map[string]osapply.UserData{}
	for _, s := range model.Servers {
		data := fmt.Append(nil, s.Group, placement.ControlPlanes, c.script)
		all[s.Group] = osapply.UserData{Bytes: data, Digest: api.DigestOf(data)}
	}
	return all
}

func (c *cluster) tryApply(ctx context.Context) error {
	c.t.Helper()
	model := c.model()
	cloud, err := osapply.Read(ctx, c.client, model, c.Options)
	if err == nil {
		err = cloud.Check(ctx)
	}
	if err == nil {
		err = cloud.Prepare(ctx)
	}
	if err == nil {
		err = cloud.Finish(ctx, c.userData(model, cloud))
	}
	return err
}

func (c *cluster) tryDestroy(ctx context.Context) error {
	cloud, err := osapply.ReadForDestroy(ctx, c.client, c.model(), c.Options)
	if err != nil {
		return err
	}
	return cloud.Destroy(ctx)
}

func (c *cluster) plan() osapply.Plan {
	c.t.Helper()
	model := c.model()
	cloud := must(osapply.Read(c.t.Context(), c.client, model, c.Options))
	c.succeeds(cloud.Check(c.t.Context()))
	return cloud.Plan(c.userData(model, cloud))
}

// apply also requires that it leaves no change to make.
func (c *cluster) apply(replace ...string) osapply.Plan {
	c.t.Helper()
	c.Replace = replace
	c.succeeds(c.tryApply(c.t.Context()))
	c.Replace = nil
	after := c.plan()
	if len(after.Changes) > 0 {
		c.t.Fatalf("left to do: %v", changes(after))
	}
	return after
}

func (c *cluster) destroy() {
	c.t.Helper()
	c.succeeds(c.tryDestroy(c.t.Context()))
}

// mend requires a plan with just these changes, and applies it.
func (c *cluster) mend(want ...string) osapply.Plan {
	c.t.Helper()
	c.same("the plan", changes(c.plan()), want...)
	return c.apply()
}

// refuses requires an apply to fail with all of the phrases, and without a write.
func (c *cluster) refuses(phrases ...string) {
	c.t.Helper()
	c.Calls()
	c.fails(c.tryApply(c.t.Context()), phrases...)
	c.same("the writes", writes(c.Calls()))
}

func (c *cluster) succeeds(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *cluster) fails(err error, phrases ...string) {
	c.t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			c.t.Fatalf("want an error with %q, got: %v", phrase, err)
		}
	}
}

func (c *cluster) same(what string, got []string, want ...string) {
	c.t.Helper()
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		c.t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func changes(plan osapply.Plan) (lines []string) {
	for _, change := range plan.Changes {
		lines = append(lines, fmt.Sprint(change.Action, " ", change.Ref))
	}
	return lines
}

func notes(all []osapply.Note) (lines []string) {
	for _, note := range all {
		lines = append(lines, note.Name+": "+note.Detail)
	}
	return lines
}

func isWrite(call string) bool {
	return !strings.HasPrefix(call, "GET ") && !strings.Contains(call, "/identity/")
}

func writes(calls []string) []string {
	return slices.DeleteFunc(calls, func(call string) bool { return !isWrite(call) })
}

// call is the user's own.
func (c *cluster) call(service, request string, body fake.Object) fake.Object {
	c.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	status, answer := c.Call(service, method, path, body)
	if status >= http.StatusMultipleChoices {
		c.t.Fatalf("%s: %d %v", request, status, answer)
	}
	return answer
}

func (c *cluster) create(one string, fields fake.Object) fake.Object {
	c.t.Helper()
	return c.call(fake.Network, "POST /"+strings.ReplaceAll(one, "_", "-")+"s", fake.Object{one: fields}).Object(one)
}

// ownNetwork makes a network by hand, with the fixture's range, and routes it.
func (c *cluster) ownNetwork() (network, subnet string) {
	network = c.create("network", fake.Object{"name": name}).ID()
	subnet = c.create("subnet", fake.Object{"network_id": network, "cidr": "10.1.0.0/24"}).ID()
	router := c.create("router", fake.Object{"external_gateway_info": fake.Object{"network_id": c.named("networks", "external").ID()}})
	c.call(fake.Network, "PUT /routers/"+router.ID()+"/add_router_interface", fake.Object{"subnet_id": subnet})
	return network, subnet
}

func (c *cluster) ownPort(subnet string) string {
	return c.create("port", fake.Object{"network_id": c.one("subnets", "id", subnet)["network_id"], "fixed_ips": []fake.Object{{"subnet_id": subnet}}}).ID()
}

func (c *cluster) ownServer(server, port string, metadata fake.Object) string {
	return c.call(fake.Compute, "POST /servers", fake.Object{"server": fake.Object{
		"name": server, "flavorRef": c.named("flavors", "blc.1-2").ID(), "availability_zone": "zone-1", "networks": []fake.Object{{"port": port}}, "metadata": metadata,
	}}).Object("server").ID()
}

func (c *cluster) ownFloatingIP(port string) fake.Object {
	fields := fake.Object{"floating_network_id": c.named("networks", "external").ID()}
	if port != "" {
		fields["port_id"] = port
	}
	return c.create("floatingip", fields)
}

func (c *cluster) one(list, key, value string) fake.Object {
	c.t.Helper()
	found := slices.DeleteFunc(c.List(list), func(o fake.Object) bool { return o.Text(key) != value })
	if len(found) != 1 {
		c.t.Fatalf("want one of %s with %s %s, got %d", list, key, value, len(found))
	}
	return found[0]
}

func (c *cluster) named(list, value string) fake.Object {
	c.t.Helper()
	return c.one(list, "name", value)
}

func (c *cluster) column(list, key string) (values []string) {
	for _, o := range c.List(list) {
		values = append(values, o.Text(key))
	}
	return values
}

// describe has a line for each resource in the cloud, with some of its fields.
func (c *cluster) describe(fields ...string) (lines []string) {
	for _, list := range []string{
		"networks", "subnets", "routers", "ports", "security_groups", "security_group_rules", "floatingips", "keypairs", "server_groups",
		"servers", "volumes", "loadbalancers", "listeners", "pools", "members", "healthmonitors", "recordsets",
	} {
		for _, o := range c.List(list) {
			line := list
			for _, field := range fields {
				line += fmt.Sprint(" ", o[field])
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// snapshot changes when any resource does.
func (c *cluster) snapshot() []string {
	return c.describe("id", "name", "description", "status", "port_id", "device_id", "metadata", "security_groups")
}

// census is the same for two clouds that hold the same cluster, and nothing else.
func (c *cluster) census() []string {
	return c.describe("description", "status", "provisioning_status", "device_owner", "tags")
}
