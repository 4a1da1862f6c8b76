package bake

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/internal/host"
)

// EpochVariable asks for an image that doesn't show when it was baked.
const EpochVariable = "SOURCE_DATE_EPOCH"

// ParseEpoch reads EpochVariable. An empty one gives the zero time.
func ParseEpoch(text string, now time.Time) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	seconds, err := strconv.ParseInt(text, 10, 64)
	if err != nil || seconds < 0 || seconds > now.Unix() {
		return time.Time{}, fmt.Errorf("%s must be a time in the past, in seconds since 1970, and is %q", EpochVariable, text)
	}
	return time.Unix(seconds, 0), nil
}

// clampTimes gives the epoch to all that is newer, apart from containers' files.
func clampTimes(root host.Root, epoch time.Time, containerdRoot string) error {
	spared, err := kernelMounts(root)
	if err != nil {
		return err
	}
	if local, err := root.Resolve(containerdRoot); err == nil && containerdRoot != "" {
		spared = append(spared, local)
	}
	when := unix.NsecToTimespec(epoch.UnixNano())
	return filepath.WalkDir(string(root), func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains(spared, name) {
			return fs.SkipDir
		}
		info, err := entry.Info()
		if err != nil || !info.ModTime().After(epoch) {
			return err
		}
		if err := unix.UtimesNanoAt(unix.AT_FDCWD, name, []unix.Timespec{when, when}, unix.AT_SYMLINK_NOFOLLOW); err != nil {
			return &fs.PathError{Op: "utimensat", Path: name, Err: err}
		}
		return nil
	})
}

// kernelMounts are the places in the root where an image builder has mounted its own machine's files.
func kernelMounts(root host.Root) ([]string, error) {
	top, err := os.Stat(string(root))
	if err != nil {
		return nil, err
	}
	var mounts []string
	for _, dir := range []string{"proc", "sys", "dev", "run"} {
		name := filepath.Join(string(root), dir)
		if info, err := os.Lstat(name); err == nil && info.Sys().(*syscall.Stat_t).Dev != top.Sys().(*syscall.Stat_t).Dev {
			mounts = append(mounts, name)
		}
	}
	return mounts, nil
}
