package charts

import (
	"reflect"
	"strings"
)

// settings are values by their dotted paths. A zero or empty one leaves the chart's default alone.
type settings map[string]any

// off is a false that counts as set.
var off = new(false)

// nest returns settings as the tree that a chart takes.
func nest(layers ...settings) Values {
	tree := Values{}
	for _, layer := range layers {
		for path, value := range layer {
			if !isUnset(value) {
				put(tree, path, value)
			}
		}
	}
	return tree
}

func put(tree Values, path string, value any) {
	key, rest, deeper := strings.Cut(path, ".")
	if !deeper {
		tree[key] = value
		return
	}
	below, ok := tree[key].(Values)
	if !ok {
		below = Values{}
		tree[key] = below
	}
	put(below, rest, value)
}

func isUnset(value any) bool {
	v := reflect.ValueOf(value)
	return !v.IsValid() || v.IsZero() || v.Kind() == reflect.Map && v.Len() == 0
}
