package cluster

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-k8s/slipway/internal/api"
)

// needsUpdate is the annotation by which kOps' rolling update finds the nodes to replace.
const needsUpdate = "kops.k8s.io/needs-update"

var nodes = schema.GroupVersionResource{Version: "v1", Resource: "nodes"}

// MarkNodes marks a set of nodes as needing an update, and returns those that weren't yet.
func (c *Client) MarkNodes(ctx context.Context, set api.NodeSet) ([]Ref, error) {
	list, err := c.metadata.Resource(nodes).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("listing the nodes to mark for an update: %w", err)
	}
	var marked []Ref
	for _, node := range list.Items {
		if metav1.HasAnnotation(node.ObjectMeta, needsUpdate) || set != api.AllNodes && set != setOf(node.Labels) {
			continue
		}
		if err := c.annotate(ctx, nodes, node.Name, needsUpdate, new("")); err == nil {
			marked = append(marked, Ref{Kind: "Node", Name: node.Name})
		} else if !apierrors.IsNotFound(err) {
			return marked, fmt.Errorf("marking Node %s for an update: %w", node.Name, err)
		}
	}
	return marked, nil
}

func setOf(node labels.Set) api.NodeSet {
	const role = "node-role.kubernetes.io/"
	if node.Has(role+"control-plane") || node.Has(role+"master") || node.Has(role+"api-server") {
		return api.ControlPlaneNodes
	}
	return api.WorkerNodes
}
