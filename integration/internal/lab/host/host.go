//go:build linux

// Package host runs one lab host: a runc container that boots systemd and
// cloud-init from a stock Debian disk. A host is not a security boundary.
//
// Create and Run belong to the lab's supervisor, whose namespaces hold the disk
// and the network. Any process can Open a host and use or Destroy it.
package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/renameio/v2"
	specs "github.com/opencontainers/runtime-spec/specs-go"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
)

// A Spec is all that a host is given.
type Spec struct {
	Name     string
	Address  netip.Addr
	UserData []byte
	Shares   []Share
	// EC2 lets programs use the metadata service that the user data names.
	EC2 bool
	// Image, if set, is a directory of the machine to boot from, in place of the stock root filesystem.
	Image string
}

// A Share shows a directory of the machine to a host, live and read-only.
type Share struct{ Source, Path string }

var validName = regexp.MustCompile(`^[a-z0-9]([a-z0-9.-]{0,61}[a-z0-9])?$`)

// Check says what is wrong with the spec, if anything.
func (s Spec) Check() error {
	if !validName.MatchString(s.Name) {
		return fmt.Errorf("%q is not a host name: use up to 63 of a-z, 0-9, - and dots", s.Name)
	}
	return network.CheckAddress(s.Address)
}

// A Host is the record of a host, which is kept in its directory.
type Host struct {
	Name    string
	Address netip.Addr
	Shares  []Share
	EC2     bool
	Dir     string
	Cgroup  string
	Runc    string
}

const recordFile = "host.json"

// Create makes a host in dir, which must not exist.
func Create(dir, cgroup string, spec Spec, set ingredients.Set) (*Host, error) {
	h := &Host{Name: spec.Name, Address: spec.Address, Shares: spec.Shares, EC2: spec.EC2, Dir: dir, Cgroup: cgroup, Runc: set.Runc}
	if err := os.Mkdir(dir, 0o700); err != nil {
		return nil, err
	}
	if err := h.makeDisk(set, spec); err != nil {
		return nil, errors.Join(err, h.removeDisk())
	}
	return h, h.save(recordFile, h)
}

// Open returns the host in dir.
func Open(dir string) (*Host, error) {
	h := &Host{Dir: dir}
	return h, h.load(recordFile, h)
}

// Command returns a command that runs in the host as root.
func (h *Host) Command(ctx context.Context, command ...string) *exec.Cmd {
	return h.runc(ctx, append([]string{"exec", h.Name}, command...)...)
}

// TerminalCommand is Command for a caller whose streams are a terminal.
func (h *Host) TerminalCommand(ctx context.Context, command ...string) *exec.Cmd {
	return h.runc(ctx, append([]string{"exec", "--tty", "--env", "TERM=xterm", h.Name}, command...)...)
}

// Exec runs a command in the host and returns its standard output.
func (h *Host) Exec(ctx context.Context, command ...string) (string, error) {
	out, err := Output(h.Command(ctx, command...))
	if err != nil {
		err = fmt.Errorf("%s: %s: %w", h.Name, strings.Join(command, " "), err)
	}
	return out, err
}

// BootID returns the ID of the current boot. It fails until systemd runs, so a
// caller that has one is behind the fence.
func (h *Host) BootID(ctx context.Context) (string, error) {
	out, err := h.Exec(ctx, "sh", "-c", "test -S /run/systemd/private && cat /proc/sys/kernel/random/boot_id")
	return strings.TrimSpace(out), err
}

// WaitBoot waits until systemd runs, in another boot than the one with the given ID.
func (h *Host) WaitBoot(ctx context.Context, previous string) error {
	return poll.Until(ctx, func(ctx context.Context) error {
		if reason, err := os.ReadFile(h.path(haltFile)); err == nil {
			return poll.Abort(fmt.Errorf("%s has halted: %s\n%s", h.Name, reason, h.Console()))
		}
		id, err := h.BootID(ctx)
		if err == nil && id == previous {
			return fmt.Errorf("%s has not gone down", h.Name)
		}
		return err
	})
}

// Reboot shuts the host down in good order, and waits until systemd runs again.
func (h *Host) Reboot(ctx context.Context) error {
	previous, err := h.BootID(ctx)
	if err != nil {
		return err
	}
	// This signal is systemd's order to reboot. systemctl would race with its own end.
	if _, err := Output(h.runc(ctx, "kill", h.Name, "INT")); err != nil {
		return err
	}
	return h.WaitBoot(ctx, previous)
}

// Network returns the network namespace of the current boot.
func (h *Host) Network() (network.Namespace, error) {
	state, err := h.state()
	if err == nil && state.Status != specs.StateRunning {
		err = fmt.Errorf("%s is %s", h.Name, state.Status)
	}
	return network.Namespace(fmt.Sprintf("/proc/%d/ns/net", state.Pid)), err
}

// Console returns what runc and the host's first process have printed.
func (h *Host) Console() string {
	content, err := os.ReadFile(h.path(consoleFile))
	if err != nil {
		return err.Error()
	}
	return string(content)
}

// Report returns what tells why a host is unwell: its failed units, and the last
// lines of cloud-init's output and of each of the given units' journals.
func (h *Host) Report(ctx context.Context, units ...string) string {
	var report strings.Builder
	section := func(title string, command ...string) {
		out, err := h.Exec(ctx, command...)
		if err != nil {
			out += err.Error()
		}
		if out = strings.TrimSpace(out); out != "" {
			fmt.Fprintf(&report, "--- %s: %s\n%s\n", h.Name, title, out)
		}
	}
	section("failed units", "systemctl", "--failed", "--no-legend", "--plain")
	// cloud-init's tables and key listings would crowd out what the user data said.
	section("cloud-init", "sh", "-c", `grep -Ev '^(ci-info|<14>|[|+]|-----|ssh-|Cloud-init v)' /var/log/cloud-init-output.log | tail -n 15`)
	for _, unit := range units {
		section(unit, "journalctl", "--quiet", "--no-hostname", "--lines=40", "--unit="+unit)
	}
	return report.String()
}

// Output runs a command and returns its standard output. An error holds its
// standard error.
func Output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	if complaint := strings.TrimSpace(stderr.String()); err != nil && complaint != "" {
		err = fmt.Errorf("%w: %s", err, complaint)
	}
	return stdout.String(), err
}

func (h *Host) state() (specs.State, error) {
	var state specs.State
	out, err := Output(h.runc(context.Background(), "state", h.Name))
	if err != nil {
		return state, err
	}
	err = json.Unmarshal([]byte(out), &state)
	return state, err
}

func (h *Host) path(elem ...string) string {
	return filepath.Join(append([]string{h.Dir}, elem...)...)
}

func (h *Host) save(name string, value any) error {
	content, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return renameio.WriteFile(h.path(name), content, 0o600, renameio.WithTempDir(h.Dir))
}

func (h *Host) load(name string, value any) error {
	content, err := os.ReadFile(h.path(name))
	if err != nil {
		return err
	}
	return json.Unmarshal(content, value)
}
