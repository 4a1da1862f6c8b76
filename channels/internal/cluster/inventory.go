package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/slipway-k8s/slipway/internal/api"
)

const (
	inventoryLabel = "addons.slipway/inventory"
	inventoryKey   = "inventory.json"
)

// Inventory lists the objects that were applied for an addon. Each is a
// ConfigMap, as the annotations of a Namespace have no room for them.
type Inventory struct {
	AddonName
	// Channel is the ID of the location that the addon came from.
	Channel api.Digest `json:"channel"`
	// Applied is nil while the objects may be of several variants.
	Applied *Applied `json:"applied,omitempty"`
	Members []Member `json:"objects"`
}

// Has reports whether an object is a member.
func (i Inventory) Has(ref Ref) bool {
	return slices.ContainsFunc(i.Members, func(m Member) bool { return m.Ref == ref })
}

// Applied is the variant that an inventory's objects are from.
type Applied struct {
	Record Record `json:"record"`
	// Manifest is the manifest's digest, which a record may lack.
	Manifest api.Digest `json:"manifest"`
}

// Member is an object of an addon.
type Member struct {
	Ref
	Version string    `json:"version"`
	UID     types.UID `json:"uid,omitempty"`
	// Fields is the object's Fingerprint as it was applied.
	Fields string `json:"fields,omitempty"`
	// Generation is set if an operator has taken over some of those fields, so that only this shows a change to them.
	Generation int64 `json:"generation,omitempty"`
	// LeftTo is the later addon that applies the object in this one's place.
	LeftTo AddonName `json:"leftTo,omitzero"`
	// Transient is set for an object that the cluster deletes once it is done.
	Transient bool `json:"transient,omitempty"`
}

func (c *Client) inventories() dynamic.ResourceInterface {
	return c.dynamic.Resource(schema.GroupVersionResource{Version: "v1", Resource: "configmaps"}).Namespace(metav1.NamespaceSystem)
}

// inventoryName is a valid name for any addon's, and no other addon's.
func inventoryName(addon AddonName) string {
	readable := strings.NewReplacer("_", "-", ".", "-").Replace(strings.ToLower(addon.Name))
	return "addon-" + readable + "-" + api.DigestOf([]byte(addon.Namespace + "/" + addon.Name)).String()[:8]
}

// Inventories returns those of all addons.
func (c *Client) Inventories(ctx context.Context) (map[AddonName]Inventory, error) {
	list, err := c.inventories().List(ctx, metav1.ListOptions{LabelSelector: inventoryLabel})
	if err != nil {
		return nil, fmt.Errorf("reading the inventories of addons: %w", err)
	}
	inventories := map[AddonName]Inventory{}
	for _, item := range list.Items {
		var inventory Inventory
		text, _, _ := unstructured.NestedString(item.Object, "data", inventoryKey)
		if json.Unmarshal([]byte(text), &inventory) != nil || inventoryName(inventory.AddonName) != item.GetName() {
			c.log.Warn("ignoring a damaged inventory", "configMap", item.GetName())
			continue
		}
		inventories[inventory.AddonName] = inventory
	}
	return inventories, nil
}

// SetInventory writes an addon's inventory.
func (c *Client) SetInventory(ctx context.Context, inventory Inventory) error {
	if c.DryRun {
		return nil
	}
	text, err := json.Marshal(inventory)
	if err != nil {
		return err
	}
	object := newObject("v1", "ConfigMap", inventoryName(inventory.AddonName))
	object.SetLabels(map[string]string{inventoryLabel: "true"})
	object.Object["data"] = map[string]any{inventoryKey: string(text)}
	if _, err := c.inventories().Apply(ctx, object.GetName(), object, metav1.ApplyOptions{FieldManager: "slipway-channels", Force: true}); err != nil {
		return fmt.Errorf("writing its inventory: %w", err)
	}
	return nil
}

// IsInventory reports whether an object holds an addon's inventory.
func IsInventory(object metav1.Object) bool { return object.GetLabels()[inventoryLabel] != "" }

// newObject returns an empty object in kube-system.
func newObject(apiVersion, kind, name string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"name": name, "namespace": metav1.NamespaceSystem},
	}}
}
