// Package inherit lets a control plane take over the Node of the server that it replaces.
//
// kubelet adopts that Node, whose provider id can't be changed and names nothing.
// The cloud controller deletes such a Node as soon as it isn't Ready, and kubelet
// registers only when it starts.
package inherit

import (
	"context"
	"log/slog"
	"path"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/labels"
)

// uninitialized asks the cloud controller to give a Node its provider id.
var uninitialized = corev1.Taint{Key: "node.cloudprovider.kubernetes.io/uninitialized", Value: "true", Effect: corev1.TaintEffectNoSchedule}

// Heir makes the Node named Self anew, if it is that of a server that is gone.
type Heir struct {
	API  *kube.Client
	Self string
	// Gone reports whether the cloud no longer has a server.
	Gone func(ctx context.Context, id string) (bool, error)
	Log  *slog.Logger

	// owed takes the place of a Node that may have been deleted.
	owed *corev1.Node
}

// Run returns once the Node is known to be no other server's, or ctx ends.
func (h *Heir) Run(ctx context.Context) {
	policy := retry.Policy{Retries: retry.Forever, MaxDelay: 2 * time.Second, Log: h.Log}
	const step = "checking that this node is no earlier server's"
	if err := policy.Do(ctx, step, func() error { return h.try(ctx) }); retry.IsPermanent(err) {
		h.Log.Error("gave up", "step", step, "cause", err)
	}
}

func (h *Heir) try(ctx context.Context) error {
	var node corev1.Node
	switch err := kube.Do(ctx, h.API.Core.Get().Resource("nodes").Name(h.Self)).Into(&node); {
	case apierrors.IsNotFound(err) && h.owed != nil:
		return h.create(ctx)
	case apierrors.IsNotFound(err), err == nil && node.Spec.ProviderID == "":
		return nil
	case err != nil:
		return err
	}
	if gone, err := h.Gone(ctx, path.Base(node.Spec.ProviderID)); err != nil || !gone {
		return err
	}
	h.Log.Info("making this node anew, since its server was replaced", "providerID", node.Spec.ProviderID)
	h.owed = successor(&node)
	// A stop between the two calls would leave no Node.
	ctx = context.WithoutCancel(ctx)
	only := metav1.NewPreconditionDeleteOptions(string(node.UID))
	if err := kube.Do(ctx, h.API.Core.Delete().Resource("nodes").Name(h.Self).Body(only)).Error(); err != nil {
		return err
	}
	return h.create(ctx)
}

func (h *Heir) create(ctx context.Context) error {
	return kube.Do(ctx, h.API.Core.Post().Resource("nodes").Body(h.owed)).Error()
}

// successor keeps the pod range, which containerd may have been given and never
// changes. It leaves the group's labels to the labeller, which removes only its own.
func successor(old *corev1.Node) *corev1.Node {
	next := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: old.Name, Labels: old.Labels, Annotations: old.Annotations},
		Spec:       old.Spec, Status: old.Status,
	}
	for _, key := range labels.Owned(old) {
		delete(next.Labels, key)
	}
	next.Spec.ProviderID = ""
	next.Spec.Taints = append(slices.DeleteFunc(next.Spec.Taints, func(t corev1.Taint) bool { return t.MatchTaint(&uninitialized) }), uninitialized)
	return next
}
