package bootstrap_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/helm"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/testenv/chartserver"
)

const (
	online       = "--offline=false"
	lanternAddon = "lantern.charts.slipway"
)

// lantern is the chart in testdata at some version, with its default colour.
func lantern(t *testing.T, version, colour string) []byte {
	folder, files := os.DirFS("testdata/chart"), fstest.MapFS{}
	change := strings.NewReplacer("version: 1.0.0", "version: "+version, "amber", colour)
	for _, name := range append(must(fs.Glob(folder, "*.*")), must(fs.Glob(folder, "*/*"))...) {
		files[name] = &fstest.MapFile{Data: []byte(change.Replace(string(must(fs.ReadFile(folder, name)))))}
	}
	return chartserver.Pack(t, "lantern", files)
}

func lanternServer(t *testing.T) *chartserver.Server {
	server := chartserver.New(t)
	server.Add(t, "lantern", "1.0.0", lantern(t, "1.0.0", "amber"))
	server.Add(t, "lantern", "1.1.0", lantern(t, "1.1.0", "green"))
	return server
}

// withLantern is the metal fixture with the chart, and more fields of its entry.
func withLantern(t *testing.T, repository, version string, fields ...string) string {
	return add(t, metal, inSlipway, fmt.Sprintf("charts: [{name: lantern, repository: '%s', version: %s, %s}]", repository, version, strings.Join(fields, ", ")))
}

// addonKey is where the store has an addon of its channel, or "".
func (s *site) addonKey(name string) string {
	var channel api.Channel
	if err := yaml.UnmarshalStrict([]byte(s.object(store.BootstrapChannelKey)), &channel); err != nil {
		s.t.Fatal(err)
	}
	for _, addon := range channel.Spec.Addons {
		if addon.Name == name {
			key := path.Join("addons", addon.Manifest)
			equal(s.t, "hash", addon.ManifestHash, api.ManifestDigest([]byte(s.object(key))).String())
			return key
		}
	}
	return ""
}

func (s *site) object(key string) string { return s.read("state/" + clusterName + "/" + key) }

// addonField is a field of an addon's first object of some kind, as text.
func (s *site) addonField(addon, kind string, fields ...string) string {
	for _, object := range must(helm.Decode(addon, []byte(s.object(s.addonKey(addon))))) {
		if object.GetKind() == kind {
			value, _, _ := unstructured.NestedFieldNoCopy(object.Object, fields...)
			return fmt.Sprint(value)
		}
	}
	return "no " + kind
}

func TestAChartIsDownloadedOnceAndRendersTheSame(t *testing.T) {
	server := lanternServer(t)
	for name, repository := range map[string]string{"HTTP": server.HTTP, "OCI": server.OCI} {
		t.Run(name, func(t *testing.T) {
			s := keyedSite(t)
			manifests := withLantern(t, repository, "1.0.0", "namespace: lamps", "values: {nodeSelector: {kubernetes.io/os: null, floor: top}}")
			contains(t, s.emit(manifests, online).ok("downloading the chart lantern 1.0.0").err, "warning", false)
			equal(t, "colour", s.addonField(lanternAddon, "Wick", "spec", "colour"), "amber")
			equal(t, "namespace", s.addonField(lanternAddon, "Namespace", "metadata", "name"), "lamps")
			equal(t, "selector", s.addonField(lanternAddon, "Deployment", "spec", "template", "spec", "nodeSelector"), "map[floor:top]")
			archive := lantern(t, "1.0.0", "amber")
			equal(t, "kept", s.object("charts/sha256/"+api.DigestOf(archive).String()+".tgz"), string(archive))

			requests := server.Requests()
			s.untouched(func() {
				equal(t, "online", s.emit(manifests, online).ok().err, "")
				equal(t, "offline", s.emit(manifests).ok().err, "")
				s.stored("emit", "--out", s.path("out"), online).ok()
			})
			equal(t, "requests", server.Requests(), requests)
		})
	}
}

func TestAChartsKeysAreSecretAndOutliveChanges(t *testing.T) {
	s, server := keyedSite(t), lanternServer(t)
	password := func() string { return s.addonField(lanternAddon, "Secret", "stringData", "password") }
	emitted := s.emit(withLantern(t, server.HTTP, "1.0.0"), online, "-o", "json").ok()
	first, userData := password(), s.read("out/brain.userdata")
	equal(t, "length", len(first), 24)
	contains(t, emitted.out+emitted.err, first, false)
	for name, content := range s.output() {
		if strings.Contains(content, first) {
			contains(t, name, clusterName+"/secrets/", true)
			equal(t, name, must(os.Stat(s.path(name))).Mode().Perm(), 0o600)
		}
	}

	s.emit(withLantern(t, server.HTTP, "1.1.0", "values: {login: false}"), online).ok()
	equal(t, "without keys", path.Dir(s.addonKey(lanternAddon)), "addons/"+lanternAddon)
	s.emit(withLantern(t, server.HTTP, "1.1.0")).ok()
	equal(t, "colour", s.addonField(lanternAddon, "Wick", "spec", "colour"), "green")
	equal(t, "password", password(), first)
	equal(t, "user data", s.read("out/brain.userdata"), userData)

	s.write("state/"+clusterName+"/secrets/charts/lantern.json", "{"+first)
	contains(t, s.emit(withLantern(t, server.HTTP, "1.1.0")).want(cli.ExitFailed, "lantern.json is damaged").err, first, false)
	s.remove("state/" + clusterName + "/secrets/charts/lantern.json")
	s.emit(withLantern(t, server.HTTP, "1.1.0")).ok()
	equal(t, "a new password", password() != first, true)
}

func TestAChartIsPinnedByItsDigest(t *testing.T) {
	s, server := keyedSite(t), lanternServer(t)
	original, forged := lantern(t, "1.0.0", "amber"), lantern(t, "1.0.0", "red")
	kept := "state/" + clusterName + "/charts/sha256/" + api.DigestOf(original).String() + ".tgz"
	manifests := withLantern(t, server.OCI, "1.0.0")
	s.emit(manifests, online).ok()

	s.write(kept, "damaged")
	s.emit(manifests, online).ok("downloading")
	equal(t, "repaired", s.read(kept), string(original))

	server.Add(t, "lantern", "1.0.0", forged)
	s.untouched(func() { s.emit(manifests, online).ok() })
	s.remove(kept)
	s.untouched(func() {
		s.emit(manifests, online).want(cli.ExitFailed, "it is pinned to "+api.DigestOf(original).String())
		s.emit(withLantern(t, server.HTTP, "1.1.0", "sha256: "+api.DigestOf(original).String()), online).want(cli.ExitFailed, "it is pinned to")
	})
	s.emit(withLantern(t, server.OCI, "1.0.0", "sha256: "+api.DigestOf(forged).String()), online).ok()
	equal(t, "colour", s.addonField(lanternAddon, "Wick", "spec", "colour"), "red")
}

func TestOfflineLeavesOutWhatItLacksAndDropsNothing(t *testing.T) {
	s, server := keyedSite(t), lanternServer(t)
	requests := server.Requests()
	manifests := withLantern(t, server.HTTP, "1.0.0", "namespace: lamps")
	contains(t, s.run(manifests, "check", "-f", "-").ok().err, "lantern", false)
	s.emit(manifests).ok("spec.charts[0]: the chart lantern 1.0.0", "it is left out")
	equal(t, "addon", s.addonKey(lanternAddon), "")
	equal(t, "requests", server.Requests(), requests)

	s.emit(manifests, online).ok()
	channel, requests := s.object(store.BootstrapChannelKey), server.Requests()
	newer := withLantern(t, server.HTTP, "1.1.0", "namespace: lamps")
	s.emit(newer).ok("lantern 1.1.0", "its addon stays as it was")
	equal(t, "channel", s.object(store.BootstrapChannelKey), channel)
	equal(t, "requests", server.Requests(), requests)

	s.write("state/"+clusterName+"/"+s.addonKey(lanternAddon), "damaged")
	s.untouched(func() { s.emit(newer).want(cli.ExitFailed, "can't keep the addon "+lanternAddon, "is damaged") })
}

func TestAChartLeavesTheChannelOnlyWhenToldTo(t *testing.T) {
	s, server := keyedSite(t), lanternServer(t)
	s.emit(metal).ok()
	bare := s.object(store.BootstrapChannelKey)
	for without, flags := range map[string][]string{withLantern(t, server.HTTP, "1.0.0", "enabled: false"): nil, metal: {"--prune"}} {
		s.emit(withLantern(t, server.HTTP, "1.0.0"), online).ok()
		contains(t, s.object(store.BootstrapChannelKey), lanternAddon, true)
		s.untouched(func() { s.emit(metal).refused("the chart lantern, which the manifests no longer ask for", "--prune") })
		s.emit(without, flags...).ok()
		equal(t, "channel", s.object(store.BootstrapChannelKey), bare)
	}
}

func TestAChartThatFailsIsNamedAndNothingIsWritten(t *testing.T) {
	s, server := keyedSite(t), lanternServer(t)
	server.Add(t, "lantern", "2.0.0", []byte("<html>"))
	server.Add(t, "lantern", "3.0.0", lantern(t, "1.0.0", "amber"))
	s.emit(withLantern(t, server.HTTP, "1.0.0"), online).ok()
	s.untouched(func() {
		for cause, manifests := range map[string]string{
			"no such version; its list starts with 3.0.0": withLantern(t, server.HTTP, "9.0.0"),
			"the registry has no such chart or version":   withLantern(t, server.OCI, "9.0.0"),
			`no such chart; did you mean "lantern"?`:      withLantern(t, server.HTTP, "1.0.0", "chart: lantren"),
			"the archive is not a chart":                  withLantern(t, server.HTTP, "2.0.0"),
			"the archive holds lantern 1.0.0":             withLantern(t, server.OCI, "3.0.0"),
			"index.yaml: 404":                             withLantern(t, server.HTTP+"/elsewhere", "1.0.0"),
			"lantern-1.0.0.tgz: no such file":             withLantern(t, "file://"+s.dir, "1.0.0"),
		} {
			s.emit(manifests, online).want(cli.ExitFailed, "spec.charts[0]: can't fetch the chart lant", cause)
		}
		for cause, manifests := range map[string]string{
			"a lantern needs a colour":  withLantern(t, server.HTTP, "1.0.0", "values: {colour: ''}"),
			"got number, want string":   withLantern(t, server.HTTP, "1.1.0", "values: {colour: 7}"),
			"templates/deployment.yaml": withLantern(t, server.HTTP, "1.0.0", "values: {image: 'a: b: c'}"),
		} {
			s.emit(manifests, online).refused("spec.charts[0]: can't render the chart lantern", cause)
		}
		server.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
			w.WriteHeader(http.StatusServiceUnavailable)
			return true
		})
		both := edit(t, withLantern(t, server.HTTP, "1.1.0"), "charts: [", "charts: [{name: lamp, repository: '"+server.OCI+"', version: 1.0.0}, ")
		s.emit(both, online).want(cli.ExitFailed, "chart lamp 1.0.0", "chart lantern 1.1.0", "503")
	})
}

func TestAChartInAFolderNeedsNoNetwork(t *testing.T) {
	s := keyedSite(t)
	s.write("charts/lantern-1.0.0.tgz", string(lantern(t, "1.0.0", "amber")))
	folder := "file://" + s.path("charts")
	s.check(withLantern(t, folder, "v1.0.0", "values: {color: red}")).ok("chart lantern: it has no value color")
	s.check(edit(t, withLantern(t, folder, "1.0.0"), "1.34.3", "1.32.0")).refused("it is for Kubernetes >=1.33.0-0, and the cluster has 1.32.0")

	manifests := add(t, withLantern(t, folder, "1.0.0"), inCluster, "assets: {containerProxy: proxy.example.com}")
	s.emit(manifests).ok()
	contains(t, s.addonField(lanternAddon, "Deployment", "spec"), "image:proxy.example.com/lantern/lantern:1", true)
	s.write("charts/lantern-1.0.0.tgz", string(lantern(t, "1.0.0", "red")))
	s.untouched(func() { s.emit(manifests).ok("the folder's archive has changed") })
}

func TestChartsShareANamespace(t *testing.T) {
	s, server := keyedSite(t), lanternServer(t)
	entry := "chart: lantern, repository: '" + server.HTTP + "', version: 1.0.0, namespace: lamps, values: {login: false}"
	emitted := s.emit(add(t, metal, inSlipway, "charts: [{name: left, "+entry+"}, {name: right, "+entry+"}]"), online).ok()
	equal(t, "downloads and warnings", strings.Count(emitted.err, "\n"), 1)
	equal(t, "left", s.addonField("left.charts.slipway", "Namespace", "metadata", "name"), "lamps")
	equal(t, "right", s.addonField("right.charts.slipway", "Namespace", "metadata", "name"), "no Namespace")
	equal(t, "release", s.addonField("right.charts.slipway", "Deployment", "metadata"), "map[name:right namespace:lamps]")
}

func TestTerraformStagesTheChannelAndKeepsTheChart(t *testing.T) {
	s := keyedSite(t)
	s.write("charts/lantern-1.0.0.tgz", string(lantern(t, "1.0.0", "amber")))
	manifests := aws + slipwayDocument + "  charts: [{name: lantern, version: 1.0.0, repository: 'file://" + s.path("charts") + "'}]\n"
	s.terraform(manifests).ok()
	equal(t, "manifests", len(must(s.store().List(t.Context(), "secrets/addons"))), 1)
	equal(t, "channel", s.output()["state/"+clusterName+"/"+store.BootstrapChannelKey], "")
	for name, content := range s.folder("out") {
		equal(t, "a key in "+name, strings.Contains(content, "PRIVATE KEY"), false)
	}
	s.remove("charts")
	s.untouched(func() { s.terraform(manifests).ok() })
}

func TestBadEntriesOfCharts(t *testing.T) {
	s := newSite(t)
	const good = "repository: 'https://charts.example.com', version: 1.0.0"
	for want, entries := range map[string]string{
		"[0].name: required":                   "{" + good + "}",
		"[0].name: want up to 48":              "{name: My_Chart, " + good + "}",
		"[1].name: the same as spec.charts[0]": "{name: a, " + good + "}, {name: a, " + good + "}",
		"want one exact version":               "{name: a, version: ^1.2}",
		"want only the chart's name":           "{name: a, chart: stable/a, " + good + "}",
		"want a mapping":                       "{name: a, values: values.yaml, " + good + "}",
		"starts with https://":                 "{name: a, repository: stable}",
		"as in file:///srv/charts":             "{name: a, repository: ./charts}",
		"a folder needs three slashes":         "{name: a, repository: 'file://charts'}",
		"must hold no user":                    "{name: a, repository: 'https://me:hunter2@charts.example.com'}",
		"leave out /index.yaml":                "{name: a, repository: 'https://charts.example.com/index.yaml'}",
		"needs a repository and a version":     "{name: a, version: 1.0.0}",
		`did you mean "cilium"?`:               "{name: cillium, enabled: false}",
		"nothing in the Cluster asks for":      "{name: flannel, version: v0.28.0}",
	} {
		contains(t, s.run(add(t, metal, inSlipway, "charts: ["+entries+"]"), "check", "-f", "-").refused(want).err, "hunter2", false)
	}
}
