package describe

import (
	_ "embed"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
)

//go:embed testdata/nodeupconfig.yaml
var baseConfig []byte

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var testCAs = sync.OnceValue(func() [2]*pki.CA {
	return [2]*pki.CA{must(pki.NewCA("old", time.Now())), must(pki.NewCA("new", time.Now()))}
})

// fixture is an AWS worker of a kOps cluster, until a test changes it.
type fixture struct {
	t *testing.T
	config.Loaded
	facts facts.Facts
}

// newFixture lays YAML over the base config.
func newFixture(t *testing.T, overlays ...string) *fixture {
	c := &api.NodeupConfig{CAs: map[api.Keyset]string{}, KeypairIDs: map[api.Keyset]string{}, Assets: map[api.Arch][]api.Asset{}}
	for _, name := range []string{"kubelet", "kubectl", "containerd.tgz", "runc", "cni.tgz", "ecr-credential-provider", "protokube"} {
		c.Assets[api.AMD64] = append(c.Assets[api.AMD64], api.Asset{SHA256: api.DigestOf([]byte(name)), URLs: []string{"https://mirror.invalid/" + name}})
	}
	cas := testCAs()
	for _, keyset := range []api.Keyset{api.KubernetesCA, api.AggregatorCA, api.EtcdClientsCA, api.ServiceAccount, api.EtcdCilium.ClientsCA()} {
		c.CAs[keyset] = string(pki.EncodeCertificate(cas[0].Certificate)) + string(pki.EncodeCertificate(cas[1].Certificate))
		c.KeypairIDs[keyset] = cas[1].Certificate.SerialNumber.String()
	}
	for _, text := range append([]string{string(baseConfig)}, overlays...) {
		if err := yaml.UnmarshalStrict([]byte(text), c); err != nil {
			t.Fatal(err)
		}
	}
	f := &fixture{t: t, facts: facts.Facts{
		Arch: api.AMD64, HostName: "i-1", Address: netip.MustParseAddr("192.0.2.7"), Interface: "ens5", Region: "r", Zone: "r-a",
	}}
	f.Nodeup = c
	f.Boot = &api.BootConfig{CloudProvider: api.AWS, ClusterName: c.ClusterName, InstanceGroupName: "g", InstanceGroupRole: api.RoleNode}
	return f.on("ubuntu 24.04")
}

func (f *fixture) on(release string) *fixture {
	id, version, _ := strings.Cut(release, " ")
	f.facts.Distro = must(distro.Find(id, version))
	return f
}

func (f *fixture) as(role api.Role) *fixture {
	f.Boot.InstanceGroupRole = role
	return f
}

func (f *fixture) try() (described, error) {
	d, warnings, err := Host(&f.Loaded, f.facts)
	all := described{t: f.t, warnings: strings.Join(warnings, "\n")}
	for _, c := range d {
		all.Packages, all.Repositories = append(all.Packages, c.Packages...), append(all.Repositories, c.Repositories...)
		all.Files, all.Links = append(all.Files, c.Files...), append(all.Links, c.Links...)
		all.Units, all.Images = append(all.Units, c.Units...), append(all.Images, c.Images...)
		all.Certificates, all.Volumes = append(all.Certificates, c.Certificates...), append(all.Volumes, c.Volumes...)
	}
	return all, err
}

func (f *fixture) describe() described {
	f.t.Helper()
	d, err := f.try()
	if err != nil {
		f.t.Fatal(err)
	}
	return d
}

func (f *fixture) refuses(messages ...string) {
	f.t.Helper()
	if _, err := f.try(); err == nil {
		f.t.Errorf("no error; want %q", messages)
	} else {
		contains(f.t, err.Error(), messages...)
	}
}

// described is a description as one component.
type described struct {
	t *testing.T
	host.Component
	warnings string
}

func (d described) has(name string) bool {
	return slices.Contains(paths(d.Component), name) || slices.ContainsFunc(d.Links, func(l host.Link) bool { return l.Path == name })
}

func (d described) file(name string) host.File {
	d.t.Helper()
	i := slices.IndexFunc(d.Files, func(f host.File) bool { return f.Path == name })
	if i < 0 {
		d.t.Fatalf("no file %s in %q", name, paths(d.Component))
	}
	return d.Files[i]
}

func (d described) text(name string) string {
	d.t.Helper()
	if pod, isPod := d.file(name).Content.(host.Pod); isPod {
		return string(pod.Manifest)
	}
	return string(d.file(name).Content.(host.Text))
}

// unit returns a unit and its place in the order of jobs.
func (d described) unit(name string) (host.Unit, int) {
	d.t.Helper()
	i := slices.IndexFunc(d.Units, func(u host.Unit) bool { return u.Name == name })
	if i < 0 {
		d.t.Fatalf("no unit %s in %v", name, d.Units)
	}
	return d.Units[i], i
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func lacks(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("want no %q in:\n%s", part, text)
		}
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b netip.Addr) bool { return a == b })); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
