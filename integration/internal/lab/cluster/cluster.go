//go:build linux

// Package cluster brings a manifest's cluster up in a lab, the way that an
// operator would: with the slipway command, and nothing on a host but the user
// data that it wrote.
package cluster

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/renameio/v2"
	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// SSHUser is the account that the cluster's SSH key opens.
const SSHUser = "slipway"

// A Cluster is the record of a lab's cluster, which is kept in the lab's directory.
type Cluster struct {
	Lab      *lab.Lab `json:"-"`
	Name     string
	Members  []Member
	Binaries string // the directory of slipway and the host programs
	// StorePath is where control planes see the store.
	StorePath string
}

const recordFile = "cluster.json"

// CheckBinaries says whether dir holds Slipway's programs.
func CheckBinaries(dir string) error {
	for _, name := range []string{"slipway", "nodeup", "protokube", "channels"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			return fmt.Errorf("%w: run make build", err)
		}
	}
	return nil
}

// Emit writes the cluster's store, and enrols its members.
func Emit(ctx context.Context, l *lab.Lab, m *Manifest, binaries string) (*Cluster, error) {
	binaries, err := filepath.Abs(binaries)
	if err != nil {
		return nil, err
	}
	c := &Cluster{Lab: l, Name: m.Name, Members: m.Members, Binaries: binaries}
	c.StorePath = cmp.Or(m.storePath, c.Store())
	patched, err := m.forLab(l.Ingredients)
	if err != nil {
		return nil, cli.Invalidf("%s: %w", m.Path, err)
	}
	record, err := json.Marshal(c)
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		os.WriteFile(c.path(recordFile), record, 0o600),
		os.WriteFile(c.path("cluster.yaml"), patched, 0o600),
		os.Mkdir(c.path("state"), 0o755),
		os.Mkdir(c.path("userdata"), 0o700),
		c.makeSSHKey(),
	)
	if err != nil {
		return nil, err
	}

	err = c.EmitWith(ctx)
	if cli.IsInvalid(err) {
		// Line numbers are of more use in the user's own file.
		if _, own := c.slipway(ctx, "check", "-f", m.Path); cli.IsInvalid(own) {
			err = own
		}
	}
	if err != nil {
		return nil, err
	}
	for _, member := range c.Members {
		if err := c.Enroll(ctx, member); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// Open returns the cluster of a running lab.
func Open(l *lab.Lab) (*Cluster, error) {
	c := &Cluster{Lab: l}
	record, err := os.ReadFile(c.path(recordFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("lab %q has no cluster", l.Name)
	}
	if err != nil {
		return nil, err
	}
	return c, json.Unmarshal(record, c)
}

// EmitWith writes the store from the lab's copy of the manifest and any further files.
func (c *Cluster) EmitWith(ctx context.Context, files ...string) error {
	args := []string{"emit", "-f", c.path("cluster.yaml"), "--state", c.stateURL(), "--out", c.path("state"), "--ssh-public-key", c.SSHKey() + ".pub"}
	for _, file := range files {
		args = append(args, "-f", file)
	}
	_, err := c.slipway(ctx, args...)
	return err
}

// Enroll records a host in the store and writes its user data.
func (c *Cluster) Enroll(ctx context.Context, m Member) error {
	_, err := c.Slipway(ctx, "enroll", "--group", m.Group, "--host", m.Name, "--address", m.Address.String(), "--out", c.UserData(m))
	return err
}

// Boot boots enrolled hosts, all at once.
func (c *Cluster) Boot(ctx context.Context, members ...Member) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, m := range members {
		group.Go(func() error {
			userData, err := os.ReadFile(c.UserData(m))
			if err != nil {
				return err
			}
			spec := host.Spec{Name: m.Name, Address: m.Address, UserData: userData}
			if m.Role == ControlPlane {
				spec.Shares = []host.Share{{Source: c.Store(), Path: c.StorePath}}
			}
			_, err = c.Lab.Boot(ctx, spec)
			return err
		})
	}
	return group.Wait()
}

// With returns the members that have one of the roles.
func (c *Cluster) With(roles ...Role) []Member {
	return slices.DeleteFunc(slices.Clone(c.Members), func(m Member) bool { return !slices.Contains(roles, m.Role) })
}

// Store returns the store's directory on the machine.
func (c *Cluster) Store() string { return c.path("state", c.Name) }

// UserData returns the file that Enroll writes for a host.
func (c *Cluster) UserData(m Member) string { return c.path("userdata", m.Name) }

// SSHKey returns the file of SSHUser's private key.
func (c *Cluster) SSHKey() string { return c.path("id_ed25519") }

// Slipway runs a command of slipway on the cluster's store.
func (c *Cluster) Slipway(ctx context.Context, command string, args ...string) (string, error) {
	return c.slipway(ctx, append([]string{command, "--name", c.Name, "--state", c.stateURL()}, args...)...)
}

func (c *Cluster) slipway(ctx context.Context, args ...string) (string, error) {
	// On the sealed network, like everything else in the lab.
	out, err := host.Output(c.Lab.Network.Command(ctx, filepath.Join(c.Binaries, "slipway"), args...))
	if err != nil {
		err = fmt.Errorf("slipway %s: %w", args[0], err)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == cli.ExitInvalid {
		err = cli.Invalid(err)
	}
	return out, err
}

// KubectlCommand returns a kubectl command that acts as the cluster's admin.
func (c *Cluster) KubectlCommand(ctx context.Context, args ...string) (*exec.Cmd, error) {
	kubeconfig := c.path("kubeconfig")
	// The credential is short-lived, and a lab may not be.
	if info, err := os.Stat(kubeconfig); err != nil || time.Since(info.ModTime()) > 10*time.Minute {
		content, err := c.Slipway(ctx, "kubeconfig")
		if err != nil {
			return nil, err
		}
		if err := renameio.WriteFile(kubeconfig, []byte(content), 0o600); err != nil {
			return nil, err
		}
	}
	cmd := c.Lab.Network.Command(ctx, c.Lab.Ingredients.Kubectl, args...)
	cmd.Env = append(cmd.Environ(), "KUBECONFIG="+kubeconfig, "KUBECACHEDIR="+c.path("kubectl-cache"), "NO_PROXY=*")
	return cmd, nil
}

// Kubectl runs kubectl and returns its standard output.
func (c *Cluster) Kubectl(ctx context.Context, args ...string) (string, error) {
	// A request to a host that is rebooting would otherwise hang.
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd, err := c.KubectlCommand(ctx, args...)
	if err != nil {
		return "", err
	}
	out, err := host.Output(cmd)
	if err != nil {
		err = fmt.Errorf("kubectl %s: %w", args[0], err)
	}
	return out, err
}

// Get decodes the result of kubectl get into a value.
func (c *Cluster) Get(ctx context.Context, into any, args ...string) error {
	out, err := c.Kubectl(ctx, append([]string{"get", "--output=json"}, args...)...)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(out), into)
}

// SSHCommand returns an ssh command that logs in to a host as SSHUser.
func (c *Cluster) SSHCommand(ctx context.Context, h *host.Host, command ...string) *exec.Cmd {
	return c.Lab.Network.Command(ctx, "ssh", append([]string{
		"-F", os.DevNull, "-i", c.SSHKey(), "-l", SSHUser, "-o", "IdentitiesOnly=yes", "-o", "LogLevel=ERROR",
		"-o", "StrictHostKeyChecking=accept-new", "-o", fmt.Sprintf("UserKnownHostsFile=%q", c.path("known_hosts")),
		h.Address.String(), "--",
	}, command...)...)
}

func (c *Cluster) makeSSHKey() error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	private, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return err
	}
	public, err := ssh.NewPublicKey(key.Public())
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(c.SSHKey(), pem.EncodeToMemory(private), 0o600),
		os.WriteFile(c.SSHKey()+".pub", ssh.MarshalAuthorizedKey(public), 0o644),
	)
}

func (c *Cluster) stateURL() string { return "file://" + c.path("state") }

func (c *Cluster) path(elem ...string) string {
	return filepath.Join(append([]string{c.Lab.Dir}, elem...)...)
}
