package command

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/emit"
	"github.com/slipway-k8s/slipway/bootstrap/internal/outfile"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// emitFlags are the flags that check and emit share.
type emitFlags struct {
	*target
	sshKeyFiles []string
}

func (a *App) newEmitFlags(command *cobra.Command) *emitFlags {
	f := &emitFlags{target: a.newTarget(command)}
	command.Flags().StringArrayVar(&f.sshKeyFiles, "ssh-public-key", nil, "`FILE` with OpenSSH public keys that may log in (repeatable; default the stored keys)")
	return f
}

// request completes the manifests, and gathers the SSH keys.
func (f *emitFlags) request(set *manifest.Set, configBase string) (emit.Request, error) {
	f.warn(set.Warnings...)
	cluster, problems := complete.Complete(set, configBase)
	keys := state.SSHKeys{}
	for _, credential := range set.SSHCredentials {
		if err := keys.Add(credential.Spec.PublicKey); err != nil {
			problems = append(problems, credential.Problemf("spec.publicKey", "%v", err))
		}
	}
	for _, name := range f.sshKeyFiles {
		text, err := readFile(name)
		if err == nil {
			err = keys.Add(string(text))
		}
		if err != nil {
			problems = append(problems, strict.Problem{File: name, Message: "--ssh-public-key: " + err.Error()})
		}
	}
	if len(problems) > 0 {
		return emit.Request{}, problems
	}
	f.warn(cluster.Warnings...)
	return emit.Request{Manifests: set, Cluster: cluster, SSHKeys: keys}, nil
}

// Check returns the command that validates manifests.
func (a *App) Check() *cobra.Command {
	command := &cobra.Command{
		Use:   "check -f FILE",
		Short: "Validate manifests, and describe a host of every group",
		Long: `Check reports every problem in a cluster's manifests, with its file, line and
field. It then has nodeup describe a host of each group, to find settings that
could not boot. It needs no store and no host binaries, and writes nothing.`,
		Example: "  slipway check -f examples/lab.yaml\n  kops get -o yaml | slipway check -f - --ignore-unsupported",
		Args:    noArgs,
	}
	flags := a.newEmitFlags(command)
	command.RunE = a.run(func(ctx context.Context, _ []string) error { return flags.check(ctx) })
	return command
}

func (f *emitFlags) check(ctx context.Context) error {
	set, err := f.load(ctx)
	if err != nil {
		return err
	}
	req, err := f.request(set, f.anyFolder())
	if err != nil {
		return err
	}
	result, err := emit.Check(ctx, req.Cluster, req.SSHKeys)
	if err != nil {
		return err
	}
	f.warn(result.Warnings...)

	type groupReport struct {
		Name              string     `json:"name"`
		Role              api.Role   `json:"role"`
		KubernetesVersion string     `json:"kubernetesVersion,omitempty"`
		Architectures     []api.Arch `json:"architectures,omitempty"`
	}
	report := struct {
		Cluster  string          `json:"cluster"`
		Groups   []groupReport   `json:"groups"`
		Warnings strict.Problems `json:"warnings"`
	}{Cluster: f.name, Warnings: f.warnings}
	for _, g := range result.Groups {
		report.Groups = append(report.Groups, groupReport{g.Name, g.Role, g.Config.KubernetesVersion, slices.Sorted(maps.Keys(g.Config.Assets))})
	}
	return f.report(report, func(w io.Writer) {
		fmt.Fprintln(w, "GROUP\tROLE\tKUBERNETES\tARCHITECTURES")
		for _, g := range report.Groups {
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", g.Name, g.Role, cmp.Or(g.KubernetesVersion, "-"), list(g.Architectures))
		}
		fmt.Fprintf(w, "\n%s is valid. Of these architectures, emit keeps those that it has host binaries for.\n", f.name)
	})
}

// emitCommand is the flags of emit.
type emitCommand struct {
	*emitFlags
	out, hostBinaries string
	prune, upgrade    bool
}

// Emit returns the command that writes the store and user data.
func (a *App) Emit() *cobra.Command {
	command := &cobra.Command{
		Use:   "emit -f FILE --state URL --out DIR",
		Short: "Write the state store, and each group's user data",
		Long: `Emit completes a cluster's manifests, and writes what its hosts boot from: the
state store, and DIR/<group>.userdata. It makes the cluster's keys once and
keeps them. The same input gives the same bytes and rewrites nothing, and user
data from an earlier run still boots. It makes no cloud resources.`,
		Example: `  slipway emit -f examples/lab.yaml --state file:///srv/slipway --out userdata \
      --ssh-public-key ~/.ssh/id_ed25519.pub

  # Move the stored cluster to this build's nodeup, protokube and channels.
  slipway emit --name lab.example.com --state file:///srv/slipway --out userdata \
      --upgrade-host-binaries`,
		Args: noArgs,
	}
	c := &emitCommand{emitFlags: a.newEmitFlags(command)}
	flags := command.Flags()
	flags.StringVar(&c.out, "out", "", "`DIR` for the user data files (required)")
	flags.BoolVar(&c.prune, "prune", false, "remove stored groups that the manifests leave out")
	flags.StringVar(&c.hostBinaries, "host-binaries", "", "`DIR` with nodeup, protokube and channels for Linux (default slipway's own)")
	flags.BoolVar(&c.upgrade, "upgrade-host-binaries", false, "replace the store's host binaries, which changes all user data")
	command.RunE = a.run(func(ctx context.Context, _ []string) error { return c.emit(ctx) })
	return command
}

func (c *emitCommand) file(group string) string { return filepath.Join(c.out, group+".userdata") }

func (c *emitCommand) emit(ctx context.Context) error {
	if c.out == "" || c.out == outfile.Stdout {
		return cli.Invalidf("emit needs --out DIR, for the user data files")
	}
	set, err := c.load(ctx)
	if err != nil {
		return err
	}
	s, err := c.open()
	if err != nil {
		return err
	}
	req, err := c.request(set, s.URL(""))
	if err != nil {
		return err
	}
	for _, group := range req.Cluster.Groups {
		if err := outfile.CheckGroup(c.file(group.Name), c.name); err != nil {
			return err
		}
	}
	req.Prune, req.HostBinaries, req.UpgradeHostBinaries = c.prune, c.hostBinaries, c.upgrade
	req.Ready = func() error { return outfile.Probe(c.out) }
	result, err := emit.Emit(ctx, s, req, c.streams.Err)
	if err != nil {
		return err
	}
	c.warn(slices.Concat(result.Warnings, render.Omissions(req.Cluster))...)

	report := emitReport{Cluster: c.name, Store: s.URL(""), Changes: result.Changes, Warnings: c.warnings}
	for _, g := range result.Groups {
		mode := outfile.Public
		if g.Private() {
			mode = outfile.Private
		}
		changed, err := outfile.Write(c.file(g.Name), g.UserData, mode)
		if err != nil {
			return err
		}
		report.Groups = append(report.Groups, emittedGroup{g.Name, g.Role, c.file(g.Name), len(g.UserData), changed, g.Architectures})
		for arch := range g.Config.Assets {
			if !slices.Contains(g.Architectures, arch) && !slices.Contains(report.lacking, arch) {
				report.lacking = append(report.lacking, arch)
			}
		}
	}
	return c.report(report, report.print)
}

type emitReport struct {
	Cluster  string          `json:"cluster"`
	Store    string          `json:"store"`
	Changes  []state.Change  `json:"changes"`
	Groups   []emittedGroup  `json:"groups"`
	Warnings strict.Problems `json:"warnings"`
	// lacking are the architectures that check lists, and the host binaries rule out.
	lacking []api.Arch
}

type emittedGroup struct {
	Name     string   `json:"name"`
	Role     api.Role `json:"role"`
	UserData string   `json:"userData"`
	Bytes    int      `json:"bytes"`
	Changed  bool     `json:"changed"`
	// Architectures are those that the user data can boot.
	Architectures []api.Arch `json:"architectures"`
}

func (r emitReport) print(w io.Writer) {
	fmt.Fprintln(w, "GROUP\tROLE\tARCHITECTURES\tUSER DATA\tBYTES\tFILE")
	for _, g := range r.Groups {
		status := "unchanged"
		if g.Changed {
			status = "written"
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%d\t%s\n", g.Name, g.Role, list(g.Architectures), status, g.Bytes, g.UserData)
	}
	for _, arch := range r.lacking {
		fmt.Fprintf(w, "\nNo %s host can boot: that needs host binaries in a subfolder linux-%[1]s, and --upgrade-host-binaries.\n", arch)
	}
	if len(r.Changes) == 0 {
		fmt.Fprintf(w, "\n%s is up to date.\n", r.Store)
		return
	}
	count := map[state.Action]int{}
	for _, change := range r.Changes {
		count[change.Action]++
	}
	fmt.Fprintf(w, "\n%s: %d created, %d updated, %d deleted.\n", r.Store, count[state.Create], count[state.Update], count[state.Delete])
}
