package binding

import (
	"net/http"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
)

func TestSweepDeletesOnlyWhatIsGoneForGood(t *testing.T) {
	server, account := kubetest.New(t), awstest.NewAccount(t, nil)
	names := []string{"host.i-running", "host.i-stopped", "host.i-terminated", "host.i-forgotten", "host.i-new", "host.i-node", "kube-root-ca.crt"}
	object := func(name string) *corev1.ConfigMap {
		born := time.Now().Add(-2 * minAge)
		if name == "host.i-new" {
			born = time.Now()
		}
		return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: Namespace, Name: name, CreationTimestamp: metav1.NewTime(born)}}
	}
	for _, name := range names {
		server.Put(object(name))
	}
	server.Put(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "i-node"}})
	for _, state := range []aws.State{aws.Running, "stopped", aws.Terminated} {
		account.Launch(aws.Instance{ID: "i-" + string(state), State: state})
	}
	deleted := func() []string {
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return kubetest.Get(server, object(name)) != nil })
	}
	sweeper := &Sweeper{Store: Store{server.Client()}, Gone: account.Client(nil).Terminated, Log: kubetest.Logger(t)}

	account.Break("DescribeInstances", aws.Error{Status: http.StatusServiceUnavailable})
	if err := sweeper.sweep(t.Context()); err == nil || len(deleted()) > 0 {
		t.Errorf("without EC2: deleted %v: %v", deleted(), err)
	}
	account.Break("DescribeInstances", aws.Error{})
	if err := sweeper.sweep(t.Context()); err != nil || !slices.Equal(deleted(), []string{"host.i-terminated", "host.i-forgotten"}) {
		t.Errorf("deleted %v: %v", deleted(), err)
	}
}
