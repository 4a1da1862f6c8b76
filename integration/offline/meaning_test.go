package offline

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/coreos/go-systemd/v22/unit"
	"github.com/pelletier/go-toml/v2"
	"sigs.k8s.io/yaml"
)

// task is one of the things that kOps' nodeup plans.
type task struct {
	Name, Path, Type, Mode, Owner, Definition, Signer string
	Contents                                          any
	Enabled                                           *bool
	UID                                               int
	AlternateNames                                    []string
	Subject                                           struct {
		CommonName   string
		Organization []string
	}
}

// fields is what a host gets, by "<file>:<path inside it>". Order, quoting and layout leave no trace in it.
type fields map[string]string

// compare gives the fields of kOps' tasks, and of the parts of a plan that answer to them.
func compare(t *testing.T, tasks []byte, p plan) (theirs, ours fields) {
	theirs, ours = fields{}, fields{}
	for _, task := range documents[task](tasks) {
		switch {
		case task.Type == "directory":
			theirs[task.Path] = "directory"
			if slices.ContainsFunc(p, func(c change) bool { return strings.HasPrefix(c.Name+"/", task.Path+"/") }) {
				ours[task.Path] = "directory"
			}
		case task.Type == "file":
			compareFile(t, task, p, theirs, ours)
		case task.Definition != "":
			c, planned := p.find("/lib/systemd/system/" + task.Name)
			if !planned {
				c, _ = p.find("/etc/systemd/system/" + task.Name)
			}
			_, enabled := p.find("/etc/systemd/system/multi-user.target.wants/" + task.Name)
			theirs[task.Name+":enabled"], ours[task.Name+":enabled"] = fmt.Sprint(*task.Enabled), fmt.Sprint(enabled)
			theirs.parse(t, task.Name, task.Definition)
			ours.parse(t, task.Name, *cmp.Or(c.Content, new("")))
		case task.Signer != "":
			key, want := "certificate "+task.Name, []string{"CN=" + task.Subject.CommonName}
			for _, org := range task.Subject.Organization {
				want = append(want, "O="+org)
			}
			theirs[key] = sorted(append(want, task.AlternateNames...))
			for _, c := range p {
				if words := strings.Fields(strings.NewReplacer(",", "", "SANs=", "").Replace(c.Value)); c.Kind == "certificate" && words[0] == want[0] && ours[key] != theirs[key] {
					ours[key] = sorted(words)
				}
			}
		case task.UID != 0:
			theirs["user "+task.Name] = strconv.Itoa(task.UID)
			if c, _ := p.find("/etc/sysusers.d/" + task.Name + ".conf"); c.Content != nil {
				_, rest, _ := strings.Cut(*c.Content, "\nu "+task.Name+" ")
				ours["user "+task.Name] = strings.Fields(rest)[0]
			}
		}
	}
	if len(theirs) == 0 && len(tasks) > 1 {
		t.Errorf("nothing was understood of:\n%s", tasks)
	}
	return theirs, ours
}

func sorted(words []string) string { return strings.Join(slices.Sorted(slices.Values(words)), " ") }

func compareFile(t *testing.T, task task, p plan, theirs, ours fields) {
	name := task.Path
	theirs[name] = "file"
	c, planned := p.find(name)
	if !planned {
		return
	}
	ours[name] = c.Kind
	theirs[name+":mode"], ours[name+":mode"] = strings.TrimPrefix(cmp.Or(task.Mode, "0644"), "0"), strings.TrimPrefix(c.Mode, "0")
	theirs[name+":owner"], ours[name+":owner"] = task.Owner, c.Owner
	// Certificates and their ids are test values on both sides.
	if text, isText := task.Contents.(string); isText && c.Content != nil && !strings.Contains(*c.Content, "-----BEGIN") && path.Base(name) != "keypair-ids.yaml" {
		theirs.parse(t, name, text)
		ours.parse(t, name, *c.Content)
	}
}

func (f fields) parse(t *testing.T, name, text string) {
	var tree any
	var err error
	switch ext := path.Ext(name); {
	case ext == ".service" || strings.Contains(name, ".service.d/"):
		for _, option := range must(unit.DeserializeOptions(strings.NewReader(text + "\n"))) {
			key := name + ":" + option.Section + "." + option.Name
			f[key] = strings.TrimSpace(f[key] + " " + strings.NewReplacer(`"`, "", "=-/", "=/").Replace(option.Value))
		}
	case strings.HasPrefix(name, "/etc/sysconfig/"):
		variables := document{}
		for line := range strings.Lines(text) {
			if key, value, ok := strings.Cut(line, "="); ok {
				var words []any
				for word := range strings.FieldsSeq(strings.ReplaceAll(value, `"`, "")) {
					words = append(words, word)
				}
				variables[key] = words
			}
		}
		tree = variables
	case ext == ".toml":
		err = toml.Unmarshal([]byte(text), &tree)
	case strings.HasPrefix(text, "#!"):
		f[name+":script"] = text
	default:
		err = yaml.Unmarshal([]byte(text), &tree)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	f.flatten(name+":", tree)
}

func (f fields) flatten(prefix string, value any) {
	switch value := value.(type) {
	case nil:
	case document:
		for key, inner := range value {
			f.flatten(prefix+key+".", inner)
		}
	case []any:
		for i, item := range value {
			key := strconv.Itoa(i)
			if object, ok := item.(document); ok && object["name"] != nil && len(value) > 1 {
				key = fmt.Sprint(object["name"])
			} else if word, ok := item.(string); ok && strings.HasPrefix(word, "--") {
				key, _, _ = strings.Cut(word, "=")
			}
			f.flatten(prefix+key+".", item)
		}
	default:
		// kOps writes out kubelet's unset fields as zeros.
		text := fmt.Sprint(value)
		if strings.HasSuffix(prefix, "certificate-authority-data.") {
			text = "a certificate"
		}
		if key := strings.TrimSuffix(prefix, "."); text != "0s" && text != "0" || !strings.Contains(key, "kubelet.conf") {
			f[key] += text
		}
	}
}
