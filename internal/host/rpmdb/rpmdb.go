// Package rpmdb lists the packages in rpm's database. Unlike rpm and SQLite's
// own library, it takes no lock and opens nothing for writing.
package rpmdb

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
)

// Package is an installed package.
type Package struct {
	Name, Version, Release, Arch string
	Provides                     []string
}

var errDamaged = errors.New("the database is damaged, or is being written")

// maxHeader is rpm's own limit on the size of a package's header.
const maxHeader = 256 << 20

// Read lists the packages of a database: an rpmdb.sqlite, or a Berkeley DB file named Packages.
func Read(name string) ([]Package, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var packages []Package
	collect := func(header []byte) error {
		p, err := parseHeader(header)
		packages = append(packages, p)
		return err
	}
	start, err := readAt(file, 0, 100)
	if err == nil && bytes.HasPrefix(start, []byte(sqliteMagic)) {
		err = sqliteHeaders(file, start, collect)
	} else if err == nil {
		err = berkeleyHeaders(file, start, collect)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return packages, nil
}

func readAt(file io.ReaderAt, offset int64, size int) ([]byte, error) {
	data := make([]byte, size)
	if _, err := file.ReadAt(data, offset); errors.Is(err, io.EOF) {
		return nil, errDamaged
	} else if err != nil {
		return nil, err
	}
	return data, nil
}

func validPageSize(size int) bool { return size >= 512 && size <= 1<<16 && size&(size-1) == 0 }

// visited keeps a damaged file from leading a reader in circles: each page has one parent.
type visited map[uint32]bool

func (v visited) enter(page uint32) error {
	if v[page] {
		return errDamaged
	}
	v[page] = true
	return nil
}

// The tags of a header that are read.
const (
	tagName     = 1000
	tagVersion  = 1001
	tagRelease  = 1002
	tagArch     = 1022
	tagProvides = 1047
)

// parseHeader reads two counts, an index of (tag, type, offset, count), and the data that it points into.
func parseHeader(header []byte) (Package, error) {
	const entrySize = 16
	if len(header) < 8 || int64(binary.BigEndian.Uint32(header)) > int64(len(header)-8)/entrySize {
		return Package{}, errDamaged
	}
	end := 8 + entrySize*int(binary.BigEndian.Uint32(header))
	var p Package
	single := map[uint32]*string{tagName: &p.Name, tagVersion: &p.Version, tagRelease: &p.Release, tagArch: &p.Arch}
	for index, data := header[8:end], header[end:]; len(index) > 0; index = index[entrySize:] {
		tag, offset, count := binary.BigEndian.Uint32(index), binary.BigEndian.Uint32(index[8:]), binary.BigEndian.Uint32(index[12:])
		if single[tag] == nil && tag != tagProvides {
			continue
		}
		rest := data[min(int64(offset), int64(len(data))):]
		for range count {
			text, after, ended := bytes.Cut(rest, []byte{0})
			if rest = after; !ended {
				return Package{}, errDamaged
			} else if tag == tagProvides {
				p.Provides = append(p.Provides, string(text))
			} else {
				*single[tag] = string(text)
			}
		}
	}
	if p.Name == "" {
		return Package{}, errDamaged
	}
	return p, nil
}
