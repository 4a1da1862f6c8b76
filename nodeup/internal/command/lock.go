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

// describeInTurn is describe for a run that may change the host. It holds the lock until the run is closed.
func (r *run) describeInTurn(ctx context.Context) (*target, error) {
	t, err := r.describe(ctx)
	if err != nil || r.dryRun {
		return t, err
	}
	if waited, err := r.lock(ctx); err != nil || !waited {
		return t, err
	}
	// The run before may have brought a newer config, which this one mustn't undo.
	return r.describe(ctx)
}

// lock waits until no other run is changing the host. The kernel drops the lock of a run that is killed.
func (r *run) lock(ctx context.Context) (waited bool, err error) {
	dir, err := r.root.Resolve(config.StateDir)
	if err != nil {
		return false, err
	}
	if err := durable.MkdirAll(dir, 0o755); err != nil {
		return false, err
	}
	// Only root can open the file, so no other user can hold up a boot.
	r.lockFile, err = os.OpenFile(filepath.Join(dir, "lock"), os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return false, err
	}
	wait := retry.Policy{Retries: retry.Forever, MaxDelay: 250 * time.Millisecond, Log: r.log}
	err = wait.Do(ctx, "taking the lock", func() error {
		err := unix.Flock(int(r.lockFile.Fd()), unix.LOCK_EX|unix.LOCK_NB)
		if errors.Is(err, unix.EWOULDBLOCK) {
			waited = true
			return errors.New("another nodeup is running; see `systemctl status kops-configuration`")
		}
		return retry.Permanent(err)
	})
	return waited, err
}
