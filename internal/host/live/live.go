// Package live is the host.System of the machine that the process runs on.
package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/coreos/go-systemd/v22/dbus"
	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/internal/host"
)

// System talks to systemd over D-Bus, connecting when it first needs to.
type System struct {
	// Env is added to the environment of every command, as KEY=value.
	Env []string
	// Runtime says how to reach containerd and its registries.
	Runtime Runtime

	mu   sync.Mutex
	conn *dbus.Conn
}

// Close ends the connection.
func (s *System) Close() {
	if s.conn != nil {
		s.conn.Close()
	}
}

func (s *System) systemd(ctx context.Context) (*dbus.Conn, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.conn == nil || !s.conn.Connected() {
		conn, err := dbus.NewWithContext(context.WithoutCancel(ctx))
		if err != nil {
			return nil, fmt.Errorf("can't reach systemd: %w", err)
		}
		s.conn = conn
	}
	return s.conn, nil
}

// Run implements host.System.
func (s *System) Run(ctx context.Context, command host.Command) error {
	return s.run(ctx, command, nil)
}

func (s *System) run(ctx context.Context, command host.Command, input io.Reader) error {
	cmd := exec.CommandContext(ctx, command.Args[0], command.Args[1:]...)
	cmd.Env, cmd.Stdin = slices.Concat(os.Environ(), s.Env, command.Env), input
	// A package manager that is killed outright leaves its database to be repaired.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	return finish(cmd, command)
}

// finish runs the process that stands for a command.
func finish(cmd *exec.Cmd, command host.Command) error {
	cmd.WaitDelay = 30 * time.Second
	output, err := cmd.CombinedOutput()
	if command.Output != nil {
		_, _ = command.Output.Write(output)
	}
	if err == nil {
		return nil
	}
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	return fmt.Errorf("%s: %w: %s", strings.Join(command.Args[:min(2, len(command.Args))], " "), err,
		strings.Join(lines[max(0, len(lines)-6):], " | "))
}

// KernelRelease implements host.System.
func (*System) KernelRelease() (string, error) {
	var name unix.Utsname
	err := unix.Uname(&name)
	return unix.ByteSliceToString(name.Release[:]), err
}

// UnitState implements host.System.
func (s *System) UnitState(ctx context.Context, name string) (host.UnitState, error) {
	conn, err := s.systemd(ctx)
	if err != nil {
		return 0, err
	}
	state, err := unitState(ctx, conn, name)
	if err != nil {
		return 0, fmt.Errorf("asking systemd about %s: %w", name, err)
	}
	return state, nil
}

// unitState asks for no more than it needs: to give all properties, systemd searches its folders and presets.
func unitState(ctx context.Context, conn *dbus.Conn, name string) (host.UnitState, error) {
	// Conditions are checked at each attempt to start, whether or not they hold.
	// This comes first, or a unit that starts meanwhile would seem to have exited.
	attempted, err := property[uint64](ctx, conn, name, "ConditionTimestampMonotonic")
	if err != nil {
		return 0, err
	}
	units, err := conn.ListUnitsByNamesContext(ctx, []string{name})
	if err != nil || len(units) == 0 {
		return 0, cmp.Or(err, errors.New("no unit can have that name"))
	}
	switch state := units[0].ActiveState; {
	case state == "failed":
		return host.Failed, nil
	case state != "inactive" && state != "deactivating":
		return host.Running, nil
	case attempted == 0 && units[0].LoadState == "not-found":
		return host.Absent, nil
	case attempted == 0:
		return host.NeverStarted, nil
	}
	if held, err := property[bool](ctx, conn, name, "ConditionResult"); err != nil || !held {
		return host.Skipped, err
	}
	return host.Exited, nil
}

func property[T uint64 | bool](ctx context.Context, conn *dbus.Conn, unit, name string) (value T, err error) {
	got, err := conn.GetUnitPropertyContext(ctx, unit, name)
	if err == nil {
		err = got.Value.Store(&value)
	}
	return value, err
}

// ReloadUnits implements host.System.
func (s *System) ReloadUnits(ctx context.Context) error {
	conn, err := s.systemd(ctx)
	if err != nil {
		return err
	}
	return conn.ReloadContext(ctx)
}

// Enqueue implements host.System.
func (s *System) Enqueue(ctx context.Context, action host.Action, unit string) (func() error, error) {
	conn, err := s.systemd(ctx)
	if err != nil {
		return nil, err
	}
	enqueue := map[host.Action]func(context.Context, string, string, chan<- string) (int, error){
		host.Start: conn.StartUnitContext, host.Restart: conn.RestartUnitContext, host.Stop: conn.StopUnitContext,
	}[action]
	done := make(chan string, 1)
	if _, err := enqueue(ctx, unit, "replace", done); err != nil {
		return nil, err
	}
	return func() error {
		for alive := time.Tick(time.Second); ; {
			select {
			case result := <-done:
				if result != "done" {
					return fmt.Errorf("its job ended as %q", result)
				}
				return nil
			case <-ctx.Done():
				return context.Cause(ctx)
			case <-alive:
				if !conn.Connected() {
					return errors.New("the connection to systemd was lost")
				}
			}
		}
	}, nil
}
