package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// metal is a valid cluster. Tests put lines in place of its comments.
const metal = `apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: c.example.com
spec:
  cloudProvider: metal
  kubernetesVersion: v1.34.3
  networkCIDR: 10.0.0.0/16
  subnets: [{name: rack, cidr: 10.0.1.0/24}]
  networking: {kubenet: {}}
  etcdClusters:
  - name: main
    etcdMembers: [{name: a, instanceGroup: masters}]
  #cluster
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: web}
spec:
  role: Node
  subnets: [rack]
  minSize: 1
  #group
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: masters}
spec: {role: Master}
---
apiVersion: slipway/v1
kind: Slipway
spec:
  controlPlanes: [{host: cp1, group: masters, address: 10.0.1.11}]
  #slipway
#end
`

// edit applies pairs of old and new text to the valid cluster.
func edit(t *testing.T, pairs ...string) string {
	t.Helper()
	text := metal
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			t.Fatalf("no %q to replace", pairs[i])
		}
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return text
}

func sourceOf(text string) []Source { return []Source{{Name: "c.yaml", Data: []byte(text)}} }

func mustLoad(t *testing.T, text string, opts Options) *Set {
	t.Helper()
	set, problems := Load(sourceOf(text), opts)
	if problems != nil {
		t.Fatal(problems)
	}
	return set
}

func encodeAll(t *testing.T, set *Set) string {
	t.Helper()
	headers := []*Header{&set.Cluster.Header}
	for _, group := range set.Groups {
		headers = append(headers, &group.Header)
	}
	if set.Slipway.Written() {
		headers = append(headers, &set.Slipway.Header)
	}
	var docs []string
	for _, h := range headers {
		data, err := h.Encode()
		if err != nil {
			t.Fatal(err)
		}
		docs = append(docs, string(data))
	}
	return strings.Join(docs, "---\n")
}

func TestLoad(t *testing.T) {
	const key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA me"
	set := mustLoad(t, edit(t,
		"#cluster", "hooks: [{name: h, manifest: x, roles: [Master]}]\n  kubelet: {clientCaFile: /ca}",
		"#end", "---\n{apiVersion: kops/v1alpha2, kind: SSHCredential, spec: {publicKey: "+key+"}}",
	), Options{})
	spec := set.Cluster.Spec
	got := []any{
		spec.KubernetesVersion, spec.Hooks[0].Roles, spec.Kubelet.ClientCAFile, set.Etcd(),
		set.Groups[0].Metadata.Name, set.Groups[0].Spec.Role, set.SSHCredentials[0].Spec.PublicKey,
		set.Groups[1].Problemf("spec.subnets[0].more", "no %d", 1).Error(),
	}
	want := []any{
		"1.34.3", []api.Role{api.RoleControlPlane}, "/ca", EtcdPlain,
		"masters", api.RoleControlPlane, key,
		"c.yaml:22: spec.subnets[0].more: no 1",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestExamplesAndManualLoad(t *testing.T) {
	root := testenv.Root(t)
	lab, err := os.ReadFile(filepath.Join(root, "examples/lab.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	manual, err := os.ReadFile(filepath.Join(root, "docs/manifests.md"))
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(manual)[1]
	for _, text := range [][]byte{lab, example} {
		if set := mustLoad(t, string(text), Options{}); set.Warnings != nil {
			t.Error(set.Warnings)
		}
	}
}

func TestThreeMistakesGiveThreeMessages(t *testing.T) {
	_, problems := Load(sourceOf(edit(t,
		"kubernetesVersion", "kubernetesVerison", "subnets: [rack]", "subnets: [rakc]", "minSize: 1", "minSize: one",
	)), Options{})
	want := `c.yaml:7: spec.kubernetesVerison: unknown field; did you mean "kubernetesVersion"?
c.yaml:21: spec.subnets[0]: the Cluster has no subnet named "rakc"; did you mean "rack"?
c.yaml:22: spec.minSize: want a whole number, found the string "one"`
	if diff := cmp.Diff(want, problems.Error()); diff != "" {
		t.Error(diff)
	}
}

// Whichever key is misspelt or given the wrong type, nothing else complains.
func TestOneMistakeGivesOneMessage(t *testing.T) {
	clean := encodeAll(t, mustLoad(t, metal, Options{}))
	lines := strings.Split(clean, "\n")
	entry := regexp.MustCompile(`^([ -]*\w+):(.*)$`)
	for i, line := range lines {
		match := entry.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		mistakes := []string{match[1] + "x:" + match[2]}
		if match[2] != "" {
			mistakes = append(mistakes, match[1]+": [[]]", match[1]+": {{ .value }}")
		}
		for _, mistake := range mistakes {
			lines[i] = mistake
			if _, problems := Load(sourceOf(strings.Join(lines, "\n")), Options{}); len(problems) != 1 {
				t.Errorf("%q on line %d gave %d problems:\n%v", mistake, i+1, len(problems), problems)
			}
		}
		lines[i] = line
	}
}

func TestProblemsFollowTheOrderOfFiles(t *testing.T) {
	_, problems := Load([]Source{
		{Name: "z.yaml", Data: []byte(edit(t, "#slipway", "nope: 1"))},
		{Name: "a.yaml", Data: []byte("a: b: c")},
	}, Options{})
	if len(problems) != 2 || problems[0].File != "z.yaml" || problems[1].File != "a.yaml" {
		t.Errorf("got %v", problems)
	}
}

func TestTwinsEncodeAlike(t *testing.T) {
	clean := edit(t, "#group", `maxSize: 1
  compressUserData: true
  nodeLabels: {a: "3", b: "true"}
  fileAssets: [{name: f, mode: "0644", content: "one\ntwo\n"}]`)
	var asJSON []string
	for doc := range strings.SplitSeq(clean, "---\n") {
		data, err := yaml.YAMLToJSON([]byte(doc))
		if err != nil {
			t.Fatal(err)
		}
		asJSON = append(asJSON, strings.ReplaceAll(string(data), `,"`, ",\n\t\""))
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	casual := edit(t,
		"kops.k8s.io/v1alpha2", "kops/v1alpha2",
		"  name: c.example.com", "  name: c.example.com\n  creationTimestamp: 2018-05-17T11:02:40Z\n  generation: 4",
		"role: Master", "role: ControlPlane",
		"minSize: 1", "minSize: &size 1",
		"#group", `maxSize: *size
  compressUserData: yes
  image:
  nodeLabels: {<<: {a: 3, b: 0}, b: true}
  fileAssets:
  - name: f
    mode: 0644
    content: |
      one
      two`)

	want := encodeAll(t, mustLoad(t, clean, Options{}))
	for name, text := range map[string]string{
		"casual":          casual,
		"CRLF":            strings.ReplaceAll(casual, "\n", "\r\n"),
		"BOM":             "\ufeff" + clean,
		"UTF-16":          utf16,
		"empty documents": "---\n# nothing\n---\n" + clean + "---\n...\n",
		"JSON stream":     strings.Join(asJSON, "\n"),
		"JSON documents":  strings.Join(asJSON, "\n---\n"),
		"JSON array":      "[" + strings.Join(asJSON, ",") + "]",
		"List":            fmt.Sprintf(`{"apiVersion": "v1", "kind": "List", "items": [%s]}`, strings.Join(asJSON, ",")),
		"stored":          want,
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, encodeAll(t, mustLoad(t, text, Options{}))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestIgnoredFieldsWarnAndAreStored(t *testing.T) {
	set := mustLoad(t, edit(t,
		"kubenet: {}", "weave: {mtu: 1400}",
		"#cluster", "certManager: {enabled: true}\n  masterInternalName: old",
		"#end", "---\n{apiVersion: v1, kind: ConfigMap}",
	), Options{IgnoreUnsupported: true})
	var lines []int
	for _, warning := range set.Warnings {
		lines = append(lines, warning.Line)
	}
	if diff := cmp.Diff([]int{10, 14, 37}, lines); diff != "" {
		t.Error(diff, set.Warnings)
	}
	if spec := set.Cluster.Spec; spec.Networking.CNI == nil {
		t.Errorf("want cni, got %+v", spec.Networking)
	}
	stored := encodeAll(t, set)
	for _, want := range []string{"mtu: 1400", "certManager:", "masterInternalName: old"} {
		if !strings.Contains(stored, want) {
			t.Errorf("%q is not stored:\n%s", want, stored)
		}
	}
}

func TestPlainEtcdWarnsOfManagerSettings(t *testing.T) {
	set := mustLoad(t, edit(t, "#cluster", "  cpuRequest: 1"), Options{})
	if got, want := set.Warnings.Error(), "c.yaml:14: spec.etcdClusters[0].cpuRequest: has no effect on plain etcd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMarshal(t *testing.T) {
	set := mustLoad(t, edit(t, "#cluster", `hooks: [{name: h, manifest: x, roles: [Master]}]
  kubelet: {clientCaFile: /ca, anonymousAuth: false, shutdownGracePeriod: 90s}
  kubeProxy: {cpuRequest: 0.25}
  containerd: {configAdditions: {a.b: 1, c: [x]}}`), Options{})
	set.Cluster.Spec.DNSZone = "example.com"
	data, err := Marshal(set.Cluster)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"dnsZone: example.com", "- Master", "clientCaFile: /ca", "anonymousAuth: false", "1m30s", "250m", "a.b: 1", "kubenet: {}",
	} {
		if !strings.Contains(string(data), want) {
			t.Errorf("no %q in:\n%s", want, data)
		}
	}
	if role := set.Cluster.Spec.Hooks[0].Roles[0]; role != api.RoleControlPlane {
		t.Errorf("Marshal changed its argument's role to %s", role)
	}
	_, rest, _ := strings.Cut(metal, "---")
	mustLoad(t, string(data)+"---"+rest, Options{})
}
