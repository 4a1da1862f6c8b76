package terraform

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// encoder writes a block's lines, which hclwrite then indents and aligns.
type encoder struct{ bytes.Buffer }

// Arguments is a body, or a part of one, whose names are known only at run time.
type Arguments map[string]Expr

func (e *encoder) topLevel(b block) error {
	head := b.keyword
	for _, label := range b.labels {
		head += " " + Text(label).source
	}
	return e.block(head, reflect.ValueOf(b.body))
}

func (e *encoder) block(head string, v reflect.Value) error {
	e.WriteString(head + " {\n")
	err := e.body(reflect.Indirect(v))
	e.WriteString("}\n")
	return err
}

// body writes each field under the name in its tag, `tf:"name"`. A struct is a
// nested block, and a list of structs a block for each. A zero value is left
// out, unless the tag ends in ",always". A field with no tag is written in line.
func (e *encoder) body(v reflect.Value) error {
	if arguments, ok := reflect.TypeAssert[Arguments](v); ok {
		for _, name := range slices.Sorted(maps.Keys(arguments)) {
			if name != Identifier(name) {
				return fmt.Errorf("%q is not the name of an argument", name)
			}
			e.argument(name, arguments[name])
		}
		return nil
	}
	for field, value := range v.Fields() {
		name, always := strings.CutSuffix(field.Tag.Get("tf"), ",always")
		var err error
		switch {
		case name == "":
			err = e.body(value)
		case !always && isEmpty(value):
		case isBlock(field.Type):
			err = e.blocks(name, value)
		default:
			var expr Expr
			expr, err = expressionOf(value)
			e.argument(name, expr)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", field.Name, err)
		}
	}
	return nil
}

func (e *encoder) argument(name string, value Expr) {
	if bytes.HasSuffix(e.Bytes(), []byte("\n}\n")) {
		e.WriteByte('\n')
	}
	e.WriteString(name + " = " + value.source + "\n")
}

func (e *encoder) blocks(name string, v reflect.Value) error {
	if v.Kind() != reflect.Slice {
		if !bytes.HasSuffix(e.Bytes(), []byte("{\n")) {
			e.WriteByte('\n')
		}
		return e.block(name, v)
	}
	for _, item := range v.Seq2() {
		if err := e.blocks(name, item); err != nil {
			return err
		}
	}
	return nil
}

func isEmpty(v reflect.Value) bool {
	return v.IsZero() || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0
}

func isBlock(t reflect.Type) bool {
	if t.Kind() == reflect.Slice || t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.Struct && !t.Implements(reflect.TypeFor[fmt.Stringer]())
}

func expressionOf(v reflect.Value) (Expr, error) {
	v = reflect.Indirect(v)
	switch value := v.Interface().(type) {
	case Expression:
		return value.Expression(), nil
	case fmt.Stringer:
		return Text(value.String()), nil
	}
	switch {
	case v.Kind() == reflect.String:
		return Text(v.String()), nil
	case v.Kind() == reflect.Bool || v.CanInt():
		return Expr{fmt.Sprint(v)}, nil
	case v.Kind() == reflect.Slice:
		items := make([]Expr, v.Len())
		for i := range items {
			var err error
			if items[i], err = expressionOf(v.Index(i)); err != nil {
				return Expr{}, err
			}
		}
		return List(items), nil
	case v.Kind() == reflect.Map:
		return objectOf(v)
	}
	return Expr{}, fmt.Errorf("a %s has no form in Terraform", v.Type())
}

func objectOf(v reflect.Value) (Expr, error) {
	lines := make([]string, 0, v.Len())
	for key, value := range v.Seq2() {
		expr, err := expressionOf(value)
		if err != nil {
			return Expr{}, err
		}
		lines = append(lines, Text(key.String()).source+" = "+expr.source+"\n")
	}
	slices.Sort(lines)
	return Expr{"{\n" + strings.Join(lines, "") + "}"}, nil
}
