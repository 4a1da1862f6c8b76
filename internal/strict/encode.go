package strict

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Encode returns a decoded document as canonical YAML: sorted keys, one
// spelling for each scalar, and no comments, aliases or null fields, except
// inside a json.RawMessage.
func (d *Document) Encode() ([]byte, error) { return encode(d.root) }

// Marshal returns a Go value as the same canonical YAML, without the fields
// that are zero. The tag is as in Options.
func Marshal(value any, tag string) ([]byte, error) {
	root, err := fromValue(reflect.ValueOf(value), tag)
	if err != nil {
		return nil, err
	}
	return encode(root)
}

func encode(root *node) ([]byte, error) {
	var out bytes.Buffer
	enc := yaml.NewEncoder(&out)
	enc.SetIndent(2)
	enc.CompactSeqIndent()
	if err := enc.Encode(root.yaml()); err != nil {
		return nil, err
	}
	if err := enc.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func (n *node) yaml() *yaml.Node {
	if text, ok := n.literal(); ok {
		return &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	}
	switch n.kind {
	case nullKind:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	case listKind:
		list := &yaml.Node{Kind: yaml.SequenceNode}
		for _, child := range n.children {
			list.Content = append(list.Content, child.yaml())
		}
		return list
	case mapKind:
		mapping := &yaml.Node{Kind: yaml.MappingNode}
		byKey := func(a, b *node) int { return strings.Compare(a.key, b.key) }
		for _, child := range slices.SortedFunc(slices.Values(n.children), byKey) {
			if child.kind != nullKind || child.verbatim {
				mapping.Content = append(mapping.Content, yamlString(child.key), child.yaml())
			}
		}
		return mapping
	default:
		return yamlString(n.text)
	}
}

// needsQuotes matches what the library would write bare or as a block and then
// not read back: a merge key, YAML 1.1's base 60, leading space, and Unicode's
// line breaks.
var needsQuotes = regexp.MustCompile(`^<<$|^[-+]?\d[\d_]*(:\d\d?)+(\.\d*)?$|^\s|[\x{85}\x{2028}\x{2029}]`)

func yamlString(text string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if _, isBool := booleans[text]; isBool || needsQuotes.MatchString(text) {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

func fromValue(v reflect.Value, tag string) (*node, error) {
	if v = reflect.Indirect(v); !v.IsValid() {
		return &node{}, nil
	}
	n := &node{kind: mapKind}
	add := func(key string, v reflect.Value) error {
		child, err := fromValue(v, tag)
		if err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		child.key = key
		n.children = append(n.children, child)
		return nil
	}
	switch {
	case decodesItself(v.Type()):
		return fromJSON(v)
	case v.Kind() == reflect.String:
		return &node{kind: stringKind, text: v.String()}, nil
	case v.Kind() == reflect.Struct:
		for _, f := range structFields(v.Type(), tag) {
			if value := v.FieldByIndex(f.index); !value.IsZero() {
				if err := add(f.name, value); err != nil {
					return nil, err
				}
			}
		}
	case v.Kind() == reflect.Map:
		for key, value := range v.Seq2() {
			if err := add(key.String(), value); err != nil {
				return nil, err
			}
		}
	case v.Kind() == reflect.Slice:
		n.kind = listKind
		for i, item := range v.Seq2() {
			if err := add(fmt.Sprint(i), item); err != nil {
				return nil, err
			}
		}
	default:
		return fromJSON(v)
	}
	return n, nil
}

func fromJSON(v reflect.Value) (*node, error) {
	// Through a pointer, so that methods of either receiver are found.
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	data, err := json.Marshal([]any{pointer.Interface()})
	if err != nil {
		return nil, err
	}
	doc, problems := ParseOne("", data)
	if problems != nil {
		return nil, problems
	}
	return doc.root.children[0], nil
}
