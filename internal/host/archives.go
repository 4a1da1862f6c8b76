package host

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/retry"
)

// maxMember is far above any real program, and keeps a bad archive from filling the disk.
const maxMember = 1 << 30

func archivesOf(c *Component) []Archive { return c.Archives }

// diffArchives goes by the record, as an archive's members can't be known without downloading it.
func (p *Plan) diffArchives(context.Context) error {
	for component, a := range each(p.description, archivesOf) {
		change := Change{Kind: KindArchive, Name: a.Name, Action: Update, Component: component, Scope: Shared,
			Value: "sha256:" + a.Download.SHA256.String()}
		switch old, known := p.record.Archives[a.Name]; {
		case !known:
			change.Action = Create
		case old.SHA256 == a.Download.SHA256:
			if change.Action, change.Reason = p.membersDiffer(old); change.Action == "" {
				continue
			}
		}
		p.rewritten[a.Name] = change.Action != Unknown
		p.add(change)
	}
	return nil
}

func (p *Plan) membersDiffer(old archiveRecord) (Action, string) {
	for _, name := range sortedKeys(old.Members) {
		info, err := p.host.Root.Lstat(name)
		if errors.Is(err, fs.ErrPermission) {
			return Unknown, unknownReason(err)
		} else if err != nil || stampOf(info) != old.Members[name] {
			return Update, name + " was changed or removed"
		}
	}
	return "", ""
}

func (w *writer) unpack(ctx context.Context, component string, a Archive) error {
	members, err := w.extract(ctx, a)
	w.mu.Lock()
	defer w.mu.Unlock()
	if err != nil {
		return fmt.Errorf("unpacking %s: %w", a.Name, err)
	}
	stale := maps.Clone(w.record.Archives[a.Name].Members)
	maps.DeleteFunc(stale, func(name string, _ stamp) bool { _, kept := members[name]; return kept })
	if err := w.removeMembers(stale); err != nil {
		return err
	}
	w.record.Archives[a.Name] = archiveRecord{Component: component, SHA256: a.Download.SHA256, Members: members}
	return nil
}

// extract uses only the last part of a member's name, so nothing can land outside a.Dir.
func (w *writer) extract(ctx context.Context, a Archive) (map[string]stamp, error) {
	file, err := os.Open(*w.got.downloads[a.Download.SHA256])
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, retry.Permanent(err)
	}
	members := map[string]stamp{}
	for archive := tar.NewReader(unzipped); ctx.Err() == nil; {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF) && len(members) == 0:
			return nil, retry.Permanentf("it has no program named like %s", strings.Join(a.Members, " or "))
		case errors.Is(err, io.EOF):
			return members, nil
		case err != nil:
			return nil, retry.Permanent(err)
		case !a.takes(header):
			continue
		case header.Size > maxMember:
			return nil, retry.Permanentf("%s is larger than the limit of %d MiB", header.Name, maxMember>>20)
		}
		name := path.Join(a.Dir, path.Base(path.Clean(header.Name)))
		if err := w.replace(name, archive, 0o755); err != nil {
			return nil, err
		}
		info, err := w.host.Root.Lstat(name)
		if err != nil {
			return nil, err
		}
		members[name] = stampOf(info)
	}
	return nil, context.Cause(ctx)
}

func (a Archive) takes(header *tar.Header) bool {
	name := path.Clean(header.Name)
	return header.Typeflag == tar.TypeReg && header.Mode&0o111 != 0 && fs.ValidPath(name) && name != "." &&
		slices.ContainsFunc(a.Members, func(pattern string) bool {
			matched, _ := path.Match(pattern, name)
			return matched
		})
}
