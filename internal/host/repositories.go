package host

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/slipway-k8s/slipway/internal/retry"
)

func repositoriesOf(c *Component) []Repository { return c.Repositories }

var (
	repositoryName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]*$`)
	httpsLine      = regexp.MustCompile(`^https://[^\x00-\x1f#]+$`)
)

func (r Repository) validate() error {
	switch {
	case !repositoryName.MatchString(r.Name):
		return fmt.Errorf("%q can't be a repository's name", r.Name)
	case !httpsLine.MatchString(r.KeyURL) || !httpsLine.MatchString(r.Source):
		return fmt.Errorf("the key and the source of the repository %s must each be one line that starts with https://", r.Name)
	}
	return nil
}

func (r Repository) keyFile() string  { return "/etc/apt/keyrings/" + r.Name + ".asc" }
func (r Repository) listFile() string { return "/etc/apt/sources.list.d/" + r.Name + ".list" }

// diffRepositories plans one even if it is there, as its key may have been replaced since.
func (p *Plan) diffRepositories(context.Context) error {
	for component, r := range each(p.description, repositoriesOf) {
		if !p.installing[component] || p.has(KindRepository, r.Name) {
			continue
		}
		if _, isApt := p.host.Packages.(Apt); !isApt {
			return retry.Permanentf("%s needs the apt repository %s, and this distro has no apt", component, r.Name)
		}
		change := Change{Kind: KindRepository, Name: r.Name, Action: Update, Component: component, Value: r.Source}
		if _, err := p.host.Root.Lstat(r.listFile()); absent(err) {
			change.Action = Create
		}
		p.add(change)
	}
	return nil
}

// addRepository writes the key first, because apt fails on a source that it can't verify.
// Both files stay, as the packages do, so that those go on getting updates.
func (p *Plan) addRepository(ctx context.Context, r Repository) error {
	key, err := p.fetchKey(ctx, r.KeyURL)
	if err != nil {
		return fmt.Errorf("fetching the key of the repository %s: %w", r.Name, err)
	}
	if err := p.replace(r.keyFile(), bytes.NewReader(key), 0o644); err != nil {
		return err
	}
	return p.replace(r.listFile(), strings.NewReader(fmt.Sprintf("deb [signed-by=%s] %s\n", r.keyFile(), r.Source)), 0o644)
}

// fetchKey has apt do the download, so that the key takes the packages' way, through any proxy.
func (p *Plan) fetchKey(ctx context.Context, url string) ([]byte, error) {
	var root, parent string
	if p.host.System == nil {
		// apt sees nothing outside the root.
		var err error
		if parent, err = p.host.Root.Resolve("/tmp"); err != nil {
			return nil, err
		}
		root = string(p.host.Root)
	}
	dir, err := os.MkdirTemp(parent, "apt-key")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "key")
	var output strings.Builder
	args := []string{"/usr/lib/apt/apt-helper", "download-file", url, strings.TrimPrefix(file, root)}
	if err := p.host.installer().Run(ctx, Command{Args: args, Env: []string{"LC_ALL=C"}, Output: &output}); err != nil {
		if mentions(output.String(), "404  Not Found") {
			return nil, retry.Permanent(err)
		}
		return nil, err
	}
	key, err := os.ReadFile(file)
	if err == nil && !bytes.Contains(key, []byte("-----BEGIN PGP PUBLIC KEY BLOCK-----")) {
		return nil, retry.Permanentf("%s is not a public key in ASCII armour", url)
	}
	return key, err
}
