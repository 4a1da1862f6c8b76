package install

import (
	"slices"

	"github.com/slipway-k8s/slipway/channels/internal/cluster"
	"github.com/slipway-k8s/slipway/internal/api"
)

// overridden says which objects an addon leaves to another. Of the addons that
// name one object, only the last applies it, or each would undo the other for ever.
func (p *Plan) overridden(s *Step) map[cluster.Ref]cluster.AddonName {
	owners := map[cluster.Ref]cluster.AddonName{}
	// An owner whose channel is not part of this run stays the owner.
	for _, member := range p.inventories[s.AddonName].Members {
		if p.inventories[member.LeftTo].Has(member.Ref) && !slices.ContainsFunc(p.Steps, func(s *Step) bool { return s.AddonName == member.LeftTo }) {
			owners[member.Ref] = member.LeftTo
		}
	}
	for _, later := range p.Steps[slices.Index(p.Steps, s)+1:] {
		members := p.inventories[later.AddonName].Members
		if later.manifest != nil {
			members = later.members()
		} else if later.departed() {
			continue
		}
		for _, member := range members {
			owners[member.Ref] = later.AddonName
		}
	}
	return owners
}

func (p *Plan) claimedByOthers(addon cluster.AddonName) map[cluster.Ref]bool {
	claimed := map[cluster.Ref]bool{}
	for name, inventory := range p.inventories {
		if name != addon {
			for _, member := range inventory.Members {
				claimed[member.Ref] = true
			}
		}
	}
	return claimed
}

// find returns the first addon of a channel that meets a condition, or nil.
func (p *Plan) find(channel api.Digest, meets func(*Step) bool) *Step {
	for _, s := range p.Steps {
		if !s.departed() && s.Addon.Channel.ID() == channel && meets(s) {
			return s
		}
	}
	return nil
}

// mayGainObjects is true of an addon whose new objects no inventory lists, so
// that what has left another may have moved here.
func (s *Step) mayGainObjects() bool {
	return (s.Action == Install || s.Action == Update) && (s.manifest == nil || s.stopped)
}

// maySucceedAnother is true of an addon that may be the new name of one that has left, and isn't in place yet.
func (s *Step) maySucceedAnother() bool {
	return s.mayGainObjects() || s.Action == Install && s.Err != nil
}
