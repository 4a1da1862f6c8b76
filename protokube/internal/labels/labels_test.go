package labels

import (
	"bytes"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/protokube/internal/binding"
	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
)

type set = map[string]string

type fixture struct {
	*Labeller
	t      *testing.T
	server *kubetest.Server
	dir    store.Dir
}

// newFixture has worker w1 bound to group web, and no Node yet.
func newFixture(t *testing.T) fixture {
	server, dir := kubetest.New(t), store.Dir(t.TempDir())
	f := fixture{t: t, server: server, dir: dir, Labeller: &Labeller{
		API: server.Client(), Store: dir, Self: "cp1", OwnLabels: set{kube.ControlPlaneRole: ""},
		Refresh: 10 * time.Millisecond, Log: kubetest.Logger(t),
	}}
	f.emit("web", set{"tier": "web", "disk": "ssd"})
	kubetest.Must(t, binding.Store{Client: f.API}.Swap(t.Context(), "w1", nil, binding.Binding{Group: "web"}))
	return f
}

func (f fixture) emit(group string, labels set) {
	data, err := yaml.Marshal(api.NodeupConfig{KubeletConfig: api.Kubelet{NodeLabels: labels}})
	kubetest.Must(f.t, err)
	kubetest.Must(f.t, f.dir.Write(f.t.Context(), store.ConfigKey(api.RoleNode, group), bytes.NewReader(data)))
}

func newNode(name string, labels set) *corev1.Node {
	return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels}}
}

func (f fixture) node(name string) *corev1.Node { return kubetest.Get(f.server, newNode(name, nil)) }

func (f fixture) await(name string, want set) {
	f.t.Helper()
	kubetest.Eventually(f.t, "the labels of "+name, want, func() set { return f.node(name).Labels })
}

// passOver makes one pass over these Nodes, as if each were bound to the group.
func (f fixture) passOver(group string, objects ...*corev1.Node) error {
	nodes, groups := map[string]node{}, set{}
	for _, object := range objects {
		nodes[object.Name], groups[binding.ObjectName(object.Name)] = summarise(object), group
	}
	return f.pass(f.t.Context(), nodes, groups, &groupLabels{store: f.dir})
}

func TestLabelsFollowNodesAndTheStore(t *testing.T) {
	f := newFixture(t)
	f.emit("batch", set{"tier": "batch"})
	kubetest.Background(t, f.RunOwn)
	kubetest.Background(t, f.RunWorkers)

	f.server.Put(newNode("cp1", nil))
	f.await("cp1", set{kube.ControlPlaneRole: ""})

	// What a Node says of its own group counts for nothing.
	f.server.Put(newNode("w1", set{"kops.k8s.io/instancegroup": "batch", "tier": "batch"}))
	f.await("w1", set{"kops.k8s.io/instancegroup": "batch", "tier": "web", "disk": "ssd"})

	f.emit("web", set{"tier": "front"})
	f.await("w1", set{"kops.k8s.io/instancegroup": "batch", "tier": "front"})
	f.emit("web", nil)
	f.await("w1", set{"kops.k8s.io/instancegroup": "batch"})
}

func TestARegistrationNeedsNoTimer(t *testing.T) {
	f := newFixture(t)
	f.Refresh = time.Hour
	f.server.Put(newNode("cp1", nil))
	kubetest.Background(t, f.RunOwn)
	kubetest.Background(t, f.RunWorkers)
	f.await("cp1", f.OwnLabels)
	f.server.Put(newNode("w1", nil))
	f.await("w1", set{"tier": "web", "disk": "ssd"})
}

func TestNoWriteWhereNoneIsDue(t *testing.T) {
	f := newFixture(t)
	f.server.Put(newNode("w1", set{"theirs": "1"}))
	kubetest.Must(t, f.passOver("web", f.node("w1")))
	f.await("w1", set{"theirs": "1", "tier": "web", "disk": "ssd"})

	var requests atomic.Int32
	f.server.Before(func(*http.Request) { requests.Add(1) })
	kubetest.Must(t, f.passOver("web", f.node("w1"), newNode("cp2", set{kube.ControlPlaneRole: ""})))
	kubetest.Must(t, f.passOver("", newNode("unbound", nil)))
	if got := requests.Load(); got != 0 {
		t.Errorf("made %d requests", got)
	}
}

func TestADeletedNodeStaysDeleted(t *testing.T) {
	f := newFixture(t)
	f.server.Put(newNode("w1", nil))
	stale := f.node("w1")
	f.server.Delete(stale)
	kubetest.Must(t, f.passOver("web", stale))
	if f.node("w1") != nil {
		t.Error("labelling brought the Node back")
	}
}

func TestAnUnreadableConfigRemovesNothingAndBlocksNobody(t *testing.T) {
	f := newFixture(t)
	f.server.Put(newNode("w1", nil))
	f.server.Put(newNode("w2", nil))
	kubetest.Must(t, f.passOver("web", f.node("w1")))
	before := f.node("w1")

	kubetest.Must(t, f.dir.Write(t.Context(), store.ConfigKey(api.RoleNode, "empty"), bytes.NewReader(nil)))
	for _, group := range []string{"empty", "missing"} {
		nodes := map[string]node{"w1": summarise(f.node("w1")), "w2": summarise(f.node("w2"))}
		if f.pass(t.Context(), nodes, set{binding.ObjectName("w1"): group, binding.ObjectName("w2"): "web"}, &groupLabels{store: f.dir}) == nil {
			t.Errorf("group %s: no error", group)
		}
	}
	if diff := cmp.Diff(before.Labels, f.node("w1").Labels); diff != "" {
		t.Error(diff)
	}
	f.await("w2", before.Labels)
}
