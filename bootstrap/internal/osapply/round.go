package osapply

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/gophercloud/gophercloud/v2"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// round is one comparison of the project with the model. Comparing does no I/O.
type round struct {
	*Cloud
	seen *inventory

	steps    []step
	notes    []Note
	problems strict.Problems
	// kept are the ids of what stays, and keptBefore those of the last round.
	kept, keptBefore map[string]bool

	// found are the model's servers that exist, by name, and launches those that are to be made.
	found    map[string]*server
	launches []osmodel.Server

	// balancing is held over a change to the balancer, which takes one at a time.
	balancing sync.Mutex
	// placing is held, by server group, until Nova has chosen a member's hypervisor.
	placing map[string]*sync.Mutex

	mu      sync.Mutex
	handles map[osmodel.Ref]handle
}

// handle is what steps need to know of a resource that they refer to.
type handle struct {
	id      string
	address netip.Addr
	// cidr is a subnet's.
	cidr netip.Prefix
	// port is the one to which a floating IP is attached.
	port string
}

// step is a change, and the way to make it.
type step struct {
	Change
	do func(context.Context) error
	// early steps give addresses, and don't depend on user data.
	early bool
	// lane decides what the step waits for. It is the kind, but for the wait for a balancer.
	lane osmodel.Kind
}

// refresh begins a round.
func (c *Cloud) refresh(ctx context.Context) error {
	seen, err := c.survey(ctx)
	if err != nil {
		return err
	}
	r := &round{
		Cloud: c, seen: seen, kept: map[string]bool{}, found: map[string]*server{},
		placing: map[string]*sync.Mutex{}, handles: map[osmodel.Ref]handle{},
	}
	if c.latest != nil {
		r.keptBefore = c.latest.kept
	}
	r.findServers()
	for _, compare := range []func(){
		// What the model has, each after what it refers to.
		r.network, r.subnets, r.router, r.securityGroups, r.ports, r.rules, r.keyPair, r.serverGroups,
		r.volumes, r.servers, r.balancer, r.floatingIPs, r.records,
		// What is left over, each before what it stands on.
		r.sweepRecords, r.sweepFloatingIPs, r.sweepBalancers, r.sweepServerGroups, r.sweepServers, r.sweepVolumes,
		r.sweepKeyPairs, r.sweepPorts, r.sweepSecurityGroups, r.sweepRouters, r.sweepSubnets, r.sweepNetworks,
	} {
		compare()
	}
	c.latest = r
	return nil
}

func (r *round) get(ref osmodel.Ref) handle {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.handles[ref]
}

func (r *round) lookUp(kind osmodel.Kind, name string) handle {
	return r.get(osmodel.Ref{Kind: kind, Name: name})
}

func (r *round) set(ref osmodel.Ref, h handle) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.handles[ref], r.kept[h.id] = h, true
}

func (r *round) add(ref osmodel.Ref, action Action, detail string, do func(context.Context) error) *step {
	r.steps = append(r.steps, step{Change: Change{ref, action, detail}, do: do, lane: ref.Kind})
	return &r.steps[len(r.steps)-1]
}

// create adds a step of one call, which makes a resource.
func (r *round) create(ref osmodel.Ref, send func(context.Context) (handle, error)) *step {
	return r.add(ref, Create, "", func(ctx context.Context) error { return r.make(ctx, ref, send) })
}

func (r *round) make(ctx context.Context, ref osmodel.Ref, send func(context.Context) (handle, error)) error {
	return r.write(ctx, func() error {
		h, err := send(ctx)
		if err == nil {
			r.set(ref, h)
		}
		return err
	})
}

// update adds a step of one call, which changes a resource.
func (r *round) update(ref osmodel.Ref, detail string, send func(context.Context) error) *step {
	return r.add(ref, Update, detail, func(ctx context.Context) error {
		return r.write(ctx, func() error { return send(ctx) })
	})
}

// discard adds a step of one call, which deletes a resource.
func (r *round) discard(ref osmodel.Ref, service *gophercloud.ServiceClient, path string) {
	r.add(ref, Delete, "", func(ctx context.Context) error { return r.remove(ctx, service, path) })
}

func (r *round) note(ref osmodel.Ref, format string, args ...any) {
	r.notes = append(r.notes, Note{ref, fmt.Sprintf(format, args...)})
}

// spare keeps a resource that has left the model, if anything uses it.
func (r *round) spare(kind osmodel.Kind, o *object, users []string) bool {
	if len(users) > 0 {
		r.kept[o.ID] = true
		r.note(r.refOf(kind, o), "is in use by %s", some(users))
	}
	return len(users) > 0
}

func (r *round) refuse(doc *manifest.Header, path strict.Path, format string, args ...any) {
	if problem := doc.Problemf(path, format, args...); !slices.Contains(r.problems, problem) {
		r.problems = append(r.problems, problem)
	}
}

func (r *round) clusterDoc() *manifest.Header { return &r.model.Cluster.Header }

func (r *round) groupDoc(name string) *manifest.Header { return &r.model.Cluster.Group(name).Header }

// differences names the settings that differ.
type differences []string

func (d *differences) add(differs bool, what string) {
	if differs {
		*d = append(*d, what)
	}
}

func (d differences) String() string { return strings.Join(d, ", ") }

// some lists the first few names.
func some(names []string) string {
	const most = 5
	if names = slices.Compact(slices.Sorted(slices.Values(names))); len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
