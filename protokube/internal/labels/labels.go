// Package labels gives Nodes the labels of their groups. A kubelet can't be
// left to do that: it may not set a role label, and a worker that chose its own
// labels could draw other workers' pods and secrets to itself.
package labels

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/protokube/internal/binding"
	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

// FieldManager owns the labels that protokube sets, and no others.
const FieldManager = "slipway-protokube-labels"

const maxWrites = 8

// Labeller labels Nodes.
type Labeller struct {
	API   *kube.Client
	Store store.Reader
	// Self is this control plane's Node, which gets OwnLabels.
	Self      string
	OwnLabels map[string]string
	// Refresh is how often to read the groups' configs again.
	Refresh time.Duration
	Log     *slog.Logger
}

// RunOwn keeps the labels of this control plane's Node right until ctx ends.
func (l *Labeller) RunOwn(ctx context.Context) {
	source := l.API.Nodes()
	source.Name = l.Self
	nodes := kube.NewMirror(source, &corev1.Node{}, summarise)
	wake := loop.NewSignal()
	nodes.Notify(wake)
	var watch sync.WaitGroup
	defer watch.Wait()
	watch.Go(func() { nodes.Run(ctx) })

	loop.Loop{Duty: "labelling this node", Every: l.Refresh, Wake: wake, Log: l.Log}.Run(ctx, func(ctx context.Context) error {
		present, _ := nodes.Snapshot()
		if n, ok := present[l.Self]; ok && !n.has(l.OwnLabels) {
			return l.apply(ctx, l.Self, n.uid, l.OwnLabels)
		}
		return nodes.Failure()
	})
}

// RunWorkers keeps the labels of every worker right until ctx ends.
func (l *Labeller) RunWorkers(ctx context.Context) {
	nodes := kube.NewMirror(l.API.Nodes(), &corev1.Node{}, summarise)
	bindings := binding.Store{Client: l.API}.Groups()
	wake := loop.NewSignal()
	nodes.Notify(wake)
	bindings.Notify(wake)

	var watches sync.WaitGroup
	defer watches.Wait()
	watches.Go(func() { nodes.Run(ctx) })
	watches.Go(func() { bindings.Run(ctx) })

	configs := &groupLabels{store: l.Store, maxAge: l.Refresh}
	loop.Loop{Duty: "labelling workers", Every: l.Refresh, Wake: wake, Log: l.Log}.Run(ctx, func(ctx context.Context) error {
		// A mirror that isn't filled yet is empty, and asks for no write.
		present, _ := nodes.Snapshot()
		groups, _ := bindings.Snapshot()
		return errors.Join(nodes.Failure(), bindings.Failure(), l.pass(ctx, present, groups, configs))
	})
}

func (l *Labeller) pass(ctx context.Context, nodes map[string]node, groups map[string]string, configs *groupLabels) error {
	configs.expire()
	names := slices.Sorted(maps.Keys(nodes))
	errs := make([]error, len(names))
	var writes errgroup.Group
	writes.SetLimit(maxWrites)
	for i, name := range names {
		n, group := nodes[name], groups[binding.ObjectName(name)]
		// A control plane labels itself, even if it once joined as a worker.
		if _, isControlPlane := n.labels[kube.ControlPlaneRole]; isControlPlane || name == l.Self || group == "" {
			continue
		}
		want, err := configs.get(ctx, group)
		if errs[i] = err; err == nil && !n.has(want) {
			writes.Go(func() error { errs[i] = l.apply(ctx, name, n.uid, want); return errs[i] })
		}
	}
	_ = writes.Wait() // errs has its error and all the others
	return loop.Summarise(slices.DeleteFunc(errs, func(err error) bool { return err == nil }))
}

func (l *Labeller) apply(ctx context.Context, name string, uid types.UID, labels map[string]string) error {
	// An apply creates what is missing, unless it names a UID.
	patch, err := json.Marshal(metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Node"},
		ObjectMeta: metav1.ObjectMeta{Name: name, UID: uid, Labels: labels},
	})
	if err != nil {
		return err
	}
	err = kube.Do(ctx, l.API.Core.Patch(types.ApplyPatchType).Resource("nodes").Name(name).
		Param("fieldManager", FieldManager).Param("force", "true").Body(patch)).Error()
	switch {
	case apierrors.IsConflict(err), apierrors.IsNotFound(err):
		return nil // the Node has gone, and the watch will say so
	case err != nil:
		return fmt.Errorf("node %s: %w", name, err)
	}
	l.Log.Info("labelled a node", "node", name, "labels", labels)
	return nil
}

// node is what labelling needs to know of a Node.
type node struct {
	uid    types.UID
	labels map[string]string
	owned  []string
}

// has reports whether applying the labels would change none.
func (n node) has(want map[string]string) bool {
	for key, value := range want {
		if got, ok := n.labels[key]; !ok || got != value {
			return false
		}
	}
	return !slices.ContainsFunc(n.owned, func(key string) bool { _, wanted := want[key]; return !wanted })
}

func summarise(object *corev1.Node) node {
	return node{uid: object.UID, labels: object.Labels, owned: Owned(object)}
}

// Owned returns the keys of the labels that FieldManager has set, sorted.
func Owned(object *corev1.Node) (keys []string) {
	for _, entry := range object.ManagedFields {
		var fields struct {
			Metadata struct {
				Labels map[string]struct{} `json:"f:labels"`
			} `json:"f:metadata"`
		}
		if entry.Manager != FieldManager || entry.FieldsV1 == nil || json.Unmarshal(entry.FieldsV1.GetRawBytes(), &fields) != nil {
			continue
		}
		for field := range fields.Metadata.Labels {
			if key, ok := strings.CutPrefix(field, "f:"); ok {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return keys
}
