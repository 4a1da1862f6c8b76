package bake

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/slipway-k8s/slipway/internal/host"
)

// sealed are removed from an image. Only the last part of each is a pattern.
var sealed = []string{
	// What tells one machine from another. Each is made again at boot.
	"/etc/hostname",
	"/etc/ssh/ssh_host_*",
	"/var/lib/systemd/random-seed",
	"/var/lib/systemd/credential.secret",
	"/var/lib/dhcp/*.leases",
	"/var/lib/NetworkManager/*.lease",
	"/var/lib/NetworkManager/secret_key",
	// cloud-init's memory of an earlier boot, with that boot's user data.
	"/var/lib/cloud/instance",
	"/var/lib/cloud/instances/*",
	"/var/lib/cloud/data/*",
	"/var/lib/cloud/sem/*",
	"/var/log/cloud-init*.log",
	"/var/log/journal/*",
	// The package managers' downloads, and their files that say when they ran.
	"/var/cache/apt/*.bin",
	"/var/cache/apt/archives/*.deb",
	"/var/cache/dnf/*",
	"/var/cache/libdnf5/*",
	"/var/cache/ldconfig/aux-cache",
	"/var/log/alternatives.log",
	"/var/log/apt/*",
	"/var/log/dpkg.log",
	"/var/log/dnf*.log",
	"/var/log/hawkey.log",
}

const (
	machineID     = "/etc/machine-id"
	dbusMachineID = "/var/lib/dbus/machine-id"
	containerdID  = "io.containerd.grpc.v1.introspection/uuid"
)

func seal(root host.Root, containerdRoot string) error {
	patterns := slices.Clone(sealed)
	// systemd would take its id from there. A link leads to its own.
	if info, err := root.Lstat(dbusMachineID); err == nil && info.Mode().IsRegular() {
		patterns = append(patterns, dbusMachineID)
	}
	if containerdRoot != "" {
		patterns = append(patterns, path.Join(containerdRoot, containerdID))
	}
	for _, pattern := range patterns {
		if err := removeMatches(root, pattern); err != nil {
			return err
		}
	}
	// Without the file, or with this word in it, the distro's units for a first boot run. That stays as the base has it.
	id, err := root.ReadFile(machineID)
	if absent(err) || err == nil && (len(id) == 0 || strings.TrimSpace(string(id)) == "uninitialized") {
		return nil
	}
	return replace(root, machineID, bytes.NewReader(nil), 0o444)
}

func removeMatches(root host.Root, pattern string) error {
	dir, err := root.Resolve(path.Dir(pattern))
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if absent(err) {
		return nil
	}
	for _, entry := range entries {
		if matched, _ := path.Match(path.Base(pattern), entry.Name()); matched {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }
