package host

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
)

// adminUnitDir is where systemctl and the distros' packages enable units.
const adminUnitDir = "/etc/systemd/system"

// diffOffUnits plans to remove the links that enable a unit which is to be off. It needs no running systemd.
func (p *Plan) diffOffUnits(context.Context) error {
	for component, unit := range each(p.description, unitsOf) {
		if !unit.Off {
			continue
		}
		links, err := p.enablingLinks(unit.Name)
		if errors.Is(err, fs.ErrPermission) {
			p.add(Change{Kind: KindLink, Name: adminUnitDir + "/*/" + unit.Name, Action: Unknown, Component: component, Reason: unknownReason(err)})
		} else if err != nil {
			return err
		}
		for _, link := range links {
			if !p.has(KindLink, link) {
				p.add(Change{Kind: KindLink, Name: link, Action: Delete, Component: component, Reason: "it enables " + unit.Name})
			}
		}
	}
	return nil
}

// enablingLinks lists the links that name a unit or lead to it, apart from the description's own.
func (p *Plan) enablingLinks(unit string) ([]string, error) {
	dirs, err := p.host.Root.readDir(adminUnitDir)
	if err != nil {
		return nil, err
	}
	var links []string
	described := p.description.described()
	for _, dir := range dirs {
		if kind := path.Ext(dir.Name()); kind != ".wants" && kind != ".requires" {
			continue
		}
		entries, err := p.host.Root.readDir(path.Join(adminUnitDir, dir.Name()))
		if err != nil {
			return links, err
		}
		for _, entry := range entries {
			name := path.Join(adminUnitDir, dir.Name(), entry.Name())
			local, err := p.host.Root.Path(name)
			if err != nil {
				return links, err
			}
			target, err := os.Readlink(local)
			if err == nil && !described[name] && (entry.Name() == unit || path.Base(target) == unit) {
				links = append(links, name)
			}
		}
	}
	return links, nil
}

// disableInstalled finishes the stop of a unit that its package has just enabled, with links that no diff could see.
func (p *Plan) disableInstalled(context.Context) error {
	for component, unit := range each(p.description, unitsOf) {
		if !unit.Off || !p.installing[component] {
			continue
		}
		links, err := p.enablingLinks(unit.Name)
		for _, link := range links {
			err = errors.Join(err, p.remove(link))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
