//go:build e2e && slow && linux

package e2e

import (
	"bytes"
	"context"
	"debug/elf"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	los "github.com/slipway-k8s/slipway/integration/internal/localopenstack"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// osCluster is a cluster in a project of the real OpenStack, with the slipway program to manage it.
type osCluster struct {
	*los.Tenant
	t                        *testing.T
	name, manifest, dir, key string
	// env overrides the tenant's.
	env []string
}

// referenceCluster has the manifests of one of kOps' cases, in a new project.
func referenceCluster(t *testing.T, name string) *osCluster {
	t.Helper()
	folder := filepath.Join(testenv.Shared(t), "reference", name)
	return newOSCluster(t, los.NewTenant(t), "cluster", filepath.Join(folder, "cluster.yaml"), filepath.Join(folder, "id_rsa.pub"))
}

// smallCluster has a control plane, brain, and two workers, web.
func smallCluster(t *testing.T, tenant *los.Tenant) *osCluster {
	t.Helper()
	root := testenv.Root(t)
	return newOSCluster(t, tenant, "test.example.com", filepath.Join(root, "bootstrap", "testdata", "openstack.yaml"), filepath.Join(root, "examples", "demo.pub"))
}

func newOSCluster(t *testing.T, tenant *los.Tenant, name, manifest, key string) *osCluster {
	t.Helper()
	text, err := os.ReadFile(manifest)
	check(t, err)
	c := &osCluster{Tenant: tenant, t: t, name: name, dir: t.TempDir(), key: key}
	c.manifest = string(text) + "\n---\napiVersion: slipway/v1\nkind: Slipway\nmetadata: {name: " + name + "}\nspec:\n" + testenv.NoOpenStackCharts
	// Nothing boots, so a header stands for each of the hosts' programs.
	header, err := binary.Append(nil, binary.LittleEndian, elf.Header64{
		Ident: [16]byte{0x7f, 'E', 'L', 'F', byte(elf.ELFCLASS64), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT)},
		Type:  uint16(elf.ET_EXEC), Machine: uint16(elf.EM_X86_64), Version: uint32(elf.EV_CURRENT),
	})
	check(t, err)
	for _, program := range []string{"nodeup", "protokube", "channels"} {
		check(t, os.WriteFile(filepath.Join(c.dir, program), append(header, program...), 0o755))
	}
	check(t, c.User.Call(t.Context(), los.ObjectStore, http.MethodPut, "/state", nil, nil))
	return c
}

func (c *osCluster) edit(old, with string) {
	c.t.Helper()
	if !strings.Contains(c.manifest, old) {
		c.t.Fatalf("the manifests have no %q", old)
	}
	c.manifest = strings.Replace(c.manifest, old, with, 1)
}

// supply names a floating IP as the user's.
func (c *osCluster) supply(name, address string) {
	c.manifest += fmt.Sprintf("  openstack: {floatingIPs: {%s: %s}}\n", name, address)
}

func (c *osCluster) command(ctx context.Context, verb string, flags ...string) *exec.Cmd {
	args := []string{verb, "--state", "swift://state", "-o", "json"}
	switch verb {
	case "apply":
		args = append(args, "--yes", "--host-credentials", c.CredentialFile)
		fallthrough
	case "plan":
		args = append(args, "-f", "-", "--ssh-public-key", c.key, "--host-binaries", c.dir)
	default:
		args = append(args, "--yes", "--name", c.name)
	}
	cmd := c.Command(ctx, filepath.Join(testenv.Root(c.t), "bin", "slipway"), append(args, flags...)...)
	cmd.Stdin, cmd.Env = strings.NewReader(c.manifest), append(cmd.Env, c.env...)
	return cmd
}

type osChange struct{ Action, Kind, Name, Detail string }

type osReport struct {
	Changes, Outdated, Notes []osChange
	Resources                []struct {
		Kind       string
		BootVolume *struct{}
	}
	stdout, stderr string
}

// exits runs slipway, and requires the exit code.
func (c *osCluster) exits(code int, verb string, flags ...string) (report osReport) {
	c.t.Helper()
	var out, errs bytes.Buffer
	cmd := c.command(c.t.Context(), verb, flags...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != code {
		c.t.Fatalf("slipway %s %v: want exit code %d, got %v\n%s\n%.3000s", verb, flags, code, err, &errs, &out)
	}
	report.stdout, report.stderr = out.String(), errs.String()
	if err := json.NewDecoder(&out).Decode(&report); !errors.Is(err, io.EOF) {
		check(c.t, err)
	}
	return report
}

// apply also requires that nothing is left to do.
func (c *osCluster) apply(flags ...string) osReport {
	c.t.Helper()
	c.exits(0, "apply", flags...)
	return c.exits(0, "plan", "--exit-code")
}

// mend requires a plan with just these changes, and applies it.
func (c *osCluster) mend(want ...string) {
	c.t.Helper()
	var got []string
	for _, change := range c.exits(3, "plan", "--exit-code").Changes {
		got = append(got, change.Action+" "+change.Kind+" "+change.Name)
	}
	sameLines(c.t, "the plan", want, got)
	c.apply()
}

func sameLines(t *testing.T, what string, want, got []string) {
	t.Helper()
	if diff := diffLines(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func diffLines(want, got []string) string {
	return cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got)))
}

type osObject = fakecloud.Object

// list returns all that the project has of a kind of resource, as the APIs show it.
func (c *osCluster) list(kind string) (all []osObject) {
	c.t.Helper()
	get := func(service los.Service, path string) []osObject {
		c.t.Helper()
		found, err := los.List[osObject](c.t.Context(), c.User, service, path)
		check(c.t, err)
		return found
	}
	switch own := "?project_id=" + c.ID; kind {
	case "network", "subnet", "router", "port", "security-group", "security-group-rule":
		return get(los.Network, "/"+kind+"s"+own)
	case "floating-ip":
		return get(los.Network, "/floatingips")
	case "server":
		return get(los.Compute, "/servers/detail")
	case "server-group":
		return get(los.Compute, "/os-server-groups")
	case "key-pair":
		for _, o := range get(los.Compute, "/os-keypairs") {
			all = append(all, o.Object("keypair"))
		}
		return all
	case "volume":
		return get(los.Volumes, "/volumes/detail")
	case "load-balancer":
		return get(los.LoadBalancer, "/lbaas/loadbalancers")
	case "listener", "pool":
		return get(los.LoadBalancer, "/lbaas/"+kind+"s")
	case "monitor":
		return get(los.LoadBalancer, "/lbaas/healthmonitors")
	case "member":
		for _, pool := range c.list("pool") {
			all = append(all, get(los.LoadBalancer, "/lbaas/pools/"+pool.ID()+"/members")...)
		}
		return all
	}
	return get(los.DNS, "/recordsets?type=A")
}

var osKinds = []string{
	"network", "subnet", "router", "port", "security-group", "security-group-rule", "floating-ip", "server", "server-group",
	"key-pair", "volume", "load-balancer", "listener", "pool", "monitor", "member", "dns-record",
}

func (c *osCluster) named(kind, name string) osObject {
	c.t.Helper()
	found := slices.DeleteFunc(c.list(kind), func(o osObject) bool { return o.Text("name") != name })
	if len(found) != 1 {
		c.t.Fatalf("want one %s named %s, got %d", kind, name, len(found))
	}
	return found[0]
}

func (c *osCluster) create(service los.Service, path, key string, fields los.Fields) osObject {
	c.t.Helper()
	var answer osObject
	check(c.t, c.User.Call(c.t.Context(), service, http.MethodPost, path, los.Fields{key: fields}, &answer))
	return answer.Object(key)
}

// snapshot has a line for each resource, which changes when the resource does.
func (c *osCluster) snapshot() (lines []string) {
	c.t.Helper()
	for _, kind := range osKinds {
		for _, o := range c.list(kind) {
			lines = append(lines, fmt.Sprint(kind, " ", o["name"], " ", o["id"], " ", o["status"], " ", o["port_id"], " ", o["device_id"], " ", o["description"], " ", o["metadata"]))
		}
	}
	return lines
}

// emptySnapshot is taken once Neutron has made the default security group, which it does at any first use.
func (c *osCluster) emptySnapshot() []string {
	c.t.Helper()
	c.list("security-group")
	return c.snapshot()
}

// requireSnapshot waits, since Nova has Cinder delete a boot volume in its own time.
func (c *osCluster) requireSnapshot(want []string) {
	c.t.Helper()
	eventually(c.t, "the project is as it was", func(context.Context) error {
		if diff := diffLines(want, c.snapshot()); diff != "" {
			return errors.New(diff)
		}
		return nil
	})
}

// requireNoExtras compares the number of each kind with the manifests'.
func (c *osCluster) requireNoExtras(plan osReport, before []string) {
	c.t.Helper()
	want, got := map[string]int{}, map[string]int{}
	count := func(into map[string]int, lines []string) {
		for _, line := range lines {
			into[strings.Fields(line)[0]]++
		}
	}
	count(want, before)
	count(got, c.snapshot())
	for _, resource := range plan.Resources {
		if want[resource.Kind]++; resource.BootVolume != nil {
			want["volume"]++
		}
	}
	want["port"] += want["router-interface"] + want["load-balancer"]
	delete(want, "router-interface")
	// Octavia gives each balancer's port a group.
	for _, g := range c.list("security-group") {
		if strings.HasPrefix(g.Text("name"), "lb-") {
			want["security-group"]++
			want["security-group-rule"] += len(g.Objects("security_group_rules"))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		c.t.Errorf("the number of each kind (-want +got):\n%s", diff)
	}
}
