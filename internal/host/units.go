package host

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

func unitsOf(c *Component) []Unit { return c.Units }

func isUnitFile(name string) bool { return strings.Contains(name, "/systemd/system/") }

func (p *Plan) diffUnits(ctx context.Context) error {
	if p.host.System == nil {
		return nil
	}
	for component, unit := range each(p.description, unitsOf) {
		change := Change{Kind: KindUnit, Name: unit.Name, Component: component}
		changed := p.rewritten.among(unit.Watches)
		state, err := p.host.System.UnitState(ctx, unit.Name)
		started := state == Running || state == Exited && unit.Once
		switch {
		case err != nil:
			change.Action, change.Reason = Unknown, err.Error()
		case !started && p.renewal:
			continue
		case !started && len(changed) > 0 && p.installsFor(component):
			// Installing a package starts its service, before its files are written.
			change.Action, change.Reason = Restart, "its package starts it too early"
		case !started:
			change.Action = Start
		case len(changed) > 0:
			change.Action, change.Reason = Restart, "for "+strings.Join(changed, ", ")
		case p.record.OwedRestarts[unit.Name]:
			change.Action, change.Reason = Restart, "an earlier run changed its files and was cut short"
		case len(p.unreadable.among(unit.Watches)) > 0:
			change.Action, change.Reason = Unknown, "it depends on files that can't be read"
		default:
			continue
		}
		p.add(change)
	}
	if p.renewal {
		return nil
	}
	described := p.description.described()
	for _, name := range sortedKeys(p.record.Units) {
		if !described[name] && p.leavesWithItsFile(name, described) {
			if state, err := p.host.System.UnitState(ctx, name); err == nil && state == Running {
				p.add(Change{Kind: KindUnit, Name: name, Action: Stop, Component: p.record.Units[name]})
			}
		}
	}
	return nil
}

func (p *Plan) installsFor(component string) bool {
	return slices.ContainsFunc(p.Changes, func(c Change) bool { return c.Kind == KindPackage && c.Component == component })
}

// leavesWithItsFile is false for a unit of the distro's, such as sshd, which is never stopped.
func (p *Plan) leavesWithItsFile(unit string, described set) bool {
	for name, entry := range p.record.Files {
		if !entry.Link && !described[name] && strings.HasSuffix(name, "/systemd/system/"+unit) {
			return true
		}
	}
	return false
}

func (p *Plan) stopUnits(ctx context.Context) error {
	for _, name := range p.names(KindUnit, Stop) {
		wait, err := p.host.System.Enqueue(ctx, Stop, name)
		if err == nil {
			err = wait()
		}
		if err != nil {
			return fmt.Errorf("stopping %s: %w", name, err)
		}
	}
	return nil
}

// startUnits queues every job before it waits for any, so that systemd orders
// them by the units' own rules, and one that fails holds up no other.
func (p *Plan) startUnits(ctx context.Context) error {
	if p.record.OwedReload && p.host.System != nil {
		if err := p.host.System.ReloadUnits(ctx); err != nil {
			return fmt.Errorf("reloading systemd: %w", err)
		}
		p.record.OwedReload = false
	}
	var errs []error
	var waits []func()
	for _, unit := range each(p.description, unitsOf) {
		action := p.planned[item{KindUnit, unit.Name}]
		if action == "" {
			continue
		} else if action == Unknown {
			action = Restart
		}
		wait, err := p.host.System.Enqueue(ctx, action, unit.Name)
		waits = append(waits, func() {
			if err == nil && !unit.Detached {
				err = wait()
			}
			if err != nil {
				errs = append(errs, fmt.Errorf("%s didn't start: %w; see `journalctl -u %s`", unit.Name, err, unit.Name))
				return
			}
			delete(p.record.OwedRestarts, unit.Name)
		})
	}
	for _, wait := range waits {
		wait()
	}
	described := p.description.described()
	for name := range p.record.Units {
		if !described[name] && !p.renewal {
			delete(p.record.Units, name)
			delete(p.record.OwedRestarts, name)
		}
	}
	return errors.Join(append(errs, p.host.saveRecord(p.record))...)
}
