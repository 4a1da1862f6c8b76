// Package tftest reads Terraform back, with HCL's own parser, into a form that tests can compare.
package tftest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// Module has the blocks of some files by address: aws_vpc.x, data.aws_vpc.x,
// output.x, provider.aws, provider.aws.ALIAS, locals or terraform.
type Module map[string]Block

// Block has a block's arguments by path, such as tags.Name or ebs.iops. A
// constant is its text, a list its sorted items in brackets, and anything else
// its source. One of a kind of nested block is told from the others in brackets.
type Block map[string]string

// keys name the argument that tells each kind of nested block from its siblings.
var keys = map[string]string{
	"tag": "key", "tag_specifications": "resource_type", "block_device_mappings": "device_name",
	"subnet_mapping": "subnet_id", "override": "instance_type", "filter": "name",
}

// Parse reads the files that end in .tf.
func Parse(files map[string]string) (Module, error) {
	module := Module{}
	for name, text := range files {
		if !strings.HasSuffix(name, ".tf") {
			continue
		}
		file, diagnostics := hclsyntax.ParseConfig([]byte(text), name, hcl.InitialPos)
		if diagnostics.HasErrors() {
			return nil, diagnostics
		}
		for _, b := range file.Body.(*hclsyntax.Body).Blocks {
			block := Block{}
			reader{file.Bytes, block}.body("", b.Body)
			address := strings.TrimPrefix(strings.Join(append([]string{b.Type}, b.Labels...), "."), "resource.")
			if b.Type == "provider" && block["alias"] != "" {
				address += "." + block["alias"]
			}
			if module[address] != nil {
				return nil, fmt.Errorf("%s: a second %s", name, address)
			}
			module[address] = block
		}
	}
	return module, nil
}

// OfType returns the addresses of one type's blocks, sorted.
func (m Module) OfType(kind string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m)), func(address string) bool { return !strings.HasPrefix(address, kind+".") })
}

type reader struct {
	source []byte
	block  Block
}

func (r reader) body(prefix string, body *hclsyntax.Body) {
	for name, attribute := range body.Attributes {
		r.argument(prefix+name, attribute.Expr)
	}
	for _, nested := range body.Blocks {
		name := nested.Type
		if key := nested.Body.Attributes[keys[name]]; key != nil {
			name += "[" + r.text(key.Expr) + "]"
		}
		r.body(prefix+name+".", nested.Body)
	}
}

func (r reader) argument(path string, expr hclsyntax.Expression) {
	object, ok := expr.(*hclsyntax.ObjectConsExpr)
	if !ok {
		r.block[path] = r.text(expr)
		return
	}
	for _, item := range object.Items {
		r.argument(path+"."+r.text(item.KeyExpr), item.ValueExpr)
	}
}

func (r reader) text(expr hclsyntax.Expression) string {
	if list, ok := expr.(*hclsyntax.TupleConsExpr); ok {
		var items []string
		for _, item := range list.Exprs {
			items = append(items, r.text(item))
		}
		slices.Sort(items)
		return "[" + strings.Join(items, " ") + "]"
	}
	if value, diagnostics := expr.Value(nil); !diagnostics.HasErrors() && value.Type() == cty.String {
		return value.AsString()
	}
	return string(expr.Range().SliceBytes(r.source))
}
