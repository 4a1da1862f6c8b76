package host

import (
	"context"
	"io/fs"
	"os"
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
	for dir := path.Dir(name); dir != "/"; dir = path.Dir(dir) {
		if _, wasFile := p.record.Files[dir]; wasFile {
			return nil, fs.ErrNotExist
		}
	}
	info, err := p.host.Root.Lstat(name)
	if err == nil && info.IsDir() && p.record.Dirs[name] {
		return nil, fs.ErrNotExist
	}
	return info, err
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
		info, err := p.host.Root.Lstat(name)
		if absent(err) || err == nil && (info.IsDir() || entry.Log && info.Size() > 0) {
			continue
		}
		change := Change{Kind: KindFile, Name: name, Action: Delete, Component: entry.Component}
		if entry.Link {
			change.Kind = KindLink
		}
		p.add(change)
	}
	return nil
}

func (p *Plan) removeLeftovers(context.Context) error {
	if p.renewal {
		return nil
	}
	for _, name := range p.names(KindArchive, Delete) {
		if err := p.removeMembers(p.record.Archives[name].Members); err != nil {
			return err
		}
		delete(p.record.Archives, name)
	}
	for _, name := range slices.Concat(p.names(KindLink, Delete), p.names(KindFile, Delete)) {
		if err := p.remove(name); err != nil {
			return err
		}
	}
	described := p.description.described()
	for name := range p.record.Files {
		if !described[name] {
			delete(p.record.Files, name)
		}
	}

	needed := p.description.directories()
	for _, dir := range slices.Backward(sortedKeys(p.record.Dirs)) {
		if slices.Contains(needed, dir) {
			continue
		}
		// Removal fails for a directory that others have put files in, which is then theirs.
		if local, err := p.host.Root.Path(dir); err == nil {
			if info, err := os.Lstat(local); err == nil && info.IsDir() {
				_ = durable.Remove(local)
			}
		}
		delete(p.record.Dirs, dir)
	}
	return nil
}

// removeMembers spares a member whose path a file of the description has taken over.
func (p *Plan) removeMembers(members map[string]stamp) error {
	described := p.description.described()
	for name := range members {
		if !described[name] {
			if err := p.remove(name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *Plan) remove(name string) error {
	local, err := p.host.Root.Path(name)
	if err != nil {
		return err
	}
	return durable.Remove(local)
}
