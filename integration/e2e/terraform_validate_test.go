//go:build e2e && slow && linux

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/internal/testenv/corpus"
)

const encryptionConfig = `apiVersion: apiserver.config.k8s.io/v1
kind: EncryptionConfiguration
resources: [{resources: [secrets], providers: [{identity: {}}]}]
`

// TestSlowTerraformIsValid gives OpenTofu the output for each cluster from outside the repository.
func TestSlowTerraformIsValid(t *testing.T) {
	cloud := localaws.Start(t)
	// init hashes a provider of over a gigabyte, so the cases share its result.
	shared := newWorkspace(t, cloud)
	shared.tofu.Run(t, "init")

	validate := func(t *testing.T, manifests string, args ...string) {
		set, problems := corpus.Load(manifests)
		check(t, problems.Err())
		w, state := newWorkspace(t, cloud), "--state="+t.TempDir()
		if set.Cluster.Spec.EncryptionConfig {
			w.run(t, "slipway", encryptionConfig, "secret", "set", "encryptionconfig", "--from", "-", "--name", set.Cluster.Metadata.Name, state)
		}
		w.write(t, manifests, append(args, state)...)
		for _, name := range []string{".terraform", ".terraform.lock.hcl"} {
			check(t, os.Symlink(filepath.Join(shared.dir, name), filepath.Join(w.dir, name)))
		}
		w.tofu.Run(t, "fmt", "-check", "-diff")
		if said := w.tofu.Run(t, "validate"); strings.Contains(said, "Warning") {
			t.Error(said)
		}
	}

	for _, dir := range corpus.Dirs(t, "kubernetes.tf") {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			c := corpus.Read(t, dir)
			if c.Manifests == "" {
				t.Skip("it is refused: " + c.Refusals[len(c.Refusals)-1].Message)
			}
			validate(t, c.Manifests, "--ignore-unsupported")
		})
	}
	stray := regexp.MustCompile(`(?m)^.*# STRAY.*\n`)
	for _, name := range []string{"get-output-cilium", "legacy-gossip", "handwritten-sparse"} {
		t.Run(name, func(t *testing.T) {
			validate(t, stray.ReplaceAllString(readText(t, testenv.Shared(t), "reference/as-users-write", name+".yaml"), ""))
		})
	}
}
