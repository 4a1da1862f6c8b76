package strict

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// parseJSON reads a stream of JSON objects or arrays, or returns false. The
// YAML parser won't do: it refuses surrogate pairs, some tabs and long keys.
func parseJSON(data []byte) ([]*yaml.Node, bool) {
	if !utf8.Valid(data) {
		return nil, false
	}
	r := jsonReader{dec: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	r.dec.UseNumber()
	var roots []*yaml.Node
	for r.dec.More() {
		root, err := r.value(0)
		if errors.Is(err, errPastLimit) {
			return append(roots, root), true
		}
		if err != nil || root.Kind == yaml.ScalarNode {
			return nil, false
		}
		roots = append(roots, root)
	}
	_, err := r.dec.Token()
	return roots, errors.Is(err, io.EOF)
}

// errPastLimit stops the reader once it has enough for the expander to refuse.
var errPastLimit = errors.New("past a limit")

type jsonReader struct {
	dec    *json.Decoder
	data   []byte
	offset int64
	line   int
}

func (r *jsonReader) value(depth int) (*yaml.Node, error) {
	token, err := r.dec.Token()
	if err != nil {
		return nil, err
	}
	r.line += bytes.Count(r.data[r.offset:r.dec.InputOffset()], []byte("\n"))
	r.offset = r.dec.InputOffset()

	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: r.line}
	switch token := token.(type) {
	case string:
		n.Tag, n.Value, n.Style = "!!str", token, yaml.DoubleQuotedStyle
	case json.Number:
		n.Tag, n.Value = "!!float", token.String()
	case bool:
		n.Tag, n.Value = "!!bool", strconv.FormatBool(token)
	case json.Delim:
		n.Kind, n.Tag = yaml.SequenceNode, "!!seq"
		if token == '{' {
			n.Kind, n.Tag = yaml.MappingNode, "!!map"
		}
		if depth > MaxDepth {
			return n, errPastLimit
		}
		for r.dec.More() {
			child, err := r.value(depth + 1)
			n.Content = append(n.Content, child)
			if err != nil {
				return n, err
			}
		}
		_, err = r.dec.Token()
	}
	return n, err
}
