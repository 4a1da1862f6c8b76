package config

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/store"
)

// patience is how long a host that has a saved copy waits for a newer one.
const patience = 10 * time.Second

// Sources are the places that config can come from.
type Sources struct {
	// Root has the host's saved copies. It may be empty.
	Root host.Root
	// Store opens the cluster's store, or is nil for a host that has none.
	Store func() (store.Reader, error)
	// Copy is set when Store is a copy that the user named, which may be of only a part.
	Copy bool
	// Open opens the other stores that a nodeupconfig names. If it is nil, their objects are sought in Store.
	Open func(url string) (store.Reader, error)
	// Join asks the control plane, for a host that has no store.
	Join func(context.Context) (*join.ConfigResponse, error)
	// Log, if set, hears when a saved copy stands in.
	Log *slog.Logger
}

// StoreOf opens the cluster's store, with pki/ and secrets/ wherever the nodeupconfig keeps them.
func (s Sources) StoreOf(l *Loaded) (store.Reader, error) {
	base, err := s.Store()
	where := l.Nodeup.ConfigStore
	if err != nil || where == nil || s.Open == nil {
		return base, err
	}
	st := base
	for folder, url := range map[string]string{store.PKIFolder: where.Keypairs, store.SecretsFolder: where.Secrets} {
		key, inside := l.keyOf(strings.TrimSuffix(url, "/"))
		if url == "" || key == folder || s.Copy && !inside {
			continue
		}
		if inside {
			url = base.URL(key)
		}
		other, err := s.Open(url)
		if err != nil {
			return nil, err
		}
		st = store.Mount(st, folder, other)
	}
	return st, nil
}

// keyOf turns a URL in the cluster's store into a key, which holds in any copy too.
// `kops toolbox enroll` writes plain paths, under a file:// ConfigBase.
func (l *Loaded) keyOf(url string) (string, bool) {
	base := strings.TrimPrefix(strings.TrimSuffix(l.Boot.ConfigBase, "/")+"/", "file://")
	key, ok := strings.CutPrefix(strings.TrimPrefix(url, "file://"), base)
	return key, ok && fs.ValidPath(key)
}

func (s Sources) saved(name string) ([]byte, error) {
	if s.Root == "" {
		return nil, fs.ErrNotExist
	}
	return s.Root.ReadFile(name)
}

// latest fetches something that may have changed since it was saved. The saved
// copy stands in if that fails, so that a reboot depends on nothing.
func (l *loader) latest(ctx context.Context, saved string, fetch func(context.Context) ([]byte, error)) ([]byte, error) {
	old, err := l.from.saved(saved)
	if err != nil {
		return fetch(ctx)
	}
	data, err := l.briefly(ctx, fetch)
	if err == nil || ctx.Err() != nil {
		return data, err
	}
	if l.from.Log != nil {
		l.from.Log.Warn("using the saved copy", "name", saved, "cause", err)
	}
	return old, nil
}

// briefly is a fetch that the run can do without.
func (l *loader) briefly(ctx context.Context, fetch func(context.Context) ([]byte, error)) ([]byte, error) {
	if l.unreachable != nil {
		return nil, l.unreachable
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	data, err := fetch(ctx)
	if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		l.unreachable = err
	}
	return data, err
}
