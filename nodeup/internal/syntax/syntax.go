// Package syntax writes the formats for which there is no marshaller: command
// lines, systemd's units and environment files, and INI. In each, a
// value stays one value whatever characters it holds.
package syntax

import (
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/coreos/go-systemd/v22/unit"
)

// Notice heads the files that have a way to say it.
const Notice = "# Written by nodeup, which undoes any edit at the next boot.\n"

// Section is a part of a unit file. Its settings are Key=Value lines, in order.
type Section struct {
	Name     string
	Settings []string
}

// Unit returns a unit file. Values must be made safe first, as ExecLine does.
func Unit(sections ...Section) []byte {
	var all []*unit.UnitSection
	for _, s := range sections {
		section := &unit.UnitSection{Section: s.Name}
		for _, setting := range s.Settings {
			key, value, _ := strings.Cut(setting, "=")
			section.Entries = append(section.Entries, &unit.UnitEntry{Name: key, Value: value})
		}
		all = append(all, section)
	}
	text, _ := io.ReadAll(unit.SerializeSections(all)) // it reads from memory
	return append([]byte(Notice), text...)
}

var plainWord = regexp.MustCompile(`^[A-Za-z0-9_@+=:,./-]+$`)

// ExecLine joins a command for ExecStart= and its kin.
func ExecLine(args ...string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = arg
		if plainWord.MatchString(arg) {
			continue
		}
		var quoted strings.Builder
		for _, b := range []byte(arg) {
			switch {
			case b == '%' || b == '$':
				quoted.Write([]byte{b, b})
			case b == '"' || b == '\\':
				quoted.Write([]byte{'\\', b})
			case b < ' ' || b > '~':
				fmt.Fprintf(&quoted, `\x%02x`, b)
			default:
				quoted.WriteByte(b)
			}
		}
		words[i] = `"` + quoted.String() + `"`
	}
	return strings.Join(words, " ")
}

// Words joins arguments into a variable that systemd splits again where a unit says $NAME.
func Words(args []string) string {
	words := slices.Clone(args)
	for i, arg := range args {
		if !plainWord.MatchString(arg) {
			words[i] = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(arg) + `"`
		}
	}
	return strings.Join(words, " ")
}

// EnvFile returns a file for EnvironmentFile=.
func EnvFile(vars map[string]string) []byte {
	text := []byte(Notice)
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`")
	for _, name := range slices.Sorted(maps.Keys(vars)) {
		text = fmt.Appendf(text, "%s=\"%s\"\n", name, escape.Replace(vars[name]))
	}
	return text
}

// INI returns a cloud controller's config, in the dialect of the gcfg library.
// Its sections' settings are Key=Value lines, as in a unit.
func INI(sections ...Section) []byte {
	var text []byte
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)
	for _, s := range sections {
		text = fmt.Appendf(text, "[%s]\n", s.Name)
		for _, setting := range s.Settings {
			key, value, _ := strings.Cut(setting, "=")
			if !plainWord.MatchString(value) {
				value = `"` + escape.Replace(value) + `"`
			}
			text = fmt.Appendf(text, "%s = %s\n", key, value)
		}
	}
	return text
}
