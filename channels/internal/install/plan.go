// Package install compares the selected addons with what a cluster has, and
// brings the cluster into line. A dry run takes the same path as a real one.
package install

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"

	"github.com/slipway-k8s/slipway/channels/internal/channel"
	"github.com/slipway-k8s/slipway/channels/internal/cluster"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// systemGeneration is that of kOps 1.36.
const systemGeneration = 1

// Action is what an addon needs.
type Action string

// The actions.
const (
	None    Action = "none"
	Install Action = "install"
	Update  Action = "update"
	// Repair puts back what was changed or deleted since the addon was applied.
	Repair Action = "repair"
	Remove Action = "remove"
	// Hold leaves an addon as it is, though its channel says otherwise.
	Hold Action = "hold"
)

// Step is the plan for one addon, and after Run what came of it.
type Step struct {
	cluster.AddonName
	// Addon is empty if the addon has left its channel.
	Addon channel.Addon
	// Current is nil if the addon has no record.
	Current *cluster.Record
	Action  Action
	// Reason says why an addon is held.
	Reason  string
	Changes []Change
	Err     error

	// drifted limits the step to some objects. If it is nil, all are applied.
	drifted  map[cluster.Ref]bool
	lacksPKI bool

	// manifest is nil unless Run needed it and got it.
	manifest *channel.Manifest
	// applied has the objects' UIDs and fingerprints, as far as they are known.
	applied map[cluster.Ref]cluster.Member
	// lacksPods is set once something that the addon's pods need was refused.
	lacksPods bool
	// stopped is set once there is no point in trying another object.
	stopped bool
}

func (s *Step) departed() bool { return s.Addon.Name == "" }

func (s *Step) hold(format string, args ...any) {
	s.Action, s.Reason = Hold, fmt.Sprintf(format, args...)
}

// Plan is what there is to do to a cluster.
type Plan struct {
	Steps []*Step

	client      *cluster.Client
	records     map[string]map[string]cluster.Record // by namespace and name
	inventories map[cluster.AddonName]cluster.Inventory
}

// Request is what a cluster should have.
type Request struct {
	Selected []channel.Addon
	// Channels are those that were read, and Unread those that could not be.
	Channels []channel.Channel
	Unread   []channel.Location
}

// NewPlan has a step for each selected addon, and for each that has left one of
// the channels. It reads no manifest and writes nothing.
func NewPlan(ctx context.Context, client *cluster.Client, r Request, log *slog.Logger) (*Plan, error) {
	p, err := emptyPlan(ctx, client)
	if err != nil {
		return nil, err
	}
	for _, addon := range r.Selected {
		step, err := p.add(ctx, nameOf(addon))
		if err != nil {
			return nil, err
		}
		step.Addon = addon
	}
	for _, name := range slices.SortedFunc(maps.Keys(p.inventories), cluster.AddonName.Compare) {
		from := slices.IndexFunc(r.Channels, func(c channel.Channel) bool { return c.Location.ID() == p.inventories[name].Channel })
		if from < 0 || r.lists(name) {
			continue
		}
		step, err := p.add(ctx, name)
		if err != nil {
			return nil, err
		}
		switch {
		case len(r.Unread) > 0:
			step.hold("it has left its channel, but may be in %s, which could not be read", r.Unread[0])
		case r.Channels[from].Doubtful:
			step.hold("it has left its channel, but that has an unknown field, or no spec.addons")
		default:
			step.Action = Remove
		}
	}
	for _, step := range p.Steps {
		if !step.departed() {
			p.decide(ctx, step, r.Unread)
		}
		if step.Action == Hold {
			log.Warn("leaving an addon as it is", "addon", step.Name, "cause", step.Reason)
		}
	}
	return p, nil
}

// NewRemoval plans to remove one addon.
func NewRemoval(ctx context.Context, client *cluster.Client, name cluster.AddonName) (*Plan, error) {
	p, err := emptyPlan(ctx, client)
	if err != nil {
		return nil, err
	}
	step, err := p.add(ctx, name)
	if err != nil {
		return nil, err
	}
	if _, known := p.inventories[name]; !known && step.Current == nil {
		return nil, cli.Invalidf("namespace %s has no addon %s: see `channels get addons`", name.Namespace, name.Name)
	} else if !known {
		return nil, fmt.Errorf("addon %s has no inventory, so its objects are unknown: apply its channel once first", name.Name)
	}
	step.Action = Remove
	return p, nil
}

// HasWork reports whether Run would do anything.
func (p *Plan) HasWork() bool {
	return slices.ContainsFunc(p.Steps, func(s *Step) bool { return s.Action != None && s.Action != Hold || s.lacksPKI })
}

func emptyPlan(ctx context.Context, client *cluster.Client) (*Plan, error) {
	inventories, err := client.Inventories(ctx)
	return &Plan{client: client, records: map[string]map[string]cluster.Record{}, inventories: inventories}, err
}

func (p *Plan) add(ctx context.Context, name cluster.AddonName) (*Step, error) {
	records, known := p.records[name.Namespace]
	if !known {
		var err error
		if records, err = p.client.RecordsIn(ctx, name.Namespace); err != nil {
			return nil, err
		}
		p.records[name.Namespace] = records
	}
	step := &Step{AddonName: name}
	if record, ok := records[name.Name]; ok {
		step.Current = &record
	}
	p.Steps = append(p.Steps, step)
	return step, nil
}

func (p *Plan) decide(ctx context.Context, s *Step, unread []channel.Location) {
	wanted, inventory := s.Addon.Variant(), p.inventories[s.AddonName]
	switch current := s.Current; {
	case current == nil:
		s.Action = Install
	case slices.ContainsFunc(unread, func(l channel.Location) bool { return l.ID() == inventory.Channel }):
		s.hold("it came from %s, which could not be read", current.Channel)
	case wanted.Downgrades(variantOf(*current)):
		s.hold("version %s would be a downgrade from %s", wanted.Version, current.Version)
	case wanted.Replaces(variantOf(*current)) || current.SystemGeneration < systemGeneration:
		s.Action = Update
	// kOps applied it, or a run was cut short, or it has moved to another channel.
	case inventory.Applied == nil || inventory.Applied.Record != *current || inventory.Channel != s.Addon.Channel.ID():
		s.Action = Repair
	default:
		s.Action = None
		if s.drifted = p.drifted(ctx, s); len(s.drifted) > 0 {
			s.Action = Repair
		}
	}
	s.lacksPKI = s.Addon.NeedsPKI && s.Action != Hold && !p.client.HasPKI(ctx, s.Name)
}

// lists counts the entries that don't suit the server too: an upgrade of Kubernetes removes no addon.
func (r Request) lists(name cluster.AddonName) bool {
	return slices.ContainsFunc(r.Channels, func(c channel.Channel) bool {
		return slices.ContainsFunc(c.Addons, func(a channel.Addon) bool { return nameOf(a) == name })
	})
}

func nameOf(a channel.Addon) cluster.AddonName {
	return cluster.AddonName{Name: a.Name, Namespace: a.Namespace}
}

func variantOf(r cluster.Record) channel.Variant {
	return channel.Variant{Version: r.Version, ID: r.ID, ManifestHash: r.ManifestHash}
}
