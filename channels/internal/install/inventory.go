package install

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-k8s/slipway/channels/internal/cluster"
)

// announce adds a manifest's objects to the inventory before they exist, so
// that whatever a failed run leaves behind is pruned by a later one.
func (p *Plan) announce(ctx context.Context, s *Step) {
	if s.stopped {
		return
	}
	for _, object := range s.manifest.Objects {
		p.client.Place(ctx, object)
	}
	if s.drifted != nil {
		return
	}
	if err := p.noteAll(ctx, s); err != nil {
		s.Err, s.stopped = errors.Join(s.Err, err), true
	}
}

// noteAll writes an inventory of the addon's old and new objects.
func (p *Plan) noteAll(ctx context.Context, s *Step) error {
	members := unique(slices.Concat(s.members(), p.inventories[s.AddonName].Members))
	return p.setInventory(ctx, cluster.Inventory{AddonName: s.AddonName, Channel: s.Addon.Channel.ID(), Members: members})
}

func (p *Plan) setInventory(ctx context.Context, inventory cluster.Inventory) error {
	p.inventories[inventory.AddonName] = inventory
	return p.client.SetInventory(ctx, inventory)
}

// members lists the manifest's objects.
func (s *Step) members() []cluster.Member {
	var members []cluster.Member
	for _, object := range s.manifest.Objects {
		ref := cluster.RefOf(object)
		member := s.applied[ref]
		member.Ref, member.Version = ref, object.GroupVersionKind().Version
		_, member.Transient, _ = unstructured.NestedInt64(object.Object, "spec", "ttlSecondsAfterFinished")
		members = append(members, member)
	}
	return unique(members)
}

// unique keeps the first member of each name.
func unique(members []cluster.Member) []cluster.Member {
	seen := map[cluster.Ref]bool{}
	return slices.DeleteFunc(members, func(m cluster.Member) bool {
		repeated := seen[m.Ref]
		seen[m.Ref] = true
		return repeated
	})
}
