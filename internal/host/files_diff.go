package host

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

func (p *Plan) diffFiles(ctx context.Context) error {
	for component, f := range p.description.Files() {
		if _, isPod := f.Content.(Pod); isPod || p.renewal && p.dueBecause[certificateOf(f.Content)] == "" {
			continue
		}
		if err := p.diffFile(ctx, component, f); err != nil {
			return err
		}
	}
	return nil
}

// diffPods comes after diffFiles, because a pod changes with the files that it watches.
func (p *Plan) diffPods(ctx context.Context) error {
	for component, f := range p.description.Files() {
		pod, isPod := f.Content.(Pod)
		if !isPod || p.renewal && len(p.rewritten.among(pod.Watches)) == 0 {
			continue
		}
		if err := p.diffFile(ctx, component, f); err != nil {
			return err
		}
	}
	return nil
}

func (s set) among(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !s[name] })
}

// errUnknown wraps the reason why a file can't be compared.
var errUnknown = errors.New("can't compare")

func (p *Plan) diffFile(ctx context.Context, component string, f File) error {
	change := Change{Kind: KindFile, Name: f.Path, Component: component, Mode: octal(f.Mode), Owner: f.Owner, Scope: f.Scope}
	if d, ok := f.Content.(Download); ok {
		change.Value = "sha256:" + d.SHA256.String()
	}
	info, err := p.lstat(f.Path)
	differs := true
	switch {
	case absent(err):
		change.Action, err = Create, nil
	case err != nil:
	case info.IsDir():
		return retry.Permanentf("%s needs the file %s, but a directory is there", component, f.Path)
	case !info.Mode().IsRegular():
		change.Action, change.Reason = Update, "it is not a regular file"
	default:
		change.Action = Update
		differs, change.Reason, err = p.contentDiffers(ctx, f, info)
	}

	switch {
	case errors.Is(err, fs.ErrPermission) || errors.Is(err, errUnknown):
		change.Action, change.Reason = Unknown, unknownReason(err)
		p.unreadable[f.Path] = true
	case err != nil:
		return fmt.Errorf("comparing %s: %w", f.Path, err)
	case differs:
		p.rewritten[f.Path] = true
	default:
		_, isLog := f.Content.(Log)
		if change.Reason = p.attributesDiffer(info, f.Mode, f.Owner); change.Reason == "" || isLog {
			return nil
		}
	}
	p.show(&change, f)
	p.add(change)
	return nil
}

func unknownReason(err error) string {
	if errors.Is(err, errUnknown) {
		return err.Error()
	}
	return "this user may not read it"
}

// contentDiffers compares a regular file with what it should hold.
func (p *Plan) contentDiffers(ctx context.Context, f File, info fs.FileInfo) (differs bool, reason string, err error) {
	if source, entry := sourceOf(f.Content), p.record.Files[f.Path]; source != "" && entry.Source == source && entry.Stamp == stampOf(info) {
		return false, "", nil
	}
	if name := certificateOf(f.Content); p.unknownPairs[name] {
		return false, "", fs.ErrPermission
	} else if p.dueBecause[name] != "" {
		return true, "its certificate is replaced", nil
	}

	var want []byte
	switch content := f.Content.(type) {
	case Log:
		return false, "", nil
	case Download:
		digest, err := p.host.Root.digest(f.Path)
		return digest != content.SHA256, "", err
	case SigningKey:
		if want, err = p.host.Supplier.SigningKey(ctx, content); err != nil {
			return false, "", fmt.Errorf("%w: %w", errUnknown, err)
		}
	case Pod:
		if changed := p.rewritten.among(content.Watches); len(changed) > 0 {
			return true, "the pod restarts for " + strings.Join(changed, ", "), nil
		}
		if len(p.unreadable.among(content.Watches)) > 0 {
			return false, "", fmt.Errorf("%w: the pod depends on files that can't be read", errUnknown)
		}
		reason = "the pod restarts"
		want, err = p.render(content)
	default:
		want, err = p.render(content)
	}
	if err != nil {
		return false, "", err
	}
	if info.Size() != int64(len(want)) {
		return true, reason, nil
	}
	have, err := p.host.Root.ReadFile(f.Path)
	return !bytes.Equal(have, want), reason, err
}

// sourceOf identifies content that is costly to compare, and is "" for the rest.
func sourceOf(content Content) string {
	switch content := content.(type) {
	case Download:
		return "sha256:" + content.SHA256.String()
	case SigningKey:
		return "keyset:" + string(content.Keyset) + ":" + content.ID
	}
	return ""
}

// render gives the bytes of content that needs nothing from the Supplier.
func (p *Plan) render(content Content) ([]byte, error) {
	switch content := content.(type) {
	case Text:
		return content, nil
	case Copy:
		return content, nil
	case Log:
		return nil, nil
	case Pod:
		sum := sha256.New()
		for _, name := range content.Watches {
			digest, err := p.host.Root.digest(name)
			if err != nil {
				return nil, err
			}
			sum.Write(digest[:])
		}
		return bytes.Replace(content.Manifest, []byte(PodDigest), fmt.Appendf(nil, "sha256-%x", sum.Sum(nil)), 1), nil
	}
	return p.pairs[certificateOf(content)].render(content)
}

// maxDiff is the size of the largest file on the host that a plan shows a diff against.
const maxDiff = 1 << 20

// show adds a file's text and diff to its change, unless it is secret or binary.
func (p *Plan) show(change *Change, f File) {
	var text []byte
	switch content := f.Content.(type) {
	case Text:
		text = content
	case Pod:
		text = content.Manifest
	default:
		return
	}
	if f.Scope == Secret || !isText(text) {
		return
	}
	change.Content = new(string(text))
	if change.Action != Update || !p.rewritten[f.Path] {
		return
	}
	if info, err := p.host.Root.Lstat(f.Path); err != nil || !info.Mode().IsRegular() || info.Size() > maxDiff {
		return
	}
	if old, err := p.host.Root.ReadFile(f.Path); err == nil && isText(old) {
		change.Diff = udiff.Unified(f.Path, f.Path, string(old), string(text))
	}
}

func isText(data []byte) bool { return utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 }

func (r Root) digest(name string) (api.Digest, error) {
	local, err := r.Resolve(name)
	if err != nil {
		return api.Digest{}, err
	}
	file, err := os.Open(local)
	if err != nil {
		return api.Digest{}, err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return api.Digest(sum.Sum(nil)), err
}

func (p *Plan) diffDirs(context.Context) error {
	for component, dir := range each(p.description, dirsOf) {
		change := Change{Kind: KindDirectory, Name: dir.Path, Component: component, Mode: octal(dir.Mode), Owner: dir.Owner}
		// An operator may have moved the directory to another disk and left a link.
		local, err := p.host.Root.Resolve(dir.Path)
		var info fs.FileInfo
		if err == nil {
			info, err = os.Stat(local)
		}
		switch {
		case absent(err):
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
		p.add(change)
	}
	return nil
}

func (p *Plan) diffLinks(context.Context) error {
	for component, link := range each(p.description, linksOf) {
		change := Change{Kind: KindLink, Name: link.Path, Component: component, Action: Update, Value: link.Target}
		var local, target string
		_, err := p.lstat(link.Path)
		if err == nil {
			local, err = p.host.Root.Path(link.Path)
		}
		if err == nil {
			target, err = os.Readlink(local)
		}
		switch {
		case target == link.Target:
			continue
		case absent(err):
			change.Action = Create
		case errors.Is(err, fs.ErrPermission):
			change.Action, change.Reason = Unknown, unknownReason(err)
		}
		p.add(change)
	}
	return nil
}

func dirsOf(c *Component) []Dir   { return c.Dirs }
func linksOf(c *Component) []Link { return c.Links }
