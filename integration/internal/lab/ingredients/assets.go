//go:build linux

package ingredients

import (
	"compress/gzip"
	"context"
	"crypto/sha256"
	_ "embed" // this package's own sources
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Where a recipe is code, the code is one of its inputs.
var (
	//go:embed assets.go
	assetsSource string
	//go:embed tree.go
	treeSource string
)

// An Asset is a download that nodeup installs.
type Asset struct {
	Name string // as the Slipway document calls it
	File string // as its makers publish it
}

var (
	kubeletAsset    = Asset{"kubelet", "kubelet"}
	kubectlAsset    = Asset{"kubectl", "kubectl"}
	runcAsset       = Asset{"runc", "runc.amd64"}
	containerdAsset = Asset{"containerd", "containerd-" + ContainerdVersion + "-linux-amd64.tar.gz"}
	cniAsset        = Asset{"cni-plugins", "cni-plugins-linux-amd64-v" + CNIVersion + ".tgz"}
	ecrAsset        = Asset{"ecr-credential-provider", "ecr-credential-provider-linux-amd64"}
)

// ecrStandIn is there because kubelet won't start without it. It is run only for an image in ECR.
const ecrStandIn = "#!/bin/sh\necho 'the lab has no ECR' >&2\nexit 1\n"

// Assets lists the files in Set.Assets.
func Assets() []Asset {
	return []Asset{kubeletAsset, kubectlAsset, containerdAsset, runcAsset, cniAsset, ecrAsset}
}

// SHA256 returns an asset's hash in hexadecimal.
func (s Set) SHA256(a Asset) (string, error) {
	file, err := os.Open(filepath.Join(s.Assets, a.File))
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), errors.Join(err, file.Close())
}

func assetsRecipe(c *cache, conda, containerd recipe) recipe {
	return recipe{
		name: "assets", inputs: []string{assetsSource, treeSource, conda.key(), containerd.key()},
		build: func(_ context.Context, dir string) error {
			for _, a := range []Asset{kubeletAsset, kubectlAsset, runcAsset} {
				file, err := filepath.EvalSymlinks(c.path(conda, "bin", a.Name))
				if err != nil {
					return err
				}
				if err := os.Link(file, filepath.Join(dir, a.File)); err != nil {
					return err
				}
			}
			return errors.Join(
				os.WriteFile(filepath.Join(dir, ecrAsset.File), []byte(ecrStandIn), 0o644),
				pack(filepath.Join(dir, containerdAsset.File), "bin/", c.path(containerd, "bin")),
				pack(filepath.Join(dir, cniAsset.File), "./", c.path(conda, "lib", "cni")),
			)
		},
	}
}

// pack writes a .tar.gz of the files in dir, each under prefix.
func pack(archive, prefix, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	members := tree{}
	for _, entry := range entries {
		members[prefix+entry.Name()] = member{file: filepath.Join(dir, entry.Name())}
	}
	file, err := os.Create(archive)
	if err != nil {
		return err
	}
	zipper, err := gzip.NewWriterLevel(file, gzip.BestSpeed)
	if err != nil {
		return errors.Join(err, file.Close())
	}
	return errors.Join(members.writeTar(zipper), zipper.Close(), file.Close())
}
