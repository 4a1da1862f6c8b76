package daemon

import (
	"crypto"
	"fmt"
	"net/http"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/openstacktest"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
)

func TestControlPlaneOnOpenStack(t *testing.T) {
	const id = "11111111-1111-4111-8111-111111111111"
	f, cloud := newFixture(t), openstacktest.New(t)
	ca := f.asControlPlane()
	f.config.CloudProvider, f.config.ControlPlane.Store, f.host.OpenStack = api.OpenStack, "swift://state/c", openstack.FromEnv(cloud.Getenv)
	cloud.Set("state/c/"+store.ConfigKey(api.RoleNode, "web"), "KubeletConfig: {nodeLabels: {tier: web}}")
	cloud.Compute(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"server": {"id": %q, "name": "web-1", "status": "ACTIVE", "tenant_id": %q,
			"metadata": {"KubernetesCluster": %q, "KopsInstanceGroup": "web", "KopsRole": "Node"},
			"addresses": {"own": [{"version": 4, "addr": "127.0.0.1", "OS-EXT-IPS:type": "fixed"}]}}}`, id, openstacktest.ProjectID, cluster)
	}))
	f.start()

	f.server.SetDown(false)
	key, err := pki.NewKey()
	must(t, err)
	client := &join.Client{Servers: []string{"https://" + f.address.String()}, CA: ca, Cluster: cluster, Host: "web-1", Group: "web", HostKey: key, Proof: join.NovaServer(id)}
	_, err = client.Certificates(t.Context(), map[join.CertificateName]crypto.PublicKey{join.Kubelet: key.Public()})
	must(t, err)
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "web-1"}}
	f.server.Put(node)
	kubetest.Eventually(t, "the worker's label", "web", func() string { return kubetest.Get(f.server, node).Labels["tier"] })
}
