// Package outfile writes the files that a command hands to its user.
package outfile

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/durable"
)

// Modes of files with and without a secret.
const (
	Private fs.FileMode = 0o600
	Public  fs.FileMode = 0o644
)

// Check refuses a name that Write could not use, so that a command can stop before it changes anything.
func Check(name string) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return cli.Invalidf("--out: %s is not a regular file", name)
	}
	for dir := filepath.Dir(name); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			return cli.Invalidf("--out: %s is not a directory", dir)
		}
	}
	return nil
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
