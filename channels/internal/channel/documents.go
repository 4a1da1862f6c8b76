package channel

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

// quotesTheText matches those of the parser's messages that go on to quote the document, which may be a Secret.
var quotesTheText = regexp.MustCompile(`(?s)(unknown anchor|anchor|invalid map key|unsupported map key|cannot decode|invalid Yaml document separator).*`)

// splitDocuments returns a YAML or JSON stream's documents as JSON, without the empty ones.
func splitDocuments(data []byte) ([]json.RawMessage, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if err := checkSeparated(text); err != nil {
		return nil, err
	}
	var documents []json.RawMessage
	decoder := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(text), 4096)
	for {
		var document json.RawMessage
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			cause := quotesTheText.ReplaceAllString(err.Error(), "$1; put a value that starts with *, { or ! in quotes, and --- on a line of its own")
			return nil, fmt.Errorf("document %d: %s", len(documents)+1, cause)
		}
		if len(document) > 0 && string(document) != "null" {
			documents = append(documents, document)
		}
	}
}

// checkSeparated finds two objects that lack the line between them. The parser
// would give only one of them, and the other would be pruned.
func checkSeparated(text []byte) error {
	number, hasKind := 0, false
	for line := range bytes.Lines(text) {
		switch number++; {
		case bytes.HasPrefix(line, []byte("---")):
			hasKind = false
		case !bytes.HasPrefix(line, []byte("kind:")):
		case hasKind:
			return fmt.Errorf("line %d: a second kind in one document: put a line --- between two objects", number)
		default:
			hasKind = true
		}
	}
	return nil
}
