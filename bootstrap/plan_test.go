package bootstrap_test

import (
	_ "embed"
	"os"
	"strings"
	"testing"
)

//go:embed testdata/openstack.yaml
var onOpenStack string

func TestOtherCloudsAreSentElsewhere(t *testing.T) {
	s := newSite(t)
	s.untouched(func() {
		for _, command := range []string{"plan", "plan --offline", "apply --yes", "destroy --yes"} {
			args := append(strings.Fields(command), "-f", "-", s.state())
			s.run(aws, args...).refused("spec.cloudProvider", "`slipway terraform`")
			s.run(metal, args...).refused("spec.cloudProvider", "`slipway emit`")
		}
		s.run(onOpenStack, "terraform", "-f", "-", "--out", s.path("out"), s.state()).refused("`slipway apply`")
	})

	s.seed(clusterName)
	s.emit(aws).ok()
	s.untouched(func() { s.stored("destroy", "--yes", "--purge").refused("`slipway terraform`") })
}

func TestOfflinePlanNeedsNothingButManifests(t *testing.T) {
	s := newSite(t)
	s.remove("bin")
	example := string(must(os.ReadFile("../examples/openstack.yaml")))
	plan := func(manifests string, args ...string) result {
		return s.run(manifests, append([]string{"plan", "--offline", "-f", "-"}, args...)...)
	}
	s.untouched(func() {
		report := plan(example, "-o", "json", "--ssh-public-key", s.path("key.pub")).ok("nothing is compared with the cloud").out
		count := map[string]int{}
		for resource := range readPlan(report) {
			count[strings.Fields(resource)[0]]++
		}
		equal(t, "resources", count, map[string]int{
			"server": 4, "port": 4, "server-group": 3, "floating-ip": 2, "load-balancer": 1, "listener": 1, "pool": 1, "member": 1, "monitor": 1,
		})
		saved := "\ufeff" + strings.ReplaceAll(example, "\n", "\r\n")
		equal(t, "the plan of a file from Windows", plan(saved, "-o", "json", "--ssh-public-key", s.path("key.pub")).ok().out, report)
		contains(t, plan(example).ok("the key pair is left out").out, "web-2-openstack-example-com\n", true)

		plan(example, "--exit-code").refused("--offline rules out")
		s.run(example, "apply", "--yes", "--offline", "-f", "-").refused("--offline rules out")
		broken := add(t, onOpenStack, inWeb, "maxPrice: '1'", inBrain, "minSize: 3")
		plan(broken).refused("spec.maxPrice", "spec.minSize")
		s.run(broken, "check", "-f", "-").refused("spec.maxPrice", "spec.minSize")
	})
}
