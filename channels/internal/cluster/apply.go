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

const (
	// fieldManager is kOps' own, so that each tool can drop the fields that the other set.
	fieldManager = "kops"
	// establishTimeout is how long the server may take to serve a new CRD's kind.
	establishTimeout = 30 * time.Second
)

var (
	crdKind    = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
	secretKind = schema.GroupKind{Kind: "Secret"}

	errNotServed = errors.New("the API server doesn't serve this kind")
)

// Apply makes a forced server-side apply of an object. It waits for a kind whose
// CRD was just applied.
func (c *Client) Apply(ctx context.Context, object *unstructured.Unstructured) error {
	kind := object.GroupVersionKind().GroupKind()
	err := retry.Policy{Retries: retry.Forever, MaxDelay: time.Second}.Do(ctx, "apply", func() error {
		err := c.apply(ctx, object)
		if (errors.Is(err, errNotServed) || apierrors.IsNotFound(err)) && time.Now().Before(c.defined[kind]) {
			return err
		}
		return retry.Permanent(err)
	})
	if err != nil {
		if kind == secretKind {
			err = withoutValues(err)
		}
		return fmt.Errorf("%s %s: %w", object.GetKind(), path.Join(object.GetNamespace(), object.GetName()), err)
	}
	if kind == crdKind {
		// The server has accepted the CRD, so both fields are strings.
		group, _, _ := unstructured.NestedString(object.Object, "spec", "group")
		name, _, _ := unstructured.NestedString(object.Object, "spec", "names", "kind")
		c.defined[schema.GroupKind{Group: group, Kind: name}] = time.Now().Add(establishTimeout)
	}
	return nil
}

func (c *Client) apply(ctx context.Context, object *unstructured.Unstructured) error {
	kind := object.GroupVersionKind()
	resource, err := c.resourceFor(ctx, kind)
	if err != nil {
		return err
	}
	namespace := ""
	if resource.Namespaced {
		namespace = cmp.Or(object.GetNamespace(), metav1.NamespaceDefault)
	}
	object = object.DeepCopy()
	object.SetNamespace(namespace)
	live, err := c.dynamic.Resource(kind.GroupVersion().WithResource(resource.Name)).Namespace(namespace).
		Apply(ctx, object.GetName(), object, metav1.ApplyOptions{FieldManager: fieldManager, Force: true})
	if err == nil && live.GetDeletionTimestamp() != nil {
		return errors.New("it is being deleted")
	}
	return err
}

// resourceFor asks the server again whenever a kind is unknown, as a CRD may have added it.
func (c *Client) resourceFor(ctx context.Context, kind schema.GroupVersionKind) (metav1.APIResource, error) {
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
			c.resources[version.WithKind(resource.Kind)] = resource
		}
	}
	resource, ok := c.resources[kind]
	if !ok {
		return resource, fmt.Errorf("%w in %s", errNotServed, version)
	}
	return resource, nil
}

// withoutValues replaces those messages of the server's that can quote a rejected value.
func withoutValues(err error) error {
	refusal, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) {
		return err
	}
	status := refusal.Status()
	summary := fmt.Sprintf("refused with status %d", status.Code)
	if status.Details != nil {
		for _, cause := range status.Details.Causes {
			summary += fmt.Sprintf(", %s: %s", cause.Field, cause.Type)
		}
	}
	return errors.New(summary + " (the server's message is withheld, as it may quote the secret)")
}
