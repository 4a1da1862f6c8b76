// Package state is the emitter's view of a cluster's store: its marker, its
// keysets, and changes that are worked out in full before any is made.
package state

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/slipway-k8s/slipway/internal/store"
)

// Action is what a change does to an object.
type Action string

// The actions.
const (
	Create Action = "create"
	Update Action = "update"
	Delete Action = "delete"
)

// Change is one write to the store.
type Change struct {
	Key    string `json:"key"`
	Action Action `json:"action"`

	open func() (io.ReadCloser, error)
}

// Draft collects changes in the order they are to be made. It reads the store
// as it was before them, and remembers what it saw, so that it can tell later
// whether another writer has been there.
type Draft struct {
	// Contested is set when an earlier draft was overtaken by another writer.
	Contested bool
	Changes   []Change
	// Before, if set, runs once the draft is final, ahead of its first change.
	Before func() error

	store store.Reader
	// objects holds nil for a key that was absent.
	objects map[string][]byte
	folders map[string][]string
}

// NewDraft starts a draft with no changes.
func NewDraft(s store.Reader) *Draft {
	return &Draft{store: s, objects: map[string][]byte{}, folders: map[string][]string{}}
}

// URL implements store.Reader.
func (d *Draft) URL(key string) string { return d.store.URL(key) }

// Open implements store.Reader.
func (d *Draft) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	data, err := d.Get(ctx, key)
	if err == nil && data == nil {
		err = &fs.PathError{Op: "open", Path: d.URL(key), Err: fs.ErrNotExist}
	}
	return io.NopCloser(bytes.NewReader(data)), err
}

// List implements store.Reader.
func (d *Draft) List(ctx context.Context, folder string) ([]string, error) {
	if keys, ok := d.folders[folder]; ok {
		return keys, nil
	}
	keys, err := d.store.List(ctx, folder)
	if err == nil {
		d.folders[folder] = keys
	}
	return keys, err
}

// Get returns an object, or nil if there is none.
func (d *Draft) Get(ctx context.Context, key string) ([]byte, error) {
	if data, ok := d.objects[key]; ok {
		return data, nil
	}
	data, err := readIfExists(ctx, d.store, key)
	if err == nil {
		d.objects[key] = data
	}
	return data, err
}

// Put writes an object, unless it has that content already.
func (d *Draft) Put(ctx context.Context, key string, data []byte) error {
	old, err := d.Get(ctx, key)
	if err != nil || old != nil && bytes.Equal(old, data) {
		return err
	}
	action := Update
	if old == nil {
		action = Create
	}
	d.Changes = append(d.Changes, Change{Key: key, Action: action, open: func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(data)), nil
	}})
	return nil
}

// Stream creates an object that is too large to hold in memory.
func (d *Draft) Stream(key string, open func() (io.ReadCloser, error)) {
	d.Changes = append(d.Changes, Change{Key: key, Action: Create, open: open})
}

// Remove deletes an object, if there is one.
func (d *Draft) Remove(ctx context.Context, key string) error {
	old, err := d.Get(ctx, key)
	if old != nil {
		d.Changes = append(d.Changes, Change{Key: key, Action: Delete})
	}
	return err
}

// overtaken reports whether anything that the draft read has changed since.
func (d *Draft) overtaken(ctx context.Context) (bool, error) {
	for key, seen := range d.objects {
		data, err := readIfExists(ctx, d.store, key)
		if err != nil || (data == nil) != (seen == nil) || !bytes.Equal(data, seen) {
			return true, err
		}
	}
	for folder, seen := range d.folders {
		if keys, err := d.store.List(ctx, folder); err != nil || !slices.Equal(keys, seen) {
			return true, err
		}
	}
	return false, nil
}

func (c Change) apply(ctx context.Context, s store.Store) error {
	if c.Action == Delete {
		return s.Delete(ctx, c.Key)
	}
	content, err := c.open()
	if err != nil {
		return err
	}
	defer content.Close()
	// Create can't replace a key, even if two writers should both think they hold the lock.
	if c.Action == Create {
		return s.Create(ctx, c.Key, content)
	}
	return s.Write(ctx, c.Key, content)
}

func readIfExists(ctx context.Context, r store.Reader, key string) ([]byte, error) {
	// A draft's errors say already what was being done.
	if d, ok := r.(*Draft); ok {
		return d.Get(ctx, key)
	}
	data, err := store.Read(ctx, r, key)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("reading the state store: %w", err)
	}
	return append([]byte{}, data...), nil
}
