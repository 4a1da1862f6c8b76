//go:build e2e && linux

package chartaddons

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap"
	"github.com/slipway-k8s/slipway/channels"
	"github.com/slipway-k8s/slipway/integration/internal/apiserver"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/internal/testenv/chartserver"
)

func TestMain(m *testing.M) {
	testenv.NoAWS()
	m.Run()
}

func run(t *testing.T, main func(context.Context, []string, cli.Streams) int, stdin string, args ...string) {
	t.Helper()
	if code := main(t.Context(), args, cli.Streams{In: strings.NewReader(stdin), Out: t.Output(), Err: t.Output()}); code != cli.ExitOK {
		t.Fatalf("%s: exit code %d", args[0], code)
	}
}

func TestAChartIsInstalledChangedAndRemoved(t *testing.T) {
	root, dir := testenv.Root(t), t.TempDir()
	server, repository := apiserver.Start(t), chartserver.New(t)
	repository.Add(t, "lantern", "1.0.0", chartserver.Pack(t, "lantern", os.DirFS(filepath.Join(root, "bootstrap/testdata/chart"))))
	cluster, err := os.ReadFile(filepath.Join(root, "bootstrap/testdata/metal.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	install := func(source, fields string, flags ...string) {
		t.Helper()
		entry := fmt.Sprintf("  charts: [{name: lantern, repository: '%s', version: 1.0.0, namespace: lamps, %s}]\n", source, fields)
		run(t, bootstrap.Main, strings.Replace(string(cluster), "  controlPlanes:", entry+"  controlPlanes:", 1), append([]string{
			"emit", "-f", "-", "--state", dir, "--out", filepath.Join(dir, "out"),
			"--host-binaries", filepath.Join(root, "bin"), "--ssh-public-key", filepath.Join(root, "examples/demo.pub"),
		}, flags...)...)
		channel := store.Dir(filepath.Join(dir, "test.example.com")).URL(store.BootstrapChannelKey)
		run(t, channels.Main, "", "apply", "channel", channel, "--yes", "--kubeconfig", server.Kubeconfig)
	}
	get := func(kinds, field string) string {
		t.Helper()
		return strings.TrimSpace(server.Kubectl(t, "", "get", kinds, "--namespace", "lamps", "--output", "jsonpath={.items[*]"+field+"}"))
	}
	want := func(kinds, field, value string) {
		t.Helper()
		if got := get(kinds, field); got != value {
			t.Errorf("%s%s: got %q, want %q", kinds, field, got, value)
		}
	}
	const all, hookArgs = "wicks,secrets,deployments,jobs", ".spec.template.spec.containers[0].args"

	install(repository.OCI, "")
	want(all, ".kind", "Wick Secret Deployment Job")
	want("jobs", hookArgs, `["light","amber"]`)
	versions, keys := get(all, ".metadata.resourceVersion"), get("secrets", ".data")

	install(repository.OCI, "")
	install(repository.HTTP, "values: {colour: never}", "--offline")
	want(all, ".metadata.resourceVersion", versions)

	install(repository.HTTP, "values: {colour: green}")
	want("wicks", ".spec.colour", "green")
	want("jobs", hookArgs, `["light","green"]`)
	want("secrets", ".data", keys)

	install(repository.HTTP, "enabled: false")
	want(all, ".kind", "")
}
