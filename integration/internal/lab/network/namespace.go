//go:build linux

package network

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"runtime"
	"syscall"

	"github.com/vishvananda/netns"
)

// A Namespace is the path of a network namespace that some process holds open.
type Namespace string

func heldOpen(handle netns.NsHandle) Namespace {
	return Namespace(fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), handle))
}

// Dial connects from inside the namespace. It takes no host names, whose look-up
// would run outside.
func (n Namespace) Dial(ctx context.Context, network, address string) (conn net.Conn, err error) {
	if _, err := netip.ParseAddrPort(address); err != nil {
		return nil, err
	}
	err = n.do(func() (err error) {
		conn, err = new(net.Dialer).DialContext(ctx, network, address)
		return err
	})
	return conn, err
}

// Listen listens for TCP inside the namespace.
func (n Namespace) Listen(address netip.AddrPort) (listener net.Listener, err error) {
	err = n.do(func() (err error) {
		listener, err = net.Listen("tcp", address.String())
		return err
	})
	return listener, err
}

// Command returns a command that runs one of the machine's programs inside the
// namespace.
func (n Namespace) Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "nsenter", append([]string{"--net=" + string(n), "--", program}, args...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

func (n Namespace) do(f func() error) error {
	return visit(func() error {
		handle, err := netns.GetFromPath(string(n))
		if err != nil {
			return fmt.Errorf("the lab's network is gone: %w", err)
		}
		return errors.Join(netns.Set(handle), handle.Close())
	}, f)
}

// visit runs f on a thread that enter has moved to another namespace.
func visit(enter, f func() error) error {
	runtime.LockOSThread()
	home, err := netns.Get()
	if err != nil {
		runtime.UnlockOSThread()
		return err
	}
	if err = enter(); err == nil {
		err = f()
	}
	// A thread that can't go home stays locked, and ends with its goroutine.
	homeErr := netns.Set(home)
	if homeErr == nil {
		runtime.UnlockOSThread()
	}
	return errors.Join(err, homeErr, home.Close())
}
