// Package etchosts keeps the cluster's names in a guarded block of a hosts
// file, and leaves every other byte of it as it is.
package etchosts

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"slices"

	"golang.org/x/sys/unix"
)

// File is a hosts file with a block of ours.
type File struct {
	Path string
	Log  *slog.Logger

	clashes []string // as last reported
}

// Sync makes the block hold exactly the entries. If it does already, the file is only read.
func (f *File) Sync(entries Entries) error {
	old, err := os.ReadFile(f.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	merged, clashes := entries.Merge(string(old))
	if len(clashes) > 0 && !slices.Equal(clashes, f.clashes) {
		f.Log.Warn("other lines give the cluster's names other addresses, and may win; remove them", "file", f.Path, "lines", clashes)
	}
	f.clashes = clashes
	if merged == string(old) {
		return nil
	}
	if err := f.rewrite(entries); err != nil {
		return err
	}
	f.Log.Info("wrote the cluster's names", "file", f.Path, "addresses", entries.Addresses)
	return nil
}

// rewrite changes the file in place: containers bind-mount it, and would go on
// seeing the old one after a rename.
func (f *File) rewrite(entries Entries) (err error) {
	file, err := os.OpenFile(f.Path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); err != nil {
		return fmt.Errorf("locking %s against other writers: %w", f.Path, err)
	}
	old, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	merged, _ := entries.Merge(string(old))

	// Writing from the first difference, and truncating last, means that no
	// reader and no power cut finds the file empty.
	same := 0
	for same < min(len(old), len(merged)) && old[same] == merged[same] {
		same++
	}
	if _, err := file.WriteAt([]byte(merged[same:]), int64(same)); err != nil {
		return err
	}
	if len(merged) < len(old) {
		if err := file.Truncate(int64(len(merged))); err != nil {
			return err
		}
	}
	return file.Sync()
}
