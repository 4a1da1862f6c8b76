// Package testenv finds what some tests need from outside the repository.
// Where it is missing a test skips and says why; with CI=true it fails.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Root returns the repository's top folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the working directory")
	return ""
}

// Shared returns the folder of outside test data: $SLIPWAY_SHARED, or "shared"
// beside the repository.
func Shared(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("SLIPWAY_SHARED")
	if dir == "" {
		dir = "../shared"
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(Root(t), dir)
	}
	if _, err := os.Stat(filepath.Join(dir, "kops-corpus")); err != nil {
		missing(t, "no outside test data in "+dir+": set SLIPWAY_SHARED")
	}
	return dir
}

// Peer returns the path of another project's program or file in $SLIPWAY_PEERS.
// CI has none, so it skips there too.
func Peer(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("SLIPWAY_PEERS")
	if dir == "" {
		t.Skipf("this needs %s from another project: set SLIPWAY_PEERS to a folder that has it", name)
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(Root(t), dir)
	}
	path := filepath.Join(dir, name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("SLIPWAY_PEERS lacks %s: %v", name, err)
	}
	return path
}

// Program returns the path of an installed program.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, name+" is not installed")
	}
	return path
}

func missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}
