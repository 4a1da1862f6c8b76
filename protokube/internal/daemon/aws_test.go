package daemon

import (
	"crypto"
	"io"
	"path/filepath"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
)

func TestControlPlaneOnAWS(t *testing.T) {
	f, account := newFixture(t), awstest.NewAccount(t, nil)
	ca := f.asControlPlane()
	f.config.CloudProvider, f.config.NodeName, f.config.ControlPlane.Store = api.AWS, awstest.InstanceID, "s3://state/c"
	f.host.AWS = account.Client(nil)
	account.Launch(awstest.Instance(awstest.InstanceID, "10.0.0.5", cluster, aws.ControlPlaneTag, "control-plane"))
	account.Launch(awstest.Instance("i-a1", "10.0.0.6", cluster, aws.NodeTag, "web"))
	account.PutObject("state/c/"+store.ConfigKey(api.RoleNode, "web"), "{KubeletConfig: {nodeLabels: {tier: web}}, Slipway: {aws: {role: nodes}}}")
	f.start()
	kubetest.Eventually(t, "the file, without the API", `{"controlPlanes":["10.0.0.5"]}`+"\n", func() string { return account.Object("state/c/endpoints.json") })

	f.server.SetDown(false)
	key, err := pki.NewKey()
	must(t, err)
	client := &join.Client{
		Servers: []string{"https://" + f.address.String()}, CA: ca, Cluster: cluster, Host: "i-a1", Group: "web", HostKey: key,
		Proof: join.InstanceRole(account.Client(account.Credentials(awstest.Session("nodes", "i-a1")))),
	}
	_, err = client.Certificates(t.Context(), map[join.CertificateName]crypto.PublicKey{join.Kubelet: key.Public()})
	must(t, err)
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "i-a1"}}
	f.server.Put(node)
	kubetest.Eventually(t, "the worker's label", "web", func() string { return kubetest.Get(f.server, node).Labels["tier"] })
}

func TestMetalControlPlaneWithItsStoreOnS3(t *testing.T) {
	f, account := newFixture(t), awstest.NewAccount(t, nil)
	client := &join.Client{Servers: []string{"https://" + f.address.String()}, CA: f.asControlPlane(), Cluster: cluster}
	f.config.ControlPlane.Store = "s3://state/c"
	f.host.AWS = account.Client(account.Credentials("arn:aws:iam::1:user/hosts"))
	account.PutObject("state/c/"+store.BinaryKey(api.Digest{1}), "a program")
	f.start()

	response, err := client.HTTPClient().Get(client.BinaryURLs(api.Digest{1})[0])
	must(t, err)
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "a program" || f.host.AWS.Metadata != nil {
		t.Errorf("got %q, with the metadata service %v", body, f.host.AWS.Metadata)
	}
}

func TestWorkerOnAWSKnowsTheControlPlanesWhenItIsReady(t *testing.T) {
	f, account := newFixture(t), awstest.NewAccount(t, nil)
	// Its watch goes straight to the test's server, so that the seed is never dialled.
	f.config.CloudProvider, f.config.Kubeconfig = api.AWS, f.server.Kubeconfig(f.server.Address())
	f.config.Worker = &api.ProtokubeWorker{Store: "s3://state/c", MembersFile: filepath.Join(f.dir, "members")}
	f.host.AWS = account.Client(account.Credentials(awstest.Session("nodes", "i-a1")))
	account.PutObject("state/c/endpoints.json", `{"controlPlanes": ["127.0.0.1"]}`)
	f.start() // which checks the hosts file
	if reads, lookups := account.Calls("GetObject"), account.Calls("DescribeInstances"); reads != 1 || lookups != 0 {
		t.Errorf("%d calls to S3 and %d to EC2", reads, lookups)
	}
}
