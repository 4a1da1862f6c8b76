package rpmdb

import (
	"encoding/binary"
	"errors"
	"os"
)

// The parts of Berkeley DB's hash format that rpm uses.
const (
	berkeleyMagic      = 0x061561
	berkeleyPageHeader = 26
	hashPage           = 13
	overflowPage       = 7
	inlineItem         = 1
	overflowItem       = 3
)

type berkeley struct {
	file     *os.File
	order    binary.ByteOrder
	pageSize int
	seen     visited
}

// berkeleyHeaders passes on the value of every pair in the file's hash pages.
func berkeleyHeaders(file *os.File, meta []byte, each func([]byte) error) error {
	db := berkeley{file: file, order: binary.LittleEndian, seen: visited{}}
	if db.order.Uint32(meta[12:]) != berkeleyMagic {
		db.order = binary.BigEndian
	}
	db.pageSize = int(db.order.Uint32(meta[20:]))
	if db.order.Uint32(meta[12:]) != berkeleyMagic || !validPageSize(db.pageSize) {
		return errors.New("it is neither an SQLite nor a Berkeley DB file")
	}
	for n := range db.order.Uint32(meta[32:]) {
		page, err := db.page(n + 1)
		if err == nil && page[25] == hashPage {
			err = db.values(page, each)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (db berkeley) page(n uint32) ([]byte, error) {
	return readAt(db.file, int64(n)*int64(db.pageSize), db.pageSize)
}

// values walks a page's items, which are keys and values in turn, laid from its end backwards.
func (db berkeley) values(page []byte, each func([]byte) error) error {
	count := int(db.order.Uint16(page[20:]))
	if berkeleyPageHeader+2*count > len(page) {
		return errDamaged
	}
	for i := 1; i < count; i += 2 {
		offsets := page[berkeleyPageHeader+2*(i-1):]
		end, start := int(db.order.Uint16(offsets)), int(db.order.Uint16(offsets[2:]))
		if start >= end || end > len(page) {
			return errDamaged
		}
		var err error
		switch item := page[start:end]; {
		case item[0] == inlineItem && len(item) == 5:
			// Key 0 holds the number of the last package.
		case item[0] == inlineItem:
			err = each(item[1:])
		case item[0] == overflowItem && len(item) >= 8:
			if item, err = db.overflow(db.order.Uint32(item[4:])); err == nil {
				err = each(item)
			}
		default:
			err = errDamaged
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (db berkeley) overflow(n uint32) ([]byte, error) {
	var value []byte
	for n != 0 {
		page, err := db.page(n)
		if err != nil {
			return nil, err
		}
		end := berkeleyPageHeader + int(db.order.Uint16(page[22:]))
		if db.seen.enter(n) != nil || page[25] != overflowPage || end > len(page) || len(value) > maxHeader {
			return nil, errDamaged
		}
		value, n = append(value, page[berkeleyPageHeader:end]...), db.order.Uint32(page[16:])
	}
	return value, nil
}
