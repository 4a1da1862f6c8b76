// Package config loads a host's boot config, and the nodeupconfig and manifests that it names.
package config

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/store"
)

// StateDir holds what nodeup keeps on a host between runs.
const StateDir = "/var/lib/slipway"

// Loaded is all the config of one host.
type Loaded struct {
	Boot   *api.BootConfig
	Nodeup *api.NodeupConfig
	// Manifests has the content of each URL that Nodeup names, and of each of its StaticManifests by Path.
	Manifests map[string][]byte
	// Secrets gives the version of each secret that the host gets.
	Secrets map[api.SecretName]string
	// Saved are the copies to keep on the host, from which a later run can load.
	Saved []Saved
}

// Saved is a copy of something that was fetched.
type Saved struct {
	Path    string
	Content []byte
}

// Sources are the places that config can come from. Each is asked only when those before it can't answer.
type Sources struct {
	// Root has the host's saved copies. It may be empty.
	Root host.Root
	// Store opens the cluster's store, or is nil for a host that has none.
	Store func() (store.Reader, error)
	// Join opens a client of the join service.
	Join func() (*join.Client, error)
}

// Load finds the nodeupconfig with the hash that the boot config names.
func Load(ctx context.Context, boot *api.BootConfig, from Sources) (*Loaded, error) {
	l := &Loaded{Boot: boot, Manifests: map[string][]byte{}}
	data, name, err := l.fetchConfig(ctx, from)
	if err != nil {
		return nil, err
	}
	if want := boot.NodeupConfigHash; !want.IsZero() && api.DigestOf(data) != api.Digest(want) {
		return nil, invalid(fmt.Errorf("%s is not the config that this host was launched with: its SHA-256 is %s, and NodeupConfigHash is %s",
			name, api.DigestOf(data), api.Digest(want)))
	}
	if l.Nodeup, err = api.ParseNodeupConfig(name, data); err != nil {
		return nil, invalid(err)
	}
	if inline(boot) == "" {
		l.Saved = append(l.Saved, Saved{savedConfigPath(api.DigestOf(data)), data})
	}
	for _, url := range l.Nodeup.EtcdManifests {
		if err := l.fetchManifest(ctx, from, url); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func invalid(err error) error { return retry.Permanent(cli.Invalid(err)) }

func inline(boot *api.BootConfig) string {
	if boot.Slipway == nil {
		return ""
	}
	return boot.Slipway.NodeupConfig
}

func savedConfigPath(digest api.Digest) string {
	return path.Join(StateDir, "config", digest.String()+".yaml")
}

func (s Sources) saved(name string) ([]byte, error) {
	if s.Root == "" {
		return nil, fs.ErrNotExist
	}
	return s.Root.ReadFile(name)
}

func (l *Loaded) fetchConfig(ctx context.Context, from Sources) (data []byte, name string, err error) {
	boot := l.Boot
	if text := inline(boot); text != "" {
		return []byte(text), "Slipway.nodeupConfig", nil
	}
	name = savedConfigPath(api.Digest(boot.NodeupConfigHash))
	if data, err := from.saved(name); err == nil && api.DigestOf(data) == api.Digest(boot.NodeupConfigHash) {
		return data, name, nil
	}
	if from.Store != nil {
		st, err := from.Store()
		if err != nil {
			return nil, "", err
		}
		key := store.PinnedConfigKey(boot.InstanceGroupRole, boot.InstanceGroupName, boot.NodeupConfigHash)
		if data, err = store.Read(ctx, st, key); errors.Is(err, fs.ErrNotExist) {
			// A store of kOps', or a part copied from one, has only the current config.
			key = store.ConfigKey(boot.InstanceGroupRole, boot.InstanceGroupName)
			data, err = store.Read(ctx, st, key)
		}
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%s has no config for the group %s: is it the cluster's own folder, the one that holds igconfig/? (%w)",
				st.URL(""), boot.InstanceGroupName, fs.ErrNotExist)
		}
		return data, st.URL(key), err
	}
	client, err := from.Join()
	if err != nil {
		return nil, "", err
	}
	response, err := client.Config(ctx, boot.NodeupConfigHash)
	if err != nil {
		return nil, "", err
	}
	return response.NodeupConfig, "the join service's nodeupconfig", nil
}

// fetchManifest prefers the saved copy: the object behind a URL in Slipway's config never changes.
func (l *Loaded) fetchManifest(ctx context.Context, from Sources, url string) error {
	key, ok := strings.CutPrefix(url, strings.TrimSuffix(l.Boot.ConfigBase, "/")+"/")
	if !ok || !fs.ValidPath(key) || from.Store == nil {
		return invalid(fmt.Errorf("the manifest %s is not in the cluster's store, %s", url, l.Boot.ConfigBase))
	}
	name := path.Join(StateDir, key)
	data, err := from.saved(name)
	if err != nil {
		st, err := from.Store()
		if err != nil {
			return err
		}
		if data, err = store.Read(ctx, st, key); err != nil {
			return err
		}
	}
	l.Manifests[url] = data
	l.Saved = append(l.Saved, Saved{name, data})
	return nil
}
