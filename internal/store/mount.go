package store

import (
	"context"
	"io"
	"path"
	"strings"
)

// Mount returns base with one of its top folders replaced by another store.
func Mount(base Reader, folder string, other Reader) Reader { return mount{base, folder, other} }

type mount struct {
	base   Reader
	folder string
	other  Reader
}

func (m mount) route(key string) (_ Reader, inner string) {
	if top, rest, _ := strings.Cut(key, "/"); top == m.folder {
		return m.other, rest
	}
	return m.base, key
}

func (m mount) URL(key string) string {
	r, key := m.route(key)
	return r.URL(key)
}

func (m mount) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	r, key := m.route(key)
	return r.Open(ctx, key)
}

// List shows the other store only to those who ask for the mounted folder, or one in it.
func (m mount) List(ctx context.Context, folder string) ([]string, error) {
	r, inner := m.route(folder)
	keys, err := r.List(ctx, inner)
	if inner != folder {
		for i, key := range keys {
			keys[i] = path.Join(m.folder, key)
		}
	}
	return keys, err
}
