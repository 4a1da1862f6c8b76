package helm

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// appendFiles adds the objects of rendered templates, in the order of their names.
func appendFiles(objects []*unstructured.Unstructured, files map[string]string) (_ []*unstructured.Unstructured, err error) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Base(name) == "NOTES.txt" {
			continue
		}
		if objects, err = appendObjects(objects, name, []byte(files[name])); err != nil {
			return nil, err
		}
	}
	return objects, nil
}

func appendObjects(objects []*unstructured.Unstructured, file string, text []byte) ([]*unstructured.Unstructured, error) {
	documents := kubeyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(gluedSeparator.ReplaceAll(text, []byte("---\n$1")))))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		var fields map[string]any
		if err == nil {
			err = kubeyaml.Unmarshal(document, &fields)
		}
		if err == nil && len(fields) > 0 {
			objects, err = appendObject(objects, fields)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
}

// gluedSeparator is what a template's "{{-" leaves after a "---", and Helm takes for two lines.
var gluedSeparator = regexp.MustCompile(`(?m)^---[ \t]*([^\s#-])`)

func appendObject(objects []*unstructured.Unstructured, fields map[string]any) (_ []*unstructured.Unstructured, err error) {
	object := &unstructured.Unstructured{Object: fields}
	if items, isList := fields["items"]; isList && strings.HasSuffix(object.GetKind(), "List") {
		for _, item := range mappings(items) {
			if objects, err = appendObject(objects, item); err != nil {
				return nil, err
			}
		}
		return objects, nil
	}
	if object.GetAPIVersion() == "" || object.GetKind() == "" {
		return nil, errors.New("a document has no apiVersion or no kind")
	}
	if object.GetName() == "" && (object.GetGenerateName() == "" || !isHookRun(object)) {
		return nil, fmt.Errorf("a %s has no name", object.GetKind())
	}
	// Generators leave these in CRDs. They are the server's to write.
	delete(fields, "status")
	unstructured.RemoveNestedField(fields, "metadata", "creationTimestamp")
	return append(objects, object), nil
}

// mappings returns those in a decoded list. They are not copies.
func mappings(list any) []map[string]any {
	var found []map[string]any
	items, _ := list.([]any)
	for _, item := range items {
		if fields, ok := item.(map[string]any); ok {
			found = append(found, fields)
		}
	}
	return found
}

// Encode returns objects as one manifest, with sorted keys.
func Encode(objects []*unstructured.Unstructured) ([]byte, error) {
	documents := make([][]byte, len(objects))
	for i, object := range objects {
		var err error
		if documents[i], err = yaml.Marshal(object.Object); err != nil {
			return nil, err
		}
	}
	return bytes.Join(documents, []byte("---\n")), nil
}

// Decode is the reverse of Encode. The name is for errors.
func Decode(name string, manifest []byte) ([]*unstructured.Unstructured, error) {
	return appendObjects(nil, name, manifest)
}
