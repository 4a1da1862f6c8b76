package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/slipway-k8s/slipway/internal/etchosts"
)

func (b HostsBlock) entries() etchosts.Entries {
	return etchosts.Entries{Names: b.Names, Addresses: b.Addresses}
}

// diffHosts plans to give a hosts file the block, or to take ours out if the block is empty.
func (p *Plan) diffHosts(change Change, f File, block HostsBlock) error {
	old, err := p.host.Root.ReadFile(f.Path)
	merged, _ := block.entries().Merge(string(old))
	switch {
	case errors.Is(err, fs.ErrPermission):
		change.Action, change.Reason = Unknown, unknownReason(err)
		p.add(change)
		return nil
	case err != nil && !absent(err):
		return fmt.Errorf("comparing %s: %w", f.Path, err)
	case merged == string(old), block.Initial && etchosts.HasBlock(string(old)):
		return nil
	case err != nil:
		change.Action = Create
	default:
		// The file keeps the mode that its owner gave it.
		change.Action, change.Mode = Update, ""
	}
	p.show(&change, f, []byte(merged))
	p.add(change)
	return nil
}

// writeHosts comes before gather, because the join service may be known only by a name in the block.
func (p *Plan) writeHosts(ctx context.Context) error {
	for component, f := range p.description.Files() {
		block, isBlock := f.Content.(HostsBlock)
		if !isBlock || !p.has(KindFile, f.Path) {
			continue
		}
		p.noteDirs(Description{{Files: []File{f}}})
		p.record.Files[f.Path] = fileRecord{Component: component, Block: true}
		err := p.host.saveRecord(p.record)
		if err == nil {
			err = p.syncHosts(ctx, f, block)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) syncHosts(ctx context.Context, f File, block HostsBlock) error {
	local, err := p.withParents(f.Path)
	if err == nil {
		file := etchosts.File{Log: p.host.Log}
		if file.Path, err = p.host.Root.Resolve(f.Path); err == nil {
			err = p.host.Retry.Do(ctx, "writing "+f.Path, func() error { return file.Sync(block.entries()) })
		}
	}
	if err == nil && p.planned[item{KindFile, f.Path}] == Create && isRegular(local) {
		err = os.Chmod(local, f.Mode)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", f.Path, err)
	}
	return nil
}

func isRegular(local string) bool {
	info, err := os.Lstat(local)
	return err == nil && info.Mode().IsRegular()
}
