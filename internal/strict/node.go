package strict

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type kind uint8

const (
	nullKind kind = iota
	stringKind
	numberKind
	boolKind
	listKind
	mapKind
)

// node is a value with aliases and merge keys resolved. A scalar keeps its text
// as typed, because only the Go type tells whether 1.30 is a number.
type node struct {
	kind kind
	// key is set on a map's entries, whose line is the key's.
	key      string
	line     int
	text     string
	children []*node
	// fault is what makes the node unusable, whatever its Go type.
	fault string
	// verbatim is set inside a value that its user gets as JSON, where a null says something.
	verbatim bool
}

const templateMessage = `"{{" makes this file a template: render it first`

func (n *node) markVerbatim() {
	for _, child := range n.children {
		child.verbatim = true
		child.markVerbatim()
	}
}

func (n *node) faulty() bool { return n.fault != "" }

func (n *node) scalar() bool { return n.kind != nullKind && n.kind < listKind }

func (n *node) hasPlaceholder() bool {
	return strings.Contains(n.text, "{{") && !strings.Contains(n.text, "\n")
}

// describe says what the node is, in a message.
func (n *node) describe() string {
	switch {
	case n.kind == listKind:
		return "a list"
	case n.kind == mapKind:
		return "a mapping"
	case !showable(n.text):
		return Quote(n.text)
	case n.kind == numberKind:
		return "the number " + n.text
	case n.kind == boolKind:
		return "the boolean " + n.text
	default:
		return "the string " + Quote(n.text)
	}
}

// booleans are YAML 1.1's, which kOps reads.
var booleans = map[string]bool{
	"true": true, "True": true, "TRUE": true, "false": false, "False": false, "FALSE": false,
	"yes": true, "Yes": true, "YES": true, "no": false, "No": false, "NO": false,
	"on": true, "On": true, "ON": true, "off": false, "Off": false, "OFF": false,
	"y": true, "Y": true, "n": false, "N": false,
}

var decimal = regexp.MustCompile(`^-?[1-9]\d*$`)

// literal returns a number or a boolean in the one spelling that JSON and YAML
// share, or false if it has none.
func (n *node) literal() (string, bool) {
	if n.kind == boolKind {
		return strconv.FormatBool(booleans[n.text]), true
	}
	if n.kind != numberKind {
		return "", false
	}
	text := strings.ReplaceAll(n.text, "_", "")
	if decimal.MatchString(text) {
		return text, true
	}
	if i, err := strconv.ParseInt(text, 0, 64); err == nil {
		return strconv.FormatInt(i, 10), true
	}
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(f, 0) || math.IsNaN(f) {
		return "", false
	}
	// The point keeps a float a float in formats that care, such as TOML.
	if text = strconv.FormatFloat(f, 'f', -1, 64); !strings.Contains(text, ".") {
		text += ".0"
	}
	return text, true
}

// plain returns the node as encoding/json would hold it.
func (n *node) plain() any {
	if text, ok := n.literal(); ok {
		return json.RawMessage(text)
	}
	switch n.kind {
	case nullKind:
		return nil
	case listKind:
		items := make([]any, len(n.children))
		for i, child := range n.children {
			items[i] = child.plain()
		}
		return items
	case mapKind:
		entries := make(map[string]any, len(n.children))
		for _, child := range n.children {
			entries[child.key] = child.plain()
		}
		return entries
	default:
		return n.text
	}
}

// Value is a part of a document that is read without a Go type. The zero Value
// is a field that is absent.
type Value struct{ n *node }

// Field returns a mapping's entry. It prefers the exact key to one in another case.
func (v Value) Field(key string) Value {
	var found Value
	if v.n == nil || v.n.kind != mapKind {
		return found
	}
	for _, child := range v.n.children {
		switch {
		case child.kind == nullKind:
		case child.key == key:
			return Value{child}
		case found.n == nil && strings.EqualFold(child.key, key):
			found = Value{child}
		}
	}
	return found
}

// Keys returns a mapping's keys, as they are written.
func (v Value) Keys() []string {
	var keys []string
	if v.n != nil && v.n.kind == mapKind {
		for _, child := range v.n.children {
			keys = append(keys, child.key)
		}
	}
	return keys
}

// Line returns the value's line, or 0 if it is absent.
func (v Value) Line() int {
	if v.n == nil {
		return 0
	}
	return v.n.line
}

// Text returns a scalar as typed, and "" for anything else.
func (v Value) Text() string {
	if v.n == nil {
		return ""
	}
	return v.n.text
}

// Is reports whether the value is that boolean.
func (v Value) Is(b bool) bool {
	return v.n != nil && v.n.kind == boolKind && booleans[v.n.text] == b
}

// IsBlank reports whether the value is absent, an empty string or an empty list.
// An empty mapping is not blank, because it can switch a feature on.
func (v Value) IsBlank() bool {
	return v.n == nil || v.n.kind != mapKind && v.n.text == "" && len(v.n.children) == 0
}

// SetText replaces a value that is present, for Document.Encode.
func (v Value) SetText(text string) {
	if v.n != nil {
		v.n.kind, v.n.text, v.n.children = stringKind, text, nil
	}
}

// Delete removes a mapping's entries, for Document.Encode.
func (v Value) Delete(keys ...string) {
	if v.n != nil && v.n.kind == mapKind {
		v.n.children = slices.DeleteFunc(v.n.children, func(n *node) bool { return slices.Contains(keys, n.key) })
	}
}
