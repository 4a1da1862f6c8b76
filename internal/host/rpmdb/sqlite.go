package rpmdb

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
)

// The parts of SQLite's file format that it takes to scan a table.
const (
	sqliteMagic  = "SQLite format 3\x00"
	interiorPage = 5
	leafPage     = 13
)

type sqlite struct {
	file, log        *os.File
	pageSize, usable int
	// logged says where the write-ahead log has a newer copy of a page.
	logged map[uint32]int64
	seen   visited
}

// sqliteHeaders passes on the second column of each row of the table Packages.
func sqliteHeaders(file *os.File, start []byte, each func([]byte) error) error {
	db := &sqlite{file: file, pageSize: int(binary.BigEndian.Uint16(start[16:])), seen: visited{}}
	if db.pageSize == 1 {
		db.pageSize = 1 << 16
	}
	if db.usable = db.pageSize - int(start[20]); !validPageSize(db.pageSize) || db.usable < 480 {
		return errDamaged
	}
	var err error
	if db.log, err = os.Open(file.Name() + "-wal"); err == nil {
		defer db.log.Close()
		db.logged, err = committedPages(db.log, db.pageSize)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// The schema's columns are type, name, table, root page and SQL.
	var root uint32
	err = db.scan(1, func(row [][]byte) error {
		if len(row) > 3 && string(row[0]) == "table" && string(row[1]) == "Packages" {
			for _, b := range row[3] {
				root = root<<8 | uint32(b)
			}
		}
		return nil
	})
	if err != nil {
		return err
	} else if root == 0 {
		return errors.New("it has no table of packages")
	}
	return db.scan(root, func(row [][]byte) error {
		if len(row) < 2 {
			return errDamaged
		}
		return each(row[1])
	})
}

func (db *sqlite) page(n uint32) ([]byte, error) {
	if n == 0 || db.seen.enter(n) != nil {
		return nil, errDamaged
	}
	if offset, newer := db.logged[n]; newer {
		return readAt(db.log, offset, db.usable)
	}
	return readAt(db.file, int64(n-1)*int64(db.pageSize), db.usable)
}

// scan visits the rows of the b-tree that starts at a page.
func (db *sqlite) scan(root uint32, each func(row [][]byte) error) error {
	for queue := []uint32{root}; len(queue) > 0; queue = queue[1:] {
		page, err := db.page(queue[0])
		if err != nil {
			return err
		}
		header := page
		if queue[0] == 1 {
			header = page[100:]
		}
		count, offsets := int(binary.BigEndian.Uint16(header[3:])), header[8:]
		if header[0] == interiorPage {
			queue, offsets = append(queue, binary.BigEndian.Uint32(offsets)), offsets[4:]
		} else if header[0] != leafPage {
			return errDamaged
		}
		if 2*count > len(offsets) {
			return errDamaged
		}
		for i := range count {
			cell := page[min(int(binary.BigEndian.Uint16(offsets[2*i:])), len(page)):]
			if len(cell) < 4 {
				return errDamaged
			} else if header[0] == interiorPage {
				queue = append(queue, binary.BigEndian.Uint32(cell))
			} else if err := db.visit(cell, each); err != nil {
				return err
			}
		}
	}
	return nil
}

// visit puts a leaf's cell together with the pages that it spills onto.
func (db *sqlite) visit(cell []byte, each func(row [][]byte) error) error {
	length, cell := varint(cell)
	_, cell = varint(cell) // the row's id
	if length > maxHeader {
		return errDamaged
	}
	size := int(length)
	local, link := size, 0
	if most := db.usable - 35; size > most {
		least := (db.usable-12)*32/255 - 23
		if local, link = least+(size-least)%(db.usable-4), 4; local > most {
			local = least
		}
	}
	if local+link > len(cell) {
		return errDamaged
	}
	record := cell[:local:local]
	for next := cell[local:]; len(record) < size; {
		var err error
		if next, err = db.page(binary.BigEndian.Uint32(next)); err != nil {
			return err
		}
		record = append(record, next[4:]...)
	}
	row, err := columns(record[:size])
	if err != nil {
		return err
	}
	return each(row)
}

// columns splits a record, whose header gives each value's type and so its size.
func columns(record []byte) ([][]byte, error) {
	end, rest := varint(record)
	start := len(record) - len(rest)
	if end > uint64(len(record)) || int(end) < start {
		return nil, errDamaged
	}
	var row [][]byte
	for types, values := record[start:end], record[end:]; len(types) > 0; {
		var kind uint64
		kind, types = varint(types)
		size := (kind - 12) / 2
		if kind < 12 {
			size = [12]uint64{0, 1, 2, 3, 4, 6, 8, 8}[kind]
		}
		if size > uint64(len(values)) {
			return nil, errDamaged
		}
		row, values = append(row, values[:size]), values[size:]
	}
	return row, nil
}

// varint reads SQLite's big-endian integer of one to nine bytes.
func varint(data []byte) (n uint64, rest []byte) {
	for i, b := range data {
		if i == 8 {
			return n<<8 | uint64(b), data[9:]
		}
		if n = n<<7 | uint64(b&0x7f); b < 0x80 {
			return n, data[i+1:]
		}
	}
	return n, nil
}
