//go:build linux

// Package ingredients builds what a lab is made of: a Debian root filesystem,
// Kubernetes' binaries, and the downloads and images that hosts fetch. Each is
// built once and kept in the user's cache directory under the hash of its
// recipe, so a changed recipe gives a new directory and never a stale one.
package ingredients

import (
	"context"
	"fmt"
	"io"
	"slices"

	"golang.org/x/sync/errgroup"
)

// The versions that the lab runs.
const (
	KubernetesVersion = "1.34.3"
	ContainerdVersion = "2.4.3"
	EtcdVersion       = "3.6.18"
	CoreDNSVersion    = "1.14.7"
	RuncVersion       = "1.4.1"
	CNIVersion        = "1.3.0"
)

// Set says where the finished ingredients are.
type Set struct {
	Root       string // Debian's root filesystem, never booted
	Apt        string // a flat apt repository
	Assets     string // downloads, under their production file names
	Images     string // an OCI image layout
	Runc       string
	Kubectl    string
	Libseccomp string // the library that Runc was linked against
	Etcd       string
	GoRunner   string
}

// Prepare builds the ingredients that are not cached yet, and reports each on
// progress. It first checks that the machine can build and run a lab.
func Prepare(ctx context.Context, progress io.Writer) (Set, error) {
	c, err := openCache(progress)
	if err != nil {
		return Set{}, err
	}

	debian, conda := debianRecipe(), condaRecipe()
	containerd, etcd, coredns := containerdRecipe(), etcdRecipe(), corednsRecipe()
	helpers := helpersRecipe()
	assets := assetsRecipe(c, conda, containerd)
	images := imagesRecipe(c, debian, conda, etcd, coredns, helpers)
	// Go builds use every core, so they take turns; the other lane mostly waits
	// for the network and the disk.
	lanes := [][]recipe{{debian, conda}, {containerd, etcd, coredns, helpers}}

	if err := c.ensureAll(ctx, lanes); err != nil {
		return Set{}, err
	}
	if err := c.ensureAll(ctx, [][]recipe{{assets}, {images}}); err != nil {
		return Set{}, err
	}
	return Set{
		Root:       c.path(debian, "root"),
		Apt:        c.path(debian, "apt"),
		Assets:     c.path(assets),
		Images:     c.path(images),
		Runc:       c.path(conda, "bin", "runc"),
		Kubectl:    c.path(conda, "bin", "kubectl"),
		Libseccomp: c.path(conda, "lib", "libseccomp.so.2"),
		Etcd:       c.path(etcd, "bin", "etcd"),
		GoRunner:   c.path(helpers, "bin", "go-runner"),
	}, nil
}

// ensureAll works through the lanes side by side, and through each in order.
func (c *cache) ensureAll(ctx context.Context, lanes [][]recipe) error {
	var needed []tool
	for _, r := range slices.Concat(lanes...) {
		if !c.has(r) {
			needed = append(needed, r.tools...)
		}
	}
	if err := checkMachine(needed); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, lane := range lanes {
		group.Go(func() error {
			for _, r := range lane {
				if err := c.ensure(ctx, r); err != nil {
					return fmt.Errorf("building %s: %w", r.name, err)
				}
			}
			return nil
		})
	}
	return group.Wait()
}
