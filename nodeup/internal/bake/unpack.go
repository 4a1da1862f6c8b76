package bake

import (
	"context"
	_ "embed" // the script
	"time"

	"github.com/slipway-k8s/slipway/internal/host"
)

//go:embed unpack.sh
var unpackScript string

// unpack has the image's own containerd import the archives, since only it knows its store's format.
func (j *Job) unpack(ctx context.Context, images []string) error {
	started := time.Now()
	args := []string{"sh", "-c", unpackScript, "unpack", j.ContainerdRoot}
	for _, name := range images {
		args = append(args, j.Host.ImageArchive(name))
	}
	if err := j.Host.Chroot.Run(ctx, host.Command{Args: args}); err != nil {
		return err
	}
	j.Host.Log.Info("finished", "step", "unpacking the images", "took", time.Since(started).Round(time.Millisecond))
	return nil
}
