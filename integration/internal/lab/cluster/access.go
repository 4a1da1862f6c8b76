//go:build linux

package cluster

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/google/renameio/v2"
	"golang.org/x/crypto/ssh"

	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
)

// Kubeconfig returns the file of the admin's credential.
func (c *Cluster) Kubeconfig(ctx context.Context) (string, error) {
	if c.Admin != "" {
		return c.Admin, nil
	}
	kubeconfig := c.path("kubeconfig")
	// The credential is short-lived, and a lab may not be.
	if info, err := os.Stat(kubeconfig); err != nil || time.Since(info.ModTime()) > 10*time.Minute {
		var args []string
		if c.Server != "" {
			args = []string{"--server", c.Server}
		}
		content, err := c.Slipway(ctx, "kubeconfig", args...)
		if err != nil {
			return "", err
		}
		return kubeconfig, renameio.WriteFile(kubeconfig, []byte(content), 0o600)
	}
	return kubeconfig, nil
}

// Use sends the admin's calls to one control plane from now on.
func (c *Cluster) Use(m Member) error {
	c.Server = "https://" + m.Address.String()
	return os.RemoveAll(c.path("kubeconfig"))
}

// KubectlCommand returns a kubectl command that acts as the cluster's admin.
func (c *Cluster) KubectlCommand(ctx context.Context, args ...string) (*exec.Cmd, error) {
	kubeconfig, err := c.Kubeconfig(ctx)
	if err != nil {
		return nil, err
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

// MakeSSHKey writes the files of SSHKey.
func (c *Cluster) MakeSSHKey() error {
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
