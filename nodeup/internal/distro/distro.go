// Package distro holds what differs between Linux distributions, as data.
package distro

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/host"
)

// Distro is what nodeup must know of one distribution.
type Distro struct {
	ID, Version string
	// UnitDir is where nodeup's units go, and BinDir where kubelet and kubectl do.
	UnitDir, BinDir string
	PackageManager  host.PackageManager
	// NodePackages are what kubelet and containerd need.
	NodePackages []string
	// TrustDirs hold the system's CA certificates, and whatever they link to.
	TrustDirs []string
	// AdminUsers are the accounts that the distro's cloud images let people log in to, the likeliest first.
	AdminUsers []string
	// SSHUnit runs sshd.
	SSHUnit string
}

var debianFamily = Distro{
	UnitDir:        "/lib/systemd/system",
	BinDir:         "/usr/local/bin",
	PackageManager: host.Apt{},
	NodePackages:   []string{"iptables", "libapparmor1", "libseccomp2", "util-linux"},
	TrustDirs:      []string{"/etc/ssl", "/usr/share/ca-certificates", "/usr/local/share/ca-certificates"},
	SSHUnit:        "ssh.service",
}

var supported = []struct {
	id       string
	versions []string
	distro   Distro
}{
	{"debian", []string{"11", "12", "13"}, debianFamily},
	{"ubuntu", []string{"22.04", "24.04", "25.10", "26.04"}, debianFamily},
}

// Find returns the distro with the given ID and VERSION_ID of os-release.
func Find(id, version string) (Distro, error) {
	var known []string
	for _, row := range supported {
		if row.id == id && slices.Contains(row.versions, version) {
			row.distro.ID, row.distro.Version = id, version
			return row.distro, nil
		}
		known = append(known, row.id+" "+strings.Join(row.versions, ", "))
	}
	return Distro{}, fmt.Errorf("the distro %q, version %q, is not supported; these are: %s", id, version, strings.Join(known, "; "))
}

// FromOSRelease returns the distro that an os-release file names.
func FromOSRelease(text string) (Distro, error) {
	values := map[string]string{}
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		values[key] = strings.Trim(value, `"'`)
	}
	return Find(values["ID"], values["VERSION_ID"])
}
