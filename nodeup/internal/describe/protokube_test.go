package describe

import (
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
)

func TestProtokubeReachesS3(t *testing.T) {
	const (
		proxy       = "Networking: {egressProxy: {httpProxy: {host: proxy.invalid}}}"
		environment = "EnvironmentFile=-" + api.EnvPath
		noMetadata  = "AWS_EC2_METADATA_DISABLED=true"
	)
	describe := func(cloud api.Cloud, role api.Role, configBase, store string) (unit string, config *api.ProtokubeConfig) {
		f := newFixture(t, proxy, "Slipway: {version: 1, certificateLifetime: 1h, aws: {apiRecord: {name: api.example.com, zone: Z1}}}").as(role)
		f.Nodeup.Slipway.Binaries = map[api.Arch]api.HostBinaries{api.AMD64: {Protokube: api.Digest{1}, Channels: api.Digest{2}}}
		f.Boot.CloudProvider, f.Boot.ConfigBase, f.Boot.Slipway = cloud, configBase, &api.BootExtension{Version: 1, Store: store}
		d := f.describe()
		return d.text(f.facts.Distro.UnitDir + "/protokube.service"), must(api.ParseProtokubeConfig("config", []byte(d.text(api.ProtokubeConfigPath))))
	}

	unit, config := describe(api.AWS, api.RoleNode, "", "s3://state/c")
	contains(t, unit, environment, "EnvironmentFile="+protokubeEnvFile)
	lacks(t, unit, noMetadata)
	// With no address in it, the file stays as it is when control planes move.
	if w := config.Worker; w.Store != "s3://state/c" || len(w.APIServers) > 0 {
		t.Errorf("got %+v", w)
	}

	unit, config = describe(api.AWS, api.RoleControlPlane, "s3://state/c", "")
	contains(t, unit, environment)
	same(t, config.ControlPlane.APIRecord, &api.APIRecord{Name: "api.example.com", Zone: "Z1"})

	unit, _ = describe(api.Metal, api.RoleControlPlane, "s3://state/c", "")
	contains(t, unit, environment, noMetadata)
	unit, _ = describe(api.Metal, api.RoleControlPlane, "file:///state/c", "")
	lacks(t, unit, environment, noMetadata)
}

func TestKubeletWaitsForTheAPIsName(t *testing.T) {
	for _, role := range []api.Role{api.RoleNode, api.RoleControlPlane} {
		f := newFixture(t, "Slipway: {version: 1, certificateLifetime: 1h}").as(role)
		f.Nodeup.Slipway.Binaries = map[api.Arch]api.HostBinaries{api.AMD64: {Protokube: api.Digest{1}, Channels: api.Digest{2}}}
		f.Boot.ConfigBase, f.Boot.Slipway = "s3://state/c", &api.BootExtension{Version: 1, Store: "s3://state/c"}
		contains(t, f.describe().text(f.facts.Distro.UnitDir+"/protokube.service"), "Before=kubelet.service\n", "Type=notify\n")
	}
}
