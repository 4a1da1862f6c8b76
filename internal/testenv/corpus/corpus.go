// Package corpus reads kOps' test clusters, for the tests that give them to slipway.
package corpus

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// A Case is one of the clusters, less what --ignore-unsupported doesn't get past.
type Case struct {
	Dir string
	// Manifests is "" if nothing is left. Set is what they say.
	Manifests string
	Set       *manifest.Set
	// Refusals has the manifests as they were before each part was taken out.
	Refusals     []Refusal
	HadAPIServer bool
}

// A Refusal is manifests, and the message that they must give.
type Refusal struct{ Manifests, Message string }

// Dirs returns the folders of the clusters that have a file.
func Dirs(t testing.TB, file string) []string {
	t.Helper()
	found, err := filepath.Glob(filepath.Join(testenv.Shared(t), "kops-corpus", "clusters", "*", file))
	if len(found) == 0 {
		t.Fatalf("no cluster has %s (%v)", file, err)
	}
	for i := range found {
		found[i] = filepath.Dir(found[i])
	}
	return found
}

// Load reads manifests as --ignore-unsupported does.
func Load(manifests string) (*manifest.Set, strict.Problems) {
	return manifest.Load([]manifest.Source{{Name: "cluster.yaml", Data: []byte(manifests)}}, manifest.Options{IgnoreUnsupported: true})
}

// Read returns the cluster in a folder.
func Read(t testing.TB, dir string) Case {
	t.Helper()
	c, manifests := Case{Dir: dir}, read(t, filepath.Join(dir, "cluster.yaml"))
	for {
		set, problems := Load(manifests)
		if problems == nil {
			c.Set = set
			c.Manifests = manifests + c.preReleaseHashes(t)
			return c
		}
		problem, lines := problems[0], strings.SplitAfter(manifests, "\n")
		c.Refusals = append(c.Refusals, Refusal{manifests, problem.Message})
		from, to := problem.Line-1, problem.Line
		switch {
		case strings.Contains(problem.Message, "IPv6-only"):
			return c
		case strings.Contains(problem.Message, "role APIServer"):
			for from > 0 && !strings.HasPrefix(lines[from], "---") {
				from--
			}
			for to < len(lines) && !strings.HasPrefix(lines[to], "---") {
				to++
			}
			c.HadAPIServer = true
		case strings.HasPrefix(problem.Message, "unknown field"):
			// kOps drops such a key in silence.
			indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
			for to < len(lines) && indent(lines[to]) > indent(lines[from]) {
				to++
			}
		default:
			t.Fatal(problems)
		}
		manifests = strings.Join(slices.Delete(lines, from, to), "")
	}
}

// preReleaseHashes returns a Slipway document for a version that no table has, from kOps' own config.
func (c Case) preReleaseHashes(t testing.TB) string {
	t.Helper()
	if !strings.Contains(c.Set.Cluster.Spec.KubernetesVersion, "-") {
		return ""
	}
	configs, err := filepath.Glob(filepath.Join(c.Dir, "store/igconfig/*/*/nodeupconfig.yaml"))
	if len(configs) == 0 {
		t.Fatalf("%s has no nodeupconfig (%v)", c.Dir, err)
	}
	var config struct{ Assets map[api.Arch][]api.Asset }
	if err := yaml.Unmarshal([]byte(read(t, configs[0])), &config); err != nil {
		t.Fatal(err)
	}
	document := *c.Set.Slipway
	for arch, assets := range config.Assets {
		for _, asset := range assets {
			if kind := asset.Kind(); kind == api.AssetKubelet || kind == api.AssetKubectl {
				document.Spec.Assets.Files = append(document.Spec.Assets.Files,
					manifest.AssetFile{Name: kind, Arch: arch, URLs: asset.URLs, SHA256: asset.SHA256})
			}
		}
	}
	text, err := yaml.Marshal(document)
	if err != nil {
		t.Fatal(err)
	}
	return "\n---\n" + string(text)
}

func read(t testing.TB, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
