package host

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/slipway-k8s/slipway/internal/durable"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// parentMode is the mode of a directory that is made only because something is in it.
const parentMode = 0o755

func dirsOf(c *Component) []Dir { return c.Dirs }

// dirs yields the described Dirs, and then the plain form of each that an
// earlier run made as a Dir and that is now only a parent.
func (p *Plan) dirs(yield func(string, Dir) bool) {
	described := set{}
	for component, dir := range each(p.description, dirsOf) {
		if described[dir.Path] = true; !yield(component, dir) {
			return
		}
	}
	for _, name := range p.description.directories() {
		if component, wasDir := p.record.DirsOf[name]; wasDir && !described[name] && !yield(component, Dir{Path: name, Mode: parentMode}) {
			return
		}
	}
}

func (p *Plan) diffDirs(context.Context) error {
	for component, dir := range p.dirs {
		change := Change{Kind: KindDirectory, Name: dir.Path, Component: component, Mode: octal(dir.Mode), Owner: dir.Owner}
		// An operator may have moved the directory to another disk and left a link.
		local, err := p.host.Root.Resolve(dir.Path)
		var info fs.FileInfo
		if err == nil {
			info, err = os.Stat(local)
		}
		switch {
		case absent(err) || p.hidden(dir.Path) || p.wasFile(dir.Path):
			change.Action = Create
		case errors.Is(err, fs.ErrPermission):
			change.Action, change.Reason = Unknown, unknownReason(err)
		case err != nil:
			return err
		case !info.IsDir():
			return retry.Permanentf("%s needs the directory %s, but a file is there", component, dir.Path)
		default:
			change.Action = Update
			if change.Reason = p.attributesDiffer(info, dir.Mode, dir.Owner); change.Reason == "" {
				continue
			}
		}
		if !p.has(KindDirectory, dir.Path) {
			p.add(change)
		}
	}
	return nil
}

// diffLeftoverDirs plans the removal of each Dir that has left and will be empty.
func (p *Plan) diffLeftoverDirs(context.Context) error {
	needed := p.description.directories()
	members := p.leavingMembers()
	var empties func(string) bool
	empties = func(dir string) bool {
		if info, err := p.host.Root.Lstat(dir); err != nil || !info.IsDir() || !p.record.Dirs[dir] || slices.Contains(needed, dir) {
			return false
		}
		entries, err := p.host.Root.readDir(dir)
		return err == nil && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
			name := path.Join(dir, entry.Name())
			return p.planned[item{KindFile, name}] != Delete && p.planned[item{KindLink, name}] != Delete && !members[name] && !empties(name)
		})
	}
	for _, dir := range slices.Backward(sortedKeys(p.record.DirsOf)) {
		if empties(dir) {
			p.add(Change{Kind: KindDirectory, Name: dir, Action: Delete, Component: p.record.DirsOf[dir]})
		}
	}
	return nil
}

// noteDirs records the directories that a run is about to make.
func (p *Plan) noteDirs(d Description) {
	for _, dir := range d.directories() {
		if _, err := p.host.Root.Lstat(dir); absent(err) || p.wasFile(dir) {
			p.record.Dirs[dir] = true
		}
	}
	for component, dir := range each(d, dirsOf) {
		if p.record.Dirs[dir.Path] {
			p.record.DirsOf[dir.Path] = component
		}
	}
}

func (p *Plan) removeDirs() {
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
		delete(p.record.DirsOf, dir)
	}
}

func (p *Plan) makeDirs(context.Context) error {
	for _, dir := range p.dirs {
		if !p.has(KindDirectory, dir.Path) {
			continue
		}
		if _, err := p.withParents(dir.Path); err != nil {
			return err
		}
		local, err := p.host.Root.Resolve(dir.Path)
		if err != nil {
			return err
		}
		if err := durable.MkdirAll(local, dir.Mode); err != nil {
			return err
		}
		if err := p.setAttributes(local, dir.Mode, dir.Owner); err != nil {
			return err
		}
	}
	if !p.renewal {
		clear(p.record.DirsOf)
		p.noteDirs(p.description)
	}
	return nil
}
