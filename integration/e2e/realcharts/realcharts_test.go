//go:build e2e && slow && linux

package realcharts

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/bootstrap"
	"github.com/slipway-k8s/slipway/channels"
	"github.com/slipway-k8s/slipway/integration/internal/apiserver"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/internal/testenv/chartcases"
	"github.com/slipway-k8s/slipway/internal/testenv/chartserver"
)

func TestMain(m *testing.M) {
	testenv.NoAWS()
	m.Run()
}

func TestSlowRealCharts(t *testing.T) {
	repository := publish(t, testenv.Peer(t, "charts"))
	for _, c := range chartcases.Plain {
		t.Run(c.Name, func(t *testing.T) { install(t, c.From(repository), chartcases.Minors) })
	}
	for _, c := range chartcases.Tuned {
		t.Run(c.Name, func(t *testing.T) { install(t, c.From(repository), []uint64{34, 36}) })
	}
}

// install gives one server a case's channel for each version of Kubernetes in
// turn, so a chart's next release must also be able to replace the last.
func install(t *testing.T, c chartcases.Case, minors []uint64) {
	server := apiserver.Start(t)
	apply := func(minor uint64) (channel, report string) {
		url, channel := emit(t, c.Manifest(minor))
		return channel, run(t, channels.Main, "", "apply", "channel", url, "--yes", "--kubeconfig", server.Kubeconfig)
	}
	var last string
	for _, minor := range minors {
		last, _ = apply(minor)
	}
	if channel, report := apply(minors[len(minors)-1]); channel != last || report != "" {
		t.Errorf("a new store for the same manifests changes the channel or the cluster:\n%s%s", cmp.Diff(last, channel), report)
	}
	workloads := server.Kubectl(t, "", "get", "daemonsets,deployments", "--all-namespaces", "--output=name") + "\n"
	for chart := range strings.FieldsSeq(c.Charts) {
		if !strings.Contains(workloads, "/"+workloadOf[chart]+"\n") {
			t.Errorf("%s is not installed:\n%s", chart, workloads)
		}
	}
}

var workloadOf = map[string]string{
	"amazonvpc": "aws-node", "calico": "tigera-operator", "cilium": "cilium", "flannel": "kube-flannel-ds",
	"aws-cloud-controller-manager": "aws-cloud-controller-manager", "aws-ebs-csi-driver": "ebs-csi-controller",
	"openstack-cloud-controller-manager": "openstack-cloud-controller-manager", "openstack-cinder-csi": "openstack-cinder-csi-nodeplugin",
}

var archiveName = regexp.MustCompile(`^(.+)-(v?\d+\.\d+\.\d+)\.tgz$`)

// publish serves a folder's archives on loopback, and returns the repository.
func publish(t *testing.T, dir string) string {
	server := chartserver.New(t)
	files, err := os.ReadDir(dir)
	check(t, err)
	for _, file := range files {
		if match := archiveName.FindStringSubmatch(file.Name()); match != nil {
			archive, err := os.ReadFile(filepath.Join(dir, file.Name()))
			check(t, err)
			server.Add(t, match[1], match[2], archive)
		}
	}
	return server.HTTP
}

// emit writes a new store, and returns its channel, which has each manifest's hash.
func emit(t *testing.T, manifest string) (url, text string) {
	root, dir := testenv.Root(t), t.TempDir()
	run(t, bootstrap.Main, manifest, "emit", "-f", "-", "--state", dir, "--out", filepath.Join(dir, "out"),
		"--host-binaries", filepath.Join(root, "bin"), "--ssh-public-key", filepath.Join(root, "examples/demo.pub"))
	state := store.Dir(filepath.Join(dir, "k.example.com"))
	channel, err := store.Read(t.Context(), state, store.BootstrapChannelKey)
	check(t, err)
	return state.URL(store.BootstrapChannelKey), string(channel)
}

func run(t *testing.T, main func(context.Context, []string, cli.Streams) int, stdin string, args ...string) string {
	t.Helper()
	var out, log strings.Builder
	if code := main(t.Context(), args, cli.Streams{In: strings.NewReader(stdin), Out: &out, Err: &log}); code != cli.ExitOK {
		t.Fatalf("%s: exit code %d\n%s%s", args[0], code, &out, &log)
	}
	return out.String()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
