//go:build linux

package ingredients

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// debianRecipe makes root/, with about what Debian's cloud images hold, and
// apt/, with the packages that nodeup must install itself.
func debianRecipe() recipe {
	const (
		installed = "systemd,systemd-sysv,dbus,cloud-init,iptables,nftables,iproute2,kmod,procps," +
			"curl,ca-certificates,openssh-server,sudo,e2fsprogs,xz-utils,libseccomp2,busybox-static"
		offered = "chrony logrotate unattended-upgrades"
	)
	command := []string{
		"mmdebstrap", "--mode=root", "--variant=minbase", "--include=" + installed,
		// A caching mirror's index may be older than apt likes; signatures still count.
		`--aptopt=Acquire::Check-Valid-Until "false"`, `--aptopt=Acquire::Check-Date "false"`,
		"--dpkgopt=force-unsafe-io",
		"--dpkgopt=path-exclude=/usr/share/man/*",
		"--dpkgopt=path-exclude=/usr/share/doc/*",
		"--dpkgopt=path-exclude=/usr/share/locale/*",
		`--customize-hook=APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get install --yes --download-only -o Dir::Cache::Archives="$LAB_APT" ` + offered,
		"bookworm", "root",
	}
	return recipe{
		name: "debian", inputs: command, tools: []tool{mmdebstrap, dpkgDeb},
		build: func(ctx context.Context, dir string) error {
			apt := filepath.Join(dir, "apt")
			if err := os.Mkdir(apt, 0o755); err != nil {
				return err
			}
			if _, err := run(ctx, dir, []string{"LAB_APT=" + apt}, command...); err != nil {
				return err
			}
			return indexPackages(ctx, apt)
		},
	}
}

// indexPackages turns a directory of .deb files into a flat apt repository.
func indexPackages(ctx context.Context, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var index []byte
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".deb" {
			continue
		}
		// apt writes an epoch's colon as %3a, which would not survive a URL.
		name := strings.ReplaceAll(entry.Name(), "%", "_")
		if err := os.Rename(filepath.Join(dir, entry.Name()), filepath.Join(dir, name)); err != nil {
			return err
		}
		control, err := run(ctx, dir, nil, "dpkg-deb", "--field", name)
		if err != nil {
			return err
		}
		deb, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		index = fmt.Appendf(index, "%sFilename: %s\nSize: %d\nSHA256: %x\n\n", control, name, len(deb), sha256.Sum256(deb))
	}
	return os.WriteFile(filepath.Join(dir, "Packages"), index, 0o644)
}
