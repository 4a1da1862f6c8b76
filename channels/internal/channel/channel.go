// Package channel reads channels and their manifests, and selects the addons
// that suit a cluster. It doesn't talk to the cluster.
package channel

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// Addon is a channel's entry, with its name and namespace filled in.
type Addon struct {
	api.Addon
	// Channel is where the entry came from.
	Channel Location

	// content is the manifest, where that is the document at Channel itself.
	content []byte
}

// Load returns the entries of a channel. Any other document is a plain manifest,
// and gives one entry. A missing file or a malformed document is cli.Invalid.
func Load(ctx context.Context, from Location, log *slog.Logger) ([]Addon, error) {
	data, err := from.read(ctx)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, cli.Invalid(err)
	} else if err != nil {
		return nil, err
	}
	addons, err := parse(from, data, log)
	if err != nil {
		return nil, cli.Invalidf("%s: %w", from, err)
	}
	return addons, nil
}

func parse(from Location, data []byte, log *slog.Logger) ([]Addon, error) {
	documents, err := splitDocuments(data)
	if err != nil {
		return nil, err
	}
	if len(documents) == 0 {
		return nil, errors.New("it is empty")
	}
	var first metav1.TypeMeta
	if json.Unmarshal(documents[0], &first) != nil || first != (metav1.TypeMeta{Kind: api.ChannelKind}) {
		if _, err := decodeObjects(documents); err != nil {
			return nil, fmt.Errorf("neither a channel (kind %s, without apiVersion) nor a manifest: %w", api.ChannelKind, err)
		}
		return []Addon{plainManifest(from, data)}, nil
	}
	if len(documents) > 1 {
		return nil, errors.New("a channel must be the only document in its file")
	}

	var channel api.Channel
	if err := yaml.Unmarshal(documents[0], &channel); err != nil {
		return nil, err
	}
	// kOps passes over unknown fields, so channels in use may have them.
	if err := yaml.UnmarshalStrict(documents[0], new(api.Channel)); err != nil {
		log.Warn("ignoring a field", "channel", from, "cause", err)
	}
	var addons []Addon
	var problems []error
	for i, entry := range channel.Spec.Addons {
		entry.Name = cmp.Or(entry.Name, channel.Metadata.Name)
		entry.Namespace = cmp.Or(entry.Namespace, metav1.NamespaceSystem)
		if err := validate(entry); err != nil {
			problems = append(problems, fmt.Errorf("spec.addons[%d]: %w", i, err))
		}
		addons = append(addons, Addon{Addon: entry, Channel: from})
	}
	return addons, errors.Join(problems...)
}

func validate(entry api.Addon) error {
	switch {
	// The name ends the key of an annotation.
	case strings.Contains(entry.Name, "/") || len(validation.IsQualifiedName(entry.Name)) > 0:
		return fmt.Errorf("the name %q must be 1 to 63 letters, digits, '-', '_' or '.', with a letter or digit at each end", entry.Name)
	case len(validation.IsDNS1123Label(entry.Namespace)) > 0:
		return fmt.Errorf("%q is not a namespace's name", entry.Namespace)
	case entry.Manifest == "":
		return errors.New("manifest is required")
	}
	return nil
}

func plainManifest(from Location, data []byte) Addon {
	return Addon{
		Addon: api.Addon{
			Name:         "manifest-" + api.DigestOf([]byte(from.url.String())).String()[:12],
			Namespace:    metav1.NamespaceSystem,
			ManifestHash: api.ManifestDigest(data).String(),
		},
		Channel: from,
		content: data,
	}
}

// Unsupported describes each thing that the entry asks for and won't get.
func (a Addon) Unsupported() []string {
	var notes []string
	if a.Version != "" {
		notes = append(notes, "version is not compared: only a different id or manifestHash updates the addon, even to a lower version")
	}
	if a.Prune != nil {
		notes = append(notes, "prune is not supported: objects that leave the manifest stay in the cluster")
	}
	if a.NeedsPKI {
		notes = append(notes, "needsPKI is not supported: no CA or Issuer is created")
	}
	if a.NeedsRollingUpdate != "" {
		notes = append(notes, "needsRollingUpdate is not supported: no node is marked for an update")
	}
	return notes
}
