package channel

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha1"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Objects fetches the addon's manifest, checks it against its hash, and returns
// its objects in the order in which to apply them.
func (a Addon) Objects(ctx context.Context) ([]*unstructured.Unstructured, error) {
	if a.content != nil {
		return parseManifest(a.content, a.ManifestHash)
	}
	location, err := a.Channel.resolve(a.Manifest)
	if err != nil {
		return nil, err
	}
	data, err := location.read(ctx)
	if err != nil {
		return nil, err
	}
	objects, err := parseManifest(data, a.ManifestHash)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", location, err)
	}
	return objects, nil
}

func parseManifest(data []byte, hash string) ([]*unstructured.Unstructured, error) {
	if err := checkHash(data, hash); err != nil {
		return nil, err
	}
	documents, err := splitDocuments(data)
	if err != nil {
		return nil, err
	}
	objects, err := decodeObjects(documents)
	slices.SortStableFunc(objects, func(a, b *unstructured.Unstructured) int { return cmp.Compare(rank(a), rank(b)) })
	return objects, err
}

func checkHash(data []byte, want string) error {
	got := api.ManifestDigest(data).String()
	if len(want) == hex.EncodedLen(sha1.Size) {
		got = fmt.Sprintf("%x", sha1.Sum(bytes.TrimSpace(data)))
	}
	if want != "" && !strings.EqualFold(got, want) {
		return fmt.Errorf("its hash is %s, but the channel's manifestHash is %s", got, want)
	}
	return nil
}

// rank puts first what the server demands before it accepts other objects. Last
// comes what sends requests to the addon's own pods, which aren't running yet.
func rank(object *unstructured.Unstructured) int {
	switch object.GroupVersionKind().GroupKind().String() {
	case "Namespace":
		return -3
	case "CustomResourceDefinition.apiextensions.k8s.io":
		return -2
	case "ServiceAccount", "PriorityClass.scheduling.k8s.io", "RuntimeClass.node.k8s.io":
		return -1
	case "APIService.apiregistration.k8s.io",
		"MutatingWebhookConfiguration.admissionregistration.k8s.io",
		"ValidatingWebhookConfiguration.admissionregistration.k8s.io":
		return 1
	}
	return 0
}

// splitDocuments returns a YAML or JSON stream's documents as JSON, without the empty ones.
func splitDocuments(data []byte) ([]json.RawMessage, error) {
	var documents []json.RawMessage
	decoder := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))), 4096)
	for {
		var document json.RawMessage
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, fmt.Errorf("document %d: %w", len(documents)+1, err)
		}
		if len(document) > 0 && string(document) != "null" {
			documents = append(documents, document)
		}
	}
}

// decodeObjects avoids Unstructured's own decoder, whose errors quote the whole
// document, Secrets included.
func decodeObjects(documents []json.RawMessage) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	var add func(runtime.Object) error
	add = func(item runtime.Object) error {
		object, ok := item.(*unstructured.Unstructured)
		switch {
		case ok && object.IsList() && strings.HasSuffix(object.GetKind(), "List"):
			return object.EachListItem(add)
		case !ok || object.GetAPIVersion() == "" || object.GetKind() == "" || object.GetName() == "":
			return errors.New("an object needs apiVersion, kind and metadata.name")
		}
		objects = append(objects, object)
		return nil
	}
	for i, document := range documents {
		var object unstructured.Unstructured
		if utiljson.Unmarshal(document, &object.Object) != nil {
			return nil, fmt.Errorf("document %d is not a Kubernetes object", i+1)
		}
		if err := add(&object); err != nil {
			return nil, fmt.Errorf("document %d: %w", i+1, err)
		}
	}
	return objects, nil
}
