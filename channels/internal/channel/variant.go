package channel

import (
	"strings"

	"github.com/blang/semver/v4"
)

// Variant is what tells two entries of one name apart.
type Variant struct{ Version, ID, ManifestHash string }

// Variant returns the entry's.
func (a Addon) Variant() Variant { return Variant{a.Version, a.ID, a.ManifestHash} }

// Replaces reports whether v is to take old's place: a higher version does and
// a lower one doesn't; otherwise another id or hash does.
func (v Variant) Replaces(old Variant) bool {
	if order := v.compare(old); order != 0 {
		return order > 0
	}
	return v.ID != old.ID || !strings.EqualFold(v.ManifestHash, old.ManifestHash)
}

// Downgrades reports whether v's version is lower than old's.
func (v Variant) Downgrades(old Variant) bool { return v.compare(old) < 0 }

// compare puts a version that doesn't parse below all that do. An entry with
// none is of today's format, which has no order and so can follow any.
func (v Variant) compare(old Variant) int {
	ours, err := semver.ParseTolerant(v.Version)
	theirs, oldErr := semver.ParseTolerant(old.Version)
	switch {
	case v.Version == "", err != nil && oldErr != nil:
		return 0
	case err != nil:
		return -1
	case oldErr != nil:
		return 1
	}
	return ours.Compare(theirs)
}
