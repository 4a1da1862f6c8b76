package host

import (
	"os"
	"path"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
)

// HasRun reports whether the root was ever set up as a whole host. A bake describes no unit.
func (h *Host) HasRun() (bool, error) {
	r, err := h.readRecord()
	return err == nil && len(r.Units) > 0, err
}

// RecordBake readies the record of a directory for the hosts that will boot from it, and returns
// the digest of each program by its path. The images are those whose ImageArchive is to stay.
//
// Programs get times in whole seconds, which every archive and filesystem keeps, and none after latest.
func (h *Host) RecordBake(images map[string]BakedImage, latest time.Time) (map[string]api.Digest, error) {
	r, err := h.readRecord()
	if err != nil {
		return nil, err
	}
	digests := map[string]api.Digest{}
	for name, entry := range r.Files {
		hex, downloaded := strings.CutPrefix(entry.Source, "sha256:")
		if !downloaded {
			continue
		}
		if digests[name], err = api.ParseDigest(hex); err != nil {
			return nil, err
		}
		if entry.Stamp, err = h.Root.settle(name, latest); err != nil {
			return nil, err
		}
		r.Files[name] = entry
	}
	for name, archive := range r.Archives {
		archive.Digests = map[string]api.Digest{}
		for member := range archive.Members {
			if digests[member], err = h.Root.digest(member); err != nil {
				return nil, err
			}
			archive.Digests[member] = digests[member]
			if archive.Members[member], err = h.Root.settle(member, latest); err != nil {
				return nil, err
			}
		}
		r.Archives[name] = archive
	}
	r.Baked = images
	if err := h.pruneArchives(images); err != nil {
		return nil, err
	}
	return digests, h.saveRecord(r)
}

func (r Root) settle(name string, latest time.Time) (stamp, error) {
	local, err := r.Path(name)
	if err != nil {
		return stamp{}, err
	}
	info, err := os.Lstat(local)
	if err != nil {
		return stamp{}, err
	}
	settled, when := stampOf(info), time.Unix(min(info.ModTime().Unix(), latest.Unix()), 0)
	settled.ModTime = when.UnixNano()
	return settled, os.Chtimes(local, when, when)
}

func (h *Host) pruneArchives(keep map[string]BakedImage) error {
	kept := set{}
	for name := range keep {
		kept[h.ImageArchive(name)] = true
	}
	entries, err := h.Root.readDir(h.archivesDir())
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if name := path.Join(h.archivesDir(), entry.Name()); !kept[name] {
			if err := h.Root.Remove(name); err != nil {
				return err
			}
		}
	}
	return nil
}

// restamp accepts a baked member whose time alone has changed, and spares later runs the reading.
func (p *Plan) restamp(archive archiveRecord, member string, now stamp) bool {
	want, baked := archive.Digests[member]
	if was := archive.Members[member]; !baked || was.Size != now.Size || was.Mode != now.Mode {
		return false
	}
	if digest, err := p.host.Root.digest(member); err != nil || digest != want {
		return false
	}
	archive.Members[member] = now
	return true
}
