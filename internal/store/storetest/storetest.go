// Package storetest holds the tests that every kind of store must pass.
package storetest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/slipway-k8s/slipway/internal/store"
)

// Run tests a kind of store. Each call of open returns an empty one.
func Run(t *testing.T, open func(*testing.T) store.Store) {
	for name, test := range map[string]func(*testing.T, store.Store){
		"objects": objects, "listings": listings, "failed writes": failedWrites, "keys stay inside": keysStayInside, "lock": lock,
	} {
		t.Run(name, func(t *testing.T) { test(t, open(t)) })
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, s store.Reader, key, want string) {
	t.Helper()
	if data, err := store.Read(t.Context(), s, key); err != nil || string(data) != want {
		t.Errorf("%s holds %.20q, %v; want %.20q", key, data, err, want)
	}
}

func wantKeys(t *testing.T, s store.Reader, folder string, want ...string) {
	t.Helper()
	if keys, err := s.List(t.Context(), folder); err != nil || !slices.Equal(keys, want) {
		t.Errorf("List(%q) = %q, %v; want %q", folder, keys, err, want)
	}
}

func objects(t *testing.T, s store.Store) {
	const key = "secrets/a b+c:d%20&?#é"
	ctx, large := t.Context(), strings.Repeat("\x00\xff\r\n", 1<<19)
	if _, err := store.Read(ctx, s, key); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading what is absent: %v", err)
	}
	check(t, s.Create(ctx, key, strings.NewReader("one")))
	for _, content := range []string{"one", "other"} {
		if err := s.Create(ctx, key, strings.NewReader(content)); !errors.Is(err, fs.ErrExist) {
			t.Errorf("creating it again: %v", err)
		}
	}
	wantContent(t, s, key, "one")
	for _, content := range []string{large, ""} {
		check(t, s.Write(ctx, key, strings.NewReader(content)))
		wantContent(t, s, key, content)
	}
	wantKeys(t, s, "secrets", key)
	check(t, errors.Join(s.Delete(ctx, key), s.Delete(ctx, key)))
	wantKeys(t, s, "")
	check(t, s.Create(ctx, key, strings.NewReader("again")))
}

func listings(t *testing.T, s store.Store) {
	wantKeys(t, s, "")
	var hosts []string
	for i := range 11 {
		hosts = append(hosts, fmt.Sprintf("hosts/a +&/%02d", i))
	}
	for _, key := range append([]string{"hosts2/a", "hosts/.swap"}, hosts...) {
		check(t, s.Write(t.Context(), key, strings.NewReader(key)))
	}
	wantKeys(t, s, "hosts", hosts...)
	wantKeys(t, s, "hosts/a +&", hosts...)
	wantKeys(t, s, "", append(hosts, "hosts2/a")...)
	wantKeys(t, s, "host")
}

func failedWrites(t *testing.T, s store.Store) {
	check(t, s.Write(t.Context(), "a", strings.NewReader("old")))
	broken := func() io.Reader { return io.MultiReader(strings.NewReader("half"), iotest.ErrReader(io.ErrClosedPipe)) }
	for _, err := range []error{s.Write(t.Context(), "a", broken()), s.Create(t.Context(), "b", broken())} {
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("a write from a broken reader: %v", err)
		}
	}
	wantContent(t, s, "a", "old")
	wantKeys(t, s, "", "a")
}

func keysStayInside(t *testing.T, s store.Store) {
	for _, key := range []string{"../a", "/a", "a/../../b", ".", ""} {
		if s.Write(t.Context(), key, strings.NewReader("")) == nil || s.Delete(t.Context(), key) == nil {
			t.Errorf("took the key %q", key)
		}
	}
}

// lock takes over a dead run's lock, and hands it to one who waits.
func lock(t *testing.T, s store.Store) {
	ctx := t.Context()
	check(t, s.Write(ctx, store.LockKey, strings.NewReader(`{"holder": "dead", "token": "x", "expires": "2001-01-01T00:00:00Z"}`)))
	first, err := store.Lock(ctx, s, "first", func(holder string) { t.Errorf("waited for %s", holder) })
	check(t, err)
	var waitedFor []string
	second, err := store.Lock(ctx, s, "second", func(holder string) {
		waitedFor = append(waitedFor, holder)
		check(t, errors.Join(first.Write(ctx, "a", strings.NewReader("first")), first.Unlock(ctx)))
	})
	check(t, err)
	if !slices.Equal(waitedFor, []string{"first"}) {
		t.Errorf("waited for %q", waitedFor)
	}
	check(t, errors.Join(second.Write(ctx, "a", strings.NewReader("second")), second.Unlock(ctx)))
	wantContent(t, s, "a", "second")
	wantKeys(t, s, "", "a")
}
