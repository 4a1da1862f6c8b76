package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/durable"
)

// Dir is a store in a local directory.
type Dir string

func (d Dir) path(key string) (string, error) {
	if !fs.ValidPath(key) || key == "." {
		return "", fmt.Errorf("%q is not a valid key in %s", key, d.URL(""))
	}
	return filepath.Join(string(d), filepath.FromSlash(key)), nil
}

// URL implements Reader.
func (d Dir) URL(key string) string {
	return (&url.URL{Scheme: "file", Path: path.Join(string(d), key)}).String()
}

// Open implements Reader.
func (d Dir) Open(_ context.Context, key string) (io.ReadCloser, error) {
	name, err := d.path(key)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// List implements Reader. It skips hidden files, as an unfinished write is one.
func (d Dir) List(_ context.Context, folder string) ([]string, error) {
	var keys []string
	err := fs.WalkDir(os.DirFS(string(d)), path.Clean(folder), func(key string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return fmt.Errorf("listing %s: %w", d.URL(folder), err)
		case !entry.IsDir() && !strings.HasPrefix(entry.Name(), "."):
			keys = append(keys, key)
		}
		return nil
	})
	slices.Sort(keys)
	return keys, err
}

// Write implements Store.
func (d Dir) Write(_ context.Context, key string, content io.Reader) error {
	return d.put(key, content, durable.Replace)
}

// Create implements Store.
func (d Dir) Create(_ context.Context, key string, content io.Reader) error {
	return d.put(key, content, durable.Create)
}

func (d Dir) put(key string, content io.Reader, write func(string, io.Reader, fs.FileMode) error) error {
	name, err := d.path(key)
	if err != nil {
		return err
	}
	if err := durable.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	if isPrivate(key) {
		return write(name, content, 0o600)
	}
	return write(name, content, 0o644)
}

// Delete implements Store.
func (d Dir) Delete(_ context.Context, key string) error {
	name, err := d.path(key)
	if err != nil {
		return err
	}
	return durable.Remove(name)
}
