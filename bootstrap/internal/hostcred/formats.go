package hostcred

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// settings are a file's values, by their names in a clouds.yaml.
type settings map[string]string

var (
	// assignment is a line of an openrc file, or of the openstack command's shell format.
	assignment = regexp.MustCompile(`^(?:(?:export\s+|set\s+|\$env:)?OS_(\w+)|(id|secret))\s*=\s*(.*)$`)
	// tableRow is one of the command's usual output.
	tableRow = regexp.MustCompile(`(?i)^\| (id|secret) +\| (.*?) *\|$`)
	yamlLine = regexp.MustCompile(`line \d+`)
)

// read returns OpenStack's settings, and the text that is left for others to read.
func read(text string) (found settings, rest string, err error) {
	found = settings{}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		var name, value string
		if m := assignment.FindStringSubmatch(strings.TrimSpace(line)); m != nil {
			name, value = m[1]+m[2], unquote(m[3])
		} else if m := tableRow.FindStringSubmatch(strings.TrimSpace(line)); m != nil {
			name, value = m[1], m[2]
		} else {
			continue
		}
		name = strings.ToLower(name)
		if found[name] != "" && found[name] != value {
			return nil, "", fmt.Errorf("line %d changes an earlier setting: give a file that holds the hosts' credential alone", i+1)
		}
		found[name], lines[i] = value, ""
	}
	if len(found) > 0 {
		return found, strings.Join(lines, "\n"), nil
	}
	found, err = readYAML(text)
	switch hasKey := s3Key.MatchString(text); {
	case hasKey && found["application_credential_id"] == "" && found["password"] == "":
		return nil, text, nil
	case hasKey:
		return nil, "", errors.New("give the key to S3 in a file of its own, with a second --host-credentials")
	}
	return found, "", err
}

const shellPart = `'[^']*'|"(?:[^"\\]|\\.)*"|\\.`

var (
	shellWord   = regexp.MustCompile(`^((?:` + shellPart + `|[^\s'"\\])*)(?:\s+#.*)?$`)
	shellQuoted = regexp.MustCompile(shellPart)
	shellEscape = regexp.MustCompile("\\\\([\\\\\"$`])")
)

// unquote reads a value as a shell would, but expands nothing. One that a shell would not take is meant as it stands.
func unquote(value string) string {
	word := shellWord.FindStringSubmatch(value)
	if word == nil {
		return value
	}
	return shellQuoted.ReplaceAllStringFunc(word[1], func(part string) string {
		switch part[0] {
		case '\\':
			return part[1:]
		case '"':
			return shellEscape.ReplaceAllString(part[1:len(part)-1], "$1")
		}
		return part[1 : len(part)-1]
	})
}

type mapping map[string]yaml.Node

// readYAML takes a clouds.yaml, or the openstack command's YAML or JSON.
func readYAML(text string) (settings, error) {
	var top mapping
	var file struct{ Clouds map[string]mapping }
	if err := cmp.Or(yaml.Unmarshal([]byte(text), &top), yaml.Unmarshal([]byte(text), &file)); err != nil {
		// The rest of the library's message may quote the secret.
		return nil, fmt.Errorf("it is neither an openrc file nor, at %s, valid YAML; a secret with special characters needs quotes",
			cmp.Or(yamlLine.FindString(err.Error()), "some line"))
	}
	if len(file.Clouds) > 1 {
		return nil, fmt.Errorf("it has %d clouds: give a file that holds the hosts' credential alone", len(file.Clouds))
	}
	for _, cloud := range file.Clouds {
		top = cloud
	}
	var auth mapping
	if node := top["auth"]; node.Decode(&auth) != nil {
		return nil, fmt.Errorf("line %d: auth must be a mapping, with no key given twice", node.Line)
	}
	found := settings{}
	for _, level := range []mapping{top, auth} {
		for name, node := range level {
			var value string
			if node.Decode(&value) == nil {
				found[strings.ReplaceAll(strings.ToLower(name), "-", "_")] = value
			}
		}
	}
	return found, nil
}
