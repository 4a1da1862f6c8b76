//go:build linux

package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/process"
)

// teardownTimeout is far more than a teardown takes on a busy machine.
const teardownTimeout = 3 * time.Minute

// A Lifetime says how long a lab may live if nobody takes it down.
type Lifetime string

// The lifetimes.
const (
	WithCaller Lifetime = "with-caller" // until the process that started it ends, by whatever means
	Detached   Lifetime = "detached"
)

// Start builds the ingredients that are missing, then starts a lab without hosts.
func Start(ctx context.Context, name string, lifetime Lifetime, progress io.Writer) (*Lab, error) {
	l, err := locate(name)
	if err != nil {
		return nil, err
	}
	if l.Ingredients, err = ingredients.Prepare(ctx, progress); err != nil {
		return nil, err
	}
	unlock, err := lockLabs()
	if err != nil {
		return nil, err
	}
	defer unlock()
	if _, err := Open(name); err == nil {
		return nil, fmt.Errorf("lab %q is already up: take it down first", name)
	}
	if err := l.sweep(ctx); err != nil {
		return nil, fmt.Errorf("clearing what an earlier lab %q left: %w", name, err)
	}
	if err := l.spawn(lifetime); err != nil {
		return nil, errors.Join(err, l.sweep(ctx))
	}
	return l, nil
}

// spawn starts the supervisor and waits until it serves.
func (l *Lab) spawn(lifetime Lifetime) error {
	if err := os.MkdirAll(l.path(hostsDir), 0o700); err != nil {
		return err
	}
	if err := l.save(); err != nil {
		return err
	}
	output, err := os.Create(l.path(logFile))
	if err != nil {
		return err
	}
	defer func() { _ = output.Close() }()

	cmd := exec.Command("/proc/self/exe")
	cmd.Args = []string{supervisorName, l.Dir, string(lifetime)}
	cmd.Dir, cmd.Stderr = "/", output
	// In a session of its own, it is spared the signals that end its caller.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Cloneflags: unix.CLONE_NEWNET, Unshareflags: unix.CLONE_NEWNS}
	// The lifeline: cmd holds this end open until the supervisor or this process ends.
	if _, err := cmd.StdinPipe(); err != nil {
		return err
	}
	ready, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("starting the lab's supervisor in new namespaces: %w", err)
	}
	if _, err := ready.Read(make([]byte, 1)); err != nil {
		failure := cmd.Wait()
		complaint, err := os.ReadFile(l.path(logFile))
		return errors.Join(fmt.Errorf("the lab's supervisor: %w: %s", failure, complaint), err)
	}
	go func() { _ = cmd.Wait() }() // Down finds and finishes whatever it left undone
	return l.load()
}

// Down leaves nothing of a lab, whatever state it is in. A lab that doesn't
// exist is already down.
func Down(ctx context.Context, name string) error {
	l, err := locate(name)
	if err != nil {
		return err
	}
	if _, err := os.Stat(l.Dir); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	unlock, err := lockLabs()
	if err != nil {
		return err
	}
	defer unlock()
	if err := l.load(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if stop(ctx, l.Supervisor, syscall.SIGTERM) != nil {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := stop(ctx, l.Supervisor, syscall.SIGKILL); err != nil {
			return err
		}
	}
	return l.sweep(ctx)
}

func stop(ctx context.Context, id process.ID, signal syscall.Signal) error {
	ctx, cancel := context.WithTimeout(ctx, teardownTimeout)
	defer cancel()
	if err := id.Signal(signal); err != nil {
		return err
	}
	return id.Wait(ctx)
}

// sweep destroys the hosts, then the directory. After a failure the records
// stay, for another try.
func (l *Lab) sweep(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, teardownTimeout)
	defer cancel()
	hosts, err := l.Hosts()
	if err != nil {
		return err
	}
	var group errgroup.Group
	for _, h := range hosts {
		group.Go(func() error { return h.Destroy(ctx) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return os.RemoveAll(l.Dir)
}

// lockLabs makes starts and teardowns take turns, so that neither sees the
// other's half-done work.
func lockLabs() (unlock func(), err error) {
	path, err := labsDir()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return nil, err
	}
	dir, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if err := unix.Flock(int(dir.Fd()), unix.LOCK_EX); err != nil {
		return nil, errors.Join(err, dir.Close())
	}
	return func() { _ = dir.Close() }, nil
}
