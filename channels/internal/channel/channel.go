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
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Channel is the entries at one location.
type Channel struct {
	Location Location
	Addons   []Addon
	// Doubtful is set if a slip of the pen may have hidden an entry, so that
	// an addon's absence is no reason to remove it.
	Doubtful bool
}

// Addon is a channel's entry, with its name and namespace filled in.
type Addon struct {
	api.Addon
	// Channel is where the entry came from.
	Channel Location

	// content is the manifest, where that is the document at Channel itself.
	content []byte
}

// Load reads a channel. Any other document is a plain manifest, and gives one
// entry. A missing file or a malformed document is cli.Invalid.
func Load(ctx context.Context, from Location, log *slog.Logger) (Channel, error) {
	data, err := from.read(ctx)
	if errors.Is(err, fs.ErrNotExist) {
		return Channel{}, cli.Invalid(err)
	} else if err != nil {
		return Channel{}, err
	}
	isChannel, err := sniff(data)
	if err != nil {
		return Channel{}, cli.Invalidf("%s: %w", from, err)
	}
	if !isChannel {
		return Channel{Location: from, Addons: []Addon{plainManifest(from, data)}}, nil
	}
	channel, problems := parse(from, data, log)
	return channel, cli.Invalid(problems.Err())
}

// sniff tells a channel from a manifest, and refuses what is neither.
func sniff(data []byte) (isChannel bool, err error) {
	documents, err := splitDocuments(data)
	if err != nil {
		return false, err
	}
	if len(documents) == 0 {
		return false, errors.New("it is empty")
	}
	var first struct {
		metav1.TypeMeta
		Spec struct{ Addons []struct{ Manifest string } }
	}
	_ = json.Unmarshal(documents[0], &first) // a field of another shape stays empty, and is reported later
	if first.Kind == api.ChannelKind && first.APIVersion == "" {
		return true, nil
	} else if first.Kind == api.ChannelKind && len(first.Spec.Addons) > 0 && first.Spec.Addons[0].Manifest != "" {
		return false, errors.New("a channel has no apiVersion: remove that line")
	}
	if _, err := decodeObjects(documents); err != nil {
		return false, fmt.Errorf("neither a channel (kind %s, without apiVersion) nor a manifest: %w", api.ChannelKind, err)
	}
	return false, nil
}

func parse(from Location, data []byte, log *slog.Logger) (Channel, strict.Problems) {
	doc, problems := strict.ParseOne(from.String(), data)
	if problems != nil {
		return Channel{}, problems
	}
	var written api.Channel
	doc.Decode(&written, strict.Options{FoldCase: true})
	channel := Channel{Location: from, Doubtful: !doc.Has("spec.addons")}
	for i, entry := range written.Spec.Addons {
		entry.Name = cmp.Or(entry.Name, written.Metadata.Name)
		entry.Namespace = cmp.Or(entry.Namespace, metav1.NamespaceSystem)
		check(api.Checker{Document: doc}, strict.Path("spec.addons").Index(i), entry)
		channel.Addons = append(channel.Addons, Addon{Addon: entry, Channel: from})
	}
	for _, problem := range doc.Problems() {
		// kOps passes over unknown fields, so channels in use may have them.
		// But a prune list that loses a selector deletes more than it says.
		if strings.HasPrefix(problem.Message, "unknown field") && !strings.Contains(string(problem.Path), ".prune.") {
			log.Warn("ignoring a field", "cause", problem.Error())
			channel.Doubtful = true
		} else {
			problems = append(problems, problem)
		}
	}
	return channel, problems
}

func check(c api.Checker, at strict.Path, entry api.Addon) {
	// The name ends the key of an annotation.
	if strings.Contains(entry.Name, "/") || len(validation.IsQualifiedName(entry.Name)) > 0 {
		c.Reportf(at, "the name %q must be 1 to 63 letters, digits, '-', '_' or '.', with a letter or digit at each end", entry.Name)
	}
	if len(validation.IsDNS1123Label(entry.Namespace)) > 0 {
		c.Reportf(at.Field("namespace"), "%q is not a namespace's name", entry.Namespace)
	}
	if entry.Manifest == "" {
		c.Reportf(at, "manifest is required")
	}
	api.OneOf(c, at.Field("needsRollingUpdate"), entry.NeedsRollingUpdate, api.ControlPlaneNodes, api.WorkerNodes, api.AllNodes)
	if entry.Prune == nil {
		return
	}
	for i, kind := range entry.Prune.Kinds {
		at := at.Field("prune").Field("kinds").Index(i)
		c.Required(at.Field("kind"), kind.Kind)
		if selector, err := labels.Parse(kind.LabelSelector); err != nil {
			c.Reportf(at.Field("labelSelector"), "%v", err)
		} else if selector.Empty() && kind.FieldSelector == "" && len(kind.Namespaces) == 0 {
			c.Reportf(at, "this would delete every other %s of the cluster: give a labelSelector", kind.Kind)
		}
	}
}

func plainManifest(from Location, data []byte) Addon {
	return Addon{
		Addon: api.Addon{
			Name:         "manifest-" + api.DigestOf([]byte(from.given)).String()[:12],
			Namespace:    metav1.NamespaceSystem,
			ManifestHash: api.ManifestDigest(data).String(),
		},
		Channel: from,
		content: data,
	}
}
