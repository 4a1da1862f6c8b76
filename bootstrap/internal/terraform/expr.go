package terraform

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// Expr is an expression. The zero value leaves its argument out.
type Expr struct{ source string }

// Expression is an Expr, or a typed one.
type Expression interface{ Expression() Expr }

// Expression returns e.
func (e Expr) Expression() Expr { return e }

// String returns the expression's source.
func (e Expr) String() string { return e.source }

// Attr is an attribute of the expression's value.
func (e Expr) Attr(name string) Expr { return Expr{e.source + "." + name} }

// Text is a string that Terraform takes as it is.
func Text(text string) Expr {
	var source strings.Builder
	for _, token := range hclwrite.TokensForValue(cty.StringVal(text)) {
		source.Write(token.Bytes)
	}
	return Expr{source.String()}
}

// Code is an expression that the program spells out, with a %s for each operand.
func Code(format code, operands ...Expr) Expr {
	sources := make([]any, len(operands))
	for i, operand := range operands {
		sources[i] = operand
	}
	return Expr{fmt.Sprintf(string(format), sources...)}
}

// code is unexported so that only a constant, and never a user's text, can be passed as one.
type code string

// Number is an integer.
func Number(n int64) Expr { return Expr{fmt.Sprint(n)} }

// List is a list, with a line for each item if it is long.
func List[E Expression](items []E) Expr {
	sources := make([]string, len(items))
	for i, item := range items {
		sources[i] = item.Expression().source
	}
	if line := strings.Join(sources, ", "); len(line) <= 80 || len(items) == 1 {
		return Expr{"[" + line + "]"}
	}
	return Expr{"[\n" + strings.Join(sources, ",\n") + ",\n]"}
}

// Resource is the body of a resource or a data source.
type Resource interface {
	// Type is the provider's name for it, after "data." for a data source.
	Type() string
}

// Ref is the address of a resource of type T.
type Ref[T Resource] struct{ Expr }

// RefTo is the address that Add gives a resource of that name.
func RefTo[T Resource](name string) Ref[T] {
	var body T
	return Ref[T]{Expr{body.Type() + "." + Identifier(name)}}
}

// ID is the id of a T, whether the module makes it or it exists already.
type ID[T Resource] struct{ Expr }

// ID is the resource's id.
func (r Ref[T]) ID() ID[T] { return ID[T]{r.Attr("id")} }

// Existing is the id of something that the module doesn't make.
func Existing[T Resource](id string) ID[T] { return ID[T]{Text(id)} }

// Identifier makes a Terraform name of any text, by the same rule as kOps.
func Identifier(name string) string {
	var id strings.Builder
	if name == "" || name[0] >= '0' && name[0] <= '9' || strings.ContainsRune("-./", rune(name[0])) {
		id.WriteString("prefix_")
	}
	for _, r := range name {
		switch {
		case r == '.':
			id.WriteByte('-')
		case r == '/':
			id.WriteString("--")
		case inIdentifier(r):
			id.WriteRune(r)
		default:
			id.WriteByte('_')
		}
	}
	return id.String()
}

func inIdentifier(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '-' || r == '_'
}
