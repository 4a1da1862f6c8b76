package osapply

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/gophercloud/gophercloud/v2/openstack/compute/v2/servergroups"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

type serverGroup struct {
	object
	Policies []osmodel.Policy
	Members  []string
}

func (g *serverGroup) has(policy osmodel.Policy) bool { return slices.Contains(g.Policies, policy) }

// ownServerGroups have no mark. They are those with the cluster's prefix that hold its servers and
// no others, and the empty ones that are named after one of its groups.
func (r *round) ownServerGroups() []*serverGroup {
	names, own := map[string]bool{}, map[string]bool{}
	for _, g := range r.model.Cluster.Groups {
		names[osmodel.ServerGroupName(r.cluster, g.Name, g.Metadata.Annotations)] = true
		names[osmodel.ServerGroupName(r.cluster, g.Name, nil)] = true
	}
	for _, p := range owned(r.Cloud, r.seen.ports) {
		for _, tag := range p.Tags {
			if group, ok := strings.CutPrefix(tag, osmodel.KeyGroup+"="); ok {
				names[osmodel.ServerGroupName(r.cluster, group, nil)] = true
			}
		}
	}
	for _, s := range r.seen.servers {
		own[s.ID] = r.ownsServer(s)
	}
	return filter(r.seen.serverGroups, func(g *serverGroup) bool {
		members := filter(g.Members, func(id string) bool { _, listed := own[id]; return listed })
		return strings.HasPrefix(g.Name, r.cluster+"-") && (len(members) > 0 || names[g.Name]) &&
			!slices.ContainsFunc(members, func(id string) bool { return !own[id] })
	})
}

func (r *round) serverGroups() {
	own := r.ownServerGroups()
	for _, want := range r.want.ServerGroups {
		if want.Policy == osmodel.AntiAffinity || want.Policy == osmodel.Affinity {
			r.placing[want.Name] = new(sync.Mutex)
		}
		holdsOurs := func(g *serverGroup) bool {
			return slices.ContainsFunc(r.seen.servers, func(s *server) bool { return r.ownsServer(s) && slices.Contains(g.Members, s.ID) })
		}
		// One that a stranger has joined serves on, and is never deleted.
		named := filter(r.seen.serverGroups, func(g *serverGroup) bool { return g.Name == want.Name && (slices.Contains(own, g) || holdsOurs(g)) })
		if found := claim(r, filter(named, func(g *serverGroup) bool { return g.has(want.Policy) }), holdsOurs); found != nil {
			r.set(want.Ref, handle{id: found.ID})
			continue
		}
		create := func(ctx context.Context) (handle, error) {
			made, err := servergroups.Create(ctx, r.nova, servergroups.CreateOpts{Name: want.Name, Policies: []string{string(want.Policy)}}).Extract()
			if err != nil {
				return handle{}, err
			}
			return handle{id: made.ID}, nil
		}
		old := claim(r, filter(named, func(g *serverGroup) bool { return slices.Contains(own, g) }), nil)
		if old == nil {
			r.create(want.Ref, create)
			continue
		}
		// A policy can't be changed. The members run on, outside any group.
		r.add(want.Ref, Replace, fmt.Sprint("policy ", want.Policy), func(ctx context.Context) error {
			if err := r.remove(ctx, r.nova, "os-server-groups/"+old.ID); err != nil {
				return err
			}
			return r.make(ctx, want.Ref, create)
		})
	}
}

func (r *round) sweepServerGroups() {
	for _, g := range unclaimed(r, r.ownServerGroups()) {
		r.discard(osmodel.Ref{Kind: osmodel.KindServerGroup, Name: g.Name}, r.nova, "os-server-groups/"+g.ID)
	}
}
