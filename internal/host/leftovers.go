package host

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/slipway-k8s/slipway/internal/durable"
)

// described lists the names of the description's files, links, archives and units.
func (d Description) described() set {
	names := set{}
	for _, c := range d {
		for _, f := range c.Files {
			names[f.Path] = true
		}
		for _, l := range c.Links {
			names[l.Path] = true
		}
		for _, a := range c.Archives {
			names[a.Name] = true
		}
		for _, u := range c.Units {
			names[u.Name] = true
		}
	}
	return names
}

// lstat sees a path as it will be once the leftovers are gone, so that a file
// can take the place of a directory of nodeup's, and the reverse.
func (p *Plan) lstat(name string) (fs.FileInfo, error) {
	if p.hidden(name) || p.wasFile(path.Dir(name)) {
		return nil, fs.ErrNotExist
	}
	info, err := p.host.Root.Lstat(name)
	if err == nil && info.IsDir() && p.record.Dirs[name] {
		return nil, fs.ErrNotExist
	}
	return info, err
}

// wasFile reports whether an earlier run put a file or a link at a path, or at one above it.
func (p *Plan) wasFile(name string) bool {
	for ; name != "/"; name = path.Dir(name) {
		if _, recorded := p.record.Files[name]; recorded {
			return true
		}
	}
	return false
}

// diffLeftovers plans the removal of what earlier runs made and the description no longer has.
func (p *Plan) diffLeftovers(context.Context) error {
	described := p.description.described()
	for _, name := range sortedKeys(p.record.Archives) {
		if !described[name] {
			p.add(Change{Kind: KindArchive, Name: name, Action: Delete, Component: p.record.Archives[name].Component})
		}
	}
	for _, name := range sortedKeys(p.record.Files) {
		if described[name] {
			continue
		}
		entry := p.record.Files[name]
		change := Change{Kind: KindFile, Name: name, Action: Delete, Component: entry.Component}
		if entry.Block {
			change.Reason = "the cluster's names are taken out"
			if err := p.diffHosts(change, File{Path: name}, HostsBlock{}); err != nil {
				return err
			}
			continue
		}
		if entry.Original != nil {
			change.Action, change.Reason = Update, "the file that it replaced is put back"
			p.add(change)
			continue
		}
		info, err := p.host.Root.Lstat(name)
		gone := absent(err) || err == nil && (info.IsDir() || entry.Log && info.Size() > 0)
		if p.hidden(name) {
			gone = entry.Log
		}
		if gone {
			continue
		}
		if entry.Link {
			change.Kind = KindLink
		}
		if !p.has(change.Kind, name) {
			p.add(change)
		}
	}
	return nil
}

func (p *Plan) removeLeftovers(ctx context.Context) error {
	if p.renewal {
		return nil
	}
	described := p.description.described()
	members := p.leavingMembers()
	// A member stays if a file of the description has taken its path over.
	names := slices.DeleteFunc(sortedKeys(members), func(name string) bool { return described[name] })
	for _, name := range slices.Concat(names, p.names(KindLink, Delete), p.names(KindFile, Delete)) {
		if err := p.remove(name); err != nil {
			return err
		}
	}
	for name, old := range p.record.Archives {
		if !described[name] || len(members.among(sortedKeys(old.Members))) > 0 {
			delete(p.record.Archives, name)
		}
	}
	for name, entry := range p.record.Files {
		if described[name] {
			continue
		}
		if entry.Block && p.has(KindFile, name) {
			if err := p.syncHosts(ctx, File{Path: name}, HostsBlock{}); err != nil {
				return err
			}
		}
		if entry.Original != nil {
			if err := p.restoreOriginal(name, entry.Original); err != nil {
				return fmt.Errorf("putting %s back: %w", name, err)
			}
		}
		delete(p.record.Files, name)
	}
	p.removeDirs()
	return nil
}

func (p *Plan) remove(name string) error { return p.host.Root.Remove(name) }

// Remove is durable.Remove for a path of the host.
func (r Root) Remove(name string) error {
	local, err := r.Path(name)
	if err != nil {
		return err
	}
	return durable.Remove(local)
}
