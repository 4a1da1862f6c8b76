package store

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"slices"
	"strings"
)

// Memory is a read-only store held in a map from key to content.
type Memory map[string][]byte

// URL implements Reader.
func (m Memory) URL(key string) string { return "memfs:///" + key }

// Open implements Reader.
func (m Memory) Open(_ context.Context, key string) (io.ReadCloser, error) {
	data, ok := m[key]
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: key, Err: fs.ErrNotExist}
	}
	return io.NopCloser(bytes.NewReader(data)), nil
}

// List implements Reader.
func (m Memory) List(_ context.Context, folder string) ([]string, error) {
	var keys []string
	for key := range m {
		if folder == "" || strings.HasPrefix(key, folder+"/") {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys, nil
}
