package osapply

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/gophercloud/gophercloud/v2"
	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// A measure is what a quota limits: a kind of resource, or one of these.
type measure = osmodel.Kind

const (
	cores     measure = "core"
	memory    measure = "memory"
	gibibytes measure = "storage"
)

// demand is what a plan adds. What it deletes doesn't count, as that comes last.
type demand map[measure]int

func (r *round) demand() demand {
	need := demand{}
	for _, s := range r.steps {
		if s.Action == Create && s.Kind != osmodel.KindVolume {
			need[s.Kind]++
		}
	}
	need[osmodel.KindPort] += need[osmodel.KindInterface] + need[osmodel.KindLoadBalancer]
	return need
}

func (need demand) addServer(f *flavor, old *server) {
	if f == nil {
		return
	}
	need[cores] += f.VCPUs
	need[memory] += f.RAM
	if old != nil {
		need[cores] -= old.Flavor.VCPUs
		need[memory] -= old.Flavor.RAM
	}
}

func (need demand) addVolume(size int) {
	need[osmodel.KindVolume]++
	need[gibibytes] += size
}

type limits struct{ Absolute map[string]int }

type usage struct{ Limit, Used, Reserved int }

// quotas are nil where the cloud doesn't tell them, or the plan doesn't need them.
type quotas struct {
	nova, cinder *limits
	neutron      *map[string]usage
	octavia      *struct {
		Balancers *int `json:"load_balancer"`
	}
}

func readQuota[T any](ctx context.Context, s *session, into **T, service *gophercloud.ServiceClient, path, key string) func() error {
	return func() (err error) {
		*into, err = fetch[T](ctx, s, service, path, key)
		return ignore(err, http.StatusForbidden)
	}
}

func (r *round) readQuotas(ctx context.Context, g *errgroup.Group, q *quotas, usesCinder bool) {
	if !slices.ContainsFunc(r.steps, func(s step) bool { return s.Action == Create || s.Action == Replace }) {
		return
	}
	g.Go(readQuota(ctx, r.session, &q.nova, r.nova, "limits", "limits"))
	g.Go(readQuota(ctx, r.session, &q.neutron, r.neutron, "quotas/"+r.project+"/details.json", "quota"))
	if usesCinder {
		g.Go(readQuota(ctx, r.session, &q.cinder, r.cinder, "limits", "limits"))
	}
	if r.octavia != nil && r.want.Balancer != nil && r.creates(r.want.Balancer.Ref) {
		g.Go(readQuota(ctx, r.session, &q.octavia, r.octavia, "lbaas/quotas/"+r.project, "quota"))
	}
}

// usage has no limit if the service names none.
func (l *limits) usage(limitKey, usedKey string) usage {
	if limit, ok := cmp.Or(l, &limits{}).Absolute[limitKey]; ok {
		return usage{Limit: limit, Used: l.Absolute[usedKey]}
	}
	return usage{Limit: -1}
}

func (q *quotas) ofNeutron(key string) usage {
	if u, ok := (*cmp.Or(q.neutron, new(map[string]usage)))[key]; ok {
		return u
	}
	return usage{Limit: -1}
}

func (r *round) checkQuotas(q *quotas, need demand) {
	balancers := usage{Limit: -1, Used: len(r.seen.balancers)}
	if q.octavia != nil && q.octavia.Balancers != nil {
		balancers.Limit = *q.octavia.Balancers
	}
	keyPairs := q.nova.usage("maxTotalKeypairs", "")
	keyPairs.Used = len(r.seen.keyPairs)
	for _, quota := range []struct {
		of   measure
		name string
		usage
	}{
		{osmodel.KindServer, "servers", q.nova.usage("maxTotalInstances", "totalInstancesUsed")},
		{cores, "cores", q.nova.usage("maxTotalCores", "totalCoresUsed")},
		{memory, "memory, in MiB,", q.nova.usage("maxTotalRAMSize", "totalRAMUsed")},
		{osmodel.KindServerGroup, "server groups", q.nova.usage("maxServerGroups", "totalServerGroupsUsed")},
		{osmodel.KindKeyPair, "key pairs", keyPairs},
		{osmodel.KindNetwork, "networks", q.ofNeutron("network")},
		{osmodel.KindSubnet, "subnets", q.ofNeutron("subnet")},
		{osmodel.KindRouter, "routers", q.ofNeutron("router")},
		{osmodel.KindPort, "ports", q.ofNeutron("port")},
		{osmodel.KindFloatingIP, "floating IPs", q.ofNeutron("floatingip")},
		{osmodel.KindSecurityGroup, "security groups", q.ofNeutron("security_group")},
		{osmodel.KindRule, "security group rules", q.ofNeutron("security_group_rule")},
		{osmodel.KindVolume, "volumes", q.cinder.usage("maxTotalVolumes", "totalVolumesUsed")},
		{gibibytes, "volumes' size, in GiB,", q.cinder.usage("maxTotalVolumeGigabytes", "totalGigabytesUsed")},
		{osmodel.KindLoadBalancer, "load balancers", balancers},
	} {
		if used := quota.Used + quota.Reserved; quota.Limit >= 0 && need[quota.of] > 0 && used+need[quota.of] > quota.Limit {
			r.complain("the project's quota of %s is %d, with %d in use, and the cluster needs %d more: have it raised to %d",
				quota.name, quota.Limit, used, need[quota.of], used+need[quota.of])
		}
	}
	r.checkServerLimits(q.nova)
}

// checkServerLimits is about the limits on each server group and each server.
func (r *round) checkServerLimits(nova *limits) {
	members, items := nova.usage("maxServerGroupMembers", "").Limit, nova.usage("maxServerMeta", "").Limit
	sizes := map[string]int{}
	for _, want := range r.want.Servers {
		sizes[want.ServerGroup]++
	}
	for _, want := range r.launches {
		if size := sizes[want.ServerGroup]; members >= 0 && size > members {
			r.refuse(r.groupDoc(want.Group), "spec.minSize", "the server group %s would have %d members, and the project's quota is %d: "+
				"have it raised, or split the group", want.ServerGroup, size, members)
		}
		if n := len(want.Metadata) + len(bootRecord(want, UserData{})) + 1; items >= 0 && n > items {
			r.refuse(r.groupDoc(want.Group), "spec", "with its labels and taints a server has %d items of metadata, and the project's quota is %d", n, items)
		}
	}
}
