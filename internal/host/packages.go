package host

import (
	"context"
	"fmt"
	"strings"

	"github.com/slipway-k8s/slipway/internal/retry"
)

// PackageManager is a distro's way of installing packages.
type PackageManager interface {
	// Installed lists the names that installed packages have or provide. It only reads.
	Installed(root Root) (map[string]bool, error)
	Install(ctx context.Context, system System, packages []string) error
}

func (p *Plan) diffPackages(context.Context) error {
	var installed map[string]bool
	for component, name := range each(p.description, func(c *Component) []string { return c.Packages }) {
		if installed == nil {
			var err error
			if installed, err = p.host.Packages.Installed(p.host.Root); err != nil {
				return fmt.Errorf("listing installed packages: %w", err)
			}
		}
		if !installed[name] && !p.has(KindPackage, name) {
			p.add(Change{Kind: KindPackage, Name: name, Action: Create, Component: component})
		}
	}
	return nil
}

// Apt is the package manager of Debian and Ubuntu.
type Apt struct{}

// Installed implements PackageManager from dpkg's database.
func (Apt) Installed(root Root) (map[string]bool, error) {
	installed := map[string]bool{}
	status, err := root.ReadFile("/var/lib/dpkg/status")
	if err != nil && !absent(err) {
		return nil, err
	}
	for stanza := range strings.SplitSeq(string(status), "\n\n") {
		fields := map[string]string{}
		for line := range strings.Lines(stanza) {
			if key, value, _ := strings.Cut(line, ":"); key == "Package" || key == "Status" || key == "Version" || key == "Provides" {
				fields[key] = strings.TrimSpace(value)
			}
		}
		if !strings.HasSuffix(fields["Status"], " ok installed") {
			continue
		}
		installed[fields["Package"]] = true
		installed[fields["Package"]+"="+fields["Version"]] = true
		for provided := range strings.SplitSeq(fields["Provides"], ",") {
			name, _, _ := strings.Cut(strings.TrimSpace(provided), " ")
			installed[name] = true
		}
	}
	return installed, nil
}

// Install implements PackageManager. A held lock or a dead mirror fails it for the caller to retry.
func (Apt) Install(ctx context.Context, system System, packages []string) error {
	run := func(args ...string) error {
		// needrestart would restart services in the middle of the run, this one among them.
		env := []string{"DEBIAN_FRONTEND=noninteractive", "NEEDRESTART_SUSPEND=1", "LC_ALL=C"}
		return system.Run(ctx, Command{Args: args, Env: env})
	}
	// One dead source among several needn't stop the install, so it is only a clue to a failure.
	updateErr := run("apt-get", "update", "--quiet", "--error-on=any")
	install := append([]string{"apt-get", "install", "--yes", "--quiet", "--no-install-recommends",
		"-o", "DPkg::Lock::Timeout=60", "-o", "DPkg::Options::=--force-confold", "--"}, packages...)
	err := run(install...)
	if err != nil && strings.Contains(err.Error(), "dpkg was interrupted") {
		if err = run("dpkg", "--configure", "--pending", "--force-confold"); err == nil {
			err = run(install...)
		}
	}
	switch {
	case err == nil:
		return nil
	case updateErr != nil:
		return fmt.Errorf("%w; before that, %w", err, updateErr)
	case strings.Contains(err.Error(), "Unable to locate package"), strings.Contains(err.Error(), "has no installation candidate"):
		return retry.Permanent(err)
	}
	return err
}
