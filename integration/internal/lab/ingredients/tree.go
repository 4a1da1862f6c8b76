//go:build linux

package ingredients

import (
	"archive/tar"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"slices"

	securejoin "github.com/cyphar/filepath-securejoin"
)

// libraryDir is where Debian keeps shared libraries.
const libraryDir = "usr/lib/x86_64-linux-gnu"

// A tree is the content of an archive, by member name.
type tree map[string]member

// A member is a copy of a file, a symbolic link, or else a directory that
// anyone may write to.
type member struct{ file, link string }

// addFrom adds a file of the root filesystem under its own name.
func (t tree) addFrom(root, name string) error {
	file, err := securejoin.SecureJoin(root, name)
	t[name] = member{file: file}
	return err
}

// addProgram adds an executable or plugin, and the loader and libraries that it
// needs from the root filesystem.
func (t tree) addProgram(root, name, file string) (err error) {
	t[name] = member{file: file}
	program, err := elf.Open(file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer func() { err = errors.Join(err, program.Close()) }()
	if program.Section(".interp") != nil {
		if err := t.addFrom(root, "lib64/ld-linux-x86-64.so.2"); err != nil {
			return err
		}
	}
	// Section 0 means nothing, but in conda's patched Go binaries it claims to be
	// the dynamic section.
	if len(program.Sections) > 0 {
		program.Sections[0].Type = elf.SHT_NULL
	}
	libraries, err := program.ImportedLibraries()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for _, library := range libraries {
		if err := t.addProgramFrom(root, path.Join(libraryDir, library)); err != nil {
			return err
		}
	}
	return nil
}

// addProgramFrom is addProgram for a file of the root filesystem.
func (t tree) addProgramFrom(root, name string) error {
	if _, done := t[name]; done {
		return nil
	}
	if err := t.addFrom(root, name); err != nil {
		return err
	}
	return t.addProgram(root, name, t[name].file)
}

// writeTar writes the same bytes for the same tree.
func (t tree) writeTar(w io.Writer) error {
	archive := tar.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(t)) {
		header := &tar.Header{Name: name, Mode: 0o755}
		var content []byte
		switch m := t[name]; {
		case m.file != "":
			var err error
			if content, err = os.ReadFile(m.file); err != nil {
				return err
			}
			header.Typeflag, header.Size = tar.TypeReg, int64(len(content))
		case m.link != "":
			header.Typeflag, header.Linkname = tar.TypeSymlink, m.link
		default:
			header.Typeflag, header.Mode = tar.TypeDir, 0o1777
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(content); err != nil {
			return err
		}
	}
	return archive.Close()
}
