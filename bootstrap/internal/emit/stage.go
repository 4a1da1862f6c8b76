package emit

import (
	"context"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// stagedFolder holds each content that Terraform has been told to make current.
const stagedFolder = "staged/sha256"

// stage is publish for a cluster that Terraform applies. It adds only immutable
// objects, so that no host sees a change before its user has reviewed the plan.
func (e *emitter) stage(ctx context.Context, out *render.Output, manifests []state.Object, stored storedGroups) error {
	sources := map[api.Digest]string{}
	for _, object := range out.Immutable {
		sources[api.DigestOf(object.Content)] = object.Key
	}
	var staged []state.Object
	var copies []awsmodel.Copy
	for _, object := range slices.Concat(out.Mutable, manifests) {
		digest := api.DigestOf(object.Content)
		if sources[digest] == "" {
			sources[digest] = stagedFolder + "/" + digest.String()
			staged = append(staged, state.Object{Key: sources[digest], Content: object.Content})
		}
		copies = append(copies, awsmodel.Copy{Key: object.Key, Source: sources[digest]})
	}

	applied, err := e.appliedCluster(ctx, stored)
	if err != nil {
		return err
	}
	if err := e.Terraform(awsmodel.Input{Cluster: e.Cluster, Applied: applied, Groups: out.Groups, SSHKeys: e.SSHKeys.Lines(), Copies: copies}); err != nil {
		return err
	}
	if err := e.draft.PutImmutable(ctx, staged); err != nil {
		return err
	}
	return e.seedManifests(ctx, manifests, stored)
}

// appliedCluster is nil before the first apply, and while a stopped one has left manifests that don't fit together.
func (e *emitter) appliedCluster(ctx context.Context, stored storedGroups) (*complete.Cluster, error) {
	var controlPlanes []string
	for _, group := range stored {
		if group.role == api.RoleControlPlane {
			controlPlanes = append(controlPlanes, store.GroupKey(group.name))
		}
	}
	if config, err := e.draft.Get(ctx, store.ClusterKey); config == nil || controlPlanes == nil {
		return nil, err
	}
	sources, err := state.ReadManifestsWith(ctx, e.draft, controlPlanes)
	if err != nil {
		return nil, err
	}
	var applied *complete.Cluster
	if set, problems := manifest.Load(sources, manifest.Options{IgnoreUnsupported: true}); problems == nil {
		applied, _ = complete.Complete(set, e.Cluster.Spec.ConfigBase)
	}
	return applied, nil
}

// warnOfTerraform is for a run that publishes in a store where earlier ones staged.
func (e *emitter) warnOfTerraform(ctx context.Context) error {
	if e.Cluster.Spec.CloudProvider != api.AWS {
		return nil
	}
	staged, err := e.draft.List(ctx, stagedFolder)
	if len(staged) > 0 {
		e.result.Warnings = append(e.result.Warnings, strict.Problem{Message: "`slipway terraform` has written this store, and its Terraform " +
			"doesn't see what emit changes: run it with these manifests, and apply"})
	}
	return err
}

// seedManifests keeps a store's manifests current until the first apply, so that --name works.
func (e *emitter) seedManifests(ctx context.Context, manifests []state.Object, stored storedGroups) error {
	// Terraform removes a pruned group's objects, but knows nothing of one that it never applied.
	if err := e.prune(ctx, slices.DeleteFunc(slices.Clone(stored), storedGroup.applied)); err != nil {
		return err
	}
	if slices.ContainsFunc(stored, storedGroup.applied) {
		return nil
	}
	return state.PutManifests(ctx, e.draft, manifests)
}

func (g storedGroup) applied() bool { return g.role != "" }
