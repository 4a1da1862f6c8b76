//go:build linux

package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
	"github.com/slipway-k8s/slipway/integration/internal/lab/process"
)

// Files in a host's directory.
const (
	consoleFile = "console.log"
	runnerFile  = "runner.json" // the runc process of the current boot
	haltFile    = "halted"      // why the last boot was the last
)

// rebootCode is how runc ends when the host asks for a reboot: in a PID
// namespace, reboot(2) kills the first process with SIGHUP.
const rebootCode = 128 + int(syscall.SIGHUP)

// Run boots the host, and again whenever it reboots. It returns when the host
// has halted, or has lost its power because ctx ended.
func (h *Host) Run(ctx context.Context) error {
	for ctx.Err() == nil {
		err := h.boot(ctx)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == rebootCode {
			continue
		}
		if ctx.Err() == nil {
			return os.WriteFile(h.path(haltFile), fmt.Append(nil, err), 0o600)
		}
	}
	return nil
}

// boot gives each boot a new network namespace, so that routes and firewall
// rules are lost as they are on a real machine.
func (h *Host) boot(ctx context.Context) (err error) {
	port, err := network.Plug(h.Address)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, port.Close()) }()
	if err := h.save("config.json", h.container(port.Namespace())); err != nil {
		return err
	}
	console, err := os.OpenFile(h.path(consoleFile), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, console.Close()) }()

	// Killing runc would leave the host running, so ctx is not its context.
	cmd := h.runc(context.WithoutCancel(ctx), "run", "--bundle", h.Dir, h.Name)
	cmd.Stdout, cmd.Stderr = console, console
	// Nor may it die with the supervisor: halfway through a start, it has made
	// cgroups that it has not yet recorded.
	cmd.SysProcAttr = nil
	if err := cmd.Start(); err != nil {
		return err
	}
	runner, err := process.Identify(cmd.Process.Pid)
	if err == nil {
		err = h.save(runnerFile, runner)
	}
	cut := func() { _ = h.cutPower(context.WithoutCancel(ctx), runner) } // fails only when its context ends
	if err != nil {
		cut()
		return errors.Join(err, cmd.Wait())
	}
	defer context.AfterFunc(ctx, cut)()
	return cmd.Wait()
}

// cutPower kills the host's first process, and the kernel kills the rest. It
// repeats until runc has ended, because runc may not have started that process yet.
func (h *Host) cutPower(ctx context.Context, runner process.ID) error {
	return poll.Until(ctx, func(ctx context.Context) error {
		if !runner.Alive() {
			return nil
		}
		_, err := Output(h.runc(ctx, "kill", h.Name, "KILL"))
		return errors.Join(fmt.Errorf("%s still runs", h.Name), err)
	})
}

// Destroy ends the host's processes, and removes its cgroups and its disk. Run
// must have returned, or its process have died.
func (h *Host) Destroy(ctx context.Context) error {
	var runner process.ID
	if err := h.load(runnerFile, &runner); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := h.cutPower(ctx, runner); err != nil {
		return err
	}
	// runc keeps a container's state for as long as one of its cgroups is busy.
	err := poll.Until(ctx, func(ctx context.Context) error {
		if _, err := os.Stat(h.path("runc", h.Name)); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		_, err := Output(h.runc(ctx, "delete", "--force", h.Name))
		return err
	})
	if err != nil {
		return fmt.Errorf("deleting %s: %w", h.Name, err)
	}
	return h.removeDisk()
}

func (h *Host) removeDisk() error {
	// Outside the supervisor's mount namespace, nothing is mounted there.
	err := unix.Unmount(h.path("root"), unix.MNT_DETACH)
	if err != nil && !errors.Is(err, unix.EINVAL) && !errors.Is(err, unix.ENOENT) {
		return fmt.Errorf("unmounting the disk of %s: %w", h.Name, err)
	}
	return os.RemoveAll(h.Dir)
}

func (h *Host) runc(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, h.Runc, append([]string{"--root", h.path("runc")}, args...)...)
	// runc passes this signal on to what it runs, and can't pass on SIGKILL.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	cmd.WaitDelay = 30 * time.Second
	return cmd
}
