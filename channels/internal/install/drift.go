package install

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/channels/internal/cluster"
)

// maxReads is how many objects or manifests are read at once.
const maxReads = 8

// drifted returns the members that are no longer as they were applied. It reads only their metadata.
func (p *Plan) drifted(ctx context.Context, s *Step) map[cluster.Ref]bool {
	var mu sync.Mutex
	var reads errgroup.Group
	reads.SetLimit(maxReads)
	drifted, owners := map[cluster.Ref]bool{}, p.overridden(s)
	for _, member := range p.inventories[s.AddonName].Members {
		reads.Go(func() error {
			if owner, overridden := owners[member.Ref]; owner != member.LeftTo || !overridden && !p.intact(ctx, member) {
				mu.Lock()
				defer mu.Unlock()
				drifted[member.Ref] = true
			}
			return nil
		})
	}
	_ = reads.Wait() // none fails
	return drifted
}

func (p *Plan) intact(ctx context.Context, member cluster.Member) bool {
	switch live, err := p.client.Peek(ctx, member.Ref, member.Version); {
	case err != nil:
		return false // applying it says why
	case live == nil:
		return member.Transient
	case cluster.Ignored(live):
		return true
	case member.Generation != 0 && member.Generation != live.GetGeneration():
		return false
	default:
		return live.GetUID() == member.UID && cluster.Fingerprint(live) == member.Fields && len(cluster.FormerManagers(member.Ref, live)) == 0
	}
}
