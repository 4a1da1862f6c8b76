package command

import (
	"encoding/base64"
	"io"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/openstacktest"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

func TestAControlPlaneReadsSwiftWithItsSavedCredential(t *testing.T) {
	const nodeup = "ClusterName: c\nKubernetesVersion: 1.34.0\nSlipway: {version: 1}\n"
	cloud, root, hash := openstacktest.New(t), t.TempDir(), api.ConfigHash(api.DigestOf([]byte(nodeup)))
	cloud.Set("state/c/"+store.PinnedConfigKey(api.RoleControlPlane, "cp", hash), nodeup)
	write(t, root+api.BootConfigPath, `{CloudProvider: openstack, ClusterName: c, InstanceGroupName: cp, InstanceGroupRole: ControlPlane,
ConfigBase: "swift://state/c", NodeupConfigHash: "`+base64.StdEncoding.EncodeToString(hash[:])+`", Slipway: {version: 1, metadataEndpoint: "http://127.0.0.1:1"}}`)
	load := func(env map[string]string) (*run, error) {
		write(t, root+api.EnvPath, string(syntax.EnvFile(env)))
		opts, err := parse([]string{"--root", root, "--retries=0"})
		must(t, err)
		r, err := newRun(opts, cli.Streams{Out: io.Discard, Err: io.Discard}, func(string) string { return "" })
		must(t, err)
		t.Cleanup(r.close)
		_, err = r.load(t.Context())
		return r, err
	}

	r, err := load(cloud.HostEnv())
	must(t, err)
	if r.supplier.Config.Nodeup.ClusterName != "c" || r.metadataEndpoint() != "http://127.0.0.1:1" || r.factSources.OpenStack != nil {
		t.Errorf("got %+v, with the metadata service %v", r.supplier.Config.Nodeup, r.factSources.OpenStack)
	}

	wrong := cloud.HostEnv()
	wrong[api.EnvOSCredentialSecret] = "hidden-and-wrong"
	for want, env := range map[string]map[string]string{"--host-credentials": nil, "it is wrong, has expired or was deleted": wrong} {
		if _, err := load(env); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("got %v, want %q and no secret", err, want)
		}
	}
}
