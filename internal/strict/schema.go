package strict

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// field is a key that a struct takes. An untyped one has no index.
type field struct {
	name  string
	index []int
	typ   reflect.Type
}

// schema knows which keys belong where in one type of document.
type schema struct {
	root reflect.Type
	opts Options
	// known has the fields at each pattern, by folded name.
	known map[Path]map[string]field
	// parents has the patterns at which each name is a field.
	parents map[string][]Path
}

func newSchema(root reflect.Type, opts Options) *schema {
	return &schema{root: root, opts: opts, known: map[Path]map[string]field{}}
}

func (s *schema) fold(key string) string {
	if s.opts.FoldCase {
		return strings.ToLower(key)
	}
	return key
}

func (s *schema) fields(t reflect.Type, pattern Path) map[string]field {
	if known, ok := s.known[pattern]; ok {
		return known
	}
	known := map[string]field{}
	for _, f := range structFields(t, s.opts.Tag) {
		known[s.fold(f.name)] = f
	}
	for _, untyped := range s.opts.Untyped {
		dot := strings.LastIndex(string(untyped), ".")
		if name := string(untyped[dot+1:]); untyped[:max(dot, 0)] == pattern {
			known[s.fold(name)] = field{name: name}
		}
	}
	s.known[pattern] = known
	return known
}

// structFields lists a struct's keys, with those of embedded structs.
func structFields(t reflect.Type, tag string) []field {
	var fields []field
	for f := range t.Fields() {
		name, _, _ := strings.Cut(cmp.Or(f.Tag.Get(tag), f.Tag.Get("json")), ",")
		switch {
		case f.Anonymous && name == "" && f.Type.Kind() == reflect.Struct:
			for _, inner := range structFields(f.Type, tag) {
				inner.index = slices.Concat(f.Index, inner.index)
				fields = append(fields, inner)
			}
		case f.IsExported() && name != "-":
			fields = append(fields, field{name: cmp.Or(name, f.Name), index: f.Index, typ: f.Type})
		}
	}
	return fields
}

func decodesItself(t reflect.Type) bool {
	p := reflect.PointerTo(t)
	return p.Implements(reflect.TypeFor[json.Unmarshaler]()) || p.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// parentsOf returns the patterns at which name is a field.
func (s *schema) parentsOf(name string) []Path {
	if s.parents == nil {
		s.parents = map[string][]Path{}
		s.walk(s.root, "", nil)
	}
	return s.parents[s.fold(name)]
}

func (s *schema) walk(t reflect.Type, pattern Path, outer []reflect.Type) {
	switch {
	case t == nil || decodesItself(t) || slices.Contains(outer, t):
	case t.Kind() == reflect.Pointer:
		s.walk(t.Elem(), pattern, outer)
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Map:
		s.walk(t.Elem(), pattern+"[]", outer)
	case t.Kind() == reflect.Struct:
		for name, f := range s.fields(t, pattern) {
			s.parents[name] = append(s.parents[name], pattern)
			s.walk(f.typ, pattern.Field(f.name), append(outer, t))
		}
	}
}
