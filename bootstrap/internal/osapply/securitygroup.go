package osapply

import (
	"context"
	"slices"

	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/extensions/attributestags"
	"github.com/gophercloud/gophercloud/v2/openstack/networking/v2/extensions/security/groups"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

type securityGroup struct {
	object
	Tags  []string
	Rules []rule `json:"security_group_rules"`
}

func (r *round) securityGroups() {
	for i, want := range r.want.SecurityGroups {
		found := claim(r, marked(r.Cloud, r.seen.securityGroups, want.Ref), func(g *securityGroup) bool {
			return slices.ContainsFunc(r.seen.ports, func(p *port) bool { return slices.Contains(p.SecurityGroups, g.ID) })
		})
		var have []string
		if found != nil {
			have = found.Tags
			r.set(want.Ref, handle{id: found.ID})
		}
		tags := have
		if i == 0 {
			tags = r.withUses(have)
		}
		tag := func(ctx context.Context) error {
			if sameSet(tags, have) {
				return nil
			}
			return r.tag(ctx, "security-groups", r.get(want.Ref).id, tags)
		}
		if found == nil {
			r.add(want.Ref, Create, "", func(ctx context.Context) error {
				if err := r.createSecurityGroup(ctx, want.Ref); err != nil {
					return err
				}
				return tag(ctx)
			}).early = true
		} else if !sameSet(tags, have) {
			r.add(want.Ref, Update, "tags", tag).early = true
		}
	}
}

func (r *round) createSecurityGroup(ctx context.Context, ref osmodel.Ref) error {
	return r.make(ctx, ref, func(ctx context.Context) (handle, error) {
		made, err := groups.Create(ctx, r.neutron, groups.CreateOpts{Name: ref.Name, Description: r.mark(ref)}).Extract()
		if err != nil {
			return handle{}, err
		}
		return handle{id: made.ID}, nil
	})
}

func (r *round) tag(ctx context.Context, collection, id string, tags []string) error {
	return r.write(ctx, func() error {
		return attributestags.ReplaceAll(ctx, r.neutron, collection, id, attributestags.ReplaceAllOpts{Tags: tags}).Err
	})
}

func (r *round) sweepSecurityGroups() {
	for _, g := range unclaimed(r, owned(r.Cloud, r.seen.securityGroups)) {
		// The model's ports are updated first.
		users := r.usersOf(func(p *port) bool { return slices.Contains(p.SecurityGroups, g.ID) && !p.wanted })
		if !r.spare(osmodel.KindSecurityGroup, &g.object, users) {
			r.discard(r.refOf(osmodel.KindSecurityGroup, &g.object), r.neutron, "security-groups/"+g.ID)
		}
	}
}
