package state

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/store"
)

// View reads each part of a store once and remembers it, so that it can tell
// later whether another writer has been there.
type View struct {
	store store.Reader
	// objects holds nil for a key that was absent.
	objects map[string][]byte
	folders map[string]listing
	// unindexed are the objects that no earlier index vouches for.
	unindexed []string
}

type listing struct {
	keys []string
	// index is nil unless the store is a store.Indexer.
	index map[string]string
}

func newView(s store.Reader) *View {
	return &View{store: s, objects: map[string][]byte{}, folders: map[string]listing{}}
}

// Cached returns a view of r, which is r's own if it has one.
func Cached(r store.Reader) *View {
	switch r := r.(type) {
	case *View:
		return r
	case *Draft:
		return r.View
	}
	return newView(r)
}

// URL implements store.Reader.
func (v *View) URL(key string) string { return v.store.URL(key) }

// Open implements store.Reader.
func (v *View) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	data, err := v.Get(ctx, key)
	if err == nil && data == nil {
		err = &fs.PathError{Op: "open", Path: v.URL(key), Err: fs.ErrNotExist}
	}
	return io.NopCloser(bytes.NewReader(data)), err
}

// List implements store.Reader.
func (v *View) List(ctx context.Context, folder string) ([]string, error) {
	if seen, ok := v.folders[folder]; ok {
		return seen.keys, nil
	}
	found, err := v.list(ctx, folder)
	if err == nil {
		v.folders[folder] = found
	}
	return found.keys, err
}

func (v *View) list(ctx context.Context, folder string) (listing, error) {
	if indexer, ok := v.store.(store.Indexer); ok {
		index, err := indexer.Index(ctx, folder)
		return listing{slices.Sorted(maps.Keys(index)), index}, err
	}
	keys, err := v.store.List(ctx, folder)
	return listing{keys: keys}, err
}

// indexed tells whether an object is there, if an index of a folder above it is at hand.
func (v *View) indexed(key string) (present, known bool) {
	for folder := path.Dir(key); folder != path.Dir(folder); folder = path.Dir(folder) {
		if index := v.folders[folder].index; index != nil {
			_, present = index[key]
			return present, true
		}
	}
	return false, false
}

// indexCrowded lists each top folder that holds more of the objects than can be read at once.
func (v *View) indexCrowded(ctx context.Context, objects []Object) error {
	if _, ok := v.store.(store.Indexer); !ok {
		return nil
	}
	count := map[string]int{}
	for _, object := range objects {
		folder, _, _ := strings.Cut(object.Key, "/")
		if count[folder]++; count[folder] > store.MaxCalls {
			if _, err := v.List(ctx, folder); err != nil {
				return err
			}
		}
	}
	return nil
}

// Get returns an object, or nil if there is none.
func (v *View) Get(ctx context.Context, key string) ([]byte, error) {
	err := v.Fetch(ctx, []string{key})
	return v.objects[key], err
}

// Fetch reads many objects at once, so that Get need not wait for each.
func (v *View) Fetch(ctx context.Context, keys []string) error {
	var wanted, unindexed []string
	for _, key := range keys {
		if _, seen := v.objects[key]; seen {
			continue
		}
		switch present, known := v.indexed(key); {
		case !known:
			wanted, unindexed = append(wanted, key), append(unindexed, key)
		case present:
			wanted = append(wanted, key)
		default:
			v.objects[key] = nil
		}
	}
	contents := make([][]byte, len(wanted))
	err := each(wanted, func(i int, key string) (err error) {
		contents[i], err = readIfExists(ctx, v.store, key)
		return err
	})
	if err != nil {
		return err
	}
	for i, key := range wanted {
		v.objects[key] = contents[i]
	}
	v.unindexed = append(v.unindexed, unindexed...)
	return nil
}

var errChanged = errors.New("changed")

// Overtaken reports whether anything that the view read has changed since.
func (v *View) Overtaken(ctx context.Context) (bool, error) {
	err := each(v.unindexed, func(_ int, key string) error {
		data, err := readIfExists(ctx, v.store, key)
		if seen := v.objects[key]; err == nil && ((data == nil) != (seen == nil) || !bytes.Equal(data, seen)) {
			return errChanged
		}
		return err
	})
	if err == nil {
		err = each(slices.Collect(maps.Keys(v.folders)), func(_ int, folder string) error {
			now, err := v.list(ctx, folder)
			if seen := v.folders[folder]; err == nil && (!slices.Equal(now.keys, seen.keys) || !maps.Equal(now.index, seen.index)) {
				return errChanged
			}
			return err
		})
	}
	if errors.Is(err, errChanged) {
		return true, nil
	}
	return false, err
}

func readIfExists(ctx context.Context, r store.Reader, key string) ([]byte, error) {
	// A view's errors say already what was being done.
	switch r.(type) {
	case *View, *Draft:
		return Cached(r).Get(ctx, key)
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
