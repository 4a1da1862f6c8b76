// Package emit brings a store in line with a cluster's manifests, in an order
// that leaves all user data bootable wherever it is stopped.
package emit

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/chartrepo"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Request is what to emit.
type Request struct {
	Manifests *manifest.Set
	Cluster   *complete.Cluster
	// SSHKeys replace the stored keys. If there are none, those are kept.
	SSHKeys state.SSHKeys
	// HostBinaries is the folder with the programs for hosts, or "" for slipway's own.
	HostBinaries        string
	UpgradeHostBinaries bool
	// Prune removes the stored groups and charts that the manifests leave out.
	Prune bool
	// Charts downloads those that the store lacks. If it is nil, none is downloaded.
	Charts *chartrepo.Client
	// Ready, if set, is asked before anything is written, and stops the run with its error.
	Ready func() error
	// Terraform, if set, takes over the mutable objects. It is called before anything is
	// written, and stops the run with its error.
	Terraform func(awsmodel.Input) error
	// Seed writes only what a cluster needs before its cloud has given it addresses:
	// the keys and the host binaries, and in a new store the manifests.
	Seed bool
}

// Result is what was emitted.
type Result struct {
	// Cluster is the request's, with the stored addresses if that had none.
	Cluster  *complete.Cluster
	Groups   []render.Group
	Changes  []state.Change
	Warnings strict.Problems
	// Basis is what a Preview read of the store.
	Basis *state.View
}

// Emit writes the store, and returns the groups' user data. If the request is
// refused, or the store is in line already, it writes nothing.
func Emit(ctx context.Context, s store.Store, req Request, progress io.Writer) (*Result, error) {
	var e *emitter
	changes, err := state.Commit(ctx, s, progress, func(d *state.Draft) error {
		e = &emitter{Request: req, draft: d}
		if err := e.plan(ctx); err != nil {
			return err
		}
		if d.Contested && len(d.Changes) > 0 {
			return fmt.Errorf("another run changed %s meanwhile, so this one wrote nothing; "+
				"see what is there with `slipway get`, and emit again to replace it", s.URL(""))
		}
		if req.Ready != nil && len(d.Changes) > 0 {
			return req.Ready()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	e.result.Changes = changes
	return &e.result, nil
}

// Preview returns what Emit would, and writes nothing. Keys that the store lacks are not those that Emit will make.
func Preview(ctx context.Context, s store.Reader, req Request) (*Result, error) {
	e := &emitter{Request: req, draft: state.NewDraft(s)}
	e.draft.Rehearsal, e.result.Basis = true, e.draft.View
	if err := e.plan(ctx); err != nil {
		return nil, err
	}
	e.result.Changes = append([]state.Change{}, e.draft.Changes...)
	return &e.result, nil
}

type emitter struct {
	Request
	draft  *state.Draft
	result Result
}

// plan drafts the writes. Nothing is written before all that it names.
func (e *emitter) plan(ctx context.Context) error {
	d := e.draft
	marker, err := state.ReadMarker(ctx, d)
	if err != nil {
		return err
	}
	if marker == nil {
		marker = &state.Marker{}
	}
	if err := marker.Claim(cli.Version); err != nil {
		return err
	}
	if err := e.recallAddresses(ctx); err != nil {
		return err
	}
	e.result.Cluster = e.Cluster
	stored, err := e.readGroups(ctx)
	if err != nil {
		return err
	}
	if err := e.refusals(stored).Err(); err != nil {
		return err
	}
	charts, err := e.renderCharts(ctx, d.View)
	if err != nil {
		return err
	}
	e.result.Warnings = slices.Concat(e.result.Warnings, e.networkWarnings(stored), charts.Warnings, charts.Lacking)
	if len(e.SSHKeys) == 0 {
		if e.SSHKeys, err = state.ReadSSHKeys(ctx, d); err != nil {
			return err
		}
	}

	if err := e.putBinaries(ctx, marker); err != nil {
		return err
	}
	if err := marker.Put(ctx, d); err != nil {
		return err
	}
	keysets, err := state.EnsureKeysets(ctx, d, render.KeysetNames(e.Cluster), stored.keysets())
	if err != nil {
		return err
	}
	secrets, err := state.ReadSecrets(ctx, d)
	if err != nil {
		return err
	}
	if _, set := secrets[api.DockerConfig]; set && e.Cluster.Outside() {
		e.result.Warnings = append(e.result.Warnings, strict.Problem{Message: "workers of an outside control plane don't get the secret dockerconfig, " +
			"since they read no store: give their pods imagePullSecrets"})
	}
	out, err := rehearse(ctx, render.Input{
		Cluster: e.Cluster, Keysets: keysets, Binaries: marker.Binaries, SSHKeys: e.SSHKeys.Lines(), Secrets: secrets, Charts: charts.Addons,
	})
	if err != nil {
		return err
	}
	e.result.Groups = out.Groups
	if err := charts.Put(ctx, d); err != nil {
		return err
	}
	if err := e.SSHKeys.Put(ctx, d); err != nil {
		return err
	}
	manifests, err := state.EncodeManifests(e.Manifests)
	if err != nil {
		return err
	}
	if e.Seed {
		return e.seedManifests(ctx, manifests, stored)
	}
	if err := d.PutImmutable(ctx, out.Immutable); err != nil {
		return err
	}
	if e.Terraform != nil {
		return e.stage(ctx, out, manifests, stored)
	}
	if err := e.warnOfTerraform(ctx); err != nil {
		return err
	}
	return e.publish(ctx, out, manifests, stored)
}

// publish makes what was rendered current.
func (e *emitter) publish(ctx context.Context, out *render.Output, manifests []state.Object, stored storedGroups) error {
	if err := state.PutPlacement(ctx, e.draft, e.Cluster.Placement); err != nil {
		return err
	}
	if err := e.draft.PutAll(ctx, out.Mutable); err != nil {
		return err
	}
	if err := e.prune(ctx, stored); err != nil {
		return err
	}
	return state.PutManifests(ctx, e.draft, manifests)
}

// prune removes what makes a group current. Its immutable copies stay.
func (e *emitter) prune(ctx context.Context, stored storedGroups) error {
	var keys []string
	for _, group := range stored {
		if e.Cluster.Group(group.name) == nil {
			keys = append(keys, group.keys...)
		}
	}
	return e.draft.RemoveAll(ctx, keys)
}
