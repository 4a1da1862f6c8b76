package api_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// expect checks that the valid document parses, and that each row's change to
// it gives that row's message and no other. A row is message, old text, new text.
func expect[T any](t *testing.T, parse func(string, []byte) (*T, error), valid string, rows [][3]string) *T {
	t.Helper()
	for _, row := range rows {
		_, err := parse("f", []byte(strings.Replace(valid, row[1], row[2], 1)))
		problems, _ := errors.AsType[strict.Problems](err)
		if len(problems) != 1 || !strings.Contains(problems.Error(), row[0]) {
			t.Errorf("with %q: want only %q, got:\n%v", row[2], row[0], err)
		}
	}
	doc, err := parse("f", []byte(valid))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestParseBootConfig(t *testing.T) {
	const valid = `cloudprovider: metal
ClusterName: c.example.com
InstanceGroupName: web
InstanceGroupRole: Node
ConfigBase: file:///store
slipway: {version: 1}
`
	boot := expect(t, api.ParseBootConfig, valid, [][3]string{
		{"f:6: Slipway.version: format version 2 is newer than this program's, which is 1", "version: 1", "version: 2, future: true"},
		{"f:6: Slipway.version: want a format version", "version: 1", "hostName: h"},
		{"f:1: CloudProvider: want aws, openstack or metal", "metal", "gce"},
		{"InstanceGroupRole: want ControlPlane", "Node", "Master"},
		{"ClusterName: required", "c.example.com", ""},
		{"is not a name", "web", "../web"},
		{"has no source", "ConfigBase: file:///store", ""},
		{`did you mean "ConfigServer"?`, "ConfigBase: file:///store", "ConfigSerer: {}"},
		{"servers[0]: want a URL that starts with https://", "ConfigBase: file:///store", "ConfigServer: {servers: [http://h], CACertificates: x}"},
		{"f:3: ClusterName: duplicate key", "InstanceGroupName", "clustername: b\nInstanceGroupName"},
		{"the file is empty", valid, "# nothing\n"},
		{"f:8: a second document", valid, valid + "---\n" + valid},
	})
	if boot.CloudProvider != api.Metal || boot.Slipway.Version != 1 {
		t.Errorf("keys in another case were not read: %+v", boot)
	}
}

func TestParseNodeupConfig(t *testing.T) {
	const valid = `KubernetesVersion: ""
Hooks: [null, [{name: a.service, before: [kubelet.service]}]]
FileAssets:
- {path: /etc/a, mode: 0644, isBase64: true, content: YQ}
- {name: b, isBase64: true, content: "YQ==\n"}
packages: [libstdc++6]
SysctlParameters: ["# comment", "", "net.ipv4.ip_forward = 1"]
VolumeMounts: []
#more
`
	config := expect(t, api.ParseNodeupConfig, valid, [][3]string{
		{"format version 7 is newer", "#more", "Slipway: {version: 7}\nFuture: 1"},
		{`KubernetesVersion: want a full version, as major.minor.patch, found "1.30"`, `""`, "1.30"},
		{"FileAssets[0].path: want an absolute path", "/etc/a", "etc/a"},
		{"FileAssets[0].path: want an absolute path", "/etc/a", "/etc/../a"},
		{"FileAssets[1].name", "name: b", "name: ../b"},
		{"want an octal mode", "0644", "17777"},
		{"isBase64 is set", "YQ}", "Y*Q}"},
		{"Hooks[1][0].name", "a.service", "../a"},
		{"Hooks[1][0].before[0]", "kubelet.service", `"a\nExecStart=b"`},
		{"execContainer.image: required", "name: a.service", "execContainer: {}"},
		{"packages[0]", "libstdc++6", "--purge"},
		{"SysctlParameters[2]", " = 1", ""},
		{"SysctlParameters[2]", " = 1", `=1\nb=2`},
		{"Assets.amd64[0]: an asset is written", "#more", "Assets: {amd64: [https://h/kubelet]}"},
		{"Assets.sparc: want amd64 or arm64", "#more", "Assets: {sparc: []}"},
		{"containerdConfig.runc.version", "#more", "containerdConfig: {runc: {version: latest}}"},
		{"registryMirrors", "#more", "containerdConfig: {registryMirrors: {../x: []}}"},
		{"packages.hashAmd64", "#more", "containerdConfig: {packages: {urlAmd64: https://h/c.tgz}}"},
		{"VolumeMounts[0].device: required", "Mounts: []", "Mounts: [{path: /a, filesystem: xfs}]"},
		{"multizone: a kOps field that Slipway does not implement", "VolumeMounts: []", "multizone: true"},
	})
	if config.FileAssets[0].Mode != "0644" || config.Hooks[1][0].Name != "a.service" {
		t.Errorf("got %+v", config)
	}
}

func TestParseEnrolment(t *testing.T) {
	expect(t, api.ParseEnrolment, "{version: 1, name: w1, group: web, role: Node, addresses: [10.0.0.1]}", [][3]string{
		{"format version 2 is newer", "version: 1", "version: 2, more: 1"},
		{"name: required", "name: w1,", ""},
		{"group: \"a/b\" is not a name", "web", "a/b"},
		{"addresses[0]: want an IP address", "10.0.0.1", "w1"},
		{"publicKey: want a PUBLIC KEY", "role", "publicKey: x, role"},
	})
}

func TestParseProtokubeConfig(t *testing.T) {
	const (
		worker       = `worker: {apiServers: ["10.0.0.1:443"], membersFile: /m}`
		controlPlane = "controlPlane: {store: s, serverCert: a, serverKey: b, caCert: c, caKey: d, certificateLifetime: 1h}"
		common       = "cloudProvider: metal\nclusterName: c\nnodeName: w1\nkubeconfig: /k\nlocalNames: [api.c]\n"
	)
	expect(t, api.ParseProtokubeConfig, common+worker, [][3]string{
		{"exactly one of", worker, ""},
		{"exactly one of", worker, worker + "\n" + controlPlane},
		{"want an address and port", ":443", ""},
		{"localNames[0]", "api.c", "a b"},
	})
	expect(t, api.ParseProtokubeConfig, common+controlPlane, [][3]string{
		{"controlPlane.caKey: required", "caKey: d,", ""},
		{"more than zero", "1h", "0s"},
	})
}

func TestKopsOwnConfigsAreValid(t *testing.T) {
	for pattern, parse := range map[string]func(string, []byte) error{
		"boot/*.yaml": func(name string, data []byte) error {
			_, err := api.ParseBootConfig(name, data)
			return err
		},
		"store/igconfig/*/*/nodeupconfig.yaml": func(name string, data []byte) error {
			_, err := api.ParseNodeupConfig(name, data)
			return err
		},
	} {
		names, err := filepath.Glob(filepath.Join(testenv.Shared(t), "kops-corpus/clusters/*", pattern))
		if err != nil || len(names) == 0 {
			t.Fatalf("no files match %s: %v", pattern, err)
		}
		for _, name := range names {
			data, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			problems, _ := errors.AsType[strict.Problems](parse(name, data))
			for _, problem := range problems {
				if !strings.Contains(problem.Message, "Slipway does not implement") {
					t.Error(problem)
				}
			}
		}
	}
}
