package osmodel_test

import (
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// The fixture's servers.
const (
	brain = "brain-1-test-example-com"
	web1  = "web-1-test-example-com"
	web2  = "web-2-test-example-com"
)

// edit changes the fixture.
type edit func(testing.TB, string) string

func replace(old, with string) edit {
	return func(t testing.TB, text string) string {
		if !strings.Contains(text, old) {
			t.Fatalf("the fixture has no %q", old)
		}
		return strings.Replace(text, old, with, 1)
	}
}

func after(line, text string) edit { return replace(line+"\n", line+"\n"+text+"\n") }

func cluster(setting string) edit { return after("  kubernetesVersion: 1.34.3", "  "+setting) }
func cloud(setting string) edit   { return after("    openstack:", "      "+setting) }
func master(setting string) edit  { return after("  role: Master", "  "+setting) }
func web(setting string) edit     { return after("  role: Node", "  "+setting) }
func subnet(fields string) edit {
	return replace("  etcdClusters:", "  - {"+fields+"}\n  etcdClusters:")
}

// annotate spells the annotations' prefix as @.
func annotate(group, annotations string) edit {
	return after("  name: "+group, "  annotations: {"+strings.ReplaceAll(annotations, "@", "openstack.kops.io/")+"}")
}

func group(name, spec string) edit {
	return func(_ testing.TB, text string) string {
		return text + "---\napiVersion: kops.k8s.io/v1alpha2\nkind: InstanceGroup\nmetadata:\n  name: " + name +
			"\nspec: {image: image, machineType: blc.1-2, " + spec + "}\n"
	}
}

func slipway(spec string) edit {
	return func(_ testing.TB, text string) string {
		return text + "---\napiVersion: slipway/v1\nkind: Slipway\nmetadata: {name: test.example.com}\nspec: {" + spec + "}\n"
	}
}

var (
	bastion  = group("door", "role: Bastion")
	balanced = cluster("api: {loadBalancer: {type: Public}}")
	withDNS  = replace("type: None", "type: Public")
	noRouter = replace("router: {externalNetwork: external}", "metadata: {}")
)

func completed(t testing.TB, options manifest.Options, edits ...edit) *complete.Cluster {
	t.Helper()
	data, err := os.ReadFile("../../testdata/openstack.yaml")
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	for _, change := range edits {
		text = change(t, text)
	}
	set, problems := manifest.Load([]manifest.Source{{Name: "f", Data: []byte(text)}}, options)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	c, problems := complete.Complete(set, "")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return c
}

func try(t *testing.T, edits ...edit) (*osmodel.Model, strict.Problems) {
	t.Helper()
	return osmodel.Build(completed(t, manifest.Options{}, edits...), nil)
}

// build also checks what holds of every model: names are unique, and a resource comes after those that it names.
func build(t *testing.T, edits ...edit) *osmodel.Model {
	t.Helper()
	m, problems := try(t, edits...)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	seen := map[osmodel.Ref]bool{}
	for _, resource := range m.Resources() {
		for _, need := range needs(resource) {
			if need.Name != "" && !seen[need] {
				t.Errorf("%s names %s, which is not before it", resource.Key(), need)
			}
		}
		if seen[resource.Key()] {
			t.Errorf("%s is there twice", resource.Key())
		}
		seen[resource.Key()] = true
	}
	return m
}

func ref(kind osmodel.Kind, name string) osmodel.Ref { return osmodel.Ref{Kind: kind, Name: name} }

func needs(resource osmodel.Resource) (refs []osmodel.Ref) {
	switch r := resource.(type) {
	case osmodel.Interface:
		return append(refs, ref(osmodel.KindSubnet, r.Subnet))
	case osmodel.Port:
		for _, name := range r.SecurityGroups {
			refs = append(refs, ref(osmodel.KindSecurityGroup, name))
		}
		return append(refs, ref(osmodel.KindSubnet, r.Subnet))
	case osmodel.Rule:
		return append(refs, ref(osmodel.KindSecurityGroup, r.Group), r.Peer)
	case osmodel.Server:
		return append(refs, ref(osmodel.KindPort, r.Port), ref(osmodel.KindServerGroup, r.ServerGroup), ref(osmodel.KindKeyPair, r.KeyPair))
	case osmodel.LoadBalancer:
		return append(refs, ref(osmodel.KindSubnet, r.Subnet))
	case osmodel.Member:
		return append(refs, ref(osmodel.KindPort, r.Port), ref(osmodel.KindSubnet, r.Subnet))
	case osmodel.FloatingIP:
		return append(refs, r.Target)
	case osmodel.Record:
		return r.Targets
	}
	return nil
}

func names[T osmodel.Resource](resources []T) (all []string) {
	for _, resource := range resources {
		all = append(all, resource.Key().Name)
	}
	return all
}

func find[T osmodel.Resource](t *testing.T, resources []T, name string) T {
	t.Helper()
	i := slices.Index(names(resources), name)
	if i < 0 {
		t.Fatalf("no %s among %v", name, names(resources))
	}
	return resources[i]
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateComparable(netip.Addr{}, netip.Prefix{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
