//go:build linux

package ingredients

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

func TestCacheBuildsOncePerRecipe(t *testing.T) {
	c := &cache{dir: t.TempDir(), progress: io.Discard}
	var builds atomic.Int32
	r := recipe{name: "thing", inputs: []string{"v1"}, build: func(context.Context, string) error {
		builds.Add(1)
		return nil
	}}
	changed := r
	changed.inputs = []string{"v2"}
	if err := c.ensureAll(t.Context(), [][]recipe{{r, changed}, {r}, {changed, r}}); err != nil {
		t.Fatal(err)
	}
	if builds.Load() != 2 {
		t.Errorf("two recipes took %d builds", builds.Load())
	}
}

func TestCacheNeverTakesAPartForTheWhole(t *testing.T) {
	c := &cache{dir: t.TempDir(), progress: io.Discard}
	failure := errors.New("broken")
	r := recipe{name: "thing", build: func(_ context.Context, dir string) error {
		return errors.Join(os.WriteFile(filepath.Join(dir, "half"), nil, 0o600), failure)
	}}
	if err := c.ensure(t.Context(), r); !errors.Is(err, failure) || c.has(r) {
		t.Fatalf("a failed build gave %v; cached: %t", err, c.has(r))
	}

	// This is what a killed builder leaves.
	if err := os.MkdirAll(filepath.Join(c.path(r)+partialSuffix, "half"), 0o700); err != nil {
		t.Fatal(err)
	}
	r.build = func(_ context.Context, dir string) error {
		return os.WriteFile(filepath.Join(dir, "whole"), nil, 0o600)
	}
	if err := c.ensure(t.Context(), r); err != nil {
		t.Fatal(err)
	}
	if entries, err := os.ReadDir(c.path(r)); err != nil || len(entries) != 1 || entries[0].Name() != "whole" {
		t.Errorf("the ingredient holds %v, %v", entries, err)
	}
}

func TestPrepareNamesAllThatIsMissing(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("PATH", t.TempDir())
	_, err := Prepare(t.Context(), io.Discard)
	for _, want := range []tool{goTool, micromamba, mmdebstrap, unshare} {
		if err == nil || strings.Count(err.Error(), " "+want.name+": "+want.remedy) != 1 {
			t.Errorf("%s should be named once, with its remedy: %v", want.name, err)
		}
	}
}
