package rpmdb

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"maps"
)

// The layout of SQLite's write-ahead log. The magic number's last bit gives the checksums' byte order.
const (
	logMagic    = 0x377f0682
	logHeader   = 32
	frameHeader = 24
)

// committedPages finds the newest committed copy of each page in a log. rpm
// leaves packages there when it is killed, or while another program has the database open.
func committedPages(log io.ReaderAt, pageSize int) (map[uint32]int64, error) {
	committed, pending := map[uint32]int64{}, map[uint32]int64{}
	header, err := readAt(log, 0, logHeader)
	if errors.Is(err, errDamaged) || err == nil && binary.BigEndian.Uint32(header)&^1 != logMagic {
		return committed, nil
	} else if err != nil {
		return nil, err
	}
	var order binary.ByteOrder = binary.LittleEndian
	if header[3]&1 == 1 {
		order = binary.BigEndian
	}
	var s0, s1 uint32
	sum := func(data []byte) {
		for ; len(data) > 0; data = data[8:] {
			s0 += order.Uint32(data) + s1
			s1 += order.Uint32(data[4:]) + s0
		}
	}
	sum(header[:24])
	for offset := int64(logHeader); ; offset += int64(frameHeader + pageSize) {
		frame, err := readAt(log, offset, frameHeader+pageSize)
		if errors.Is(err, errDamaged) {
			return committed, nil
		} else if err != nil {
			return nil, err
		}
		sum(frame[:8])
		sum(frame[frameHeader:])
		// The log ends at a frame that is torn, or is left from before the log was last reset.
		if !bytes.Equal(frame[8:16], header[16:24]) || binary.BigEndian.Uint64(frame[16:]) != uint64(s0)<<32|uint64(s1) {
			return committed, nil
		}
		pending[binary.BigEndian.Uint32(frame)] = offset + frameHeader
		if commits := binary.BigEndian.Uint32(frame[4:]) != 0; commits {
			maps.Copy(committed, pending)
			clear(pending)
		}
	}
}
