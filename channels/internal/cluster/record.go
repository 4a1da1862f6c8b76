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
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// recordPrefix and an addon's name make the key of an annotation on its Namespace.
const recordPrefix = "addons.k8s.io/"

var namespaces = schema.GroupVersionResource{Version: "v1", Resource: "namespaces"}

// AddonName names an addon in a cluster.
type AddonName struct {
	Name string `json:"name"`
	// Namespace bears the addon's record.
	Namespace string `json:"namespace"`
}

// Compare orders addons by namespace and name.
func (a AddonName) Compare(b AddonName) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}

// Record says which variant of an addon was last applied in full. The format is kOps'.
type Record struct {
	// Version is set only by a channel that gives versions.
	Version      string `json:"version,omitempty"`
	Channel      string `json:"channel,omitempty"`
	ID           string `json:"id,omitempty"`
	ManifestHash string `json:"manifestHash,omitempty"`
	// SystemGeneration rises when the way of applying changes, so that every addon is applied again.
	SystemGeneration int `json:"systemGeneration,omitempty"`
}

// Installed is an addon that a cluster has a record of.
type Installed struct {
	AddonName
	Record
}

// RecordsIn returns the records on one Namespace, which need not exist.
func (c *Client) RecordsIn(ctx context.Context, namespace string) (map[string]Record, error) {
	object, err := c.metadata.Resource(namespaces).Get(ctx, namespace, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("reading the record of addons: %w", err)
	}
	return recordsOn(object), nil
}

// Installed returns all of the cluster's addons, by namespace and name.
func (c *Client) Installed(ctx context.Context) ([]Installed, error) {
	list, err := c.metadata.Resource(namespaces).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the record of addons: %w", err)
	}
	installed := []Installed{}
	for _, namespace := range list.Items {
		for name, record := range recordsOn(&namespace) {
			installed = append(installed, Installed{AddonName{name, namespace.Name}, record})
		}
	}
	slices.SortFunc(installed, func(a, b Installed) int { return a.Compare(b.AddonName) })
	return installed, nil
}

func recordsOn(namespace metav1.Object) map[string]Record {
	records := map[string]Record{}
	for key, value := range namespace.GetAnnotations() {
		if name, ok := strings.CutPrefix(key, recordPrefix); ok {
			var record Record
			if json.Unmarshal([]byte(value), &record) != nil {
				// An empty record is of no generation, so the next apply mends it.
				record = Record{}
			}
			records[name] = record
		}
	}
	return records
}

// SetRecord writes an addon's record, and leaves the others alone.
func (c *Client) SetRecord(ctx context.Context, addon AddonName, record Record) error {
	value, err := json.Marshal(record)
	if err == nil {
		err = c.annotate(ctx, namespaces, addon.Namespace, recordPrefix+addon.Name, new(string(value)))
	}
	if err != nil && (!c.DryRun || !c.created[addon.Namespace]) {
		return fmt.Errorf("recording it on Namespace %s: %w", addon.Namespace, err)
	}
	return nil
}

// Forget removes an addon's record, and then its inventory.
func (c *Client) Forget(ctx context.Context, addon AddonName) error {
	err := c.annotate(ctx, namespaces, addon.Namespace, recordPrefix+addon.Name, nil)
	if err == nil || apierrors.IsNotFound(err) {
		err = c.inventories().Delete(ctx, inventoryName(addon), metav1.DeleteOptions{DryRun: c.dryRun()})
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("removing its record: %w", err)
	}
	return nil
}
