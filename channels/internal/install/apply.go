package install

import (
	"context"
	"errors"
	"net/url"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-k8s/slipway/channels/internal/channel"
	"github.com/slipway-k8s/slipway/channels/internal/cluster"
)

// stale is a fingerprint that no object has. One that is ignored gets it, and so is applied once it no longer is.
const stale = "stale"

// podGroups are the API groups of what it takes to run a webhook's pods.
var podGroups = []string{"", "apps", "rbac.authorization.k8s.io"}

// apply goes on after a refused object, so that one report names them all.
func (p *Plan) apply(ctx context.Context, s *Step, stage channel.Stage) {
	owners := p.overridden(s)
	for _, object := range s.manifest.Objects {
		if s.stopped || channel.StageOf(object) != stage {
			continue
		}
		if stage == channel.Foundations {
			p.client.Place(ctx, object)
		}
		ref := cluster.RefOf(object)
		switch owner, overridden := owners[ref]; {
		case s.drifted != nil && !s.drifted[ref]:
		case overridden:
			s.applied[ref] = cluster.Member{LeftTo: owner, Fields: stale}
			s.Changes = append(s.Changes, Change{Ref: ref, Verb: Keep, Note: "the addon " + owner.Name + " has it too, and comes later"})
		case stage == channel.Hooks && s.lacksPods && !p.exists(ctx, object):
			// Whatever was sent to it would fail, the addon's own repair included.
			s.Changes = append(s.Changes, Change{Ref: ref, Verb: Keep, Note: "not created while what would serve it is refused"})
		default:
			if err := p.applyOne(ctx, s, object); err != nil {
				s.Err = errors.Join(s.Err, err)
				s.lacksPods = s.lacksPods || slices.Contains(podGroups, ref.Group)
				// Without a server, every other object would fail in the same way, and slowly.
				s.stopped = errors.As(err, new(*url.Error)) || ctx.Err() != nil
			}
		}
	}
}

func (p *Plan) applyOne(ctx context.Context, s *Step, object *unstructured.Unstructured) error {
	ref := cluster.RefOf(object)
	if last := s.applied[ref]; s.drifted != nil && last.Fields != stale {
		if live := p.client.OnlyFilledIn(ctx, object); live != nil && live.GetUID() == last.UID {
			s.applied[ref] = cluster.Member{UID: live.GetUID(), Fields: cluster.Fingerprint(live), Generation: live.GetGeneration()}
			return nil
		}
	}
	outcome, err := p.client.Apply(ctx, object)
	if err != nil {
		return err
	}
	member := cluster.Member{UID: outcome.After.GetUID(), Fields: cluster.Fingerprint(outcome.After)}
	if cluster.Ignored(outcome.After) {
		member.Fields = stale
	}
	s.applied[ref] = member
	s.note(outcome, p.client.DryRun)
	return nil
}

func (p *Plan) exists(ctx context.Context, object *unstructured.Unstructured) bool {
	live, _ := p.client.Peek(ctx, cluster.RefOf(object), object.GroupVersionKind().Version) // in doubt, it waits
	return live != nil
}
