package bootstrap_test

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

const batchGroup = `---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: batch}
spec: {role: Node, subnets: [a]}
`

func (s *site) terraform(manifests string, args ...string) result {
	return s.run(manifests, slices.Concat([]string{"terraform", "-f", "-"}, s.emitFlags()[1:], args)...)
}

// folder is the files of --out, or of the store.
func (s *site) folder(name string) map[string]string {
	files := map[string]string{}
	for _, key := range must(store.Dir(s.path(name)).List(s.t.Context(), "")) {
		files[key] = s.read(name + "/" + key)
	}
	return files
}

var objectCopy = regexp.MustCompile(`(?s)resource "aws_s3_object_copy".*?\n  key += "[^/]+/([^"]+)".*?\n  source += "state/[^/]+/([^"]+)"`)

// applyCopies does to the store what applying the Terraform would, short of deleting.
func (s *site) applyCopies() (keys []string) {
	for _, text := range s.folder("out") {
		for _, match := range objectCopy.FindAllStringSubmatch(text, -1) {
			s.write("state/"+clusterName+"/"+match[1], s.read("state/"+clusterName+"/"+match[2]))
			keys = append(keys, match[1])
		}
	}
	return keys
}

func TestTerraformChangesNothingThatAHostReads(t *testing.T) {
	s := keyedSite(t)
	s.terraform(aws).ok("copy that folder to s3://state/" + clusterName)
	if copied := s.applyCopies(); !slices.Contains(copied, store.BootConfigKey(api.RoleNode, "web")) {
		t.Fatalf("Terraform copies only %v", copied)
	}
	before := s.folder("state")

	s.terraform(add(t, aws, inCluster, "clusterDNSDomain: other.local", inWeb, "nodeLabels: {a: b}") + batchGroup).ok()
	after := s.folder("state")
	for key, content := range after {
		if old, had := before[key]; had && old != content {
			t.Errorf("%s changed before the apply", key)
		} else if !had && !strings.Contains(key, api.DigestOf([]byte(content)).String()) {
			t.Errorf("%s was added, and isn't named by its hash", key)
		}
		delete(before, key)
	}
	equal(t, "deleted", slices.Sorted(maps.Keys(before)), nil)
}

func TestAppliedTerraformLeavesWhatEmitWould(t *testing.T) {
	s := keyedSite(t)
	s.terraform(aws).ok()
	changed := add(t, aws, inWeb, "nodeLabels: {a: b}") + batchGroup
	s.terraform(changed).ok()
	s.applyCopies()
	contains(t, s.emit(changed, "--out", s.path("userdata")).ok("`slipway terraform` has written this store").out, clusterName+" is up to date", true)
	for _, group := range []string{"brain", "web", "batch"} {
		if !slices.Contains(slices.Collect(maps.Values(s.folder("out"))), s.read("userdata/"+group+".userdata")) {
			t.Errorf("the Terraform doesn't have %s's user data", group)
		}
	}
}

func TestTheStoreHasTheLatestManifestsUntilTheFirstApply(t *testing.T) {
	s := keyedSite(t)
	s.terraform(aws).ok()
	s.terraform(add(t, aws, inWeb, "nodeLabels: {edition: second}")).ok()
	contains(t, s.stored("get").ok().out, "edition: second", true)
}

func TestTerraformWarnsOfALossUntilItIsApplied(t *testing.T) {
	const loss = "destroys the volume of the member"
	renamed := regexp.MustCompile(`name: \w+, instanceGroup`).ReplaceAllString(aws, "name: other, instanceGroup")
	s := keyedSite(t)
	s.terraform(renamed).ok()
	contains(t, s.terraform(aws).ok().err, loss, false)
	s.applyCopies()
	s.terraform(renamed).ok(loss)
	s.terraform(renamed).ok(loss)
	s.applyCopies()
	contains(t, s.terraform(renamed).ok().err, loss, false)
}

func TestTerraformTwiceWritesNothing(t *testing.T) {
	s := keyedSite(t)
	s.terraform(add(t, aws, inCluster, "cloudLabels: {a: x, b: y, c: z}", inWeb, "nodeLabels: {d: x, e: y}")).ok()
	s.untouched(func() {
		again := s.terraform(add(t, aws, inCluster, "cloudLabels: {c: z, a: x, b: y}", inWeb, "nodeLabels: {e: y, d: x}"), "-o", "json").ok()
		var report struct{ Changes, Written, Deleted []json.RawMessage }
		equal(t, "error", json.Unmarshal([]byte(again.out), &report), nil)
		equal(t, "changes", len(report.Changes)+len(report.Written)+len(report.Deleted), 0)
	})
}

func TestTerraformKeepsTheUsersFiles(t *testing.T) {
	s := keyedSite(t)
	own := map[string]string{
		"backend.tf": "terraform {\n  backend \"s3\" {}\n}\n", "terraform.tfstate": "{}", "data/notes": "mine",
		"main.tf": `locals { notes = file("${path.module}/data/notes") }`,
	}
	for name, text := range own {
		s.write("out/"+name, text)
	}
	s.terraform(aws).ok()
	without := s.folder("out")
	s.terraform(aws + batchGroup).ok()
	// As a checkout on Windows leaves them.
	for name, text := range s.folder("out") {
		if _, users := own[name]; !users && strings.HasSuffix(name, ".tf") {
			s.write("out/"+name, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"))
		}
	}
	s.applyCopies()
	contains(t, s.terraform(aws, "--prune").ok().out, "slipway-group-batch.tf", true)
	equal(t, "the folder after a group came and went", s.folder("out"), without)
	for name, text := range own {
		equal(t, name, without[name], text)
	}
}

func TestTerraformPrunesOnlyWhenAsked(t *testing.T) {
	s := keyedSite(t)
	s.terraform(aws + batchGroup).ok()
	contains(t, s.stored("get").ok().out, "name: batch", true)
	s.untouched(func() { s.terraform(aws).refused("group batch", "--prune") })
	s.terraform(aws, "--prune").ok()
	s.terraform(aws).ok()

	s.terraform(aws + batchGroup).ok()
	s.applyCopies()
	s.terraform(aws, "--prune").ok()
	contains(t, s.stored("get").ok().out, "name: batch", true) // until the apply
}

func TestTerraformRefusesAnothersFiles(t *testing.T) {
	s := keyedSite(t)
	s.terraform(aws).ok()
	files := s.folder("out")
	other := strings.ReplaceAll(aws, clusterName, "other.example.com")
	s.untouched(func() { s.terraform(other).refused("holds the Terraform of the cluster " + clusterName) })

	for name := range files {
		s.remove("out")
		s.write("out/"+name, "mine\n")
		s.untouched(func() { s.terraform(aws+batchGroup).refused(name, "slipway didn't write this file") })
	}
}

func TestTerraformFinishesAnInterruptedFolder(t *testing.T) {
	s := keyedSite(t)
	s.terraform(aws).ok()
	want := s.folder("out")
	s.terraform(aws + batchGroup).ok()
	for name := range s.folder("out") {
		if strings.HasPrefix(name, "data/") && strings.Contains(name, "batch") {
			equal(t, "error", os.Remove(s.path("out/"+name)), nil)
		}
	}
	s.terraform(aws, "--prune").ok()
	equal(t, "the folder", s.folder("out"), want)
}

func TestTerraformRefusesBadInputBeforeAnyWrite(t *testing.T) {
	const subnet = "  - {name: a, zone: xx-north-1a, cidr: 10.1.0.0/24}\n"
	const member = "    - {name: a, instanceGroup: brain}\n"
	for name, c := range map[string]struct{ manifests, want string }{
		"metal":              {metal, "use `slipway emit`"},
		"outside the VPC":    {edit(t, aws, subnet, subnet+"  - {name: b, zone: xx-north-1b, cidr: 192.168.0.0/24}\n"), "spec.subnets[1].cidr"},
		"overlapping ranges": {edit(t, aws, subnet, subnet+"  - {name: b, zone: xx-north-1b, cidr: 10.1.0.128/25}\n"), "spec.subnets[1].cidr"},
		"two etcd members": {
			edit(t, aws, member, member+"    - {name: b, instanceGroup: batch}\n") + edit(t, batchGroup, "Node", "Master"),
			"spec.etcdClusters[0].etcdMembers",
		},
		"large user data": {
			add(t, aws, inWeb, "additionalUserData: [{name: a.sh, type: text/x-shellscript, content: "+noise(30_000)+"}]"), "EC2 takes 16384",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := keyedSite(t)
			s.untouched(func() { s.terraform(c.manifests).refused(c.want) })
		})
	}
}

func TestKubeconfigSaysWhereAnUnnamedAPIIs(t *testing.T) {
	s := keyedSite(t)
	s.terraform(add(t, aws, inCluster, "topology: {dns: {type: None}}", inCluster, "api: {loadBalancer: {type: Public}}")).ok()
	s.stored("kubeconfig").ok("tofu output -raw api_load_balancer")
	contains(t, s.stored("kubeconfig", "--server", "https://192.0.2.1").ok().err, "warning", false)
}
