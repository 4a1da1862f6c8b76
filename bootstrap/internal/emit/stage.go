package emit

import (
	"context"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// stagedFolder holds each content that Terraform has been told to make current.
const stagedFolder = "staged/sha256/"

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
			sources[digest] = stagedFolder + digest.String()
			staged = append(staged, state.Object{Key: sources[digest], Content: object.Content})
		}
		copies = append(copies, awsmodel.Copy{Key: object.Key, Source: sources[digest]})
	}

	if err := e.Terraform(awsmodel.Input{Cluster: e.Cluster, Groups: out.Groups, SSHKeys: e.SSHKeys.Lines(), Copies: copies}); err != nil {
		return err
	}
	if err := e.draft.PutImmutable(ctx, staged); err != nil {
		return err
	}
	return e.seedManifests(ctx, manifests, stored)
}

// seedManifests gives a new store its manifests, so that --name works before the first apply.
func (e *emitter) seedManifests(ctx context.Context, manifests []state.Object, stored storedGroups) error {
	cluster, err := e.draft.Get(ctx, store.ClusterKey)
	if err != nil {
		return err
	}
	// Terraform removes a pruned group's objects, but knows nothing of one that it never applied.
	if err := e.prune(ctx, slices.DeleteFunc(slices.Clone(stored), storedGroup.applied)); err != nil {
		return err
	}
	if cluster != nil || slices.ContainsFunc(stored, storedGroup.applied) {
		return nil
	}
	return state.PutManifests(ctx, e.draft, manifests)
}

func (g storedGroup) applied() bool { return g.role != "" }
