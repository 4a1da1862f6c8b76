package bootstrap_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// emitOutside emits a manifest from outside the repository.
func emitOutside(t *testing.T, file string) (*site, *manifest.Set) {
	t.Helper()
	data := must(os.ReadFile(file))
	set, problems := load(string(data))
	s := newSite(t)
	s.seed(must(set, problems.Err()).Cluster.Metadata.Name)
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
	cases := must(filepath.Glob(filepath.Join(testenv.Shared(t), "kops-corpus", "clusters", "*", "cluster.yaml")))
	allowances, ran, seen := readAllowances(), 0, map[string]bool{}
	for _, file := range cases {
		dir := filepath.Dir(file)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			ran++
			s := newSite(t)
			manifests, patterns := emittable(s, string(must(os.ReadFile(file))))
			if manifests == "" {
				return
			}
			set, problems := load(manifests)
			name := must(set, problems.Err()).Cluster.Metadata.Name
			s.seed(name)
			if set.Cluster.Spec.EncryptionConfig {
				s.run(encryptionConfig, "secret", "set", "encryptionconfig", "--from", "-", "--name", name, s.state()).ok()
			}
			theirs := os.DirFS(filepath.Join(dir, "store"))
			s.emit(manifests+preReleaseHashes(set, theirs), "--ignore-unsupported").ok()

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

func load(manifests string) (*manifest.Set, strict.Problems) {
	return manifest.Load([]manifest.Source{{Name: "cluster.yaml", Data: []byte(manifests)}}, manifest.Options{IgnoreUnsupported: true})
}

// emittable checks that emit refuses what it doesn't take from kOps, and takes
// that out. It returns what is left, if anything, and what can still be compared.
func emittable(s *site, manifests string) (string, map[string]string) {
	patterns := compared
	for {
		_, problems := load(manifests)
		if problems == nil {
			return manifests, patterns
		}
		problem, lines := problems[0], strings.SplitAfter(manifests, "\n")
		s.emit(manifests, "--ignore-unsupported").refused(problem.Message)
		from, to := problem.Line-1, problem.Line
		switch {
		case strings.Contains(problem.Message, "IPv6-only"):
			return "", nil
		case strings.Contains(problem.Message, "role APIServer"):
			for from > 0 && !strings.HasPrefix(lines[from], "---") {
				from--
			}
			for to < len(lines) && !strings.HasPrefix(lines[to], "---") {
				to++
			}
			// With that role kOps sets its control planes up differently too.
			patterns = map[string]string{"config": "igconfig/node/*/nodeupconfig.yaml", "control": compared["control"]}
		case strings.HasPrefix(problem.Message, "unknown field"):
			// kOps drops such a key in silence.
			indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
			for to < len(lines) && indent(lines[to]) > indent(lines[from]) {
				to++
			}
		default:
			s.t.Fatal(problems)
		}
		manifests = strings.Join(slices.Delete(lines, from, to), "")
	}
}

// preReleaseHashes returns a Slipway document for a version that no table has, from kOps' own config.
func preReleaseHashes(set *manifest.Set, kopsStore fs.FS) string {
	if !strings.Contains(set.Cluster.Spec.KubernetesVersion, "-") {
		return ""
	}
	var config struct{ Assets map[api.Arch][]api.Asset }
	if err := yaml.Unmarshal(must(fs.ReadFile(kopsStore, must(fs.Glob(kopsStore, compared["config"]))[0])), &config); err != nil {
		panic(err)
	}
	document := *set.Slipway
	for arch, assets := range config.Assets {
		for _, asset := range assets {
			if kind := asset.Kind(); kind == api.AssetKubelet || kind == api.AssetKubectl {
				document.Spec.Assets.Files = append(document.Spec.Assets.Files,
					manifest.AssetFile{Name: kind, Arch: arch, URLs: asset.URLs, SHA256: asset.SHA256})
			}
		}
	}
	return "\n---\n" + string(must(yaml.Marshal(document)))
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
	s.run(regexp.MustCompile(`(?m)^.*# STRAY.*\n`).ReplaceAllString(sparse, ""), "check", "-f", "-").ok("set up for calico")
}
