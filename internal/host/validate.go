package host

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
)

// Validate refuses a description in which two items want one path, or a file
// is wanted where another item needs a directory.
func (d Description) Validate() error {
	owners := map[string]string{}
	var paths []string
	for _, c := range d {
		if err := c.validate(); err != nil {
			return fmt.Errorf("%s: %w", c.Name, err)
		}
		first := len(paths)
		for _, f := range c.Files {
			paths = append(paths, f.Path)
		}
		for _, l := range c.Links {
			paths = append(paths, l.Path)
		}
		for _, p := range paths[first:] {
			if !isCleanPath(p) {
				return fmt.Errorf("%s: %q is not a clean, absolute path", c.Name, p)
			}
			if other, taken := owners[p]; taken {
				return fmt.Errorf("%s and %s both write %s", other, c.Name, p)
			}
			owners[p] = c.Name
		}
	}
	mounts := set{}
	for component, v := range each(d, volumesOf) {
		if _, taken := owners[v.Path]; taken || mounts[v.Path] {
			return fmt.Errorf("%s mounts %s at %s, where another file or volume is", component, v.Device, v.Path)
		}
		mounts[v.Path] = true
	}
	for _, dir := range d.directories() {
		if owner, taken := owners[dir]; taken {
			return fmt.Errorf("%s writes the file %s, which must be a directory", owner, dir)
		}
	}
	return nil
}

func (c Component) validate() error {
	for _, v := range c.Volumes {
		if !isCleanPath(v.Device) || !isCleanPath(v.Path) {
			return fmt.Errorf("the volume %q at %q needs clean, absolute paths", v.Device, v.Path)
		}
		if !filesystemName.MatchString(v.Filesystem) {
			return fmt.Errorf("%q is not a filesystem's name", v.Filesystem)
		}
	}
	for _, r := range c.Repositories {
		if err := r.validate(); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(c.Commands, func(c OnChange) bool { return len(c.Args) == 0 }) {
		return errors.New("a command is empty")
	}
	if slices.ContainsFunc(c.Images, func(i Image) bool { return i.id() == "" }) {
		return errors.New("an image has neither a name nor a tarball")
	}
	return nil
}

var filesystemName = regexp.MustCompile(`^[a-z0-9]*$`)

func isCleanPath(p string) bool { return path.IsAbs(p) && path.Clean(p) == p && p != "/" }
