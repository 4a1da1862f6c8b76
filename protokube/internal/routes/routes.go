// Package routes gives a host a route to each other node's pods, where no cloud
// or network plugin does. The nodes must share a link.
package routes

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/vishvananda/netns"
	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

// Router keeps the routes of one host.
type Router struct {
	API *kube.Client
	// Self is this host's Node.
	Self string
	// Pods is the cluster's pod range. Nothing outside it is routed.
	Pods netip.Prefix
	// Namespace is the network namespace to work in, or netns.None() for the process's own.
	Namespace netns.NsHandle
	Log       *slog.Logger
}

// Run follows the Nodes until ctx ends. It leaves the routes in place, so that
// a restart drops no packet.
func (r *Router) Run(ctx context.Context) {
	nodes := kube.NewMirror(r.API.Nodes(), &corev1.Node{}, r.summarise)
	wake := loop.NewSignal()
	nodes.Notify(wake)
	var watches sync.WaitGroup
	defer watches.Wait()
	watches.Go(func() { nodes.Run(ctx) })
	watches.Go(func() { r.watchKernel(ctx, wake) })

	loop.Loop{Duty: "routing to pods", Every: time.Minute, Wake: wake, Log: r.Log}.Run(ctx, func(context.Context) error {
		present, complete := nodes.Snapshot()
		if !complete {
			return nodes.Failure() // every route would look stale
		}
		want, problems := r.plan(present)
		return errors.Join(nodes.Failure(), loop.Summarise(append(problems, r.apply(want)...)))
	})
}

// node is what routing needs to know of a Node, in the address family of Router.Pods.
type node struct {
	pods    netip.Prefix
	address netip.Addr
}

func (r *Router) summarise(object *corev1.Node) node {
	var n node
	v4 := r.Pods.Addr().Is4()
	for _, text := range append([]string{object.Spec.PodCIDR}, object.Spec.PodCIDRs...) {
		if pods, err := netip.ParsePrefix(text); err == nil && pods.Addr().Is4() == v4 {
			n.pods = pods.Masked()
			break
		}
	}
	for _, entry := range object.Status.Addresses {
		if address, err := netip.ParseAddr(entry.Address); err == nil && entry.Type == corev1.NodeInternalIP && address.Is4() == v4 {
			n.address = address
			break
		}
	}
	return n
}

// hop is where a pod range is to be sent.
type hop struct {
	node    string
	address netip.Addr
}

// plan returns the routes that the Nodes call for, and why any Node gets none.
func (r *Router) plan(nodes map[string]node) (want map[netip.Prefix]hop, problems []error) {
	want = make(map[netip.Prefix]hop, len(nodes))
	for _, name := range slices.Sorted(maps.Keys(nodes)) {
		n := nodes[name]
		rival, taken := want[n.pods]
		switch {
		case name == r.Self || !n.pods.IsValid() || !n.address.IsValid():
		case !r.Pods.Contains(n.pods.Addr()) || n.pods.Bits() < r.Pods.Bits():
			problems = append(problems, fmt.Errorf("no route to node %s: its pod range %s is outside the cluster's, %s", name, n.pods, r.Pods))
		case n.pods.Overlaps(nodes[r.Self].pods):
			problems = append(problems, fmt.Errorf("no route to node %s: its pod range %s overlaps this node's", name, n.pods))
		case taken:
			problems = append(problems, fmt.Errorf("no route to node %s: node %s has the same pod range, %s", name, rival.node, n.pods))
		default:
			want[n.pods] = hop{name, n.address}
		}
	}
	return want, problems
}
