//go:build e2e && slow && linux

package e2e

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// TestSlowAirGap cold-boots a control plane and a worker from what `assets mirror`
// has carried to a web server, and to Debian's registry behind TLS and a password.
func TestSlowAirGap(t *testing.T) {
	binaries, dir := filepath.Join(testenv.Root(t), "bin"), t.TempDir()
	check(t, cluster.CheckBinaries(binaries))
	write := func(name, content string) string {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
		return filepath.Join(dir, name)
	}
	l := startLab(t)
	gap := startGap(t, l, filepath.Join(dir, "mirror", "files"))

	example, err := os.ReadFile(labExample(t))
	check(t, err)
	documents := strings.Split(string(example), "---\n")[:4]
	documents[0] += fmt.Sprintf("  assets: {containerRegistry: '%s/k8s', fileRepository: 'http://%s'}\n"+
		"  fileAssets: [{name: ca, path: /etc/ssl/certs/mirror.pem, mode: '0644', content: %q}]\n", gapRegistry, gapFiles, gap.certificate)
	plan, err := cluster.ReadManifest(write("plan.yaml", strings.Join(documents, "---\n")))
	check(t, err)
	manifest, err := cluster.ForLab([]byte(strings.Join(documents, "---\n")), l.Ingredients)
	check(t, err)

	login := write("config.json", fmt.Sprintf(`{"auths": {"%s": {"auth": %q}}}`, gapRegistry, base64.StdEncoding.EncodeToString([]byte(gapUser+":"+gapPassword))))
	inside := []string{"HOME=" + dir, "SSL_CERT_FILE=" + write("ca.pem", gap.certificate)}
	outside := append(slices.Clone(inside), "HTTPS_PROXY=http://"+gapProxy.String())
	slipway := func(env []string, args ...string) (string, error) {
		cmd := l.Network.Command(patiently(t), filepath.Join(binaries, "slipway"), append(args, "-f", write("cluster.yaml", string(manifest)))...)
		cmd.Env = env
		return host.Output(cmd)
	}
	must := func(out string, err error) string {
		t.Helper()
		check(t, err)
		return out
	}

	documents = strings.Split(string(manifest), "---\n")
	documents[1] = must(slipway(outside, "assets", "lock", "--upstream"))
	manifest = []byte(strings.Join(documents, "---\n"))
	mirror := []string{"assets", "mirror", "--out", filepath.Join(dir, "mirror")}
	must(slipway(outside, mirror...))
	published, err := l.Requests()
	check(t, err)

	push := slices.Concat(mirror, []string{"--offline", "--push"})
	if _, err := slipway(inside, push...); err == nil || !strings.Contains(err.Error(), "docker login") {
		t.Fatalf("a push without the password: %v", err)
	}
	inside = append(inside, "DOCKER_CONFIG="+dir)
	must(slipway(inside, push...))
	var listed struct {
		Files  []struct{ Mirror string }
		Images []struct{ Mirror, Digest string }
	}
	check(t, json.Unmarshal([]byte(must(slipway(inside, "assets", "list", "--offline", "-o", "json"))), &listed))

	c := &cluster.Cluster{
		Lab: l, Name: plan.Name, Members: plan.Members, Binaries: binaries,
		State: "file://" + filepath.Join(l.Dir, "state"), StorePath: "/srv/slipway/" + plan.Name,
	}
	check(t, c.Stage(manifest))
	must(slipway(inside, "secret", "set", "dockerconfig", "--from", login, "--state", c.State))
	check(t, c.EmitWith(t.Context()))
	for _, m := range c.Members {
		check(t, c.Enroll(t.Context(), m))
	}
	check(t, c.Boot(patiently(t), c.Members...))
	if err := c.WaitReady(patiently(t), os.Stderr); err != nil {
		t.Fatalf("%v\n%s", err, c.Report(t.Context()))
	}

	requests, err := l.Requests()
	check(t, err)
	for _, r := range requests[len(published):] {
		if !strings.HasPrefix(r.Path, "/apt/") {
			t.Errorf("%s went around the mirror for %s", r.Client, r.Path)
		}
	}
	var files, images, pulled []string
	for _, file := range listed.Files {
		files = append(files, strings.TrimPrefix(file.Mirror, "http://"+gapFiles.String()))
	}
	for _, image := range listed.Images {
		images = append(images, image.Mirror[:strings.LastIndex(image.Mirror, ":")]+"@"+image.Digest)
	}
	for _, m := range c.Members {
		h, err := l.Host(m.Name)
		check(t, err)
		pulled = append(pulled, strings.Fields(sh(t, h, "ctr -n k8s.io images ls -q | grep -v ^sha256:"))...)
		if kept := sh(t, h, `ctr -n k8s.io images ls -q 'labels."io.cri-containerd.pinned"==pinned'`); !strings.Contains(kept, "/k8s/pause@") {
			t.Errorf("on %s the sandbox image may be collected: only %q is pinned", m.Name, kept)
		}
	}
	for what, lists := range map[string][2][]string{"files": {gap.served(), files}, "images": {pulled, images}} {
		got, want := slices.Compact(slices.Sorted(slices.Values(lists[0]))), slices.Sorted(slices.Values(lists[1]))
		if t.Logf("%d %s were fetched", len(got), what); !slices.Equal(got, want) {
			t.Errorf("hosts fetched the %s\n%q, and the list has\n%q", what, got, want)
		}
	}
}
