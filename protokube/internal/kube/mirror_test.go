package kube_test

import (
	"fmt"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

func node(name, podCIDR string) *corev1.Node {
	return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: corev1.NodeSpec{PodCIDR: podCIDR}}
}

func TestMirrorFollowsTheAPIThroughAnOutage(t *testing.T) {
	for _, streams := range []bool{true, false} {
		t.Run(fmt.Sprint("streamed lists ", streams), func(t *testing.T) {
			server := kubetest.New(t)
			server.SetStreamsLists(streams)
			server.Put(node("a", "1"))
			client := server.Client()
			mirror := kube.NewMirror(client.Nodes(), &corev1.Node{}, func(n *corev1.Node) string { return n.Spec.PodCIDR })
			if _, complete := mirror.Snapshot(); complete {
				t.Fatal("a mirror that hasn't run claims to be complete")
			}
			kubetest.Background(t, mirror.Run)
			snapshot := func() map[string]string { items, _ := mirror.Snapshot(); return items }
			kubetest.Eventually(t, "the first list", map[string]string{"a": "1"}, snapshot)

			server.Put(node("b", "2"))
			kubetest.Eventually(t, "an addition", map[string]string{"a": "1", "b": "2"}, snapshot)

			server.SetDown(true)
			server.Delete(node("a", ""))
			server.Put(node("b", "3"))
			server.SetDown(false)
			kubetest.Eventually(t, "changes during the outage", map[string]string{"b": "3"}, snapshot)
		})
	}
}

func TestHeartbeatsWakeNobody(t *testing.T) {
	server := kubetest.New(t)
	server.Put(node("a", "1"))
	client := server.Client()
	handled := make(chan struct{}, 8)
	mirror := kube.NewMirror(client.Nodes(), &corev1.Node{}, func(n *corev1.Node) string {
		if n.Status.Phase == corev1.NodeRunning {
			handled <- struct{}{}
		}
		return n.Spec.PodCIDR
	})
	wake := loop.NewSignal()
	mirror.Notify(wake)
	kubetest.Background(t, mirror.Run)
	<-wake

	// When the second heartbeat is being handled, the first is done with.
	beating := node("a", "1")
	beating.Status.Phase = corev1.NodeRunning
	for range 2 {
		server.Put(beating)
		<-handled
	}
	if len(wake) > 0 {
		t.Error("a change that the summary doesn't show raised the signal")
	}
}
