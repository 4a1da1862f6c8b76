package bootstrap_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/internal/testenv/corpus"
)

// emitOutside emits a manifest from outside the repository.
func emitOutside(t *testing.T, file string) (*site, *manifest.Set) {
	t.Helper()
	data := must(os.ReadFile(file))
	set, problems := corpus.Load(string(data))
	s := newSite(t)
	s.seedFor(must(set, problems.Err()))
	s.emit(string(data)).ok()
	return s, set
}

func TestReferenceClustersEmit(t *testing.T) {
	for _, name := range []string{"openstack-bastion", "openstack-ha-loadbalancer", "aws-existing-security-groups"} {
		t.Run(name, func(t *testing.T) {
			s, set := emitOutside(t, filepath.Join(testenv.Shared(t), "reference", name, "cluster.yaml"))
			for _, group := range set.Groups {
				config := s.config(group.Metadata.Name)
				equal(t, "runs etcd", len(config.EtcdManifests) > 0, group.Spec.Role == api.RoleControlPlane)
			}
		})
	}
}

// allowance is a row of the manual's table of differences from kOps.
type allowance struct {
	row          string
	file, change string
	path         *regexp.Regexp
	used         bool
}

var allowanceRow = regexp.MustCompile("(?m)^\\| (config|pod|control) \\| `([^`]+)` \\| (added|missing|differs) \\| \\S.* \\|$")

func readAllowances() []*allowance {
	var all []*allowance
	for _, cells := range allowanceRow.FindAllStringSubmatch(string(must(os.ReadFile("../docs/kops-emit-differences.md"))), -1) {
		path := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(cells[2]), `\*`, ".*") + "$")
		all = append(all, &allowance{row: cells[0], file: cells[1], change: cells[3], path: path})
	}
	return all
}

// compared says which of a store's objects are compared, by the table's name for them.
var compared = map[string]string{
	"config":  "igconfig/*/*/nodeupconfig.yaml",
	"pod":     "manifests/etcd/*.yaml",
	"control": "backups/etcd/*/control/etcd-cluster-spec",
}

func TestEmitAgreesWithKops(t *testing.T) {
	cases := corpus.Dirs(t, "cluster.yaml")
	allowances, ran, seen := readAllowances(), 0, map[string]bool{}
	for _, dir := range cases {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			ran++
			s := newSite(t)
			c := emittable(s, dir)
			if c.Manifests == "" {
				return
			}
			name := s.seedFor(c.Set)
			s.emit(c.Manifests, "--ignore-unsupported").ok()

			theirs, patterns := os.DirFS(filepath.Join(dir, "store")), compared
			if c.HadAPIServer {
				// With that role kOps sets its control planes up differently too.
				patterns = map[string]string{"config": "igconfig/node/*/nodeupconfig.yaml", "control": compared["control"]}
			}
			for kind, pattern := range patterns {
				// A case without a store shows only that it can be emitted.
				for _, key := range must(fs.Glob(theirs, pattern)) {
					seen[kind] = true
					ours, kops := parseTree(s.read("state/"+name+"/"+key)), parseTree(string(must(fs.ReadFile(theirs, key))))
					for _, d := range compareTrees("", hostsView(key, ours), hostsView(key, kops)) {
						i := slices.IndexFunc(allowances, func(a *allowance) bool {
							return a.file == kind && a.change == d.change && a.path.MatchString(d.path)
						})
						if i < 0 {
							t.Errorf("%s: %s %s: ours %v, kOps' %v", key, d.path, d.change, d.ours, d.theirs)
						} else {
							allowances[i].used = true
						}
					}
				}
			}
		})
	}
	// A run of some cases can't tell what is unused.
	if ran < len(cases) {
		return
	}
	equal(t, "kinds of file compared", len(seen), len(compared))
	for _, a := range allowances {
		if !a.used {
			t.Errorf("no case has this difference: %s", a.row)
		}
	}
}

// hostsView puts a bastion's config under a key of its own, so that what is allowed for it isn't for nodes.
func hostsView(key string, tree any) any {
	if strings.HasPrefix(key, "igconfig/bastion/") {
		return map[string]any{"(bastion)": tree}
	}
	return tree
}

// emittable reads a case, and checks that emit refuses each part that is taken out of it.
func emittable(s *site, dir string) corpus.Case {
	c := corpus.Read(s.t, dir)
	for _, refusal := range c.Refusals {
		s.emit(refusal.Manifests, "--ignore-unsupported").refused(refusal.Message)
	}
	return c
}

// seedFor gives the store the keys and the secret that a cluster needs, and returns its name.
func (s *site) seedFor(set *manifest.Set) string {
	name := set.Cluster.Metadata.Name
	s.seed(name)
	if set.Cluster.Spec.EncryptionConfig {
		s.run(encryptionConfig, "secret", "set", "encryptionconfig", "--from", "-", "--name", name, s.state()).ok()
	}
	return name
}

func TestManifestsAsUsersWriteThem(t *testing.T) {
	dir := filepath.Join(testenv.Shared(t), "reference", "as-users-write")
	s, _ := emitOutside(t, filepath.Join(dir, "get-output-cilium.yaml"))
	if config := s.config("nodes-us-east-1b"); config.Networking.Cilium == nil || config.KubeProxy != nil {
		t.Errorf("want Cilium and no kube-proxy, got %+v and %+v", config.Networking, config.KubeProxy)
	}
	s, _ = emitOutside(t, filepath.Join(dir, "legacy-gossip.yaml"))
	equal(t, "no DNS", s.config("nodes").UsesNoneDNS, true)

	sparse := string(must(os.ReadFile(filepath.Join(dir, "handwritten-sparse.yaml"))))
	s = newSite(t)
	equal(t, "errors", strings.Count(s.emit(sparse).refused().err, "unknown field"), 4)
	s.run(regexp.MustCompile(`(?m)^.*# STRAY.*\n`).ReplaceAllString(sparse, ""), "check", "-f", "-").ok("name: aws-node-termination-handler")
}
