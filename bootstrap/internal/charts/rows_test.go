package charts_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/internal/testenv/chartcases"
)

type tree = map[string]any

func selectCase(c chartcases.Case, minor uint64) (releases []charts.Release, warnings, problems strict.Problems) {
	set, problems := manifest.Load([]manifest.Source{{Name: c.Name, Data: []byte(c.Manifest(minor))}}, manifest.Options{})
	if problems != nil {
		return nil, nil, problems
	}
	cluster, problems := complete.Complete(set, "")
	if problems != nil {
		return nil, nil, problems
	}
	return charts.Select(cluster, manifest.Options{})
}

func releasesOf(t *testing.T, c chartcases.Case, minor uint64) []charts.Release {
	t.Helper()
	releases, _, problems := selectCase(c, minor)
	if problems != nil {
		t.Fatal(problems)
	}
	return releases
}

func encoded(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func decoded(t *testing.T, text string) tree {
	t.Helper()
	var values tree
	if err := yaml.Unmarshal([]byte(text), &values); err != nil {
		t.Fatal(err)
	}
	return values
}

// eachLeaf visits all that is no mapping. visit may change the leaf, which is then put back.
func eachLeaf(values tree, parent string, visit func(path string, in tree, key string)) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		value := values[key]
		if below, ok := value.(tree); ok && len(below) > 0 {
			eachLeaf(below, parent+key+".", visit)
			continue
		}
		visit(parent+key, values, key)
		values[key] = value
	}
}

func TestRowsCoverEveryMinor(t *testing.T) {
	unused := map[string]bool{}
	for _, row := range charts.Table {
		unused[row.Name] = true
	}
	for _, minor := range chartcases.Minors {
		for _, c := range slices.Concat(chartcases.Plain, chartcases.Tuned) {
			releases, warnings, problems := selectCase(c, minor)
			if problems != nil || warnings != nil {
				t.Errorf("%s on 1.%d: %v %v", c.Name, minor, problems, warnings)
			}
			for _, release := range releases {
				delete(unused, release.Name)
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("no case asks for %v", unused)
	}
	next := chartcases.Minors[len(chartcases.Minors)-1] + 1
	if _, _, problems := selectCase(chartcases.Plain[0], next); !strings.Contains(fmt.Sprint(problems), "spec.kubernetesVersion") {
		t.Errorf("Kubernetes 1.%d is accepted, so give it versions and add it to the cases: %v", next, problems)
	}
}

// Each field is set in some case, and taking it out there changes what is installed, or is refused.
func TestNoAddonFieldIsDropped(t *testing.T) {
	installed := func(c chartcases.Case) string {
		releases, _, problems := selectCase(c, 34)
		text := fmt.Sprint(problems)
		for _, release := range releases {
			text += release.Source.String() + encoded(t, release.Values)
		}
		return text
	}
	seen := map[string]bool{}
	for _, c := range chartcases.Tuned {
		spec, whole := decoded(t, c.Spec), installed(c)
		eachLeaf(spec, "", func(path string, in tree, key string) {
			seen[path] = true
			delete(in, key)
			text, err := yaml.Marshal(spec)
			if c.Spec = string(text); err != nil || installed(c) == whole {
				t.Errorf("%s: %s makes no difference (%v)", c.Name, path, err)
			}
		})
	}

	var wantSeen func(string, reflect.Type)
	wantSeen = func(parent string, typ reflect.Type) {
		for _, field := range reflect.VisibleFields(typ) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			path := parent + "." + name
			switch {
			case field.Anonymous, name == "enabled":
			case field.Type.Kind() == reflect.Pointer && field.Type.Elem().PkgPath() == typ.PkgPath():
				wantSeen(path, field.Type.Elem())
			case !slices.ContainsFunc(slices.Collect(maps.Keys(seen)), func(p string) bool { return strings.HasPrefix(p+".", path+".") }):
				t.Errorf("no case sets %s", path)
			}
		}
	}
	wantSeen("networking.amazonvpc", reflect.TypeFor[manifest.AmazonVPC]())
	wantSeen("networking.calico", reflect.TypeFor[manifest.Calico]())
	wantSeen("networking.cilium", reflect.TypeFor[manifest.Cilium]())
	wantSeen("networking.flannel", reflect.TypeFor[manifest.Flannel]())
	wantSeen("cloudControllerManager", reflect.TypeFor[manifest.CloudController]())
	wantSeen("cloudConfig.awsEBSCSIDriver", reflect.TypeFor[manifest.EBSDriver]())
}

func TestRowsValues(t *testing.T) {
	const calico, pool = "networking: {calico: {}}", "installation.calicoNetwork.ipPools"
	for _, tc := range []struct{ cloud, spec, release, path, want string }{
		{"metal", "networking: {flannel: {}}\npodCIDR: 10.9.0.0/16", "flannel", "podCidr", `"10.9.0.0/16"`},
		{"metal", "networking: {cilium: {enableNodePort: true}}", "cilium", "k8sServicePort", "7445"},
		{"metal", "networking: {cilium: {}}", "cilium", "ipam.mode", `"kubernetes"`},
		{"metal", "networking: {cilium: {}}", "cilium", "operator.replicas", "1"},
		{"metal", "networking: {cilium: {disableMasquerade: true}}", "cilium", "enableIPv4Masquerade", "false"},
		{"metal", "networking: {cilium: {hubble: {enabled: false}}}", "cilium", "hubble.enabled", "false"},
		{"aws", "networking: {cilium: {ipam: eni, enableNodePort: true}}", "cilium", "bpf.masquerade", "true"},
		{"aws", calico, "calico", pool, `"IPIPCrossSubnet"`},
		{"aws", calico, "calico", "defaultFelixConfiguration.awsSrcDstCheck", `"Disable"`},
		{"openstack", calico, "calico", pool, `"IPIP"`},
		{"metal", calico + "\nkubeProxy: {proxyMode: nftables}", "calico", "installation.calicoNetwork.linuxDataplane", `"Nftables"`},
		{"metal", calico + "\nassets: {containerProxy: p.example.com}", "calico", "installation.registry", `"p.example.com/"`},
		{"metal", calico + "\nassets: {containerRegistry: r.example.com/all}", "calico", "installation.imagePrefix", `"quay.io-calico-"`},
		{"aws", "", "aws-cloud-controller-manager", "args", `"--configure-cloud-routes=true"`},
		{"aws", calico, "aws-cloud-controller-manager", "args", `"--configure-cloud-routes=false"`},
		{"aws", "", "aws-cloud-controller-manager", "image.tag", `"v1.34.`},
		{"aws", "cloudControllerManager: {image: 'r.example.com:5000/ccm'}", "aws-cloud-controller-manager", "image.tag", `"latest"`},
		{"aws", "", "aws-ebs-csi-driver", "controller.k8sTagClusterId", `"k.example.com"`},
		{"openstack", "", "openstack-cloud-controller-manager", "secret.enabled", "false"},
		{"openstack", "", "openstack-cinder-csi", "csi.plugin.volumes", `"/etc/kubernetes/cloud.config"`},
	} {
		var got string
		for _, release := range releasesOf(t, chartcases.Case{Cloud: tc.cloud, Spec: tc.spec}, 34) {
			eachLeaf(decoded(t, encoded(t, release.Values)), "", func(path string, in tree, key string) {
				if release.Name == tc.release && path == tc.path {
					got = encoded(t, in[key])
				}
			})
		}
		if !strings.Contains(got, tc.want) {
			t.Errorf("%s with %q: %s is %s, want %s", tc.cloud, tc.spec, tc.path, got, tc.want)
		}
	}
}

func TestCalicosCRDsFollowItsVersion(t *testing.T) {
	for _, tc := range []struct {
		minor                 uint64
		calico, slipway, want string
	}{
		{35, "", "", "calico v3.31.7"},
		{36, "", "", "calico-crds v3.32.1 calico v3.32.1"},
		{35, "version: v3.32.0", "", "calico-crds v3.32.0 calico v3.32.0"},
		{35, "", "charts: [{name: calico, version: v3.33.0}]", "calico-crds v3.33.0 calico v3.33.0"},
		{36, "version: v3.31.0", "", "calico v3.31.0"},
		{36, "", "charts: [{name: calico, enabled: false}]", ""},
	} {
		var got []string
		for _, r := range releasesOf(t, chartcases.Case{Cloud: "metal", Spec: "networking: {calico: {" + tc.calico + "}}", Slipway: tc.slipway}, tc.minor) {
			got = append(got, r.Name, r.Source.Version)
		}
		if strings.Join(got, " ") != tc.want {
			t.Errorf("%+v: got %s", tc, got)
		}
	}
}

// The tests of the real charts count on this to stay away from the makers' repositories.
func TestAMirrorServesEveryChartOfACase(t *testing.T) {
	const mirror = "https://mirror.example.com"
	for _, c := range slices.Concat(chartcases.Plain, chartcases.Tuned) {
		for _, minor := range chartcases.Minors {
			for _, release := range releasesOf(t, c.From(mirror), minor) {
				if release.Source.Repository != mirror {
					t.Errorf("%s on 1.%d gets %s", c.Name, minor, release.Source)
				}
			}
		}
	}
}

func TestRowsSayWhatTheyCannotCarry(t *testing.T) {
	for _, tc := range []struct{ spec, problem, warning string }{
		{spec: "networking: {flannel: {}}\nisolateMasters: true", problem: "spec.isolateMasters: Flannel reaches the API through kube-proxy"},
		{spec: "networking: {flannel: {backend: udp}}", problem: "flannel.backend: udp needs /dev/net/tun"},
		{spec: "networking: {calico: {}}\nkubeProxy: {enabled: false}", problem: "spec.kubeProxy.enabled: Calico reaches"},
		{spec: "networking: {calico: {version: v3.25.0}}", problem: "calico.version: the oldest release"},
		{spec: "networking: {calico: {ipv4AutoDetectionMethod: can-reach}}", problem: "ipv4AutoDetectionMethod: want first-found"},
		{spec: "networking: {calico: {ipv4AutoDetectionMethod: 'interface=('}}", problem: "ipv4AutoDetectionMethod: error parsing regexp"},
		{spec: "networking: {cilium: {version: v1.16.7}}", problem: "cilium.version: the oldest release"},
		{spec: "networking: {cilium: {enableEncryption: true}}", problem: "enableEncryption: IPsec needs a shared key"},
		{spec: "networking: {cilium: {ipam: eni, tunnel: vxlan}}", problem: "cilium.tunnel: with ipam: eni"},
		{spec: "cloudControllerManager: {clusterName: other}", problem: "clusterName: on AWS this is always"},
		{spec: "networking: {cilium: {tunnel: disabled}}", warning: "cilium.tunnel: EC2 drops"},
		{spec: "networking: {calico: {}}\nassets: {containerRegistry: r.example.com}", warning: "r.example.com/calico/node"},
		{spec: "cloudLabels: {team: 'a,b'}", warning: "cloudLabels.team: is left off pods' volumes"},
		{spec: "egressProxy: {httpProxy: {host: 'me:hunter2@p.example.com'}}", warning: "calls the cloud without the proxy"},
	} {
		releases, warnings, problems := selectCase(chartcases.Case{Cloud: "aws", Spec: tc.spec}, 34)
		if !strings.Contains(fmt.Sprint(problems), tc.problem) || !strings.Contains(fmt.Sprint(warnings), tc.warning) || tc.problem == "" && problems != nil {
			t.Errorf("%+v: got %v and the warnings %v", tc, problems, warnings)
		}
		for _, release := range releases {
			if strings.Contains(encoded(t, release.Values), "hunter2") {
				t.Errorf("%s gets the proxy's password", release.Name)
			}
		}
	}
}

func TestTheManualHasTheVersions(t *testing.T) {
	page, err := os.ReadFile("../../../docs/addon-charts.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range charts.Table {
		line := fmt.Sprintf("| `%s` | `%s`, %s |", row.Name, row.Chart, row.Repository)
		for _, minor := range chartcases.Minors {
			line += " " + row.Versions[minor] + " |"
		}
		if row.Name != "calico-crds" && !strings.Contains(string(page), line) {
			t.Errorf("it lacks the line\n%s", line)
		}
	}
}
