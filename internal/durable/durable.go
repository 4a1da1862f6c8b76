// Package durable changes files so that a power cut leaves either the old
// state or the new one, and a change that has returned stays made.
package durable

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// Replace creates or replaces a file. The mode is exact, whatever the umask.
func Replace(name string, content io.Reader, mode fs.FileMode) error {
	return write(name, content, mode, (*renameio.PendingFile).CloseAtomicallyReplace)
}

// Create is Replace for a file that must not exist. If it does, the error is fs.ErrExist.
func Create(name string, content io.Reader, mode fs.FileMode) error {
	return write(name, content, mode, func(f *renameio.PendingFile) error {
		if err := f.Sync(); err != nil {
			return err
		}
		return os.Link(f.Name(), name)
	})
}

func write(name string, content io.Reader, mode fs.FileMode, publish func(*renameio.PendingFile) error) error {
	dir := filepath.Dir(name)
	f, err := renameio.NewPendingFile(name, renameio.WithTempDir(dir), renameio.WithStaticPermissions(mode))
	if err != nil {
		return err
	}
	defer func() { _ = f.Cleanup() }()
	if _, err := io.Copy(f, content); err != nil {
		return err
	}
	if err := publish(f); err != nil {
		return err
	}
	return syncDir(dir)
}

// MkdirAll makes a directory and its missing parents, each with exactly the given mode.
func MkdirAll(dir string, mode fs.FileMode) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	parent := filepath.Dir(dir)
	if err := MkdirAll(parent, mode); err != nil {
		return err
	}
	if err := os.Mkdir(dir, mode); errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := os.Chmod(dir, mode); err != nil {
		return err
	}
	return syncDir(parent)
}

// Symlink creates or replaces a symbolic link.
func Symlink(target, name string) error {
	if err := renameio.Symlink(target, name); err != nil {
		return err
	}
	return syncDir(filepath.Dir(name))
}

// Remove deletes a file, if it exists.
func Remove(name string) error {
	if err := os.Remove(name); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return syncDir(filepath.Dir(name))
}

func syncDir(dir string) error {
	d, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(d.Sync(), d.Close())
}
