//go:build linux

package ingredients

import (
	"context"
	"io"
	"os"
	"path/filepath"
)

// The versions of the local AWS.
const (
	motoVersion     = "5.1.22"
	pythonVersion   = "3.14"
	tofuVersion     = "1.11.5"
	providerVersion = "6.46.0"
)

// Moto returns a Python interpreter that has moto, which it builds if need be.
func Moto(ctx context.Context, progress io.Writer) (string, error) {
	dir, err := prepareOne(ctx, progress, condaPackages("moto", "moto="+motoVersion, "python="+pythonVersion))
	return filepath.Join(dir, "bin", "python3"), err
}

// Tofu returns OpenTofu's program and a filesystem mirror that has the AWS
// provider, which it builds if need be.
func Tofu(ctx context.Context, progress io.Writer) (program, mirror string, err error) {
	r := condaPackages("tofu", "opentofu="+tofuVersion, "terraform-provider-aws="+providerVersion)
	install := r.build
	r.build = func(ctx context.Context, dir string) error {
		if err := install(ctx, dir); err != nil {
			return err
		}
		// A mirror's folders are named for the host that a provider's source implies.
		return os.Rename(filepath.Join(dir, "plugins", "registry.terraform.io"), filepath.Join(dir, "plugins", "registry.opentofu.org"))
	}
	dir, err := prepareOne(ctx, progress, r)
	return filepath.Join(dir, "bin", "tofu"), filepath.Join(dir, "plugins"), err
}

func prepareOne(ctx context.Context, progress io.Writer, r recipe) (dir string, err error) {
	c, err := openCache(progress)
	if err != nil {
		return "", err
	}
	return c.path(r), c.ensureAll(ctx, [][]recipe{{r}})
}
