package host

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var anyPodDigest = regexp.MustCompile(`sha256-[0-9a-f]{64}`)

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

// keepEditedPods has a renewal restart each pod as the host has it, edits and all.
func (p *Plan) keepEditedPods(context.Context) error {
	p.description = slices.Clone(p.description)
	for i := range p.description {
		files := slices.Clone(p.description[i].Files)
		for j, f := range files {
			pod, isPod := f.Content.(Pod)
			if !isPod {
				continue
			}
			have, err := p.host.Root.ReadFile(f.Path)
			if digest := anyPodDigest.Find(have); digest != nil {
				files[j].Content = Pod{Manifest: bytes.Replace(have, digest, []byte(PodDigest), 1), Watches: pod.Watches}
			} else if absent(err) {
				// Moving a manifest away is how an operator stops a pod.
				files[j].Content = Pod{}
			}
		}
		p.description[i].Files = files
	}
	return nil
}

func (p *Plan) podDiffers(name string, pod Pod) (differs bool, reason string, err error) {
	if changed := p.rewritten.among(pod.Watches); len(changed) > 0 {
		return true, "the pod restarts for " + strings.Join(changed, ", "), nil
	}
	have, err := p.host.Root.ReadFile(name)
	if err != nil {
		return false, "", err
	}
	want, err := p.renderPod(pod)
	switch {
	case err == nil && len(p.unreadable.among(pod.Watches)) == 0:
		return !bytes.Equal(have, want), "the pod restarts", nil
	case !bytes.Equal(p.withoutSameDigest(have, pod), pod.Manifest):
		return true, "the pod restarts", nil
	}
	return false, "", fmt.Errorf("%w: the pod depends on files that can't be read", errUnknown)
}

func (p *Plan) renderPod(pod Pod) ([]byte, error) {
	digest, err := p.podDigest(pod)
	return bytes.Replace(pod.Manifest, []byte(PodDigest), digest, 1), err
}

// podDigest leaves out the files that others change, which would restart the pod for nothing.
func (p *Plan) podDigest(pod Pod) ([]byte, error) {
	others := set{}
	for _, f := range p.description.Files() {
		others[f.Path] = sharedWithOthers(f.Content)
	}
	sum := sha256.New()
	for _, name := range pod.Watches {
		if others[name] {
			continue
		}
		digest, err := p.host.Root.digest(name)
		if err != nil {
			return nil, err
		}
		sum.Write(digest[:])
	}
	return fmt.Appendf(nil, "sha256-%x", sum.Sum(nil)), nil
}

// withoutSameDigest puts PodDigest back into the host's manifest, unless the digest is known to change.
func (p *Plan) withoutSameDigest(manifest []byte, pod Pod) []byte {
	if len(p.rewritten.among(pod.Watches)) > 0 {
		return manifest
	}
	digest, err := p.podDigest(pod)
	if err != nil {
		digest = anyPodDigest.Find(manifest)
	}
	if digest == nil {
		return manifest
	}
	return bytes.Replace(manifest, digest, []byte(PodDigest), 1)
}
