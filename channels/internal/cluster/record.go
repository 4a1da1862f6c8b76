package cluster

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// recordPrefix and an addon's name make the key of an annotation on its Namespace.
const recordPrefix = "addons.k8s.io/"

var namespaces = schema.GroupVersionResource{Version: "v1", Resource: "namespaces"}

// Record says which variant of an addon was last applied in full. The format is kOps'.
type Record struct {
	// Version was written before kOps 1.22.
	Version      string `json:"version,omitempty"`
	Channel      string `json:"channel,omitempty"`
	ID           string `json:"id,omitempty"`
	ManifestHash string `json:"manifestHash,omitempty"`
	// SystemGeneration rises when the way of applying changes, so that every addon is applied again.
	SystemGeneration int `json:"systemGeneration,omitempty"`
}

// Installed is an addon that a cluster has a record of.
type Installed struct {
	Name      string `json:"name"`
	Namespace string `json:"namespace"`
	Record
}

// InstalledIn returns the addons recorded on one Namespace, which need not exist.
func (c *Client) InstalledIn(ctx context.Context, namespace string) ([]Installed, error) {
	object, err := c.dynamic.Resource(namespaces).Get(ctx, namespace, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("reading the record of addons: %w", err)
	}
	return recordsOn(*object), nil
}

// Installed returns all of the cluster's addons, by namespace and name.
func (c *Client) Installed(ctx context.Context) ([]Installed, error) {
	list, err := c.dynamic.Resource(namespaces).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the record of addons: %w", err)
	}
	return recordsOn(list.Items...), nil
}

func recordsOn(objects ...unstructured.Unstructured) []Installed {
	installed := []Installed{}
	for _, namespace := range objects {
		for key, value := range namespace.GetAnnotations() {
			name, ok := strings.CutPrefix(key, recordPrefix)
			if !ok {
				continue
			}
			var record Record
			if json.Unmarshal([]byte(value), &record) != nil {
				// An empty record matches no entry, so the next apply mends it.
				record = Record{}
			}
			installed = append(installed, Installed{name, namespace.GetName(), record})
		}
	}
	slices.SortFunc(installed, func(a, b Installed) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return installed
}

// SetInstalled writes an addon's record, and leaves the others alone.
func (c *Client) SetInstalled(ctx context.Context, addon Installed) error {
	record, err := json.Marshal(addon.Record)
	if err != nil {
		return err
	}
	patch, err := json.Marshal(metav1.PartialObjectMetadata{
		ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{recordPrefix + addon.Name: string(record)}},
	})
	if err != nil {
		return err
	}
	if _, err := c.dynamic.Resource(namespaces).Patch(ctx, addon.Namespace, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("recording it on Namespace %s: %w", addon.Namespace, err)
	}
	return nil
}
