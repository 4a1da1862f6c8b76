package awsmodel

import (
	"cmp"
	"maps"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
)

func (b *builder) output(name string, value terraform.Expression) {
	b.outputs[terraform.Identifier(name)] = value.Expression()
}

// list adds an item to an output that is a list.
func (b *builder) list(name string, item terraform.Expression) {
	b.lists[name] = append(b.lists[name], item.Expression())
}

// addOutputs writes each value as a local too, for the user's files in the same folder.
func (b *builder) addOutputs() {
	b.output("cluster_name", terraform.Text(b.name))
	b.output("region", terraform.Text(b.region))
	for name, items := range b.lists {
		slices.SortFunc(items, func(x, y terraform.Expr) int { return cmp.Compare(x.String(), y.String()) })
		b.output(name, terraform.List(slices.Compact(items)))
	}
	b.module.Block(outputsFile, b.outputs, "locals")
	for _, name := range slices.Sorted(maps.Keys(b.outputs)) {
		b.module.Block(outputsFile, terraform.Arguments{"value": b.outputs[name]}, "output", name)
	}
}
