// Package state is the emitter's view of a cluster's store: its marker, its
// keysets, and changes that are worked out in full before any is made.
package state

import (
	"bytes"
	"context"
	"io"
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

// Object is a file for the store.
type Object struct {
	Key     string
	Content []byte
}

// Draft collects changes in batches. Those of one batch are made in any order,
// once all of the batch before are. It reads the store as it was before them.
type Draft struct {
	*View
	// Contested is set when an earlier draft was overtaken by another writer.
	Contested bool
	// Rehearsal is set for a draft that will never be written.
	Rehearsal bool
	Changes   []Change
	// Before, if set, runs once the draft is final, ahead of its first change.
	Before func() error

	batches [][]Change
}

// NewDraft starts a draft with no changes.
func NewDraft(s store.Reader) *Draft { return &Draft{View: newView(s)} }

func (d *Draft) add(batch ...Change) {
	d.Changes, d.batches = append(d.Changes, batch...), append(d.batches, batch)
}

// Put writes an object, unless it has that content already.
func (d *Draft) Put(ctx context.Context, key string, data []byte) error {
	return d.PutAll(ctx, []Object{{key, data}})
}

// PutAll is Put for a batch.
func (d *Draft) PutAll(ctx context.Context, objects []Object) error {
	keys := make([]string, len(objects))
	for i, object := range objects {
		keys[i] = object.Key
	}
	if err := d.Fetch(ctx, keys); err != nil {
		return err
	}
	var batch []Change
	for _, object := range objects {
		change := Change{Key: object.Key, Action: Update, open: func() (io.ReadCloser, error) {
			return io.NopCloser(bytes.NewReader(object.Content)), nil
		}}
		if old := d.objects[object.Key]; old == nil {
			change.Action = Create
		} else if bytes.Equal(old, object.Content) {
			continue
		}
		batch = append(batch, change)
	}
	d.add(batch...)
	return nil
}

// PutImmutable is PutAll for objects whose key stands for their content.
// One that an index shows is not read, and one that is given twice is written once.
func (d *Draft) PutImmutable(ctx context.Context, objects []Object) error {
	if err := d.indexCrowded(ctx, objects); err != nil {
		return err
	}
	given := map[string]bool{}
	return d.PutAll(ctx, slices.DeleteFunc(slices.Clone(objects), func(object Object) bool {
		present, _ := d.indexed(object.Key)
		repeated := given[object.Key]
		given[object.Key] = true
		return present || repeated
	}))
}

// Stream creates a batch of objects that are too large to hold in memory.
func (d *Draft) Stream(keys []string, open func(key string) (io.ReadCloser, error)) {
	var batch []Change
	for _, key := range keys {
		batch = append(batch, Change{Key: key, Action: Create, open: func() (io.ReadCloser, error) { return open(key) }})
	}
	d.add(batch...)
}

// Remove deletes an object, if there is one.
func (d *Draft) Remove(ctx context.Context, key string) error { return d.RemoveAll(ctx, []string{key}) }

// RemoveAll is Remove for a batch.
func (d *Draft) RemoveAll(ctx context.Context, keys []string) error {
	if err := d.Fetch(ctx, keys); err != nil {
		return err
	}
	var batch []Change
	for _, key := range keys {
		if d.objects[key] != nil {
			batch = append(batch, Change{Key: key, Action: Delete})
		}
	}
	d.add(batch...)
	return nil
}
