package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/slipway-k8s/slipway/internal/retry"
)

// PackageManager is a distro's way of installing packages.
type PackageManager interface {
	// Installed lists the names that installed packages have or provide. It only reads.
	Installed(root Root) (map[string]bool, error)
	Install(ctx context.Context, system Runner, packages []string) error
}

func (p *Plan) diffPackages(context.Context) error {
	list := sync.OnceValues(func() (map[string]bool, error) { return p.host.Packages.Installed(p.host.Root) })
	for component, name := range each(p.description, func(c *Component) []string { return c.Packages }) {
		if p.host.Packages == nil {
			return retry.Permanentf("%s needs the package %s, and this distro has no package manager", component, name)
		}
		change := Change{Kind: KindPackage, Name: name, Action: Create, Component: component}
		switch installed, err := list(); {
		case errors.Is(err, fs.ErrPermission):
			change.Action, change.Reason = Unknown, unknownReason(err)
		case err != nil:
			return fmt.Errorf("listing installed packages: %w", err)
		case installed[name]:
			continue
		default:
			p.installing[component] = p.host.installer() != nil
		}
		if !p.has(KindPackage, name) {
			p.add(change)
		}
	}
	return nil
}

func (p *Plan) missingPackages() []string {
	return append(p.names(KindPackage, Create), p.names(KindPackage, Unknown)...)
}

func (p *Plan) installPackages(ctx context.Context, packages []string) error {
	for _, r := range each(p.description, repositoriesOf) {
		if p.has(KindRepository, r.Name) {
			if err := p.addRepository(ctx, r); err != nil {
				return err
			}
		}
	}
	return p.host.Packages.Install(ctx, p.host.installer(), packages)
}

// findOverwritten has Apply put back each file that was right until a package
// brought its own. The host then ends as the plan said that it would.
func (p *Plan) findOverwritten(ctx context.Context) error {
	if p.host.installer() == nil || len(p.missingPackages()) == 0 {
		return nil
	}
	for _, f := range p.description.Files() {
		if _, isText := f.Content.(Text); !isText || p.needsContent(f) {
			continue
		}
		info, err := p.host.Root.Lstat(f.Path)
		differs := err != nil || !info.Mode().IsRegular()
		if !differs {
			if differs, _, err = p.contentDiffers(ctx, f, info); err != nil {
				return fmt.Errorf("comparing %s: %w", f.Path, err)
			}
		}
		if differs || p.attributesDiffer(info, f.Mode, f.Owner) != "" {
			p.host.Log.Info("putting back a file that a package changed", "file", f.Path)
			p.planned[item{KindFile, f.Path}], p.rewritten[f.Path] = Update, differs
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
func (Apt) Install(ctx context.Context, system Runner, packages []string) error {
	run := func(args ...string) error {
		// needrestart would restart services in the middle of the run, this one among them.
		env := []string{"DEBIAN_FRONTEND=noninteractive", "NEEDRESTART_SUSPEND=1", "UCF_FORCE_CONFFOLD=1", "LC_ALL=C"}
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
