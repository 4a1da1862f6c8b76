package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"slices"
	"syscall"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/describe"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
)

// nextNodeup is where another nodeup is started from, so that a failed update leaves the installed one.
const nextNodeup = api.NodeupPath + ".next"

// update moves the host to the config that --conf names, for this boot and all later ones.
// The boot config is replaced last, so the boot after a failed update goes back to the old one.
func (r *run) update(ctx context.Context) error {
	if r.conf == "" {
		return cli.Invalidf("update needs --conf FILE, the host's new user data")
	}
	if info, err := os.Stat(r.conf); err == nil && !info.Mode().IsRegular() {
		return cli.Invalidf("--conf: %s must be a plain file, because update reads it again after it hands over", r.conf)
	}
	if r.live && !r.dryRun {
		if err := r.handOver(ctx); err != nil {
			return err
		}
	}
	t, err := r.describeInTurn(ctx)
	if err != nil {
		return err
	}
	r.warnOfRegistration(t.loaded.Nodeup)
	return r.convergeBetween(ctx, t, r.credentialFiles(), r.nextBoot(t))
}

// succeed checks that r.boot may follow the host's saved boot config, and gives it that one's name and address if it has none.
func (r *run) succeed(ctx context.Context) error {
	data, err := r.root.ReadFile(api.BootConfigPath)
	if errors.Is(err, fs.ErrNotExist) {
		return cli.Invalidf("this host has no %s, so there is nothing to update: run the user data itself", api.BootConfigPath)
	} else if err != nil {
		return err
	}
	if r.previous, err = api.ParseBootConfig(api.BootConfigPath, data); err != nil {
		return cli.Invalidf("%w\nRunning the user data itself replaces that file", err)
	}
	was, now := r.previous, r.boot
	refuse := func(what, theirs, ours string) error {
		return cli.Invalidf("%s is for the %s %s, and this host's is %s: name the host's own user data", r.conf, what, theirs, ours)
	}
	switch {
	case was.ClusterName != now.ClusterName:
		return refuse("cluster", now.ClusterName, was.ClusterName)
	case was.InstanceGroupRole != now.InstanceGroupRole:
		return refuse("role", string(now.InstanceGroupRole), string(was.InstanceGroupRole))
	case was.InstanceGroupName != now.InstanceGroupName && was.ConfigServer != nil:
		// The join service has bound the host to its group.
		return refuse("group", now.InstanceGroupName, was.InstanceGroupName)
	case was.Slipway == nil || now.Slipway == nil:
		return cli.Invalidf("update is for Slipway's own clusters; with kOps' user data, run that itself")
	case now.Slipway.HostName != "":
		var name string
		if name, err = facts.HostName(ctx, r.factSources, was); err == nil && !slices.Contains([]string{"", facts.PlaceholderName, now.Slipway.HostName}, name) {
			return refuse("host name", now.Slipway.HostName, name)
		}
	case was.Slipway.HostName != "":
		now.Slipway.HostName, now.Slipway.NodeIP = was.Slipway.HostName, was.Slipway.NodeIP
		r.userData.BootConfig, err = yaml.Marshal(now)
	}
	return err
}

// nextBoot is what the user data would leave for nodeup's later runs, with the boot config last.
func (r *run) nextBoot(t *target) []host.File {
	var files []host.File
	if download, named := describe.Nodeup(t.loaded.Nodeup, t.facts.Arch); named {
		files = append(files, host.File{Path: api.NodeupPath, Mode: 0o755, Scope: host.Shared, Content: download})
	}
	boot := host.File{Path: api.BootConfigPath, Mode: 0o644, Scope: host.Instance, Content: host.Text(r.userData.BootConfig)}
	if r.boot.Slipway.NodeupConfig != "" && describe.HasPrivateText(t.loaded.Nodeup) {
		boot.Mode, boot.Scope = 0o600, host.Secret
	}
	return append(append(files, describe.Environment(r.factSources.Env)...), boot)
}

// handOver leaves the update to the nodeup that the config names, which is the one that later boots run.
// It returns only if that is this one.
func (r *run) handOver(ctx context.Context) error {
	loaded, err := r.load(ctx)
	if err != nil {
		return err
	}
	self, err := os.ReadFile("/proc/self/exe")
	if err != nil {
		return err
	}
	download, named := describe.Nodeup(loaded.Nodeup, api.Arch(runtime.GOARCH))
	if !named || api.DigestOf(self) == download.SHA256 {
		return os.RemoveAll(nextNodeup)
	}
	next, err := r.fetch(ctx, []host.File{{Path: nextNodeup, Mode: 0o755, Content: download}})
	if err != nil {
		return err
	}
	if err := r.put(next); err != nil {
		return err
	}
	r.log.Info("handing over to the config's nodeup", "sha256", download.SHA256)
	err = syscall.Exec(nextNodeup, append([]string{api.NodeupPath}, r.args...), os.Environ())
	return fmt.Errorf("running %s: %w", nextNodeup, err)
}

// warnOfRegistration names the changes that reach no Node that exists: kubelet sends them only when it registers.
func (r *run) warnOfRegistration(config *api.NodeupConfig) {
	old, err := api.ParseNodeupConfig("", []byte(r.previous.Slipway.NodeupConfig))
	if err != nil || config.Outside() == nil {
		return
	}
	was, now := old.KubeletConfig, config.KubeletConfig
	node := cmp.Or(r.boot.Slipway.HostName, "NAME")
	if !maps.Equal(was.NodeLabels, now.NodeLabels) {
		r.log.Warn("kubelet sets labels only on a new Node; change them with kubectl label node "+node, "from", was.NodeLabels, "to", now.NodeLabels)
	}
	if !slices.Equal(was.Taints, now.Taints) {
		r.log.Warn("kubelet sets taints only on a new Node; change them with kubectl taint node "+node, "from", was.Taints, "to", now.Taints)
	}
}
