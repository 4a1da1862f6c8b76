package config

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/store"
)

// credential matches what kOps puts in a pod's environment for the store and the
// cloud, a gossip secret, and a URL with a password.
var credential = regexp.MustCompile(`\b[A-Z0-9_]*(SECRET|PASSWORD|TOKEN|ACCESS_KEY)[A-Z0-9_]*\b|\bsecret"?: *[^\s{]|[^\s/:@]+:[^\s/@]+@[^\s/@]`)

var credentialWords = []string{"SECRET", "PASSWORD", "TOKEN", "ACCESS_KEY", "secret", "@"}

// digestBeforeAt matches an image's tag and digest, and an asset's hash and URL, which look like a password and its host.
var digestBeforeAt = regexp.MustCompile(`@(sha256:|https?://)`)

func holdsCredential(data []byte) bool {
	for line := range bytes.Lines(data) {
		// The pattern is slow, and few lines have any of its words.
		if slices.ContainsFunc(credentialWords, func(word string) bool { return bytes.Contains(line, []byte(word)) }) &&
			credential.Match(digestBeforeAt.ReplaceAll(line, []byte(" $1"))) {
			return true
		}
	}
	return false
}

func (l *loader) loadManifests(ctx context.Context) error {
	urls := l.Nodeup.EtcdManifests
	if l.Nodeup.ChannelsManifest != "" {
		urls = append(slices.Clip(urls), l.Nodeup.ChannelsManifest)
	}
	for _, url := range urls {
		open, key := l.locate(url)
		if open == nil {
			return invalid(fmt.Errorf("the manifest %s is not in the cluster's store, %s", url, l.Boot.ConfigBase))
		}
		if err := l.loadManifest(ctx, url, open, key); err != nil {
			return err
		}
	}
	for i, m := range l.Nodeup.StaticManifests {
		if !fs.ValidPath(m.Path) || l.from.Store == nil {
			return invalid(fmt.Errorf("staticManifests[%d].path: %q is not in the cluster's store, %s", i, m.Path, l.Boot.ConfigBase))
		}
		if err := l.loadManifest(ctx, m.Path, l.from.Store, m.Path); err != nil {
			return err
		}
	}
	return nil
}

// locate gives the store that holds a manifest, or nil, and its key there.
func (l *loader) locate(url string) (open func() (store.Reader, error), key string) {
	if key, ok := l.keyOf(url); ok {
		return l.from.Store, key
	}
	// `kops toolbox enroll` sets ConfigBase to a folder of the host, and leaves the URLs of any store but S3 as they were.
	at := strings.LastIndex(url, "/manifests/")
	if key = url[at+1:]; at < 0 || !fs.ValidPath(key) || l.Nodeup.Slipway != nil || l.from.Open == nil {
		return nil, ""
	}
	if l.from.Copy {
		return l.from.Store, key
	}
	return func() (store.Reader, error) { return l.from.Open(url[:at]) }, key
}

func (l *loader) loadManifest(ctx context.Context, name string, open func() (store.Reader, error), key string) error {
	fetch := func(ctx context.Context) ([]byte, error) {
		st, err := open()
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
