//go:build linux

package localaws

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
)

// override keeps the provider from retrying moto's errors for many minutes.
const override = `provider "aws" {
  max_retries             = 2
  s3_use_path_style       = true
  skip_metadata_api_check = true
}
`

// Tofu runs OpenTofu in one folder, against a Cloud.
type Tofu struct {
	cloud                *Cloud
	dir, program, config string
}

// Tofu puts moto_override.tf in a folder. Most commands need init to have run there.
func (c *Cloud) Tofu(t testing.TB, dir string) *Tofu {
	t.Helper()
	program, mirror, err := ingredients.Tofu(t.Context(), os.Stderr)
	must(t, err)
	config := filepath.Join(t.TempDir(), "tofurc")
	must(t, os.WriteFile(config, fmt.Appendf(nil, "provider_installation {\n  filesystem_mirror {\n    path = %q\n  }\n}\n", mirror), 0o644))
	must(t, os.WriteFile(filepath.Join(dir, "moto_override.tf"), []byte(override), 0o644))
	return &Tofu{cloud: c, dir: dir, program: program, config: config}
}

// Command returns a tofu command that asks no questions and prints no colours.
func (f *Tofu) Command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := f.cloud.Command(ctx, f.program, args...)
	cmd.Dir = f.dir
	cmd.Env = append(cmd.Env, "TF_CLI_CONFIG_FILE="+f.config, "TF_IN_AUTOMATION=1", "TF_INPUT=0", "TF_CLI_ARGS=-no-color")
	return cmd
}

// Run returns what a command printed, and fails the test if it fails.
func (f *Tofu) Run(t testing.TB, args ...string) string {
	t.Helper()
	return Run(t, f.Command(t.Context(), args...))
}
