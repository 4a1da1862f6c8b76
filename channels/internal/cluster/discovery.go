package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-k8s/slipway/internal/retry"
)

// establishTimeout is how long the server may take to serve a new CRD's kind.
const establishTimeout = 30 * time.Second

var errNotServed = errors.New("the API server doesn't serve this kind")

// Ref names an object, in whichever version it is read.
type Ref struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

func (r Ref) String() string { return r.Kind + " " + path.Join(r.Namespace, r.Name) }

// GroupKind returns the object's.
func (r Ref) GroupKind() schema.GroupKind { return schema.GroupKind{Group: r.Group, Kind: r.Kind} }

// RefOf names an object that has been through Place.
func RefOf(object *unstructured.Unstructured) Ref {
	kind := object.GroupVersionKind()
	return Ref{kind.Group, kind.Kind, object.GetNamespace(), object.GetName()}
}

// Place gives an object the default namespace if it needs one, and takes it
// away if its kind has none. What it can't find out, Apply reports.
func (c *Client) Place(ctx context.Context, object *unstructured.Unstructured) {
	kind := object.GroupVersionKind()
	_ = c.onceEstablished(ctx, kind, func() error {
		resource, err := c.resourceFor(ctx, kind)
		if err == nil && resource.Namespaced {
			object.SetNamespace(cmp.Or(object.GetNamespace(), metav1.NamespaceDefault))
		} else if err == nil {
			object.SetNamespace("")
		}
		return err
	})
}

// expect notes the kinds that a CRD serves.
func (c *Client) expect(crd *unstructured.Unstructured) {
	// The server has accepted the CRD, so the fields have their types.
	group, _, _ := unstructured.NestedString(crd.Object, "spec", "group")
	kind, _, _ := unstructured.NestedString(crd.Object, "spec", "names", "kind")
	for _, version := range mapsAt(crd.Object, "spec", "versions") {
		if name, _ := version["name"].(string); version["served"] == true {
			c.defined[schema.GroupVersionKind{Group: group, Version: name, Kind: kind}] = time.Now().Add(establishTimeout)
		}
	}
}

// onceEstablished repeats a call for as long as the server may be unaware of a new CRD.
func (c *Client) onceEstablished(ctx context.Context, kind schema.GroupVersionKind, call func() error) error {
	var err error
	_ = retry.Policy{Retries: retry.Forever, MaxDelay: time.Second}.Do(ctx, "waiting for a CRD", func() error {
		if err = call(); !c.DryRun && isAbsent(err) && !isMissingNamespace(err) && time.Now().Before(c.defined[kind]) {
			return err
		}
		return nil
	})
	return err
}

func isAbsent(err error) bool { return errors.Is(err, errNotServed) || apierrors.IsNotFound(err) }

func isMissingNamespace(err error) bool {
	refusal, ok := errors.AsType[*apierrors.StatusError](err)
	return ok && apierrors.IsNotFound(err) && refusal.ErrStatus.Details != nil && refusal.ErrStatus.Details.Kind == namespaces.Resource
}

// resourceFor reads discovery itself, one group version at a time: client-go's
// package would link every API type, and fetch every group. It asks again
// whenever a kind is unknown, as a CRD may have added it.
func (c *Client) resourceFor(ctx context.Context, kind schema.GroupVersionKind) (metav1.APIResource, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if resource, ok := c.resources[kind]; ok {
		return resource, nil
	}
	version := kind.GroupVersion()
	root := "/apis/"
	if version.Group == "" {
		root = "/api/"
	}
	list, err := get[metav1.APIResourceList](ctx, c, root+version.String())
	if err != nil && !apierrors.IsNotFound(err) {
		return metav1.APIResource{}, fmt.Errorf("discovering %s: %w", version, err)
	}
	for _, resource := range list.APIResources {
		if isSubresource := strings.Contains(resource.Name, "/"); !isSubresource {
			resource.Group, resource.Version = version.Group, version.Version
			c.resources[version.WithKind(resource.Kind)] = resource
		}
	}
	resource, ok := c.resources[kind]
	if !ok {
		return resource, fmt.Errorf("%w in %s", errNotServed, version)
	}
	return resource, nil
}

// anyVersion is resourceFor in the first version that serves the kind. It tries hint before it asks which there are.
func (c *Client) anyVersion(ctx context.Context, kind schema.GroupKind, hint string) (metav1.APIResource, error) {
	resource, err := c.resourceFor(ctx, kind.WithVersion(cmp.Or(hint, "v1")))
	if !errors.Is(err, errNotServed) || kind.Group == "" {
		return resource, err
	}
	group, groupErr := get[metav1.APIGroup](ctx, c, "/apis/"+kind.Group)
	if groupErr != nil && !apierrors.IsNotFound(groupErr) {
		return resource, fmt.Errorf("discovering %s: %w", kind.Group, groupErr)
	}
	for _, version := range group.Versions {
		if resource, err = c.resourceFor(ctx, kind.WithVersion(version.Version)); !errors.Is(err, errNotServed) {
			break
		}
	}
	return resource, err
}

func pathOf(r metav1.APIResource) schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: r.Group, Version: r.Version, Resource: r.Name}
}
