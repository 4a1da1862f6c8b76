package salt

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/strict"
)

// pillar is a file's tree, with what has become of each key.
type pillar struct {
	file string
	// root is the whole file, and top the mapping in it that holds kubernetes.
	root, top key
	// fates are the reasons for which keys were left out, and "" for one that was carried over.
	fates map[strict.Path]string
}

// key is a place in the pillar, which may be absent.
type key struct {
	strict.Value
	// path is counted from the pillar's top, as reclass and the formula's manual do.
	path strict.Path
}

func (k key) present() bool { return k.Line() > 0 }

// at follows names with dots between them. Like Salt, it minds their case.
func (k key) at(names string) key {
	for name := range strings.SplitSeq(names, ".") {
		k = k.field(name)
	}
	return k
}

// field is absent if its value is blank.
func (k key) field(name string) key {
	found := k.written(name)
	if found.IsBlank() {
		return key{path: found.path}
	}
	return found
}

// written is field for a key whose blank value means something.
func (k key) written(name string) key {
	found := key{path: k.path.Field(name)}
	for other, value := range k.Entries() {
		if other == name {
			found.Value = value
		}
	}
	return found
}

// children are a mapping's values or a list's items.
func (k key) children() []key {
	var keys []key
	for name, value := range k.Entries() {
		keys = append(keys, key{value, k.path.Field(name)})
	}
	for i, item := range k.Items() {
		keys = append(keys, key{item, k.path.Index(i)})
	}
	return keys
}

func (k key) walk(visit func(key)) {
	visit(k)
	for _, child := range k.children() {
		child.walk(visit)
	}
}

const templateMessage = "this is still a Jinja template: render it first, as with `salt-call pillar.items --out yaml` on a worker"

var jinja = regexp.MustCompile(`\{[{%#]`)

func readPillar(file string, data []byte) (*pillar, strict.Problems) {
	p := &pillar{file: file, fates: map[strict.Path]string{}}
	doc, problems := strict.ParseOne(file, data)
	if doc != nil {
		p.root.Value = doc.Root()
		p.root.walk(func(k key) {
			if k.Fault() != "" {
				problems = append(problems, p.problem(k, k.Fault()))
			}
		})
	}
	if line := nestedOutput(data); line > 0 && (problems != nil || !topOf(p.root).field("kubernetes").present()) {
		return nil, strict.Problems{{File: file, Line: line, Message: "this is Salt's output for people, which is not YAML: add `--out yaml` to the command"}}
	}
	if problems != nil {
		// Only now does Jinja count anywhere: a rendered pillar may hold others' templates, such as Prometheus'.
		for i, line := range strings.Split(strict.Text(data), "\n") {
			if jinja.MatchString(line) && !strings.HasPrefix(strings.TrimSpace(line), "#") && (doc == nil || problems[0].Line == i+1) {
				return nil, strict.Problems{{File: file, Line: i + 1, Message: templateMessage}}
			}
		}
		return nil, problems
	}

	p.top = key{Value: topOf(p.root).Value}
	switch pool := p.at("pool"); {
	case !p.top.field("kubernetes").present():
		return nil, strict.Problems{{File: file, Message: whyNoFormula(p.root)}}
	case !pool.IsMapping() && !jinja.MatchString(pool.Text()):
		return nil, strict.Problems{p.problem(p.top.field("kubernetes"), "has no pool, which is the formula's word for a worker: give a worker's pillar")}
	case p.switched(pool, false):
		return nil, strict.Problems{p.problem(pool.field("enabled"), "is false, so this pillar has no pool: give a worker's, or set it to true")}
	}
	for _, names := range []string{"pool", "common.cluster_name", "common.cluster_domain", "common.hyperkube", "common.addons.dns", "common.addons.virtlet"} {
		p.at(names).walk(func(k key) {
			// A password may hold any characters.
			if jinja.MatchString(k.Text()) && !secretName.MatchString(string(k.path)) && problems == nil {
				problems = strict.Problems{p.problem(k, templateMessage)}
			}
		})
	}
	return p, problems
}

// nestedOutput returns the first line with the rule that Salt draws over a mapping when it has no --out, or 0.
func nestedOutput(data []byte) int {
	return 1 + slices.IndexFunc(strings.Split(strict.Text(data), "\n"), func(line string) bool { return strings.TrimSpace(line) == "----------" })
}

// whyNoFormula explains a file in which topOf finds no key kubernetes.
func whyNoFormula(root key) string {
	below := func(name string) bool {
		return slices.ContainsFunc(root.children(), func(k key) bool { return k.field(name).present() })
	}
	switch {
	case root.IsMapping() && below("kubernetes"):
		return "this holds the pillars of several minions: give one worker's"
	case root.field("pool").present() || below("pool"):
		return "pool is not under the key kubernetes: give the whole pillar, as `salt-call pillar.items --out yaml` prints it"
	}
	return "no key kubernetes, so no pool: this is not a worker's pillar of salt-formula-kubernetes"
}

// topOf looks inside reclass's parameters, and inside the minion's name that Salt prints around a pillar.
func topOf(root key) key {
	for _, k := range slices.Concat([]key{root, root.field("parameters")}, onlyChild(root)) {
		if k.field("kubernetes").present() {
			return k
		}
	}
	return root
}

func onlyChild(k key) []key {
	if children := k.children(); len(children) == 1 && k.IsMapping() {
		return children
	}
	return nil
}

func (p *pillar) problem(k key, message string) strict.Problem {
	return strict.Problem{File: p.file, Line: k.Line(), Path: k.path, Message: message}
}

// at is a key under kubernetes.
func (p *pillar) at(names string) key { return p.top.field("kubernetes").at(names) }

func (p *pillar) carry(keys ...key) {
	for _, k := range keys {
		p.fates[k.path] = ""
	}
}

// omit gives the reason for a key and all below it, unless it has a fate already.
func (p *pillar) omit(k key, reason string) {
	if _, settled := p.fates[k.path]; !settled {
		p.fates[k.path] = reason
	}
}

// firstOmitted returns the first key that has been left out among some and those below them, or "".
func (p *pillar) firstOmitted(keys ...key) (found strict.Path) {
	for _, k := range keys {
		k.walk(func(below key) {
			if found == "" && p.fates[below.path] != "" {
				found = below.path
			}
		})
	}
	return found
}

// account sorts the file's keys into those that were carried over and those that weren't.
func (p *pillar) account() (carried []strict.Path, omitted strict.Problems) {
	var visit func(k key, inherited string)
	visit = func(k key, inherited string) {
		reason, settled := p.fates[k.path]
		if settled && reason == "" {
			carried = append(carried, k.path)
			return
		}
		if k.IsBlank() {
			reason = "is empty"
		}
		reason = cmp.Or(reason, reasonFor(k.path), inherited)
		if children := k.children(); len(children) > 0 && p.itemise(k) {
			for _, child := range children {
				visit(child, reason)
			}
			return
		}
		omitted = append(omitted, p.problem(k, cmp.Or(reason, unknown)))
	}
	for _, k := range p.top.children() {
		visit(k, otherFormula(k))
	}
	if p.top.Value != p.root.Value {
		for _, k := range p.root.children() {
			if k.Value != p.top.Value {
				visit(k, otherFormula(k))
			}
		}
	}
	omitted.Sort()
	return carried, omitted
}

// itemise reports whether the keys below k are listed one by one. Other formulas' keys, and lists of which nothing is used, are not.
// Nor are those below a secret, where a missing space makes a value part of its key.
func (p *pillar) itemise(k key) (yes bool) {
	if path := string(k.path); k.IsMapping() && !secretName.MatchString(path) {
		return path == "kubernetes" || strings.HasPrefix(path, "kubernetes.pool") || strings.HasPrefix(path, "kubernetes.common")
	}
	k.walk(func(below key) {
		_, settled := p.fates[below.path]
		yes = yes || settled && below.path != k.path
	})
	return yes
}
