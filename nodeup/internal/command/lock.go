package command

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/internal/durable"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
)

// lock waits until no other run is changing the host. The kernel drops the lock of a run that is killed.
func (r *run) lock(ctx context.Context) (unlock func(), err error) {
	dir, err := r.root.Resolve(config.StateDir)
	if err != nil {
		return nil, err
	}
	if err := durable.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	// Only root can open the file, so no other user can hold up a boot.
	file, err := os.OpenFile(filepath.Join(dir, "lock"), os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	wait := retry.Policy{Retries: retry.Forever, MaxDelay: 250 * time.Millisecond, Log: r.log}
	err = wait.Do(ctx, "taking the lock", func() error {
		err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
		if errors.Is(err, unix.EWOULDBLOCK) {
			return errors.New("another nodeup is running")
		}
		return retry.Permanent(err)
	})
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return func() { _ = file.Close() }, nil
}
