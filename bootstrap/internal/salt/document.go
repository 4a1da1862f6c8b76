package salt

import (
	"errors"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// document is a manifest in the making. It is a tree and not the manifest's Go type, to hold comments and blanks.
type document struct {
	root yaml.Node
	err  error
}

func newDocument(version string, kind manifest.Kind, name string) *document {
	d := &document{root: yaml.Node{Kind: yaml.MappingNode}}
	d.set("apiVersion", version)
	d.set("kind", kind)
	d.set("metadata.name", name)
	return d
}

// entry finds or adds the key and value at a path with dots.
func (d *document) entry(path string) (key, value *yaml.Node) {
	value = &d.root
	for name := range strings.SplitSeq(path, ".") {
		parent, i := value, 0
		for i < len(parent.Content) && parent.Content[i].Value != name {
			i += 2
		}
		if i == len(parent.Content) {
			parent.Content = append(parent.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: name}, &yaml.Node{Kind: yaml.MappingNode})
		}
		key, value = parent.Content[i], parent.Content[i+1]
	}
	return key, value
}

func (d *document) set(path string, value any) {
	_, node := d.entry(path)
	d.err = errors.Join(d.err, node.Encode(value))
}

// setLiteral sets a number or a boolean from its text.
func (d *document) setLiteral(path, text string) {
	_, node := d.entry(path)
	*node = yaml.Node{Kind: yaml.ScalarNode, Value: text}
}

// comment puts text above a key.
func (d *document) comment(path, text string) {
	key, _ := d.entry(path)
	key.HeadComment = text
}

func encode(documents []*document) (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	var err error
	for _, d := range documents {
		err = errors.Join(err, d.err, encoder.Encode(&d.root))
	}
	err = errors.Join(err, encoder.Close())
	return out.String(), err
}
