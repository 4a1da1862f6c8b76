package helm

import (
	"encoding/json"
	"regexp"
	"strings"
)

// knownDraft matches the drafts of JSON Schema that the validator has built in.
var knownDraft = regexp.MustCompile(`^https?://json-schema\.org/(draft-0[467]/|draft/(2019-09|2020-12)/)?schema#?$`)

// selfContained drops a schema's references to other documents, which Helm would download on every run.
func selfContained(schema []byte) ([]byte, error) {
	if schema == nil {
		return nil, nil
	}
	var root any
	if err := json.Unmarshal(schema, &root); err != nil {
		return nil, err
	}
	walk(root, func(fields map[string]any) {
		for _, key := range []string{"$ref", "$dynamicRef", "$recursiveRef", "$schema"} {
			if target, ok := fields[key].(string); ok && !strings.HasPrefix(target, "#") && !knownDraft.MatchString(target) {
				delete(fields, key)
			}
		}
	})
	return json.Marshal(root)
}

// walk visits every mapping in a decoded document.
func walk(value any, visit func(map[string]any)) {
	switch value := value.(type) {
	case map[string]any:
		visit(value)
		for _, child := range value {
			walk(child, visit)
		}
	case []any:
		for _, child := range value {
			walk(child, visit)
		}
	}
}
