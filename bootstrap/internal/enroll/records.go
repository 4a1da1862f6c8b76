package enroll

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// List returns the enrolled hosts, sorted by name, and warns of stray files among them.
func List(ctx context.Context, r store.Reader) ([]*api.Enrolment, strict.Problems, error) {
	r = state.Cached(r)
	if err := state.RequireCluster(ctx, r); err != nil {
		return nil, nil, err
	}
	keys, strays, err := state.ListHosts(ctx, r)
	if err != nil {
		return nil, nil, err
	}
	hosts := []*api.Enrolment{}
	for _, key := range keys {
		host, err := read(ctx, r, path.Base(key))
		if err != nil {
			return nil, nil, err
		}
		hosts = append(hosts, host)
	}
	return hosts, strays, nil
}

func read(ctx context.Context, r store.Reader, name string) (*api.Enrolment, error) {
	if !state.IsName(name) {
		return nil, fs.ErrNotExist
	}
	key := store.EnrolmentKey(name)
	data, err := store.Read(ctx, r, key)
	if err != nil {
		return nil, err
	}
	host, err := api.ParseEnrolment(r.URL(key), data)
	if err != nil {
		return nil, err
	}
	host.Name = name
	return host, nil
}

// Reset voids what the join service has bound to a worker's name, so that the
// machine can join again after it was reinstalled.
func Reset(ctx context.Context, s store.Store, name string, progress io.Writer) (*api.Enrolment, error) {
	return amend(ctx, s, name, progress, func(host *api.Enrolment) { host.Generation++ })
}

// Revoke makes the join service refuse a worker.
func Revoke(ctx context.Context, s store.Store, name string, progress io.Writer) (*api.Enrolment, error) {
	return amend(ctx, s, name, progress, func(host *api.Enrolment) { host.Revoked = true })
}

// amend reads only the named record, so that no other file can hold up a revocation.
func amend(ctx context.Context, s store.Store, name string, progress io.Writer, change func(*api.Enrolment)) (*api.Enrolment, error) {
	var host *api.Enrolment
	_, err := state.Commit(ctx, s, progress, func(d *state.Draft) error {
		err := state.RequireCluster(ctx, d)
		if err != nil {
			return err
		}
		switch host, err = read(ctx, d, name); {
		case errors.Is(err, fs.ErrNotExist):
			return cli.Invalidf("no host %q is enrolled: `slipway get hosts` lists those that are", name)
		case err != nil:
			return err
		case host.Role != api.RoleNode:
			return cli.Invalidf("%s is a %s, which doesn't use the join service: only a worker can be reset or revoked", name, host.Role)
		case host.PublicKey == "":
			return cli.Invalidf("%s joins an outside control plane, which alone can refuse it: delete its token and its Node there", name)
		}
		change(host)
		return put(ctx, d, host)
	})
	return host, err
}

func find(hosts []*api.Enrolment, name string) *api.Enrolment {
	if i := slices.IndexFunc(hosts, func(h *api.Enrolment) bool { return h.Name == name }); i >= 0 {
		return hosts[i]
	}
	return nil
}

func put(ctx context.Context, d *state.Draft, host *api.Enrolment) error {
	data, err := yaml.Marshal(host)
	if err != nil {
		return err
	}
	return d.Put(ctx, store.EnrolmentKey(host.Name), data)
}
