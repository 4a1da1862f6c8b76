package osapply

import (
	"context"
	"net/url"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// inventory is what the project holds, whoever owns it. The number of calls that
// it takes doesn't grow with the cluster, except by pages.
type inventory struct {
	networks       []*network
	subnets        []*subnet
	routers        []*router
	securityGroups []*securityGroup
	ports          []*port
	floatingIPs    []*floatingIP

	keyPairs     []keyPair
	serverGroups []*serverGroup
	servers      []*server
	flavors      []*flavor

	volumes   []*volume
	balancers []*balancer
	parts     map[string]*balancerParts // by the id of a balancer of the cluster's
	zones     []*zone
	records   []*record
}

func (c *Cloud) survey(ctx context.Context) (*inventory, error) {
	seen := &inventory{parts: map[string]*balancerParts{}}
	// An administrator is shown every project's.
	ours := url.Values{"project_id": {c.project}}
	groups := ours
	if slices.ContainsFunc(c.want.Ports, func(p osmodel.Port) bool { return len(p.UsersGroups) > 0 }) {
		groups = nil // another project may have shared them
	}
	g, ctx := errgroup.WithContext(ctx)
	neutron := func(path, key string, query url.Values) listing {
		return listing{service: c.neutron, path: path, key: key, query: query}
	}
	g.Go(into(ctx, c.session, &seen.servers, c.serverListing()))
	g.Go(into(ctx, c.session, &seen.ports, neutron("ports", "ports", ours)))
	g.Go(func() error {
		if err := into(ctx, c.session, &seen.securityGroups, neutron("security-groups", "security_groups", groups))(); err != nil {
			return err
		}
		// These say which other services to ask.
		if c.cinder != nil && c.concerns(seen, osclient.BlockStorage) {
			g.Go(into(ctx, c.session, &seen.volumes, c.volumeListing()))
		}
		if c.octavia != nil && c.concerns(seen, osclient.LoadBalancer) {
			g.Go(func() error { return c.surveyBalancers(ctx, seen) })
		}
		if c.designate != nil && c.concerns(seen, osclient.DNS) {
			g.Go(func() error { return c.surveyRecords(ctx, seen) })
		}
		return nil
	})
	g.Go(into(ctx, c.session, &seen.networks, neutron("networks", "networks", nil)))
	g.Go(into(ctx, c.session, &seen.subnets, neutron("subnets", "subnets", nil)))
	g.Go(into(ctx, c.session, &seen.routers, neutron("routers", "routers", ours)))
	g.Go(into(ctx, c.session, &seen.floatingIPs, neutron("floatingips", "floatingips", ours)))
	g.Go(into(ctx, c.session, &seen.keyPairs, listing{service: c.nova, path: "os-keypairs", key: "keypairs"}))
	g.Go(into(ctx, c.session, &seen.serverGroups, listing{service: c.nova, path: "os-server-groups", key: "server_groups", byOffset: true}))
	if c.latest != nil {
		seen.flavors = c.latest.seen.flavors
	} else if len(c.want.Servers) > 0 {
		g.Go(into(ctx, c.session, &seen.flavors, listing{service: c.nova, path: "flavors/detail", key: "flavors"}))
	}
	return seen, g.Wait()
}
