//go:build linux

package ingredients

import (
	"context"
	"io"
	"path/filepath"
)

// DockerRegistry returns Debian's docker-registry program, which it unpacks if need be. Nothing is installed.
func DockerRegistry(ctx context.Context, progress io.Writer) (string, error) {
	command := []string{
		"mmdebstrap", "--mode=root", "--variant=extract", "--include=docker-registry",
		`--aptopt=Acquire::Check-Valid-Until "false"`, `--aptopt=Acquire::Check-Date "false"`, "bookworm", "root",
	}
	dir, err := prepareOne(ctx, progress, recipe{
		name: "docker-registry", inputs: command, tools: []tool{mmdebstrap},
		build: func(ctx context.Context, dir string) error {
			_, err := run(ctx, dir, nil, command...)
			return err
		},
	})
	return filepath.Join(dir, "root", "usr", "bin", "docker-registry"), err
}
