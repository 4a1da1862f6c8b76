//go:build e2e && linux

package e2e

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"testing"

	sdk "github.com/aws/aws-sdk-go-v2/aws"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
)

// credentials are those of a member's instance profile.
func (f *awsFleet) credentials(t *testing.T, m cluster.Member) sdk.Credentials {
	t.Helper()
	credentials, _, err := f.cloud.Credentials(t.Context(), f.instances[m.Name])
	check(t, err)
	return credentials
}

func (f *awsFleet) testStoreAccess(t *testing.T) {
	const folder = "/" + awsBucket + "/" + awsCluster + "/"
	everyone, controlPlane := []cluster.Role{cluster.ControlPlane, cluster.Worker, cluster.Bastion}, []cluster.Role{cluster.ControlPlane}
	for _, tc := range []struct {
		method, target string
		allowed        []cluster.Role
	}{
		{http.MethodGet, folder + store.EndpointsKey, everyone},
		{http.MethodGet, folder + store.KeysetKey(api.KubernetesCA), controlPlane},
		{http.MethodGet, folder + store.ConfigKey(api.RoleControlPlane, awsControlPlane.name), controlPlane},
		{http.MethodGet, folder + store.ConfigKey(api.RoleNode, awsWeb.name), controlPlane},
		{http.MethodGet, "/" + awsBucket + "?list-type=2&prefix=" + awsCluster, controlPlane},
		{http.MethodPut, folder + store.BinaryKey(api.Digest{}), nil},
		{http.MethodPut, folder + store.KeysetKey("another"), nil},
	} {
		for _, m := range []cluster.Member{f.controlPlane, f.workers[0], f.bastion} {
			_, err := f.cloud.Do(t.Context(), f.credentials(t, m), localaws.S3, tc.method, tc.target, nil)
			if allowed := slices.Contains(tc.allowed, m.Role); allowed && err != nil || !allowed && !isDenied(err) {
				t.Errorf("%s %s as %s: allowed should be %t, got %v", tc.method, tc.target, m.Role, allowed, err)
			}
		}
	}
	// Whoever could write this could send workers elsewhere.
	if _, err := f.cloud.Do(t.Context(), f.credentials(t, f.workers[0]), localaws.S3, http.MethodPut, folder+store.EndpointsKey, nil); !isDenied(err) {
		t.Errorf("a worker writing %s: want a denial, got %v", store.EndpointsKey, err)
	}
}

// isDenied tells a policy's refusal from a bad signature's, which is a 403 too.
func isDenied(err error) bool {
	return isStatus(err, http.StatusForbidden) && strings.Contains(err.Error(), "AccessDenied")
}

// anotherRequest has the platform vouch for a claim other than the one that is sent.
type anotherRequest struct{ join.Prover }

func (a anotherRequest) Prove(ctx context.Context, claim api.Digest) (join.Proof, error) {
	return a.Prover.Prove(ctx, api.DigestOf(claim[:]))
}

// testTokens calls the join service as an instance that never boots: first with one
// thing wrong at a time, and last as itself.
func (f *awsFleet) testTokens(t *testing.T) {
	self, foreign := f.newInstance(t, awsWeb), f.newInstance(t, awsWeb)
	check(t, f.cloud.Query(t.Context(), localaws.EC2, "DeleteTags", localaws.Params{"ResourceId.1": foreign.Name, "Tag.1.Key": "kubernetes.io/cluster/" + awsCluster}, nil))
	check(t, f.cloud.Query(t.Context(), localaws.EC2, "CreateTags", localaws.Params{
		"ResourceId.1": foreign.Name, "Tag.1.Key": "KubernetesCluster", "Tag.1.Value": "other.example.com",
	}, nil))
	prover := func(c sdk.Credentials) join.Prover {
		env := map[string]string{
			"AWS_ACCESS_KEY_ID": c.AccessKeyID, "AWS_SECRET_ACCESS_KEY": c.SecretAccessKey, "AWS_SESSION_TOKEN": c.SessionToken,
			"AWS_REGION": awsRegion, "AWS_ENDPOINT_URL": f.cloud.URL,
		}
		return join.InstanceRole(&aws.Client{Getenv: func(name string) string { return env[name] }})
	}
	as := func(account, role string) join.Prover {
		credentials, err := f.cloud.AssumeRole(t.Context(), "arn:aws:iam::"+account+":role/"+role, self.Name)
		check(t, err)
		return prover(credentials)
	}
	own, forged := prover(f.credentials(t, self)), f.credentials(t, self)
	forged.SecretAccessKey = "wrong"
	joined := f.workers[0]
	hostKey, err := pki.NewKey()
	check(t, err)

	for _, tc := range []struct {
		name, host, group string
		proof             join.Prover
		want              []join.Code
	}{
		{"another role", self.Name, self.Group, as(localaws.Account, "bastions."+awsCluster), []join.Code{join.WrongRole}},
		{"another account", self.Name, self.Group, as("210987654321", "nodes."+awsCluster), []join.Code{join.WrongAccount}},
		{"another cluster's role", self.Name, self.Group, as(localaws.Account, "nodes.other.example.com"), []join.Code{join.WrongRole}},
		{"another cluster's instance", foreign.Name, self.Group, prover(f.credentials(t, foreign)), []join.Code{join.WrongCluster}},
		{"another request", self.Name, self.Group, anotherRequest{own}, []join.Code{join.BadSignature}},
		{"a wrong secret", self.Name, self.Group, prover(forged), []join.Code{join.BadSignature}},
		{"another instance's name", joined.Name, self.Group, own, []join.Code{join.WrongInstance}},
		{"another group", self.Name, awsBatch.name, own, []join.Code{join.WrongGroup}},
		{"a joined instance without its host key", joined.Name, joined.Group, prover(f.credentials(t, joined)), []join.Code{join.BoundToAnotherKey}},
		{"itself", self.Name, self.Group, own, nil},
	} {
		t.Run(tc.name, func(t *testing.T) {
			f.askToJoin(t, &join.Client{Host: tc.host, Group: tc.group, HostKey: hostKey, Proof: tc.proof}, tc.want...)
		})
	}
}
