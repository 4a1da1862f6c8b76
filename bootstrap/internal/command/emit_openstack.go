package command

import (
	"context"
	"errors"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/emit"
	"github.com/slipway-k8s/slipway/bootstrap/internal/mirror"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/swiftstore"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// emitWith is emit.Emit, and on OpenStack also gives hosts their way to nodeup and control planes their access.
func (c *emitCommand) emitWith(ctx context.Context, s store.Store, req emit.Request, access *render.HostAccess) (*emit.Result, error) {
	public, err := mirror.Of(ctx, s, req.Cluster)
	if err != nil {
		return nil, err
	}
	req.Cluster.Placement.BinaryMirror = public.URL()
	ready := req.Ready
	req.Ready = func() error { return errors.Join(ready(), public.RefusePublicState(ctx)) }
	if access != nil {
		// What the credential makes too large must be refused before any write.
		preview, err := emit.Preview(ctx, s, req)
		if err == nil {
			err = grant(preview, access)
		}
		if err != nil {
			return nil, err
		}
	}
	result, err := emit.Emit(ctx, s, req, c.streams.Err)
	if err != nil {
		return nil, err
	}
	if access == nil && req.Cluster.Spec.CloudProvider == api.OpenStack {
		result.Warnings = append(result.Warnings, strict.Problem{Message: "the control planes' user data has no credential, " +
			"without which they can't read the store or let workers join: give one with --host-credentials FILE"})
	}
	return result, errors.Join(public.Publish(ctx, result.Groups), grant(result, access))
}

func grant(result *emit.Result, access *render.HostAccess) error {
	var problems strict.Problems
	for i, group := range result.Groups {
		data, refused := group.UserDataWith(result.Cluster, access)
		result.Groups[i].UserData, problems = data, slices.Concat(problems, refused)
	}
	return problems.Err()
}

// readForEmit is read and verify for a command that may call no cloud API but the store's.
func (h *hostCredentials) readForEmit(ctx context.Context, s store.Store, req emit.Request) (*render.HostAccess, error) {
	access, err := h.read(req.Cluster)
	if access == nil {
		return nil, err
	}
	var client *osclient.Client
	if _, onSwift := s.(*swiftstore.Store); onSwift {
		if client, err = h.target.connect(ctx, req.Cluster); err != nil {
			return nil, err
		}
	}
	return access, h.verify(ctx, client, access)
}
