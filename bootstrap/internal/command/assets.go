package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/net/http/httpproxy"
	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/assets"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Assets returns the commands for hosts' downloads.
func (a *App) Assets() *cobra.Command {
	lock := &cobra.Command{
		Use:   "lock -f FILE",
		Short: "Print the Slipway document with the hash of every download",
		Long: `Lock prints the cluster's Slipway document, with an entry in spec.assets.files
for every download of its hosts. A hash that is neither in the document nor in
the built-in table is looked up beside the release, or in the cluster's
fileRepository, through the environment's proxy. It writes nothing.`,
		Example: "  slipway assets lock -f cluster.yaml >slipway.yaml\n  slipway check -f cluster.yaml -f slipway.yaml",
		Args:    noArgs,
	}
	t := a.newTarget(lock)
	lock.RunE = a.run(func(ctx context.Context, _ []string) error { return t.lock(ctx) })
	return group("assets", "Pin what hosts download", lock)
}

func (t *target) lock(ctx context.Context) error {
	set, err := t.load(ctx)
	if err != nil {
		return err
	}
	t.warn(set.Warnings...)
	files, problems := complete.Downloads(set, t.anyFolder())
	if len(problems) > 0 {
		return problems
	}
	slices.SortFunc(files, func(a, b manifest.AssetFile) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version), cmp.Compare(a.Arch, b.Arch))
	})
	if files, err = t.lookUp(ctx, files); err != nil {
		return err
	}
	document, err := withFiles(set, files)
	if err != nil {
		return err
	}
	if t.format == cli.JSON {
		return cli.WriteJSON(t.streams.Out, document)
	}
	data, err := yaml.Marshal(document)
	if err == nil {
		_, err = t.streams.Out.Write(data)
	}
	return err
}

func unhashed(file manifest.AssetFile) bool { return file.SHA256.IsZero() }

// lookUp fills in the missing hashes. It leaves out an architecture for which a
// release isn't published, as long as the release is there for another.
func (t *target) lookUp(ctx context.Context, files []manifest.AssetFile) ([]manifest.AssetFile, error) {
	if i := slices.IndexFunc(files, unhashed); i >= 0 && t.offline {
		return nil, cli.Invalidf("--offline: the hash of %s %s for %s is not known, and looking it up beside %s needs the network",
			files[i].Name, files[i].Version, files[i].Arch, files[i].URLs[0])
	}
	proxy := httpproxy.FromEnvironment().ProxyFunc()
	client := &http.Client{Timeout: 30 * time.Second, Transport: &http.Transport{
		Proxy: func(r *http.Request) (*url.URL, error) { return proxy(r.URL) },
	}}
	defer client.CloseIdleConnections()

	failures := make([]error, len(files))
	lookups, ctx := errgroup.WithContext(ctx)
	for i, file := range files {
		if unhashed(file) {
			lookups.Go(func() error {
				files[i].SHA256, failures[i] = assets.FetchHash(ctx, client, file.Name, file.URLs[0])
				if err := failures[i]; err != nil && !errors.Is(err, assets.ErrUnpublished) {
					return fmt.Errorf("looking up the hash of %s %s: %w", file.Name, file.Version, err)
				}
				return nil
			})
		}
	}
	if err := lookups.Wait(); err != nil {
		return nil, err
	}
	for i, file := range files {
		sameRelease := func(f manifest.AssetFile) bool {
			return f.Name == file.Name && f.Version == file.Version && !unhashed(f)
		}
		if unhashed(file) && slices.ContainsFunc(files, sameRelease) {
			t.warn(strict.Problem{Message: fmt.Sprintf("%v; hosts can't be %s", failures[i], file.Arch)})
			failures[i] = nil
		}
	}
	return slices.DeleteFunc(files, unhashed), errors.Join(failures...)
}

// withFiles returns the Slipway document with other files, and all else as the user wrote it.
func withFiles(set *manifest.Set, files []manifest.AssetFile) (map[string]any, error) {
	document := map[string]any{"apiVersion": manifest.SlipwayAPIVersion, "kind": manifest.KindSlipway}
	if set.Slipway.Written() {
		data, err := set.Slipway.Encode()
		if err != nil {
			return nil, err
		}
		if err := yaml.Unmarshal(data, &document); err != nil {
			return nil, err
		}
	}
	section := func(parent map[string]any, key string) map[string]any {
		child, ok := parent[key].(map[string]any)
		if !ok {
			child = map[string]any{}
			parent[key] = child
		}
		return child
	}
	section(document, "metadata")["name"] = set.Cluster.Metadata.Name
	section(section(document, "spec"), "assets")["files"] = files
	return document, nil
}
