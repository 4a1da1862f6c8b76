package emit

import (
	"context"
	"crypto/ed25519"
	"runtime"
	"slices"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/nodeup"
)

// Check finds what Emit would refuse in a new store. It uses no store
// and no network: keys, secrets and host binaries are stand-ins.
func Check(ctx context.Context, cluster *complete.Cluster, sshKeys state.SSHKeys) (*Result, error) {
	// Only the charts in folders can be rendered.
	charts, err := Request{Cluster: cluster}.renderCharts(ctx, state.Cached(store.Memory{}))
	if err != nil {
		return nil, err
	}
	keysets, err := state.ThrowawayKeysets(render.KeysetNames(cluster))
	if err != nil {
		return nil, err
	}
	in := render.Input{Cluster: cluster, Keysets: keysets, Binaries: map[api.Arch]api.HostBinaries{}, SSHKeys: sshKeys.Lines()}
	for _, arch := range api.Arches() {
		standIn := func(program string) api.Digest { return api.DigestOf([]byte(program + string(arch))) }
		in.Binaries[arch] = api.HostBinaries{Nodeup: standIn("nodeup"), Protokube: standIn("protokube"), Channels: standIn("channels")}
	}

	in.Secrets = state.Secrets{api.EncryptionConfig: {Key: store.SecretKey(api.EncryptionConfig), Data: []byte("kind: EncryptionConfiguration\n")}}

	result := &Result{Cluster: cluster, Warnings: charts.Warnings}
	bastion := slices.IndexFunc(cluster.Groups, func(g *complete.Group) bool { return g.Role == api.RoleBastion })
	if cluster.Metal() && bastion >= 0 && len(in.SSHKeys) == 0 {
		key, err := ssh.NewPublicKey(make(ed25519.PublicKey, ed25519.PublicKeySize))
		if err != nil {
			return nil, err
		}
		standIn := state.SSHKeys{}
		if err := standIn.Add(string(ssh.MarshalAuthorizedKey(key))); err != nil {
			return nil, err
		}
		in.SSHKeys = standIn.Lines()
		result.Warnings = append(result.Warnings, cluster.Groups[bastion].Problemf("spec.role",
			"a bastion needs an SSH key: the first emit must have --ssh-public-key FILE or an SSHCredential document"))
	}
	out, err := rehearse(ctx, in)
	if err != nil {
		return nil, err
	}
	result.Groups = out.Groups
	if cluster.Spec.CloudProvider == api.AWS {
		model, problems := awsmodel.Build(awsmodel.Input{Cluster: cluster, Groups: out.Groups, SSHKeys: in.SSHKeys})
		if len(problems) > 0 {
			return nil, problems
		}
		result.Warnings = append(result.Warnings, model.Warnings...)
	}
	if cluster.Spec.CloudProvider == api.OpenStack {
		model, problems := osmodel.Build(cluster, in.SSHKeys)
		if len(problems) > 0 {
			return nil, problems
		}
		result.Warnings = append(result.Warnings, model.Warnings...)
	}
	return result, nil
}

// rehearse renders a cluster and has nodeup describe a host of each group, so
// that a config which can't boot is refused here and not on a machine.
func rehearse(ctx context.Context, in render.Input) (*render.Output, error) {
	out, err := render.Render(in)
	if err != nil {
		return nil, err
	}
	objects := map[string][]byte{}
	for _, object := range slices.Concat(out.Immutable, out.Mutable) {
		objects[object.Key] = object.Content
	}
	for name, keyset := range in.Keysets {
		if objects[store.KeysetKey(name)], err = keyset.Encode(); err != nil {
			return nil, err
		}
	}
	for _, secret := range in.Secrets {
		if objects[secret.Key], err = secret.Encode(); err != nil {
			return nil, err
		}
	}
	failures := make([]error, len(out.Groups))
	var hosts errgroup.Group
	hosts.SetLimit(runtime.GOMAXPROCS(0))
	for i, group := range out.Groups {
		hosts.Go(func() error {
			failures[i] = nodeup.Check(ctx, group.BootConfig, objects)
			return context.Cause(ctx)
		})
	}
	if err := hosts.Wait(); err != nil {
		return nil, err
	}
	var problems strict.Problems
	for i, group := range out.Groups {
		if err := failures[i]; err != nil {
			problems = append(problems, group.Problemf("spec", "a host of group %s could not boot: %v", group.Name, err))
		}
	}
	return out, problems.Err()
}
