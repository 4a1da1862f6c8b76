package bootstrap_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// publishedHash makes up a hash that differs for each file.
func publishedHash(file string) api.Digest { return api.DigestOf([]byte(file)) }

// releases serves each project's checksum files in its own format, except under the paths to refuse.
func releases(t *testing.T, refuse string, status int) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		dir, name := path.Split(r.URL.Path)
		switch file := strings.TrimSuffix(r.URL.Path, path.Ext(name)); {
		case refuse != "" && strings.Contains(r.URL.Path, refuse):
			w.WriteHeader(status)
		case name == "kubelet.sha256" || name == "kubectl.sha256":
			fmt.Fprint(w, publishedHash(file))
		case strings.HasPrefix(name, "containerd-") && strings.HasSuffix(name, ".sha256sum"):
			fmt.Fprintf(w, "%s  %s\n", publishedHash(file), path.Base(file))
		case name == "runc.sha256sum":
			fmt.Fprintf(w, "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA512\n\n%s  runc.amd64.asc\n%s  runc.amd64\n%s *runc.arm64\n",
				publishedHash("other"), publishedHash(dir+"runc.amd64"), publishedHash(dir+"runc.arm64"))
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// unreleased is a cluster of versions that no table has, with its Slipway document apart.
func unreleased(t *testing.T, repository string) string {
	return edit(t, add(t, aws,
		inCluster, "assets: {fileRepository: "+repository+"/files}",
		inCluster, "containerd: {version: 2.2.99, runc: {version: 1.3.99}}"), "1.34.3", "1.34.99")
}

func TestLockMakesUnknownVersionsUsable(t *testing.T) {
	s, repository := keyedSite(t), releases(t, "", 0)
	manifests := unreleased(t, repository)
	s.emit(manifests).refused("kubelet 1.34.99", "`slipway assets lock`")
	held := "---\n{apiVersion: slipway/v1, kind: Slipway, spec: {workerKubernetesVersion: 1.33.99}}\n"
	locked := manifests + "---\n" + s.run(manifests+held, "assets", "lock", "--files-only", "-f", "-").ok().out
	s.emit(locked).ok()

	for group, version := range map[string]string{"brain": "1.34.99", "web": "1.33.99"} {
		for _, arch := range api.Arches() {
			assets := s.config(group).Assets[arch]
			equal(t, "kubelet", assets[0].URLs, []string{fmt.Sprintf("%s/files/release/v%s/bin/linux/%s/kubelet", repository, version, arch)})
			for _, asset := range assets {
				if strings.Contains(asset.URLs[0], ".99") {
					equal(t, asset.URLs[0], asset.SHA256, publishedHash(strings.TrimPrefix(asset.URLs[0], repository)))
				}
			}
		}
	}
	// All is known now, and JSON is a manifest too.
	again := s.run(locked, "assets", "lock", "--files-only", "-f", "-", "--offline", "-o", "json").ok().out
	file := s.write("slipway.json", again)
	s.untouched(func() { s.emit(manifests, "-f", file).ok() })
	// An entry is for its version alone.
	s.emit(edit(t, locked, "1.34.99", "1.34.98")).refused("kubelet 1.34.98")
}

func TestLockSaysWhatItCannotFind(t *testing.T) {
	s := newSite(t)
	lock := func(repository string, args ...string) result {
		return s.run(unreleased(t, repository), append([]string{"assets", "lock", "--files-only", "-f", "-"}, args...)...)
	}
	lock(releases(t, "", 0), "--offline").refused("containerd 2.2.99", "needs the network")
	contains(t, lock(releases(t, "arm64/kubelet", http.StatusNotFound)).ok("hosts can't be arm64").out, "arm64/kubelet", false)
	equal(t, "output", lock(releases(t, "runc", http.StatusNotFound)).want(cli.ExitFailed, "runc.sha256sum and runc.amd64.sha256").out, "")
	lock(releases(t, "arm64/kubelet", http.StatusBadGateway)).want(cli.ExitFailed, "502")
}

func TestLockUsesTheEnvironmentsProxy(t *testing.T) {
	proxy := releases(t, "", 0)
	for name, value := range map[string]string{"HTTP_PROXY": proxy, "http_proxy": proxy, "NO_PROXY": "", "no_proxy": ""} {
		t.Setenv(name, value)
	}
	out := newSite(t).run(unreleased(t, "http://mirror.invalid"), "assets", "lock", "--files-only", "-f", "-").ok().out
	contains(t, out, publishedHash("/files/release/v1.34.99/bin/linux/amd64/kubelet").String(), true)
}
