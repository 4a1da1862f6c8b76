package install

import (
	"context"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-k8s/slipway/channels/internal/cluster"
	"github.com/slipway-k8s/slipway/internal/api"
)

// holdsData lists the kinds whose deletion would take more than the addon with it.
var holdsData = []schema.GroupKind{cluster.NamespaceKind, cluster.CRDKind, {Kind: "Node"}, {Kind: "PersistentVolume"}, {Kind: "PersistentVolumeClaim"}}

func (p *Plan) remove(ctx context.Context, s *Step) error {
	if other := p.find(p.inventories[s.AddonName].Channel, (*Step).maySucceedAnother); other != nil {
		s.hold("it has left its channel, but %s may be taking its place, and has failed", other.Name)
		return nil
	}
	if err := p.prune(ctx, s, nil); err != nil {
		return err
	}
	delete(p.inventories, s.AddonName)
	return p.client.Forget(ctx, s.AddonName)
}

// pruneUnlessInDoubt returns the former members that it has left for a later run.
func (p *Plan) pruneUnlessInDoubt(ctx context.Context, s *Step, wanted cluster.Inventory) ([]cluster.Member, error) {
	former := slices.DeleteFunc(slices.Clone(p.inventories[s.AddonName].Members), func(m cluster.Member) bool { return wanted.Has(m.Ref) })
	other := p.find(wanted.Channel, (*Step).mayGainObjects)
	if other == nil || len(former) == 0 {
		return nil, p.prune(ctx, s, wanted.Members)
	}
	for _, member := range former {
		s.keep(member.Ref, "may have moved to "+other.Name+", which has failed")
	}
	return former, nil
}

// prune deletes what an addon had and no longer wants: the rest of its
// inventory, in the reverse of their order, and what its entry's prune list selects.
func (p *Plan) prune(ctx context.Context, s *Step, wanted []cluster.Member) error {
	settled := p.claimedByOthers(s.AddonName)
	for _, member := range wanted {
		settled[member.Ref] = true
	}
	var failures []error
	for _, member := range slices.Backward(p.inventories[s.AddonName].Members) {
		if settled[member.Ref] {
			continue
		}
		settled[member.Ref] = true
		live, err := p.client.Peek(ctx, member.Ref, member.Version)
		switch {
		case live == nil:
			failures = append(failures, err)
		// A run that was cut short has noted no UID, and then the applied fields tell.
		case live.GetUID() != member.UID && cluster.Fingerprint(live) == "":
			s.keep(live.Ref, "the object of this name is someone else's")
		default:
			failures = append(failures, p.discard(ctx, s, live))
		}
	}
	if s.Addon.Prune != nil {
		for _, kind := range s.Addon.Prune.Kinds {
			selected, err := p.client.Select(ctx, kind)
			failures = append(failures, err)
			for _, live := range selected {
				// A controller copies an addon's labels to what it makes.
				if !settled[live.Ref] && metav1.GetControllerOf(live) == nil && !cluster.IsInventory(live) {
					settled[live.Ref] = true
					failures = append(failures, p.discard(ctx, s, live))
				}
			}
		}
	}
	return errors.Join(failures...)
}

// discard deletes an object, unless it is of those that are kept.
func (p *Plan) discard(ctx context.Context, s *Step, live *cluster.Live) error {
	switch annotations := live.GetAnnotations(); {
	case live.GetDeletionTimestamp() != nil:
	case slices.Contains(holdsData, live.Ref.GroupKind()):
		s.keep(live.Ref, "deleting it could lose data")
	case annotations[api.PolicyAnnotation] != "" || annotations["helm.sh/resource-policy"] == "keep":
		s.keep(live.Ref, "its annotation says so")
	default:
		if err := p.client.Delete(ctx, live); err != nil {
			return err
		}
		s.Changes = append(s.Changes, Change{Ref: live.Ref, Verb: Delete})
	}
	return nil
}

func (s *Step) keep(ref cluster.Ref, why string) {
	s.Changes = append(s.Changes, Change{Ref: ref, Verb: Keep, Note: "has left the addon, but " + why})
}
