// Package osapply makes an OpenStack project match a cluster's model.
//
// It works in rounds. A round lists the project, compares that with the model, and takes the
// steps that it found. What a call did whose answer was lost, the next round sees, so no create
// is sent twice blindly, and a run that follows a killed one is just one more round.
// Each resource is marked as the cluster's by the call that makes it, and there is no other state.
package osapply

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/internal/api"
)

// UserData is what a group's servers boot with.
type UserData struct {
	Bytes []byte
	// Digest stands for Bytes in a server's metadata, since only administrators can read them back.
	Digest api.Digest
}

// Options adjust a run.
type Options struct {
	// Replace names the servers to make anew.
	Replace []string
	// Progress, if set, gets a line for each change.
	Progress io.Writer
	// Held, if set, is asked before each change whether the run may go on.
	Held func(context.Context) error
	// Patience bounds each wait for a resource. The default is 20 minutes.
	Patience time.Duration
}

// Cloud is what a project holds of one cluster.
type Cloud struct {
	*session
	// model is what the manifests ask for. want is the same, or empty for a cluster that is to go.
	model, want *osmodel.Model
	cluster     string
	// doomed are the ids of what this run makes anew. Their successors are spared.
	doomed map[string]bool
	// formerVIP is the address of a balancer that this run replaces.
	formerVIP netip.Addr
	userData  map[string]UserData
	images    images
	fleet     fleet
	latest    *round
}

// Read lists what the project holds. It changes nothing.
func Read(ctx context.Context, client *osclient.Client, model *osmodel.Model, opts Options) (*Cloud, error) {
	return read(ctx, client, model, model, opts)
}

// ReadForDestroy is Read for a cluster that is to have nothing. The model tells what is the user's.
func ReadForDestroy(ctx context.Context, client *osclient.Client, model *osmodel.Model, opts Options) (*Cloud, error) {
	return read(ctx, client, model, &osmodel.Model{Cluster: model.Cluster}, opts)
}

func read(ctx context.Context, client *osclient.Client, model, want *osmodel.Model, opts Options) (_ *Cloud, err error) {
	opts.Progress, opts.Patience = cmp.Or(opts.Progress, io.Discard), cmp.Or(opts.Patience, 20*time.Minute)
	c := &Cloud{model: model, want: want, cluster: model.Cluster.Name, doomed: map[string]bool{}, images: images{named: map[string][]*image{}}}
	if c.session, err = newSession(client.In(model.Region), opts); err != nil {
		return nil, err
	}
	if err := c.refresh(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// Address returns that of a port, a floating IP or the balancer, once it has one.
func (c *Cloud) Address(ref osmodel.Ref) (netip.Addr, bool) {
	address := c.latest.get(ref).address
	return address, address.IsValid()
}

// Plan returns what is left to do. userData is by group, and nil if it can't be known yet.
func (c *Cloud) Plan(userData map[string]UserData) Plan {
	plan := Plan{Changes: []Change{}, Outdated: c.latest.outdated(userData), Notes: append([]Note{}, c.latest.notes...)}
	for _, s := range c.latest.steps {
		plan.Changes = append(plan.Changes, s.Change)
	}
	return plan
}

// Prepare makes all that has an address, so that user data can name it. It doesn't wait for the balancer.
func (c *Cloud) Prepare(ctx context.Context) error {
	return c.converge(ctx, func(steps []step) ([]step, error) {
		return slices.DeleteFunc(slices.Clone(steps), func(s step) bool { return !s.early }), nil
	})
}

// Finish makes the changes that Prepare left. It deletes only when all else has succeeded.
func (c *Cloud) Finish(ctx context.Context, userData map[string]UserData) error {
	c.userData = userData
	before, _ := c.model.Placement(c.Address)
	return c.converge(ctx, func(steps []step) ([]step, error) {
		now, ok := c.model.Placement(c.Address)
		if !ok || !slices.Equal(now.ControlPlanes, before.ControlPlanes) || !slices.Equal(now.API, before.API) {
			return nil, fmt.Errorf("an address that user data holds has gone meanwhile, from one of %v", c.model.Placed())
		}
		return steps, nil
	})
}

// Destroy removes what the cluster owns. It fails if some of that must stay because others use it.
func (c *Cloud) Destroy(ctx context.Context) error {
	if err := c.converge(ctx, func(steps []step) ([]step, error) { return steps, nil }); err != nil {
		return err
	}
	var lines []string
	for _, note := range c.latest.notes {
		lines = append(lines, fmt.Sprintf("%s %s", note.Ref, note.Detail))
	}
	if lines != nil {
		return fmt.Errorf("%s\nRemove those first. A balancer may be a Service's, which Kubernetes made", strings.Join(lines, "\n"))
	}
	return nil
}
