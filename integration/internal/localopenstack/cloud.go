//go:build linux

// Package localopenstack gives tests a real OpenStack: Debian's packages with fake
// hypervisors and disks, on a network that has only a loopback. docs/lab-openstack.md
// is its manual.
package localopenstack

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/lab/process"
)

const startTimeout = 20 * time.Minute // many times what a busy machine needs

// A Cloud is a running OpenStack. All that it holds is in the memory of its
// processes, which end with the first one.
type Cloud struct {
	first process.ID
	// These pin the cloud's root and network, which a pid would not.
	root      *os.Root
	netns     *os.File
	transport *http.Transport
}

func attach(first process.ID) (c *Cloud, err error) {
	c = &Cloud{first: first}
	proc := fmt.Sprintf("/proc/%d", first.PID)
	if c.root, err = os.OpenRoot(filepath.Join(proc, "root")); err != nil {
		return nil, err
	}
	if c.netns, err = os.Open(filepath.Join(proc, "ns", "net")); err != nil {
		return nil, err
	}
	if !first.Alive() {
		return nil, ErrDown
	}
	inside := network.Namespace(fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), c.netns.Fd()))
	// The services drop idle connections, which would fail a request now and then.
	c.transport = &http.Transport{DialContext: inside.Dial, DisableKeepAlives: true}
	return c, nil
}

// Start starts a cloud that ends with this process, by whatever means that ends.
func Start(ctx context.Context, progress io.Writer) (*Cloud, error) {
	return start(ctx, progress, false, func(process.ID) error { return nil })
}

// start starts a cloud, which outlives this process only if detached. It tells
// started of the first process at once.
func start(ctx context.Context, progress io.Writer, detached bool, started func(process.ID) error) (*Cloud, error) {
	root, err := prepare(ctx, progress)
	if err != nil {
		return nil, err
	}
	sealed, err := network.Isolate()
	if err != nil {
		return nil, err
	}
	defer func() { _ = sealed.Close() }()

	cmd := root.command(context.WithoutCancel(ctx), sealed.Namespace(), "", "python3", "/guest/init.py")
	// In a session of its own, it is spared the signals that end its caller.
	cmd.SysProcAttr.Setsid, cmd.SysProcAttr.Pdeathsig = true, 0
	if !detached {
		// cmd holds this pipe open until the cloud or this process ends.
		if _, err := cmd.StdinPipe(); err != nil {
			return nil, err
		}
		cmd.Args = append(cmd.Args, "--lifeline")
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("starting OpenStack in new namespaces: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })()

	first, err := process.Identify(cmd.Process.Pid)
	if err == nil {
		err = started(first)
	}
	if err == nil {
		err = awaitReady(output, progress)
	}
	if err != nil {
		_ = cmd.Process.Kill() // it has most likely ended by itself
		return nil, fmt.Errorf("starting OpenStack: %w", errors.Join(ctx.Err(), err, cmd.Wait()))
	}
	go func() { _ = cmd.Wait() }()
	return attach(first)
}

func awaitReady(output io.Reader, progress io.Writer) error {
	var complaint strings.Builder
	for lines := bufio.NewScanner(output); lines.Scan(); {
		switch line := lines.Text(); {
		case line == "ready":
			return nil
		case strings.HasPrefix(line, "waiting for "):
			fmt.Fprintln(progress, "openstack:", line)
		default:
			fmt.Fprintln(&complaint, line)
		}
	}
	return errors.New(complaint.String())
}

// Log returns what a service has printed, such as nova-api or neutron.
func (c *Cloud) Log(service string) ([]byte, error) {
	return c.root.ReadFile("state/log/" + service + ".log")
}

func kill(ctx context.Context, first process.ID) error {
	if err := first.Signal(syscall.SIGKILL); err != nil {
		return err
	}
	return first.Wait(ctx)
}
