package host

import (
	"context"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/host/rpmdb"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// Dnf is the package manager of RHEL and its rebuilds, Fedora and Amazon Linux.
type Dnf struct{}

// rpmDatabases are newest first, because an upgraded host may keep an older one.
var rpmDatabases = []string{"/usr/lib/sysimage/rpm/rpmdb.sqlite", "/var/lib/rpm/rpmdb.sqlite", "/var/lib/rpm/Packages"}

// Installed implements PackageManager from rpm's database.
func (Dnf) Installed(root Root) (map[string]bool, error) {
	installed := map[string]bool{}
	for _, name := range rpmDatabases {
		local, err := root.Resolve(name)
		if err != nil {
			return nil, err
		}
		packages, err := rpmdb.Read(local)
		if absent(err) {
			continue
		}
		for _, p := range packages {
			for _, name := range []string{p.Name, p.Name + "-" + p.Version, p.Name + "-" + p.Version + "-" + p.Release} {
				installed[name], installed[name+"."+p.Arch] = true, true
			}
			for _, name := range p.Provides {
				installed[name] = true
			}
		}
		return installed, err
	}
	return installed, nil
}

// Install implements PackageManager. dnf waits for its own lock; a dead mirror fails it for the caller to retry.
func (Dnf) Install(ctx context.Context, system Runner, packages []string) error {
	if i := slices.IndexFunc(packages, func(name string) bool { return strings.HasPrefix(name, "-") }); i >= 0 {
		return retry.Permanentf("%q is not a package's name", packages[i])
	}
	var output strings.Builder
	args := append([]string{"dnf", "install", "--assumeyes", "--refresh", "--setopt=install_weak_deps=False"}, packages...)
	err := system.Run(ctx, Command{Args: args, Env: []string{"LC_ALL=C"}, Output: &output})
	// dnf may go on without a repository that it can't reach, and then miss that one's packages.
	if mentions(output.String(), "No match for argument", "Unable to find a match") &&
		!mentions(output.String(), "Ignoring repositories", "download metadata", "downloading metadata", "Curl error", "Status code:") {
		return retry.Permanent(err)
	}
	return err
}

func mentions(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}
