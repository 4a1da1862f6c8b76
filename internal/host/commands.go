package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"strings"
)

func commandsOf(c *Component) []OnChange { return c.Commands }

func (c OnChange) name() string { return strings.Join(c.Args, " ") }

// cutShort is the reason for work that the record says is owed.
const cutShort = "an earlier run changed its files and was cut short"

func (p *Plan) diffCommands(context.Context) error {
	if p.host.System == nil {
		return nil
	}
	for component, command := range each(p.description, commandsOf) {
		change := Change{Kind: KindCommand, Name: command.name(), Action: Run, Component: component}
		switch changed := p.rewritten.among(command.Watches); {
		case p.has(KindCommand, change.Name):
			continue
		case len(changed) > 0:
			change.Reason = "for " + strings.Join(changed, ", ")
		case p.record.OwedCommands[change.Name] && !p.renewal:
			change.Reason = cutShort
		case len(p.unreadable.among(command.Watches)) > 0:
			change.Action, change.Reason = Unknown, "it depends on files that can't be read"
		default:
			continue
		}
		p.add(change)
	}
	return nil
}

// runCommands runs each planned command once. One that fails stays owed, and holds up no other.
func (p *Plan) runCommands(ctx context.Context) error {
	var errs []error
	seen := set{}
	for _, command := range each(p.description, commandsOf) {
		name := command.name()
		if seen[name] {
			continue
		}
		if seen[name] = true; !p.has(KindCommand, name) {
			continue
		}
		switch err := p.host.System.Run(ctx, Command{Args: command.Args}); {
		case missingProgram(err):
			// What isn't installed has nothing to reload.
			p.host.Log.Warn("skipped a command whose program is missing", "command", name)
		case err != nil:
			errs = append(errs, fmt.Errorf("running %s: %w", name, err))
			continue
		}
		delete(p.record.OwedCommands, name)
	}
	for name := range p.record.OwedCommands {
		if !seen[name] {
			delete(p.record.OwedCommands, name)
		}
	}
	return errors.Join(errs...)
}

func missingProgram(err error) bool {
	return errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist)
}
