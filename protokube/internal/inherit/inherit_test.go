package inherit

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
	"github.com/slipway-k8s/slipway/protokube/internal/labels"
)

var role = corev1.Taint{Key: kube.ControlPlaneRole, Effect: corev1.TaintEffectNoSchedule}

func nodeOf(providerID string) *corev1.Node {
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{
			Name: "cp", Labels: map[string]string{"groups": "a", "users": "b"},
			ManagedFields: []metav1.ManagedFieldsEntry{{
				Manager: labels.FieldManager, FieldsV1: metav1.NewFieldsV1(`{"f:metadata": {"f:labels": {"f:groups": {}}}}`),
			}},
		},
		Spec: corev1.NodeSpec{ProviderID: providerID, PodCIDR: "100.96.3.0/24", Unschedulable: true, Taints: []corev1.Taint{role}},
	}
}

func newHeir(t *testing.T, server *kubetest.Server) *Heir {
	return &Heir{API: server.Client(), Self: "cp", Log: kubetest.Logger(t), Gone: func(_ context.Context, id string) (bool, error) {
		if id == "unanswered" {
			return false, errors.New("the cloud is away")
		}
		return id == "deleted", nil
	}}
}

func TestThePredecessorsNodeIsMadeAnew(t *testing.T) {
	for _, lost := range []string{"no call", http.MethodGet, http.MethodDelete, http.MethodPost} {
		t.Run(lost+" is lost", func(t *testing.T) {
			server, old := kubetest.New(t), nodeOf("openstack://region/deleted")
			server.Put(old)
			var cut atomic.Bool
			server.Before(func(r *http.Request) {
				if r.Method == lost && !cut.Swap(true) {
					if lost == http.MethodDelete { // only its answer is
						server.Delete(old)
					}
					panic(http.ErrAbortHandler)
				}
			})
			newHeir(t, server).Run(t.Context())

			got := kubetest.Get(server, old)
			if got == nil {
				t.Fatal("there is no Node")
			}
			want := corev1.NodeSpec{PodCIDR: "100.96.3.0/24", Unschedulable: true, Taints: []corev1.Taint{role, uninitialized}}
			if diff := cmp.Diff(want, got.Spec) + cmp.Diff(map[string]string{"users": "b"}, got.Labels); diff != "" {
				t.Errorf("the Node (-want +got):\n%s", diff)
			}
		})
	}
}

func TestAnyOtherNodeIsLeftAlone(t *testing.T) {
	server := kubetest.New(t)
	server.Before(func(r *http.Request) {
		if r.Method != http.MethodGet {
			t.Errorf("got %s %s", r.Method, r.URL)
		}
	})
	kubetest.Must(t, newHeir(t, server).try(t.Context()))
	for id, fails := range map[string]bool{"": false, "openstack:///running": false, "openstack:///unanswered": true} {
		server.Put(nodeOf(id))
		if err := newHeir(t, server).try(t.Context()); (err != nil) != fails {
			t.Errorf("%q: got %v", id, err)
		}
	}
}
