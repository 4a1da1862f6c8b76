package bootstrap_test

import (
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

const (
	onFlannel    = "networking: {flannel: {}}"
	flannelAddon = "networking.flannel"
)

// lanternAsFlannel is an entry that gives the row of a pod network the chart in testdata.
func lanternAsFlannel(repository, fields string) string {
	return "{name: flannel, chart: lantern, repository: '" + repository + "', " + fields + "}"
}

func TestTheSlipwayDocumentChangesARow(t *testing.T) {
	s, server := keyedSite(t), lanternServer(t)
	with := func(fields string) string {
		return add(t, metal, inCluster, onFlannel, inSlipway, "charts: ["+lanternAsFlannel(server.HTTP, fields)+"]")
	}
	s.emit(with("version: 1.1.0"), online).ok("chart flannel: it has no value podCidr")
	equal(t, "the version's colour", s.addonField(flannelAddon, "Wick", "spec", "colour"), "green")
	equal(t, "the row's namespace", s.addonField(flannelAddon, "Deployment", "metadata", "namespace"), "kube-flannel")

	contains(t, s.emit(with("version: 1.1.0, namespace: lamps, values: {colour: blue}")).ok().err, "download", false)
	equal(t, "the user's colour", s.addonField(flannelAddon, "Wick", "spec", "colour"), "blue")
	equal(t, "the user's namespace", s.addonField(flannelAddon, "Deployment", "metadata", "namespace"), "lamps")

	s.untouched(func() {
		s.emit(add(t, metal, inCluster, "networking: {cni: {}}")).refused("the chart flannel, which the manifests no longer ask for")
	})
	s.emit(with("enabled: false")).ok("no node becomes Ready until you install it yourself")
	equal(t, "addon", s.addonKey(flannelAddon), "")
}

func TestAPodNetworkThatFailsLeavesNoStoreAndNoTerraform(t *testing.T) {
	s := newSite(t)
	s.write("charts/lantern-1.0.0.tgz", string(lantern(t, "1.0.0", "amber")))
	with := func(fields string) string {
		return add(t, aws, inCluster, onFlannel) + slipwayDocument + "  charts: [" + lanternAsFlannel("file://"+s.path("charts"), fields) + "]\n"
	}
	s.untouched(func() {
		for _, write := range []func(string, ...string) result{s.emit, s.terraform} {
			write(with("version: 9.0.0")).want(cli.ExitFailed, "can't fetch the chart lantern 9.0.0")
			write(with("version: 1.0.0, values: {colour: ''}")).refused("can't render the chart lantern 1.0.0", "a lantern needs a colour")
		}
	})
}

func TestApplyRendersThePodNetworkBeforeItMakesAnything(t *testing.T) {
	s, server, cloud := keyedSite(t), lanternServer(t), fakecloud.New(t)
	cloud.Operate(t)
	run := func(fields string, command ...string) result {
		entries := edit(t, testenv.NoOpenStackCharts, "[", "["+lanternAsFlannel(server.OCI, fields)+", ")
		return s.run(add(t, onOpenStack, inCluster, onFlannel)+slipwayDocument+entries,
			append(command, "-f", "-", s.state(), "--host-binaries", s.path("bin"))...)
	}
	s.untouched(func() {
		run("version: 9.0.0", "apply", "--yes").want(cli.ExitFailed, "can't fetch the chart lantern 9.0.0")
		run("version: 1.0.0, values: {colour: ''}", "apply", "--yes").refused("a lantern needs a colour")
		run("version: 1.0.0", "plan").ok("downloading the chart lantern 1.0.0")
	})
	for _, call := range cloud.Calls() {
		if !strings.HasPrefix(call, "GET ") && !strings.HasSuffix(call, "/auth/tokens") {
			t.Errorf("want no change in the cloud, got %s", call)
		}
	}

	equal(t, "downloads", strings.Count(run("version: 1.0.0", "apply", "--yes").ok().err, "downloading"), 1)
	equal(t, "colour", s.addonField(flannelAddon, "Wick", "spec", "colour"), "amber")
	contains(t, run("version: 1.0.0", "plan", "--exit-code").ok().err, "downloading", false)
}

func TestAPodNetworkWithoutAChartIsRefused(t *testing.T) {
	s, server := newSite(t), lanternServer(t)
	manifests := add(t, metal, inCluster, "networking: {kindnet: {}}")
	s.untouched(func() {
		s.run(manifests, "check", "-f", "-").refused("spec.networking.kindnet: Slipway has no chart for this pod network")
		s.emit(manifests).refused("no node would become Ready")
	})
	s.seed(clusterName)
	s.emit(manifests, "--ignore-unsupported").ok("until you install it yourself")
	own := add(t, manifests, inSlipway, "charts: [{name: kindnet, chart: lantern, repository: '"+server.HTTP+"', version: 1.0.0}]")
	s.emit(own).ok("it is left out, and no node becomes Ready")
}
