package channel

import (
	"bytes"
	"context"
	"crypto/sha1"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Manifest is an addon's objects, in the order in which to apply them.
type Manifest struct {
	Digest  api.Digest
	Objects []*unstructured.Unstructured
}

// Fetch reads the addon's manifest, and checks it against its hash.
func (a Addon) Fetch(ctx context.Context) (Manifest, error) {
	if a.content != nil {
		return parseManifest(a.content, a.ManifestHash)
	}
	location, err := a.Channel.resolve(a.Manifest)
	if err != nil {
		return Manifest{}, err
	}
	data, err := location.read(ctx)
	if err != nil {
		return Manifest{}, err
	}
	manifest, err := parseManifest(data, a.ManifestHash)
	if err != nil {
		return Manifest{}, fmt.Errorf("%s: %w", location, err)
	}
	return manifest, nil
}

func parseManifest(data []byte, hash string) (Manifest, error) {
	if err := checkHash(data, hash); err != nil {
		return Manifest{}, err
	}
	documents, err := splitDocuments(data)
	if err != nil {
		return Manifest{}, err
	}
	if len(documents) == 0 && hash == "" {
		return Manifest{}, errors.New("it is empty: to delete all of the addon's objects, give its manifestHash")
	}
	objects, err := decodeObjects(documents)
	sortObjects(objects)
	return Manifest{api.ManifestDigest(data), objects}, err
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
