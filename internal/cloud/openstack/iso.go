package openstack

import (
	"encoding/binary"
	"io"
	"strings"
)

// Places in an ISO 9660 image, and in each of its directory records.
const (
	sectorSize = 2048
	volumeAt   = 16 * sectorSize
	rootAt     = 156
	extentAt   = 2
	sizeAt     = 10
	nameAt     = 33
)

// readISO returns a file of an ISO 9660 image, or nil. Mounting the image
// instead would change the host, which a dry run must not.
func readISO(image io.ReaderAt, name string) []byte {
	volume := make([]byte, sectorSize)
	if _, err := image.ReadAt(volume, volumeAt); err != nil || string(volume[:6]) != "\x01CD001" {
		return nil
	}
	content := readExtent(image, volume[rootAt:])
	for part := range strings.SplitSeq(name, "/") {
		record := findRecord(content, part)
		if record == nil {
			return nil
		}
		content = readExtent(image, record)
	}
	return content
}

func readExtent(image io.ReaderAt, record []byte) []byte {
	size := binary.LittleEndian.Uint32(record[sizeAt:])
	if size > maxDocument {
		return nil
	}
	content := make([]byte, size)
	if n, _ := image.ReadAt(content, int64(binary.LittleEndian.Uint32(record[extentAt:]))*sectorSize); n < len(content) {
		return nil
	}
	return content
}

func findRecord(directory []byte, name string) []byte {
	// The format's own names have no lower case and no hyphen.
	normal := func(s string) string { return strings.ReplaceAll(strings.ToUpper(s), "-", "_") }
	for at := 0; at < len(directory); {
		size := int(directory[at])
		if size == 0 { // no record crosses into the next sector
			at += sectorSize - at%sectorSize
			continue
		}
		if size <= nameAt || at+size > len(directory) {
			return nil
		}
		record := directory[at : at+size]
		own, _, _ := strings.Cut(string(record[nameAt:min(size, nameAt+int(record[nameAt-1]))]), ";")
		if normal(own) == normal(name) {
			return record
		}
		at += size
	}
	return nil
}
