package terraform

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
)

// encoder makes a block's lines, which hclwrite then indents and aligns. It gives
// each line a few coarse tokens: hclwrite's tree and its lexer cost several times as much.
type encoder struct {
	tokens hclwrite.Tokens
	// opened and closed tell whether the last line began or ended a block.
	opened, closed bool
}

// Arguments is a body, or a part of one, whose names are known only at run time.
type Arguments map[string]Expr

func encode(b block, to io.Writer) error {
	head := b.keyword
	for _, label := range b.labels {
		head += " " + Text(label).source
	}
	var e encoder
	if err := e.blocks(head, reflect.ValueOf(b.body)); err != nil {
		return err
	}
	file := hclwrite.NewEmptyFile()
	file.Body().AppendUnstructuredTokens(e.tokens)
	_, err := file.WriteTo(to)
	return err
}

var punctuation = map[string]hclsyntax.TokenType{
	"=": hclsyntax.TokenEqual, "\n": hclsyntax.TokenNewline,
	"{": hclsyntax.TokenOBrace, "}": hclsyntax.TokenCBrace, "[": hclsyntax.TokenOBrack, "]": hclsyntax.TokenCBrack,
}

func (e *encoder) line(words ...string) {
	tokens := make([]hclwrite.Token, len(words)+1)
	for i, word := range append(words, "\n") {
		tokens[i] = hclwrite.Token{Type: cmp.Or(punctuation[word], hclsyntax.TokenIdent), Bytes: []byte(word)}
		e.tokens = append(e.tokens, &tokens[i])
	}
	e.opened, e.closed = false, false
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
			e.assign(name, arguments[name])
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
			err = e.argument(name, value)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", field.Name, err)
		}
	}
	return nil
}

func (e *encoder) argument(name string, v reflect.Value) error {
	if e.closed {
		e.line()
	}
	if v.Kind() != reflect.Map {
		expr, err := expressionOf(v)
		e.assign(name, expr)
		return err
	}
	e.line(name, "=", "{")
	for _, key := range slices.SortedFunc(v.Seq(), func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) }) {
		if err := e.argument(Text(key.String()).source, v.MapIndex(key)); err != nil {
			return err
		}
	}
	e.line("}")
	return nil
}

// assign relies on List for the lines of a long value: in text a newline is escaped.
func (e *encoder) assign(name string, value Expr) {
	first, rest, _ := strings.Cut(value.source, "\n")
	e.line(name, "=", first)
	for line := range strings.Lines(rest) {
		e.line(strings.TrimSuffix(line, "\n"))
	}
}

func (e *encoder) blocks(head string, v reflect.Value) error {
	if v.Kind() == reflect.Slice {
		for _, item := range v.Seq2() {
			if err := e.blocks(head, item); err != nil {
				return err
			}
		}
		return nil
	}
	if !e.opened {
		e.line()
	}
	e.line(head, "{")
	e.opened = true
	err := e.body(reflect.Indirect(v))
	e.line("}")
	e.closed = true
	return err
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
	}
	return Expr{}, fmt.Errorf("a %s has no form in Terraform", v.Type())
}
