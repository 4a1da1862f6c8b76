package bootstrap_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/addons"
	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/internal/testenv/corpus"
)

const (
	advice       = "from its chart"
	noHandler    = "nodeTerminationHandler: {enabled: false}"
	noDNSRecords = "externalDns: {provider: none}"
)

// quietAWS is the AWS fixture without the addons that kOps implies, and with more settings.
func quietAWS(t *testing.T, placeSetting ...string) string {
	return add(t, aws, append([]string{inCluster, noHandler, inCluster, noDNSRecords}, placeSetting...)...)
}

func (s *site) check(manifests string, args ...string) result {
	return s.run(manifests, append([]string{"check", "-f", "-"}, args...)...)
}

// ownChart is an entry of the Slipway document's charts that check doesn't fetch.
func ownChart(name string) string {
	return "  - {name: " + name + ", repository: 'https://charts.example.com', version: 1.0.0}\n"
}

// eachHint runs a test on manifests for which check shows one chart, and the lines that it shows.
func eachHint(t *testing.T, test func(s *site, manifests, lines string)) {
	on := func(field string) string { return quietAWS(t, inCluster, field+": {enabled: true}") }
	gpu := func(settings string) string {
		return quietAWS(t, inWeb, "containerd: {nvidiaGPU: {enabled: true, "+settings+"}}", inWeb, "machineType: g5.xlarge")
	}
	for want, c := range map[string]struct {
		manifests, charts string
		code              int
	}{
		"spec.nodeTerminationHandler: kOps installs": {manifests: edit(t, quietAWS(t), noHandler, "")},
		"spec.externalDns: kOps installs":            {manifests: edit(t, quietAWS(t), noDNSRecords, "")},
		"spec.metricsServer":                         {manifests: on("metricsServer")},
		"localDns: 169.254.20.10, dnsServer: 100.":   {manifests: quietAWS(t, inCluster, "kubeDNS: {nodeLocalDNS: {enabled: true}}")},
		"device plugin":                              {manifests: gpu("")},
		"dcgmExporter":                               {manifests: gpu("dcgmExporter: {enabled: true}"), charts: ownChart("nvidia-device-plugin")},

		"spec.nodeTerminationHandler":    {manifests: edit(t, quietAWS(t), noHandler, "nodeTerminationHandler: {}"), code: cli.ExitInvalid},
		"spec.externalDns":               {manifests: edit(t, quietAWS(t), "provider: none", "provider: external-dns"), code: cli.ExitInvalid},
		"spec.awsLoadBalancerController": {manifests: on("awsLoadBalancerController"), code: cli.ExitInvalid},
		"spec.certManager":               {manifests: on("certManager"), code: cli.ExitInvalid},
		"spec.clusterAutoscaler":         {manifests: on("clusterAutoscaler"), code: cli.ExitInvalid},
		"spec.karpenter":                 {manifests: edit(t, on("karpenter"), noHandler, ""), code: cli.ExitInvalid},
		"spec.nodeProblemDetector":       {manifests: on("nodeProblemDetector"), code: cli.ExitInvalid},
		"spec.podIdentityWebhook":        {manifests: on("podIdentityWebhook"), code: cli.ExitInvalid},
		"spec.snapshotController":        {manifests: on("snapshotController"), code: cli.ExitInvalid},
	} {
		t.Run(want, func(t *testing.T) {
			s, manifests := newSite(t), c.manifests+slipwayDocument+"  charts:\n"+c.charts
			shown := regexp.MustCompile(`(?m)^  charts:\n((?:  .*\n)+)`).FindAllStringSubmatch(s.check(manifests).want(c.code, want, advice).err, -1)
			if len(shown) != 1 {
				t.Fatalf("got %q, want the lines of one chart", shown)
			}
			test(s, manifests, shown[0][1])
		})
	}
}

func TestTheLinesThatCheckShowsAddTheChart(t *testing.T) {
	eachHint(t, func(s *site, manifests, lines string) {
		contains(s.t, s.check(manifests+lines).ok().err, advice, false)
	})
}

func TestTheRealChartsThatCheckShowsKnowTheirValues(t *testing.T) {
	testenv.Peer(t, "charts")
	eachHint(t, func(s *site, manifests, lines string) {
		var entries []manifest.Chart
		if err := yaml.UnmarshalStrict([]byte(lines), &entries); err != nil {
			s.t.Fatal(err)
		}
		chart := entries[0]
		folder := filepath.Dir(testenv.Peer(s.t, "charts/"+chart.Name+"-"+chart.Version+".tgz"))
		contains(s.t, s.check(manifests+edit(s.t, lines, chart.Repository, "file://"+folder)).ok().err, "chart "+chart.Name+": it", false)
	})
}

func TestAnAddonThatIsOffNeedsNoChart(t *testing.T) {
	manifests := quietAWS(t, inCluster, "certManager: {enabled: true, managed: false}", inCluster, "clusterAutoscaler: {enabled: false, expander: price}")
	contains(t, newSite(t).check(manifests).ok().err, advice, false)
}

func TestAnAddonsSettingsAreNotDroppedInSilence(t *testing.T) {
	s := newSite(t)
	manifests := quietAWS(t,
		inCluster, "clusterAutoscaler: {enabled: true, expander: price}",
		inCluster, "metricsServer: {enabled: true, insecure: true}",
		inCluster, "kubeDNS: {nodeLocalDNS: {enabled: true, cpuRequest: 50m}}",
		inCluster, "networking: {kindnet: {logLevel: 4}}",
		inWeb, "containerd: {nvidiaGPU: {enabled: true, image: 'example.com/plugin:1'}}", inWeb, "machineType: g5.xlarge")
	contains(t, s.check(manifests, "--ignore-unsupported").ok("ignored", "clusterName: "+clusterName).err, "no effect", false)

	manifests += slipwayDocument + "  charts:\n"
	for name := range strings.FieldsSeq("cluster-autoscaler metrics-server node-local-dns kindnet nvidia-device-plugin") {
		manifests += ownChart(name)
	}
	s.check(manifests).ok("move expander to its values", "spec.metricsServer.insecure: no effect on your chart",
		"nodeLocalDNS.cpuRequest: no effect on your chart", "kindnet.logLevel: no effect on your chart", "nvidiaGPU.image has no effect")
}

func TestEveryAddonOfKopsIsInstalledOrNamed(t *testing.T) {
	told := map[string]string{
		"authentication.aws":                         "The webhook has no chart",
		"aws-load-balancer-controller.addons.k8s.io": "name: aws-load-balancer-controller",
		"certmanager.io":                             "name: cert-manager",
		"cluster-autoscaler.addons.k8s.io":           "name: cluster-autoscaler",
		"metrics-server.addons.k8s.io":               "name: metrics-server",
		"node-problem-detector.addons.k8s.io":        "name: node-problem-detector",
		"node-termination-handler.aws":               "name: aws-node-termination-handler",
		"nvidia.addons.k8s.io":                       "name: nvidia-device-plugin",
		"snapshot-controller.addons.k8s.io":          "name: snapshot-controller",
		"dns-controller.addons.k8s.io":               "name: external-dns",
	}
	for _, dir := range corpus.Dirs(t, "store") {
		c := corpus.Read(t, dir)
		if c.Set == nil {
			continue
		}
		set, problems := corpus.Load(c.Manifests)
		cluster, problems := complete.Complete(must(set, problems.Err()), "")
		warnings := slices.Concat(set.Warnings, must(cluster, problems.Err()).Warnings).Error()

		// protokube does kops-controller's work, and without a zone dns-controller has none.
		installed := []string{"kops-controller.addons.k8s.io"}
		if cluster.Spec.Topology.DNS.Type == manifest.DNSNone {
			installed = append(installed, "dns-controller.addons.k8s.io")
		}
		for _, addon := range must(addons.Own(cluster)) {
			installed = append(installed, addon.Name)
		}
		releases, _, _ := charts.Select(cluster, cluster.Options)
		for _, release := range releases {
			installed = append(installed, release.Addon)
		}

		var theirs api.Channel
		if err := yaml.Unmarshal(must(os.ReadFile(filepath.Join(dir, "store", store.BootstrapChannelKey))), &theirs); err != nil {
			t.Fatal(err)
		}
		for _, addon := range theirs.Spec.Addons {
			if text, known := told[addon.Name]; !slices.Contains(installed, addon.Name) && (!known || !strings.Contains(warnings, text)) {
				t.Errorf("%s: nothing installs or names %s", filepath.Base(dir), addon.Name)
			}
		}
	}
}
