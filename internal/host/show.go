package host

import (
	"bytes"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
)

// maxDiff is the size of the largest file on the host that a plan shows a diff against.
const maxDiff = 1 << 20

func (h *Host) mask(text string) string {
	if h.Mask == nil || text == "" {
		return text
	}
	return h.Mask(text)
}

// show adds a file's text and diff to its change, unless it is secret or binary.
func (p *Plan) show(change *Change, f File, text []byte) {
	if f.Scope == Secret || !isText(text) {
		return
	}
	change.Content = new(p.host.mask(string(text)))
	if change.Action != Update {
		return
	}
	if info, err := p.host.Root.Lstat(f.Path); err != nil || !info.Mode().IsRegular() || info.Size() > maxDiff {
		return
	}
	old, err := p.host.Root.ReadFile(f.Path)
	if err != nil || !isText(old) {
		return
	}
	if pod, isPod := f.Content.(Pod); isPod {
		old = p.withoutSameDigest(old, pod)
	}
	change.Diff = udiff.Unified(f.Path, f.Path, p.host.mask(string(old)), *change.Content)
	if change.Diff == "" && !bytes.Equal(old, text) {
		if change.Reason != "" {
			change.Reason += "; "
		}
		change.Reason += "only a masked part differs"
	}
}

func isText(data []byte) bool { return utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 }
