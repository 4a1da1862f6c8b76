//go:build linux

// Package cluster brings a manifest's cluster up in a lab, the way that an
// operator would: with the slipway command, and nothing on a host but the user
// data that it wrote.
package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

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
	// State is slipway's --state, and Env its environment if that is not the caller's.
	State string
	Env   []string
	// Server takes the place of the API's public name, which the lab can't resolve.
	Server string
	// Admin is the kubeconfig of a cluster that slipway didn't emit.
	Admin string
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
	c.StorePath, c.State = cmp.Or(m.storePath, c.Store()), "file://"+c.path("state")
	patched, err := m.forLab(l.Ingredients)
	if err != nil {
		return nil, cli.Invalidf("%s: %w", m.Path, err)
	}
	if err := c.Stage(patched); err != nil {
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

// Stage puts the cluster's record, manifest and SSH key in the lab's directory.
func (c *Cluster) Stage(manifest []byte) error {
	record, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(c.path(recordFile), record, 0o600),
		os.WriteFile(c.path("cluster.yaml"), manifest, 0o600),
		os.Mkdir(c.path("state"), 0o755),
		os.Mkdir(c.path("userdata"), 0o700),
		c.MakeSSHKey(),
	)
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
	args := []string{"emit", "-f", c.path("cluster.yaml"), "--state", c.State, "--out", c.path("state"), "--ssh-public-key", c.SSHKey() + ".pub"}
	for _, file := range files {
		args = append(args, "-f", file)
	}
	_, err := c.slipway(ctx, args...)
	return err
}

// Enroll records a host in the store and writes its user data.
func (c *Cluster) Enroll(ctx context.Context, m Member, flags ...string) error {
	args := []string{"--group", m.Group, "--host", m.Name, "--address", m.Address.String(), "--out", c.UserData(m)}
	_, err := c.Slipway(ctx, "enroll", append(args, flags...)...)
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
			spec := host.Spec{Name: m.Name, Address: m.Address, UserData: userData, Image: m.Image}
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
	return c.slipway(ctx, append([]string{command, "--name", c.Name, "--state", c.State}, args...)...)
}

func (c *Cluster) slipway(ctx context.Context, args ...string) (string, error) {
	// On the sealed network, like everything else in the lab.
	cmd := c.Lab.Network.Command(ctx, filepath.Join(c.Binaries, "slipway"), args...)
	cmd.Env = c.Env
	out, err := host.Output(cmd)
	if err != nil {
		err = fmt.Errorf("slipway %s: %w", args[0], err)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == cli.ExitInvalid {
		err = cli.Invalid(err)
	}
	return out, err
}

func (c *Cluster) path(elem ...string) string {
	return filepath.Join(append([]string{c.Lab.Dir}, elem...)...)
}
