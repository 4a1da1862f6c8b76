package config

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"github.com/slipway-k8s/slipway/internal/store"
)

// credential matches what kOps puts in a pod's environment for the store and the
// cloud, a gossip secret, and a URL with a password.
var credential = regexp.MustCompile(`\b[A-Z0-9_]*(SECRET|PASSWORD|TOKEN|ACCESS_KEY)[A-Z0-9_]*\b|\bsecret"?: *[^\s{]|[^\s/:@]+:[^\s/@]+@[^\s/@]`)

// digestBeforeAt matches an image's tag and digest, and an asset's hash and URL, which look like a password and its host.
var digestBeforeAt = regexp.MustCompile(`@(sha256:|https?://)`)

func holdsCredential(data []byte) bool {
	return credential.Match(digestBeforeAt.ReplaceAll(data, []byte(" $1")))
}

func (l *loader) loadManifests(ctx context.Context) error {
	urls := l.Nodeup.EtcdManifests
	if l.Nodeup.ChannelsManifest != "" {
		urls = append(slices.Clip(urls), l.Nodeup.ChannelsManifest)
	}
	for _, url := range urls {
		key, ok := l.keyOf(url)
		if !ok || l.from.Store == nil {
			return invalid(fmt.Errorf("the manifest %s is not in the cluster's store, %s", url, l.Boot.ConfigBase))
		}
		if err := l.loadManifest(ctx, url, key); err != nil {
			return err
		}
	}
	for i, m := range l.Nodeup.StaticManifests {
		if !fs.ValidPath(m.Path) || l.from.Store == nil {
			return invalid(fmt.Errorf("staticManifests[%d].path: %q is not in the cluster's store, %s", i, m.Path, l.Boot.ConfigBase))
		}
		if err := l.loadManifest(ctx, m.Path, m.Path); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) loadManifest(ctx context.Context, name, key string) error {
	fetch := func(ctx context.Context) ([]byte, error) {
		st, err := l.from.Store()
		if err != nil {
			return nil, err
		}
		return store.Read(ctx, st, key)
	}
	saved := path.Join(StateDir, key)
	// The object behind a URL in Slipway's config never changes. kOps overwrites its own.
	data, err := l.from.saved(saved)
	if err != nil || l.Nodeup.Slipway == nil {
		if data, err = l.latest(ctx, saved, fetch); err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(l.Saved, func(s Saved) bool { return s.Path == saved }) {
		l.Saved = append(l.Saved, Saved{Path: saved, Content: data, Private: holdsCredential(data)})
	}
	l.Manifests[name] = data
	return nil
}
