package cluster

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Live is the metadata of an object in the cluster.
type Live struct {
	metav1.Object
	Ref      Ref
	resource schema.GroupVersionResource
}

// Peek returns nil if there is no such object, or no such kind. version is only a hint.
func (c *Client) Peek(ctx context.Context, ref Ref, version string) (*Live, error) {
	resource, err := c.anyVersion(ctx, ref.GroupKind(), version)
	var object *metav1.PartialObjectMetadata
	if err == nil {
		object, err = c.metadata.Resource(pathOf(resource)).Namespace(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	}
	if isAbsent(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", ref, err)
	}
	return &Live{object, ref, pathOf(resource)}, nil
}

// Select returns the objects that an entry of kOps' prune list matches.
func (c *Client) Select(ctx context.Context, kind api.PruneKind) ([]*Live, error) {
	resource, err := c.anyVersion(ctx, schema.GroupKind{Group: kind.Group, Kind: kind.Kind}, "")
	if isAbsent(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	places := kind.Namespaces
	if len(places) == 0 {
		places = []string{metav1.NamespaceAll}
	} else if !resource.Namespaced {
		return nil, fmt.Errorf("prune names namespaces for %s, which has none", kind.Kind)
	}
	var found []*Live
	for _, namespace := range places {
		list, err := c.metadata.Resource(pathOf(resource)).Namespace(namespace).
			List(ctx, metav1.ListOptions{LabelSelector: kind.LabelSelector, FieldSelector: kind.FieldSelector})
		if err != nil {
			return nil, fmt.Errorf("listing each %s: %w", kind.Kind, err)
		}
		for _, item := range list.Items {
			found = append(found, &Live{&item, Ref{kind.Group, kind.Kind, item.Namespace, item.Name}, pathOf(resource)})
		}
	}
	return found, nil
}

// Delete deletes an object, and not another that has since taken its name.
func (c *Client) Delete(ctx context.Context, live *Live) error {
	err := c.metadata.Resource(live.resource).Namespace(live.Ref.Namespace).Delete(ctx, live.Ref.Name, metav1.DeleteOptions{
		Preconditions: metav1.NewUIDPreconditions(string(live.GetUID())),
		// By default a Job would leave its pods behind.
		PropagationPolicy: new(metav1.DeletePropagationBackground),
		DryRun:            c.dryRun(),
	})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting %s: %w", live.Ref, err)
	}
	return nil
}
