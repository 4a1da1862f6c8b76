package strict

import "iter"

// Entries yields a mapping's keys and values in file order, null ones too.
func (v Value) Entries() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if !v.IsMapping() {
			return
		}
		for _, child := range v.n.children {
			if !yield(child.key, Value{child}) {
				return
			}
		}
	}
}

// Items returns a list's items, and nothing for any other value.
func (v Value) Items() []Value {
	if v.n == nil || v.n.kind != listKind {
		return nil
	}
	items := make([]Value, len(v.n.children))
	for i, child := range v.n.children {
		items[i] = Value{child}
	}
	return items
}

// IsMapping reports whether the value is a mapping.
func (v Value) IsMapping() bool { return v.n != nil && v.n.kind == mapKind }

// Fault says what makes the value unusable, such as a repeated key, or is "".
func (v Value) Fault() string {
	if v.n == nil {
		return ""
	}
	return v.n.fault
}
