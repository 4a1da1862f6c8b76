package channels_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/channels"
	"github.com/slipway-k8s/slipway/internal/cli"
)

func write(t *testing.T, dir, name, content string) string {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func hash(text string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.TrimSpace(text))))
}

func configMap(name string) string {
	return "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + "}\ndata: {key: plain}\n"
}

// entry is an addon for writeChannel. fields is YAML, such as "id: a".
type entry struct{ name, manifest, fields string }

func writeChannel(t *testing.T, entries ...entry) string {
	t.Helper()
	dir, text := t.TempDir(), "kind: Addons\nspec:\n  addons:\n"
	for _, e := range entries {
		sum := hash(e.manifest)
		write(t, dir, sum+".yaml", e.manifest)
		text += fmt.Sprintf("  - {name: %s, manifest: %s.yaml, manifestHash: %q, %s}\n", e.name, sum, sum, e.fields)
	}
	return write(t, dir, "channel.yaml", text)
}

type result struct {
	stdout, stderr string
	requests       []string
	paths          []string // of the applied objects
	names          string   // of the same, with spaces between
}

func (s *apiServer) run(wantCode int, args ...string) result {
	s.t.Helper()
	var stdout, stderr strings.Builder
	code := channels.Main(s.t.Context(), append([]string{"--kubeconfig", s.kubeconfig}, args...), cli.Streams{Out: &stdout, Err: &stderr})
	if code != wantCode {
		s.t.Fatalf("%v: exit code %d, want %d\n%s%s", args, code, wantCode, &stdout, &stderr)
	}
	r := result{stdout: stdout.String(), stderr: stderr.String()}
	r.requests, r.paths = s.take()
	for _, p := range r.paths {
		r.names = strings.TrimSpace(r.names + " " + path.Base(p))
	}
	return r
}

func (s *apiServer) applyYes(wantCode int, urls ...string) result {
	s.t.Helper()
	return s.run(wantCode, append([]string{"apply", "channel", "--yes"}, urls...)...)
}

func equal[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func TestInstallThenRest(t *testing.T) {
	s := newAPIServer(t)
	url := "file://" + writeChannel(t, entry{"z", configMap("z"), "id: one"}, entry{"a", configMap("a"), ""})
	equal(t, "z a", s.applyYes(0, url).names)
	equal(t, `{"channel":"`+url+`","id":"one","manifestHash":"`+hash(configMap("z"))+`","systemGeneration":1}`, s.record("kube-system", "z"))

	again := s.applyYes(0, url)
	equal(t, "", again.stdout+again.stderr)
	equal(t, []string{"GET /api/v1/namespaces/kube-system"}, again.requests)
	equal(t, "Nothing to change.\n", s.run(0, "apply", "channel", url).stdout)
}

func TestReplaceRule(t *testing.T) {
	url := writeChannel(t, entry{"a", configMap("a"), "id: one"})
	sum := hash(configMap("a"))
	for record, want := range map[string]string{
		`{"id":"one","manifestHash":"` + sum + `","systemGeneration":1,"channel":"s3://elsewhere"}`: "",
		`{"id":"one","manifestHash":"` + sum + `","systemGeneration":2}`:                            "",
		`{"id":"one","manifestHash":"` + sum + `"}`:                                                 "a",
		`{"id":"two","manifestHash":"` + sum + `","systemGeneration":1}`:                            "a",
		`{"id":"one","manifestHash":"other","systemGeneration":1}`:                                  "a",
		`not JSON`: "a",
	} {
		s := newAPIServer(t)
		s.setRecord("a", record)
		if got := s.applyYes(0, url).names; got != want {
			t.Errorf("after %s: applied %q, want %q", record, got, want)
		}
	}
}

func TestWithoutYesNothingIsWritten(t *testing.T) {
	s := newAPIServer(t)
	s.setRecord("old", `{"id":"one","manifestHash":"0123456789abcdef"}`)
	url := writeChannel(t, entry{"old", configMap("a"), "id: two"}, entry{"new", configMap("a"), ""})
	r := s.run(0, "apply", "channel", url)
	equal(t, []string{"GET /api/v1/namespaces/kube-system"}, r.requests)
	equal(t, strings.ReplaceAll(`NAME  CURRENT           UPDATE            ACTION
old   one 0123456789ab  two HHHHHHHHHHHH  update
new   -                 HHHHHHHHHHHH      install

Nothing was changed. Add --yes to apply.
`, "HHHHHHHHHHHH", hash(configMap("a"))[:12]), r.stdout)

	type row struct{ Name, ID, Action string }
	var report struct{ Addons []row }
	if err := json.Unmarshal([]byte(s.run(0, "apply", "channel", url, "-o", "json").stdout), &report); err != nil {
		t.Fatal(err)
	}
	equal(t, []row{{"old", "two", "update"}, {"new", "", "install"}}, report.Addons)
}

func TestSelection(t *testing.T) {
	first := writeChannel(t,
		entry{"a", configMap("superseded"), "kubernetesVersion: '>=1.20.0'"},
		entry{"b", configMap("overridden"), ""},
		entry{"a", configMap("suits"), "kubernetesVersion: '>=1.34.0'"},
		entry{"a", configMap("too-old"), "kubernetesVersion: '<1.34.0'"},
		entry{"c", configMap("no-range"), "kubernetesVersion: recent"},
	)
	r := newAPIServer(t).applyYes(0, first, writeChannel(t, entry{"b", configMap("overrides"), ""}))
	equal(t, "suits overrides", r.names)
	contains(t, r.stderr, "not a range", "addon=c")
}

func TestObjectsAreAppliedInASoundOrder(t *testing.T) {
	s := newAPIServer(t)
	r := s.applyYes(0, writeChannel(t, entry{"a", `
# a comment alone
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: hook, namespace: stray}}
---
{apiVersion: example.com/v1, kind: Goose, metadata: {name: goose, namespace: farm}}
` + configMap("homeless") + `---
apiVersion: v1
kind: List
items:
- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: geese}, spec: {group: example.com, names: {kind: Goose}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: farm}}
`, "namespace: farm"}))
	equal(t, []string{
		"/api/v1/namespaces/farm",
		"/apis/apiextensions.k8s.io/v1/customresourcedefinitions/geese",
		"/apis/example.com/v1/namespaces/farm/geese/goose",
		"/api/v1/namespaces/default/configmaps/homeless",
		"/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/hook",
	}, r.paths)
	contains(t, s.record("farm", "a"), "manifestHash")
}

func TestAFailingAddonStopsNoOther(t *testing.T) {
	for name, tc := range map[string]struct{ manifest, applied, message string }{
		"refused":       {configMap("refused") + configMap("sibling"), "first sibling last", "ConfigMap refused: invalid value plain"},
		"being deleted": {configMap("doomed"), "first doomed last", "being deleted"},
		"unknown kind":  {"{apiVersion: example.com/v1, kind: Goose, metadata: {name: g}}", "first last", "doesn't serve this kind in example.com/v1"},
		"not YAML":      {configMap("early") + "---\na: [", "first last", "document 2"},
		"no kind":       {"apiVersion: v1\ndata: {key: hunter2}", "first last", "needs apiVersion, kind and metadata.name"},
		"secret":        {"{apiVersion: v1, kind: Secret, metadata: {name: refused}, data: {key: hunter2}}", "first last", "Secret refused: refused with status 422"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newAPIServer(t)
			url := writeChannel(t, entry{"first", configMap("first"), ""}, entry{"bad", tc.manifest, ""}, entry{"last", configMap("last"), ""})
			r := s.applyYes(1, url)
			equal(t, tc.applied, r.names)
			contains(t, r.stderr, "addon bad: ", tc.message)
			contains(t, r.stdout, "install (failed)")
			equal(t, "", s.record("kube-system", "bad"))
			contains(t, s.record("kube-system", "last"), "manifestHash")
			equal(t, false, strings.Contains(r.stdout+r.stderr, "hunter2"))
		})
	}
}

func TestAnAlteredManifestIsNotApplied(t *testing.T) {
	s := newAPIServer(t)
	url := writeChannel(t, entry{"a", configMap("a"), ""})
	write(t, filepath.Dir(url), hash(configMap("a"))+".yaml", configMap("altered"))
	for _, r := range []result{s.run(1, "apply", "channel", url), s.applyYes(1, url)} {
		equal(t, "", r.names)
		contains(t, r.stderr, "addon a: ", hash(configMap("altered")), "manifestHash is "+hash(configMap("a")))
	}
}

func TestPlainManifest(t *testing.T) {
	s, dir := newAPIServer(t), t.TempDir()
	url := "file://" + write(t, dir, "m.yaml", "\ufeff"+strings.ReplaceAll(configMap("a")+configMap("b"), "\n", "\r\n"))
	equal(t, "a b", s.applyYes(0, url).names)
	contains(t, s.record("kube-system", "manifest-"+hash(url)[:12]), url)

	t.Chdir(dir)
	equal(t, "", s.applyYes(0, "m.yaml").names)
	write(t, dir, "m.yaml", configMap("c"))
	equal(t, "c", s.applyYes(0, "m.yaml").names)
}

func TestChannelsOverHTTP(t *testing.T) {
	s := newAPIServer(t)
	dir := filepath.Dir(writeChannel(t, entry{"a", configMap("a"), ""}))
	write(t, dir, "local.yaml", "kind: Addons\nspec: {addons: [{name: local, manifest: 'file://"+write(t, dir, "m.yaml", configMap("m"))+"'}]}")
	web := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer web.Close()
	base := strings.Replace(web.URL, "://", "://me:hunter2@", 1)

	r := s.applyYes(1, base+"/absent.yaml?token=hunter2", base+"/local.yaml", base+"/channel.yaml?token=hunter2")
	equal(t, "a", r.names)
	contains(t, r.stderr, web.URL+"/absent.yaml: 404", "may not name the local file")
	equal(t, false, strings.Contains(r.stdout+r.stderr+s.record("kube-system", "a"), "hunter2"))
}

func TestWhatIsNotHonouredIsNamed(t *testing.T) {
	s := newAPIServer(t)
	url := writeChannel(t, entry{"a", configMap("a"), "version: 1.0.0, needsPKI: true, needsRollingUpdate: all, prune: {kinds: []}, colour: red"})
	for _, applied := range []string{"a", ""} {
		r := s.applyYes(0, url)
		equal(t, applied, r.names)
		contains(t, r.stderr, "version is not", "needsPKI is not", "needsRollingUpdate is not", "prune is not", "colour")
	}
}

func TestGetAddons(t *testing.T) {
	s := newAPIServer(t)
	equal(t, "{\n  \"addons\": []\n}\n", s.run(0, "get", "addons", "-o", "json").stdout)
	s.setRecord("b", `{"channel":"s3://x/c.yaml","id":"one","manifestHash":"0123456789abcdef"}`)
	s.setRecord("a", `damaged`)
	equal(t, `NAMESPACE    NAME  ID   HASH          CHANNEL
kube-system  a     -    -             -
kube-system  b     one  0123456789ab  s3://x/c.yaml
`, s.run(0, "get", "addons").stdout)
}

func TestServerDown(t *testing.T) {
	s := newAPIServer(t)
	s.close()
	contains(t, s.applyYes(1, writeChannel(t, entry{"a", configMap("a"), ""})).stderr, "connection refused")
}

func TestInvalidInput(t *testing.T) {
	s := newAPIServer(t)
	file := func(content string) []string {
		return []string{"apply", "channel", write(t, t.TempDir(), "c.yaml", content)}
	}
	for want, args := range map[string][]string{
		"a command is missing":        {},
		`unknown command "chanel"`:    {"apply", "chanel"},
		"give the URL":                {"apply", "channel"},
		"unknown flag: --force":       {"get", "addons", "--force"},
		"must be text or json":        {"get", "addons", "-o", "xml"},
		"kubeconfig: ":                {"get", "addons", "--kubeconfig", filepath.Join(t.TempDir(), "absent")},
		"no such file":                {"apply", "channel", filepath.Join(t.TempDir(), "absent")},
		"three slashes":               {"apply", "channel", "file://relative/c.yaml"},
		"http or https URL":           {"apply", "channel", "ftp://127.0.0.1/c.yaml"},
		"it is empty":                 file("# nothing\n"),
		"neither a channel":           file("kind: Addon\n"),
		"only document":               file("kind: Addons\n" + configMap("a")),
		`spec.addons[0]: the name ""`: file("kind: Addons\nspec: {addons: [{manifest: m}]}"),
		"manifest is required":        file("kind: Addons\nmetadata: {name: a}\nspec: {addons: [{id: a}]}"),
	} {
		r := s.run(2, args...)
		contains(t, r.stderr, want)
		equal(t, 0, len(r.requests))
	}
}
