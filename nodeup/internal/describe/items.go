package describe

import (
	"fmt"
	"path"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

// text is a file that anyone may read, and that all of the group's hosts have.
func text[T string | []byte](path string, content T) host.File {
	return host.File{Path: path, Mode: 0o644, Scope: host.Shared, Content: host.Text(content)}
}

// instanceText is text that differs from host to host.
func instanceText(path string, content []byte) host.File {
	return host.File{Path: path, Mode: 0o644, Scope: host.Instance, Content: host.Text(content)}
}

// borrowed marks a file that may take the place of one of the distro's.
func borrowed(f host.File) host.File {
	f.Borrowed = true
	return f
}

// rootOnly narrows a file's mode.
func rootOnly(f host.File) host.File {
	f.Mode = 0o600
	return f
}

// addUser gives a component an account that can't log in, and hands it all of the component's files from the given one on.
func addUser(c *host.Component, name string, uid, firstFile int) {
	for i := range c.Files[firstFile:] {
		c.Files[firstFile+i].Owner = name
	}
	declare(c, name, uid, "-")
}

// declare adds a user through sysusers.d, which also works in an image that hasn't booted. Rest is the end of its line.
func declare(c *host.Component, name string, uid int, rest string) {
	file := text("/etc/sysusers.d/"+name+".conf", fmt.Sprintf("%su %s %d %s\n", syntax.Notice, name, uid, rest))
	c.Files, c.Users = append(c.Files, file), append(c.Users, host.User{Name: name, UID: uid, File: file.Path})
}

// mask keeps some of the distro's units from ever running.
func mask(c *host.Component, units ...string) {
	for _, name := range units {
		c.Links = append(c.Links, host.Link{Path: "/etc/systemd/system/" + name, Target: "/dev/null"})
		c.Units = append(c.Units, host.Unit{Name: name, Off: true})
	}
}

func program(path string, content host.Content) host.File {
	return host.File{Path: path, Mode: 0o755, Scope: host.Shared, Content: content}
}

// paths lists a component's files and archives so far, for a unit to watch.
func paths(c host.Component) []string {
	var names []string
	for _, f := range c.Files {
		names = append(names, f.Path)
	}
	for _, a := range c.Archives {
		names = append(names, a.Name)
	}
	return names
}

func (b *builder) yaml(field string, value any) []byte {
	data, err := yaml.Marshal(value)
	if err != nil {
		b.refuse(field, "%v", err)
	}
	return data
}

func section(name string, settings ...string) syntax.Section {
	return syntax.Section{Name: name, Settings: settings}
}

const multiUser = "multi-user.target"

// addUnit gives a component a unit that is enabled under a target and running.
// It restarts when its own file changes, or one that it watches.
func (b *builder) addUnit(c *host.Component, unit host.Unit, target string, sections ...syntax.Section) {
	sections = append(sections, section("Install", "WantedBy="+target))
	b.addUnitText(c, unit, syntax.Unit(sections...), target+".wants")
}

// addUnitText enables a unit by a link in each of the given directories, such as timers.target.wants.
func (b *builder) addUnitText(c *host.Component, unit host.Unit, content []byte, linkDirs ...string) {
	unit.Watches = append(unit.Watches, b.addUnitFile(c, unit.Name, content, linkDirs...))
	c.Units = append(c.Units, unit)
}

// addUnitFile writes and enables a unit, and returns its path. It starts nothing.
func (b *builder) addUnitFile(c *host.Component, name string, content []byte, linkDirs ...string) string {
	file := b.unitFile(name, content)
	c.Files = append(c.Files, file)
	for _, dir := range linkDirs {
		c.Links = append(c.Links, host.Link{Path: path.Join("/etc/systemd/system", dir, name), Target: file.Path})
	}
	return file.Path
}

func (b *builder) unitFile(name string, content []byte) host.File {
	return text(path.Join(b.facts.Distro.UnitDir, name), content)
}

// addTimer runs a nodeup command about once an hour, at a minute that differs between hosts.
func (b *builder) addTimer(c *host.Component, name, description, command string) {
	c.Files = append(c.Files, b.unitFile(name+".service", syntax.Unit(
		section("Unit", "Description="+description, "Wants=network-online.target", "After=network-online.target"),
		section("Service", "Type=oneshot", "EnvironmentFile=-"+nodeupEnvFile, "ExecStart="+command),
	)))
	b.addUnit(c, host.Unit{Name: name + ".timer"}, "timers.target",
		section("Unit", "Description="+description),
		section("Timer", "OnCalendar=hourly", "RandomizedDelaySec=1h", "FixedRandomDelay=true"),
	)
}
