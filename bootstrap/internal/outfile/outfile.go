// Package outfile writes the files that a command hands to its user.
package outfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/durable"
)

// Modes of files with and without a secret.
const (
	Private fs.FileMode = 0o600
	Public  fs.FileMode = 0o644
)

// Mode is that of a file that does or doesn't hold a secret.
func Mode(private bool) fs.FileMode {
	if private {
		return Private
	}
	return Public
}

// Stdout is the name that stands for standard output.
const Stdout = "-"

// Check refuses a name that Write could not use, so that a command can stop before it changes anything.
func Check(name string) error {
	if name == "" || name == Stdout {
		return nil
	}
	if strings.HasSuffix(name, "/") {
		return cli.Invalidf("--out: %s names a directory: give a file's name", name)
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return cli.Invalidf("--out: %s is a directory, where a file is to be written", name)
	} else if err == nil && !info.Mode().IsRegular() {
		return cli.Invalidf("--out: %s is not a regular file", name)
	}
	for dir := filepath.Dir(name); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			return cli.Invalidf("--out: %s is not a directory", dir)
		}
	}
	return nil
}

// Probe tries whether files can be made in dir, which need not exist yet. It leaves nothing behind.
// Permission bits can't tell: they don't bind root, and say nothing of a read-only mount.
func Probe(dir string) error {
	nearest := filepath.Clean(dir)
	for ; nearest != filepath.Dir(nearest); nearest = filepath.Dir(nearest) {
		if _, err := os.Lstat(nearest); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	file, err := os.CreateTemp(nearest, ".slipway")
	if err != nil {
		return cli.Invalidf("--out: can't write to %s: %w", dir, errors.Unwrap(err))
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// Write replaces a file atomically, unless it has that content and mode already.
func Write(name string, content []byte, mode fs.FileMode) (changed bool, err error) {
	if info, err := os.Stat(name); err == nil && info.Mode() == mode {
		if old, err := os.ReadFile(name); err == nil && bytes.Equal(old, content) {
			return false, nil
		}
	}
	if err = durable.MkdirAll(filepath.Dir(name), 0o755); err == nil {
		err = durable.Replace(name, bytes.NewReader(content), mode)
	}
	if err != nil {
		return false, fmt.Errorf("writing %s: %w", name, err)
	}
	return true, nil
}
