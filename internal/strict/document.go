// Package strict decodes YAML and JSON into Go values and reports every
// problem with its file, line and field path. It does no I/O.
//
// Parse turns a file into trees in which encoding, aliases and merge keys have
// left no trace. Document.Decode fills a Go value from one and remembers where
// each field was, so that validation can report by path alone. A field that
// failed to decode takes no further report: one mistake gives one message.
package strict

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// maxProblems bounds the report on a document that is nothing but mistakes.
const maxProblems = 1000

// Document is one document of a file.
type Document struct {
	file string
	root *node

	nodes  map[Path]*node
	failed map[Path]bool
	// meant holds the fields that were suggested for unknown ones.
	meant    map[Path]bool
	problems Problems
}

func newDocument(file string, root *node) *Document {
	return &Document{
		file: file, root: root,
		nodes: map[Path]*node{"": root}, failed: map[Path]bool{}, meant: map[Path]bool{},
	}
}

// Root returns the document's top value, for a look before decoding.
func (d *Document) Root() Value { return Value{d.root} }

// Items returns the documents in a list or a Kubernetes List, and otherwise d alone.
func (d *Document) Items() []*Document {
	list := d.root
	if d.Root().Field("kind").Text() == "List" && !slices.ContainsFunc(list.children, (*node).faulty) {
		if list = d.Root().Field("items").n; list == nil {
			return nil
		}
	}
	if list.kind != listKind {
		return []*Document{d}
	}
	var items []*Document
	for _, item := range list.children {
		if item.kind != nullKind || item.faulty() {
			items = append(items, newDocument(d.file, item).Items()...)
		}
	}
	return items
}

// Has reports whether Decode met the field with a value other than null.
func (d *Document) Has(path Path) bool {
	n := d.nodes[path]
	return n != nil && n.kind != nullKind
}

// Failed reports whether the field's Go value says nothing of what the user
// meant: it or an ancestor could not be decoded, or was misspelt.
func (d *Document) Failed(path Path) bool {
	for p := range lineage(path) {
		if d.failed[p] || d.meant[p] && !d.Has(p) {
			return true
		}
	}
	return false
}

// Problemf returns a problem at the field's line, or at that of its nearest ancestor.
func (d *Document) Problemf(path Path, format string, args ...any) Problem {
	problem := Problem{File: d.file, Path: path, Message: fmt.Sprintf(format, args...)}
	for p := range lineage(path) {
		if n := d.nodes[p]; n != nil {
			problem.Line = n.line
			break
		}
	}
	return problem
}

// Reportf records a problem with a field, unless the field has Failed.
func (d *Document) Reportf(path Path, format string, args ...any) {
	if d.Failed(path) {
		return
	}
	problem := d.Problemf(path, format, args...)
	if n := d.nodes[path]; n != nil && n.hasPlaceholder() {
		problem.Message = templateMessage
		d.failed[path] = true
	}
	d.record(problem)
}

// Problems returns all that Decode and Reportf have recorded, in file order.
func (d *Document) Problems() Problems {
	problems := slices.Clone(d.problems)
	problems.Sort()
	return problems
}

func (d *Document) record(p Problem) {
	if len(d.problems) == maxProblems {
		p.Path, p.Message = "", fmt.Sprintf("more than %d problems in this document; the rest are left out", maxProblems)
	}
	if len(d.problems) <= maxProblems {
		d.problems = append(d.problems, p)
	}
}

// lineage yields path and then its ancestors. A cut inside a quoted key yields
// a path that names nothing, which is harmless.
func lineage(path Path) iter.Seq[Path] {
	return func(yield func(Path) bool) {
		for yield(path) && path != "" {
			path = path[:max(strings.LastIndexAny(string(path), ".["), 0)]
		}
	}
}
