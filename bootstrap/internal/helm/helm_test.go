package helm

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/Masterminds/sprig/v3"
	"github.com/blang/semver/v4"
	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/internal/testenv/chartserver"
)

// files are those of a chart.
type files map[string]string

const metadata = "{apiVersion: v2, name: c, version: 1.0.0}"

func release() charts.Release {
	return charts.Release{Name: "r", Namespace: "home", Source: charts.Source{Chart: "c", Version: "1.0.0"}, Kubernetes: semver.MustParse("1.33.2")}
}

func (f files) try(t *testing.T, r charts.Release, memory Memory) (*Output, error) {
	folder := fstest.MapFS{"Chart.yaml": {Data: []byte(metadata)}}
	for name, content := range f {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return Render(t.Context(), chartserver.Pack(t, "c", folder), r, memory)
}

func (f files) render(t *testing.T, r charts.Release, memory Memory) *Output {
	t.Helper()
	out, err := f.try(t, r, memory)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

// showing is a template of a ConfigMap with the results of expressions.
func showing(name string, expressions ...string) string {
	text := "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + "}\nresults:\n"
	for _, expression := range expressions {
		text += "- {{ " + expression + " | toString | quote }}\n"
	}
	return text
}

func shown(object *unstructured.Unstructured) []string {
	results, _, _ := unstructured.NestedStringSlice(object.Object, "results")
	return results
}

func names(out *Output) []string {
	var names []string
	for _, o := range out.Objects {
		names = append(names, o.GetKind()+" "+o.GetNamespace()+"/"+o.GetName())
	}
	return names
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestNothingChangesOnASecondRender(t *testing.T) {
	const key, many = `(genPrivateKey "ecdsa")`, `(dict "e" 5 "a" 1 "d" 4 "b" 2 "f" 6 "c" 3)`
	calls := []string{
		"keys " + many, "values " + many, "randAlpha 9", "randAlpha 9",
		"randAlphaNum 9", "randAscii 9", "randBytes 9", "randInt 0 999999", "randNumeric 9", `shuffle "abcdefghijkl"`, "uuidv4",
		`bcrypt "a"`, `htpasswd "a" "b"`, `encryptAES "a" "b"`, `tpl "{{ randAlpha 9 }}" .`, key,
		`genCA "a" 9`, `genCAWithKey "a" 9 ` + key, `genSelfSignedCert "a" nil nil 9`, `genSelfSignedCertWithKey "a" nil (list "b") 9 ` + key,
		`genSignedCert "a" nil nil 9 (genCA "b" 9)`, `genSignedCertWithKey "a" nil nil 9 (genCAWithKey "b" 9 ` + key + `) ` + key,
		"now", "now | unixEpoch", "ago 0", `date "15:04" "today"`, `dateInZone "15:04" "today" "UTC"`, `date_in_zone "15:04" now "UTC"`,
		`htmlDate "today"`, `htmlDateInZone "today" "UTC"`, `durationRound (toDate "2006-01-02" "1999-12-30")`,
	}
	chart := files{"templates/a.yaml": showing("a", calls...)}
	synctest.Test(t, func(t *testing.T) {
		first := chart.render(t, release(), nil)
		results := shown(first.Objects[0])
		equal(t, "order", results[:2], []string{"[a b c d e f]", "[1 2 3 4 5 6]"})
		equal(t, "two draws are the same", results[2] == results[3], false)

		time.Sleep(50*time.Hour + time.Minute)
		var stored Memory
		if text, err := json.Marshal(first.Memory); err != nil || json.Unmarshal(text, &stored) != nil {
			t.Fatal("the memory can't be stored")
		}
		equal(t, "second render", chart.render(t, release(), stored), first)
	})
}

func TestEveryRandomFunctionOfSprigIsRecorded(t *testing.T) {
	recorded := newRecorder(nil).functions()
	for name := range sprig.TxtFuncMap() {
		if (strings.HasPrefix(name, "rand") || strings.HasPrefix(name, "gen") || strings.HasPrefix(name, "uuid")) && recorded[name] == nil {
			t.Errorf("%s is not recorded", name)
		}
	}
}

func TestADrawBelongsToItsTemplate(t *testing.T) {
	chart := files{"templates/m.yaml": showing("m", "randAlpha 9")}
	first := chart.render(t, release(), nil)
	password := shown(first.Objects[0])[0]

	for _, name := range []string{"a", "z"} {
		chart["templates/"+name+".yaml"] = showing(name, `include "c/templates/m.yaml" .`, "randAlpha 9")
	}
	objects := chart.render(t, release(), first.Memory).Objects
	equal(t, "password", shown(objects[1])[0], password)
	for _, other := range []int{0, 2} {
		equal(t, "included", strings.Contains(shown(objects[other])[0], password), true)
		equal(t, "reused", shown(objects[other])[1] == password, false)
	}
}

func TestACertificateIsRenewedInTheLastThirdOfItsLife(t *testing.T) {
	chart := files{"templates/a.yaml": `{{ $key := genPrivateKey "ecdsa" }}{{ $ca := genCAWithKey "ca" 90 $key }}` +
		showing("a", "$ca.Cert", `(genSignedCertWithKey "short" nil nil 30 $ca $key).Cert`, `(genSignedCertWithKey "long" nil nil 900 $ca $key).Cert`)}
	synctest.Test(t, func(t *testing.T) {
		const day = 24 * time.Hour
		start := time.Now()
		var memory Memory
		for _, step := range [][4]int{{0, 0, 0, 0}, {19, 0, 0, 0}, {21, 0, 21, 0}, {61, 61, 61, 61}} {
			time.Sleep(time.Until(start.Add(time.Duration(step[0]) * day)))
			out := chart.render(t, release(), memory)
			memory = out.Memory
			issued := [4]int{step[0]}
			for i, text := range shown(out.Objects[0]) {
				block, _ := pem.Decode([]byte(text))
				cert, err := x509.ParseCertificate(block.Bytes)
				if err != nil {
					t.Fatal(err)
				}
				issued[i+1] = int(cert.NotBefore.Sub(start) / day)
			}
			equal(t, "today, and the days of issue", issued, step)
		}
	})
}

const crd = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]s, creationTimestamp: null}, status: {},
  spec: {group: example.com, names: {kind: %[1]s}, scope: %[2]s, versions: [{name: v1, served: true}, {name: v2, served: false}]}}`

func TestObjectsGetTheirNamespaces(t *testing.T) {
	out := files{
		"crds/a.yaml":         fmt.Sprintf(crd, "Global", "Cluster"),
		"templates/NOTES.txt": "Thank you: really: yes",
		"templates/a.yaml": fmt.Sprintf(crd, "Local", "Namespaced") + `
---
# Nothing but a comment.
---
{{- " " }}{apiVersion: example.com/v1, kind: Global, metadata: {name: a}}
---
{{- "apiVersion" }}: v1
kind: List
items:
- {apiVersion: example.com/v1, kind: Local, metadata: {name: a}}
- {apiVersion: v1, kind: Service, metadata: {name: a, namespace: away}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: a, namespace: home}}
- {apiVersion: example.com/v1, kind: Local, metadata: {name: a, namespace: home}}
`,
		"templates/b.yaml": "\ufeffapiVersion: v1\r\nkind: Pod\r\nmetadata: {name: a}\r\n---\r\napiVersion: v1\r\nkind: Pod\r\nmetadata: {name: b}\r\n",
	}.render(t, release(), nil)
	equal(t, "objects", names(out), []string{
		"CustomResourceDefinition /Global", "CustomResourceDefinition /Local",
		"Global /a", "Local home/a", "Service away/a", "ClusterRole /a", "Pod home/a", "Pod home/b",
	})
	manifest, err := Encode(out.Objects)
	if err != nil || strings.Contains(string(manifest), "status") || strings.Contains(string(manifest), "creationTimestamp") {
		t.Errorf("got %v, and the server's fields in:\n%s", err, manifest)
	}
}

func TestOnlyInstallHooksStay(t *testing.T) {
	hook := func(kind, name, events string, weight int) string {
		version := map[bool]string{true: "batch/v1", false: "v1"}[kind == "Job"]
		return fmt.Sprintf("---\n{apiVersion: %s, kind: %s, spec: '{{ .Values.task }}', metadata: {%s, annotations: {unset: null, helm.sh/hook: '%s', helm.sh/hook-weight: '%d'}}}\n",
			version, kind, name, events, weight)
	}
	chart := files{"templates/a.yaml": showing("plain") +
		hook("Job", "generateName: "+strings.Repeat("x", 53)+"-after-", "post-upgrade, post-install", 0) +
		hook("Job", "name: before", "pre-install", 1) + hook("ServiceAccount", "name: first", "pre-install,pre-delete", -1) +
		hook("Job", "name: uninstall", "pre-delete", 0) + hook("Job", "name: migrate", "pre-upgrade", 0) + hook("Pod", "name: probe", "test", 0)}
	unhashed := func(out *Output) (all []string) {
		for _, name := range names(out) {
			if strings.HasPrefix(name, "Job") {
				name = name[:len(name)-8]
			}
			all = append(all, name)
		}
		return all
	}
	out := chart.render(t, release(), nil)
	equal(t, "objects", unhashed(out), []string{"ServiceAccount home/first", "Job home/before-", "ConfigMap home/plain", "Job home/" + strings.Repeat("x", 53) + "-"})
	if len(out.Warnings) != 1 || !strings.Contains(out.Warnings[0], "Job migrate") {
		t.Errorf("warnings: %q", out.Warnings)
	}

	changed := release()
	changed.Values = charts.Values{"task": "new"}
	equal(t, "a changed Job has the old name", names(chart.render(t, changed, nil))[1] == names(out)[1], false)
}

func TestImagesFollowTheRegistry(t *testing.T) {
	chart := files{"templates/a.yaml": `{apiVersion: batch/v1, kind: CronJob, metadata: {name: a}, spec: {image: other, jobTemplate: {spec: {template: {spec: {
  initContainers: [{image: "registry.k8s.io/a/b:1@sha256:00"}], containers: [{image: "m.test/x/y:1"}, {name: none}], volumes: [{image: {reference: "q.test/c:2"}}, {name: none}]}}}}}}`}
	proxied, copied := release(), release()
	proxied.Registries.ContainerProxy, copied.Registries.ContainerRegistry = "m.test/x", "m.test/x"
	for _, c := range []struct {
		release charts.Release
		want    string
	}{
		{proxied, "m.test/x/y:1 m.test/x/a/b:1@sha256:00 m.test/x/c:2"},
		{copied, "m.test/x/y:1 m.test/x/a-b:1@sha256:00 m.test/x/q.test-c:2"},
	} {
		spec := fmt.Sprint(chart.render(t, c.release, nil).Objects[0].Object["spec"])
		for _, image := range append(strings.Fields(c.want), "other") {
			if !strings.Contains(spec, ":"+image) {
				t.Errorf("no %s in %s", image, spec)
			}
		}
	}
}

func TestAChartSeesTheClustersAPIs(t *testing.T) {
	served := map[string]bool{
		"policy/v1": true, "policy/v1/PodDisruptionBudget": true, "v1/Pod": true, "apiextensions.k8s.io/v1": true, "example.com/v1/Thing": true,
		"networking.k8s.io/v1/ServiceCIDR": true, "resource.k8s.io/v1": false, "policy/v1beta1": false, "example.com/v2": false,
	}
	expressions, want := []string{".Capabilities.KubeVersion.Version", `lookup "v1" "Secret" "a" "b"`}, []string{"v1.33.2", "map[]"}
	for api, has := range served {
		expressions, want = append(expressions, fmt.Sprintf("list %q (.Capabilities.APIVersions.Has %[1]q)", api)), append(want, fmt.Sprint([]any{api, has}))
	}
	out := files{"crds/a.yaml": fmt.Sprintf(crd, "Thing", "Cluster"), "templates/a.yaml": showing("a", expressions...)}.render(t, release(), nil)
	equal(t, "answers", shown(out.Objects[1]), want)
}

func TestValuesAreLayeredAndReachSubcharts(t *testing.T) {
	r := release()
	r.Values = charts.Values{"m": map[string]string{"row": "row", "user": "row"}, "left": charts.Values{"word": "given"}}
	r.UserValues = json.RawMessage(`{"m": {"user": "user", "gone": null}, "spare": {"enabled": false}, "wrod": 1, "right": {"ord": 2}}`)
	out := files{
		"Chart.yaml": `{apiVersion: v2, name: c, version: 1.0.0, dependencies: [
  {name: s, version: 1.0.0, alias: left}, {name: s, version: 1.0.0, alias: right}, {name: s, version: 1.0.0, alias: spare, condition: spare.enabled}]}`,
		"values.yaml":               "m: {own: chart, row: chart, gone: chart}",
		"templates/a.yaml":          showing("a", ".Values.m"),
		"charts/s/Chart.yaml":       "{apiVersion: v2, name: s, version: 1.0.0}",
		"charts/s/values.yaml":      "word: default",
		"charts/s/templates/a.yaml": showing("{{ .Chart.Name }}", ".Values.word", "uuidv4"),
	}.render(t, r, nil)
	equal(t, "objects", names(out), []string{"ConfigMap home/left", "ConfigMap home/right", "ConfigMap home/a"})
	left, right := shown(out.Objects[0]), shown(out.Objects[1])
	equal(t, "values", []string{left[0], right[0], shown(out.Objects[2])[0]}, []string{"given", "default", "map[own:chart row:row user:user]"})
	equal(t, "aliases draw the same", left[1] == right[1], false)
	equal(t, "unknown", out.UnknownValues, []string{"right.ord", "wrod"})
}

func TestASchemaDownloadsNothing(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("asked for %s", r.URL) }))
	defer server.Close()
	chart := files{"values.schema.json": `{"$schema": "` + server.URL + `", "$defs": {"n": {"type": "number"}},
  "properties": {"far": {"$ref": "` + server.URL + `/a.json"}, "near": {"$ref": "#/$defs/n"}}}`}
	r := release()
	r.Values = charts.Values{"far": true, "near": 1}
	chart.render(t, r, nil)
	r.Values["near"] = "text"
	if _, err := chart.try(t, r, nil); err == nil || !strings.Contains(err.Error(), "/near") {
		t.Errorf("got %v, want the value near refused", err)
	}
}

func TestAChartThatCannotBeInstalled(t *testing.T) {
	for want, chart := range map[string]files{
		"library chart":             {"Chart.yaml": "{apiVersion: v2, name: c, version: 1.0.0, type: library}"},
		"lacks the subchart s":      {"Chart.yaml": "{apiVersion: v2, name: c, version: 1.0.0, dependencies: [{name: s, version: 1.0.0}]}"},
		"c/templates/a.yaml:2":      {"templates/a.yaml": "\n{{ nonsense }}"},
		"a.yaml: a document has no": {"templates/a.yaml": "kind: Pod"},
		"a.yaml: a Pod has no name": {"templates/a.yaml": "{apiVersion: v1, kind: Pod, metadata: {generateName: a}}"},
		"error parsing ip: nowhere": {"templates/a.yaml": `{{ genSelfSignedCert "a" (list "nowhere") nil 1 }}`},
	} {
		if _, err := chart.try(t, release(), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
