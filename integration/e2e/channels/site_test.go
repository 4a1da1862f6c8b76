//go:build e2e && linux

package channels

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/channels"
	"github.com/slipway-k8s/slipway/integration/internal/apiserver"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func TestMain(m *testing.M) {
	testenv.NoAWS()
	testenv.NoOpenStack()
	m.Run()
}

// A site is one test's channel, and its namespace in a server that it may share.
// In manifests and in kubectl's arguments, NS stands for that namespace.
type site struct {
	*testing.T
	server              *apiserver.Server
	dir, url, namespace string
}

func newSite(t *testing.T, server *apiserver.Server) *site {
	s := &site{T: t, server: server, dir: t.TempDir(), namespace: "n" + hash(t.Name())[:8]}
	s.url = "file://" + filepath.Join(s.dir, "channel.yaml")
	s.kubectl("create", "namespace", "NS")
	return s
}

func hash(text string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.TrimSpace(text))))
}

func (s *site) expand(text string) string { return strings.ReplaceAll(text, "NS", s.namespace) }

func (s *site) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *site) write(name, content string) string {
	s.Helper()
	file := filepath.Join(s.dir, name)
	s.check(os.MkdirAll(filepath.Dir(file), 0o700))
	s.check(os.WriteFile(file, []byte(content), 0o600))
	return file
}

// entry is an addon for publish. fields is YAML, such as "id: a".
type entry struct{ name, manifest, fields string }

func (s *site) publish(entries ...entry) { s.publishAs("channel.yaml", entries...) }

func (s *site) publishAs(name string, entries ...entry) string {
	var lines []string
	for _, e := range entries {
		manifest := s.expand(e.manifest)
		s.write("manifests/"+hash(manifest), manifest)
		lines = append(lines, fmt.Sprintf("{name: %s, namespace: NS, manifest: manifests/%s, manifestHash: %[2]s, %s}", e.name, hash(manifest), e.fields))
	}
	return s.write(name, s.expand("kind: Addons\nspec: {addons: ["+strings.Join(lines, ",\n")+"]}"))
}

// object is a document. fields is YAML.
func object(apiVersion, kind, name, fields string) string {
	return fmt.Sprintf("---\n{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: NS}, %s}\n", apiVersion, kind, name, fields)
}

func configMap(name, value string) string {
	return object("v1", "ConfigMap", name, "data: {key: "+value+"}")
}

// deployment takes more fields of its spec, and of its pods'.
func deployment(spec, pod string) string {
	return object("apps/v1", "Deployment", "app", `spec: {selector: {matchLabels: {app: a}},
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: one}], `+pod+`}}, `+spec+`}`)
}

// crd defines a kind, whose plural has an s.
func crd(group, kind string) string {
	plural := strings.ToLower(kind) + "s"
	return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", plural+"."+group, `spec: {group: `+group+`, scope: Namespaced,
  names: {kind: `+kind+`, plural: `+plural+`}, versions: [{name: v1, served: true, storage: true,
  schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}`)
}

type result struct {
	code           int
	stdout, stderr string
}

// A listener hears each line of a run's log as it is written.
type listener func(line string)

func (l listener) Write(line []byte) (int, error) {
	l(string(line))
	return len(line), nil
}

func (s *site) start(ctx context.Context, args ...string) result {
	return s.startHearing(ctx, func(string) {}, args...)
}

func (s *site) startHearing(ctx context.Context, hear listener, args ...string) result {
	var stdout, stderr strings.Builder
	streams := cli.Streams{Out: &stdout, Err: io.MultiWriter(&stderr, hear)}
	code := channels.Main(ctx, append([]string{"--kubeconfig", s.server.Kubeconfig}, args...), streams)
	return result{code, stdout.String(), stderr.String()}
}

func (s *site) run(wantCode int, args ...string) result {
	s.Helper()
	r := s.start(s.Context(), args...)
	if r.code != wantCode {
		s.Fatalf("%v: exit code %d, want %d\n%s%s", args, r.code, wantCode, r.stdout, r.stderr)
	}
	return r
}

type report struct {
	Addons []struct {
		Name, ID, Action, Error string
		Changes                 []struct{ Action, Kind, Name string }
	}
}

func (s *site) report(r result) (report report) {
	s.Helper()
	s.check(json.Unmarshal([]byte(r.stdout), &report))
	return report
}

// summary has a line for each addon that needed something, as in "a update: delete ConfigMap b".
func (r report) summary() string {
	var lines []string
	for _, addon := range r.Addons {
		var changes []string
		for _, c := range addon.Changes {
			changes = append(changes, c.Action+" "+c.Kind+" "+c.Name)
		}
		if addon.Action != "none" {
			lines = append(lines, strings.TrimSuffix(addon.Name+" "+addon.Action+": "+strings.Join(changes, ", "), ": "))
		}
	}
	return strings.Join(lines, "\n")
}

// applies checks that a dry run foretells the changes, that a real one makes them, and that nothing is then left to do.
func (s *site) applies(summary ...string) {
	s.Helper()
	want := s.expand(strings.Join(summary, "\n"))
	s.equal(want, s.report(s.run(cli.ExitOK, "apply", "channel", s.url, "-o=json")).summary())
	s.equal(want, s.report(s.run(cli.ExitOK, "apply", "channel", s.url, "-o=json", "--yes")).summary())
	s.equal("", s.run(cli.ExitOK, "apply", "channel", s.url, "--yes").stdout)
}

// install applies the channel, whatever it changes.
func (s *site) install() {
	s.Helper()
	s.run(cli.ExitOK, "apply", "channel", s.url, "--yes")
}

// fails applies the channel, and returns the errors.
func (s *site) fails() string {
	s.Helper()
	return s.run(cli.ExitFailed, "apply", "channel", s.url, "--yes").stderr
}

func (s *site) kubectl(args ...string) string {
	s.Helper()
	return s.pipe("", args...)
}

func (s *site) pipe(stdin string, args ...string) string {
	s.Helper()
	all := []string{"--namespace=" + s.namespace}
	for _, arg := range args {
		all = append(all, s.expand(arg))
	}
	return s.server.Kubectl(s, s.expand(stdin), all...)
}

func (s *site) get(object, path string) string {
	s.Helper()
	return s.kubectl("get", object, "-o=jsonpath="+path)
}

// names lists the namespace's objects of some kinds.
func (s *site) names(kinds string) string {
	s.Helper()
	return s.get(kinds, "{.items[*].metadata.name}")
}

func (s *site) record(addon string) string {
	s.Helper()
	return s.get("namespace/NS", `{.metadata.annotations.addons\.k8s\.io/`+strings.ReplaceAll(addon, ".", `\.`)+"}")
}

// versions changes with any write to objects of some kinds.
func (s *site) versions(kinds string) string {
	s.Helper()
	return s.kubectl("get", kinds, "--all-namespaces", "-o=jsonpath={.items[*].metadata.resourceVersion}")
}

func (s *site) equal(want, got string) {
	s.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		s.Errorf("(-want +got):\n%s", diff)
	}
}

func (s *site) contains(text string, wants ...string) {
	s.Helper()
	for _, want := range wants {
		if !strings.Contains(text, s.expand(want)) {
			s.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func (s *site) lacks(text string, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			s.Errorf("%q is in:\n%s", part, text)
		}
	}
}

// TestChannels shares one server, as starting it takes longer than any of these.
func TestChannels(t *testing.T) {
	server := apiserver.Start(t)
	for _, test := range []struct {
		name string
		run  func(*site)
	}{
		{"install then rest", installThenRest},
		{"follow kOps", followKops},
		{"dry run", dryRun},
		{"a mistake in a Secret", aMistakeInASecret},
		{"order", order},
		{"a failing addon stops no other", aFailingAddonStopsNoOther},
		{"a chart's objects", aChartsObjects},
		{"a webhook without its pods", aWebhookWithoutItsPods},
		{"plain manifest", plainManifest},
		{"an unreadable channel", anUnreadableChannel},
		{"rolling update", rollingUpdate},
		{"PKI", ownPKI},
		{"one run at a time", oneRunAtATime},
		{"a lost lease", aLostLease},
		{"drift", drift},
		{"an ignored object", anIgnoredObject},
		{"fields of controllers", fieldsOfControllers},
		{"fixed replicas", fixedReplicas},
		{"an operator's defaults", anOperatorsDefaults},
		{"fields of former managers", fieldsOfFormerManagers},
		{"an immutable field", anImmutableField},
		{"prune", prune},
		{"a labelled Node", aLabelledNode},
		{"prune after a failure", pruneAfterAFailure},
		{"an object moves", anObjectMoves},
		{"a move to a failing addon", aMoveToAFailingAddon},
		{"two addons have one object", twoAddonsHaveOneObject},
		{"kOps' prune list", kopsPruneList},
		{"delete addon", deleteAddon},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(newSite(t, server)) })
	}
}
