package install

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/channels/internal/channel"
	"github.com/slipway-k8s/slipway/channels/internal/cluster"
)

// Run carries out the plan, and fills in each step's Changes and Err. An addon
// that fails stops no other. It is not recorded, so the next run tries it again.
func (p *Plan) Run(ctx context.Context) {
	fetched := p.fetch(ctx)
	for _, s := range fetched {
		p.apply(ctx, s, channel.Foundations)
	}
	for _, s := range fetched {
		p.announce(ctx, s)
	}
	for _, s := range fetched {
		p.apply(ctx, s, channel.Body)
	}
	// As in kOps, an addon is recorded even if its Issuer has to wait for cert-manager.
	pkiErrors := map[*Step]error{}
	for _, s := range p.Steps {
		if s.lacksPKI {
			pkiErrors[s] = p.ensurePKI(ctx, s)
		}
	}
	for _, s := range fetched {
		p.apply(ctx, s, channel.Hooks)
	}
	// Deleting comes last, when every object that moved between addons has its new owner.
	for _, s := range fetched {
		if s.Err == nil {
			s.Err = p.finish(ctx, s)
		} else if s.drifted == nil && !s.stopped {
			// This only adds UIDs to the names, and the addon has failed anyway.
			_ = p.noteAll(ctx, s)
		}
	}
	for _, s := range p.Steps {
		if s.Action == Remove {
			s.Err = p.remove(ctx, s)
		}
	}
	for _, s := range p.Steps {
		s.Err = errors.Join(s.Err, pkiErrors[s])
		if s.Action == None || s.Action == Repair {
			if s.Action = None; s.Err != nil || slices.ContainsFunc(s.Changes, Change.alters) {
				s.Action = Repair
			}
		}
	}
}

// fetch returns the steps that need their manifest and could get it.
func (p *Plan) fetch(ctx context.Context) []*Step {
	var reads errgroup.Group
	reads.SetLimit(maxReads)
	for _, s := range p.Steps {
		if s.Action != Install && s.Action != Update && s.Action != Repair {
			continue
		}
		inventory := p.inventories[s.AddonName]
		s.applied = map[cluster.Ref]cluster.Member{}
		for _, member := range inventory.Members {
			s.applied[member.Ref] = member
		}
		reads.Go(func() error {
			manifest, err := s.Addon.Fetch(ctx)
			if s.Err = err; err == nil {
				s.manifest = &manifest
			}
			// Without a hash the manifest may have changed, and half of it would be no repair.
			if s.drifted != nil && manifest.Digest != inventory.Applied.Manifest {
				s.drifted = nil
			}
			return nil
		})
	}
	_ = reads.Wait() // none fails
	return slices.DeleteFunc(slices.Clone(p.Steps), func(s *Step) bool { return s.manifest == nil })
}

func (p *Plan) ensurePKI(ctx context.Context, s *Step) error {
	made, err := p.client.EnsurePKI(ctx, s.Name)
	for _, outcome := range made {
		s.note(outcome, p.client.DryRun)
	}
	return err
}

// finish follows an apply in which nothing failed. The record is written last.
func (p *Plan) finish(ctx context.Context, s *Step) error {
	record := cluster.Record{
		Version: s.Addon.Version, Channel: s.Addon.Channel.String(), ID: s.Addon.ID, ManifestHash: s.Addon.ManifestHash,
		SystemGeneration: systemGeneration,
	}
	inventory := cluster.Inventory{
		AddonName: s.AddonName, Channel: s.Addon.Channel.ID(), Members: s.members(),
		Applied: &cluster.Applied{Record: record, Manifest: s.manifest.Digest},
	}
	if s.drifted == nil {
		postponed, err := p.pruneUnlessInDoubt(ctx, s, inventory)
		if err != nil {
			return err
		} else if len(postponed) > 0 {
			// The next run comes back to them.
			inventory.Members, inventory.Applied = append(inventory.Members, postponed...), nil
		}
	}
	if s.outdatesNodes() {
		marked, err := p.client.MarkNodes(ctx, s.Addon.NeedsRollingUpdate)
		for _, node := range marked {
			s.Changes = append(s.Changes, Change{Ref: node, Verb: Mark, Note: "needs a rolling update"})
		}
		if err != nil {
			return err
		}
	}
	if err := p.setInventory(ctx, inventory); err != nil {
		return err
	}
	return p.client.SetRecord(ctx, s.AddonName, record)
}

// outdatesNodes is false for a first install, and where only the record's form changes.
func (s *Step) outdatesNodes() bool {
	return s.Addon.NeedsRollingUpdate != "" && s.Action == Update && s.Addon.Variant().Replaces(variantOf(*s.Current)) &&
		(s.Addon.ManifestHash == "" || s.Addon.ManifestHash != s.Current.ManifestHash || s.Addon.ID != s.Current.ID)
}
