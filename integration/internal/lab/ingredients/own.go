//go:build linux

package ingredients

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
)

// An Image is one that a test makes for its own lab.
type Image struct {
	Name   string
	Config v1.Config
	// Programs and Files map a path in the image to a file of the machine. A
	// program brings its libraries along.
	Programs, Files map[string]string
	// Shell adds all that BusyboxImage has.
	Shell bool
	// Firewall adds iptables and nft, as kube-proxy's image has them.
	Firewall bool
}

// WriteImages adds images to the layout in dir, which it makes if need be.
func (s Set) WriteImages(ctx context.Context, dir string, images []Image) error {
	index, err := layout.FromPath(dir)
	if errors.Is(err, fs.ErrNotExist) {
		index, err = layout.Write(dir, empty.Index)
	}
	if err != nil {
		return err
	}
	for _, own := range images {
		img := image{name: own.Name, config: own.Config, programs: own.Programs, extra: own.addRest}
		if err := img.appendTo(ctx, index, s.Root); err != nil {
			return fmt.Errorf("%s: %w", own.Name, err)
		}
	}
	return nil
}

func (i Image) addRest(ctx context.Context, files tree, root string) error {
	for name, file := range i.Files {
		files[name] = member{file: file}
	}
	if i.Firewall {
		if err := addFirewallTools(ctx, files, root); err != nil {
			return err
		}
	}
	if i.Shell {
		return addBusybox(ctx, files, root)
	}
	return nil
}
