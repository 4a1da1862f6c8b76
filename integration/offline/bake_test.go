package offline

import (
	"debug/elf"
	"encoding/json"
	"io"
	"io/fs"
	"log"
	"maps"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/nodeup"
)

// bakery is a site whose images are in a registry of its own.
type bakery struct {
	*site
	registry, arch string
}

func newBakery(t *testing.T, extra settings) bakery {
	b := emptyBakery(t)
	b.emit(b.withRegistry(extra))
	b.copyStore()
	return b
}

func emptyBakery(t *testing.T) bakery {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	b := bakery{newSite(t), server.Listener.Addr().String(), "amd64"}
	// The stand-ins serve for arm64 too.
	files := strings.TrimSuffix(strings.TrimPrefix(b.assets, "files: ["), "]")
	b.assets = "files: [" + files + ", " + strings.ReplaceAll(files, "arch: amd64", "arch: arm64") + "]"
	for _, program := range []string{"nodeup", "protokube", "channels"} {
		content := must(os.ReadFile(b.path("bin", program)))
		content[18] = byte(elf.EM_AARCH64)
		write(t, b.path("bin", "linux-arm64", program), string(content))
	}
	return b
}

func (b bakery) withRegistry(extra settings) settings {
	all := settings{}
	maps.Copy(all, extra)
	all["cluster"] += "\nassets: {containerProxy: '" + b.registry + "'}"
	return all
}

// copyStore gives the builder the store without its secrets.
func (b bakery) copyStore() {
	must(0, os.RemoveAll(b.path("copy")))
	must(0, os.CopyFS(b.path("copy"), os.DirFS(b.path("state", "test.example.com"))))
	must(0, os.RemoveAll(b.path("copy", "pki")))
	must(0, os.RemoveAll(b.path("copy", "secrets")))
}

func (b bakery) bake(m machine, args ...string) result {
	return m.nodeup(append([]string{"bake", "--store", b.path("copy"), "--arch", b.arch}, args...)...)
}

// base has all of the group's packages, and the registry all of its images.
func (b bakery) base(group string) machine {
	m := b.machine(group, "builder")
	var status string
	for _, c := range b.bake(m, "--dry-run").plan() {
		switch {
		case c.Kind == "package":
			status += "Package: " + c.Name + "\nStatus: install ok installed\n\n"
		case c.Kind == "image" && !strings.HasPrefix(c.Name, b.registry+"/"):
			b.t.Fatalf("%s is not in the test's registry", c.Name)
		case c.Kind == "image":
			image := must(mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: b.arch, Author: c.Name}))
			must(0, remote.Write(must(name.ParseReference(c.Name)), image))
		}
	}
	write(b.t, m.root+"/var/lib/dpkg/status", status)
	return m
}

type bakeRecord struct {
	Group, Kubernetes string
	Files             map[string]api.Digest
	Images            map[string]string
}

func (m machine) bakeRecord() (record bakeRecord) {
	must(0, json.Unmarshal(m.read("/var/lib/slipway/baked.json"), &record))
	return record
}

func TestABakedRootNeedsNoDownloadAndEndsAsAColdOne(t *testing.T) {
	b := newBakery(t, nil)
	baked, cold := b.base("brain"), b.base("brain")
	stock := tree(t, baked.root)
	planned := b.bake(baked, "--dry-run").plan()
	same(t, tree(t, baked.root), stock)
	same(t, b.bake(baked).plan().lines(), planned.lines())

	record := baked.bakeRecord()
	same(t, record.Group+" "+record.Kubernetes, "brain 1.34.3")
	for _, program := range []string{"/opt/kops/bin/nodeup", "/opt/kops/bin/protokube", "/usr/local/bin/kubelet", "/usr/bin/containerd"} {
		same(t, record.Files[program], api.DigestOf(baked.read(program)))
	}
	contains(t, strings.Join(slices.Collect(maps.Keys(record.Images)), " "), "/pause:", "/kube-apiserver:v1.34.3", "/kube-proxy:", "/etcd:")
	contains(t, string(baked.read("/etc/systemd/system-preset/00-slipway-baked.preset")), "disable kubelet.service\n")

	downloads := b.requests.Load()
	facts := write(t, b.path("facts.yaml"), "hostName: cp2")
	baked.nodeup("--facts", facts).succeeds()
	same(t, b.requests.Load(), downloads)
	cold.nodeup("--facts", facts).succeeds()
	modes := func(m machine) map[string]string {
		files := tree(t, m.root)
		for name := range files {
			files[name] = files[name][:10]
		}
		maps.DeleteFunc(files, func(name, _ string) bool {
			return strings.HasPrefix(name, "/var/cache") || strings.HasPrefix(name, "/var/lib/slipway/images") ||
				slices.Contains([]string{"/var/lib/slipway/baked.json", "/opt/kops/bin/nodeup", "/etc/hostname"}, name)
		})
		return files
	}
	same(t, modes(baked), modes(cold))
	b.bake(baked).fails(2, "has been a host")
}

// publicPEM is random, and spells a short word now and then.
var publicPEM = regexp.MustCompile(`-----BEGIN (CERTIFICATE|(RSA )?PUBLIC KEY)-----[^-]*`)

func TestAnImageHoldsNothingOfAHostAndOnlyTheUsersFilesThatAreNamed(t *testing.T) {
	b := newBakery(t, settings{"cluster": `
egressProxy: {httpProxy: {host: "me:hunter2hunter2@proxy.invalid", port: 3128}}
containerd: {configAdditions: {'plugins."io.containerd.cri.v1.images".registry.configs."r.invalid".auth.password': hunter2}}
hooks: [{name: open, manifest: "ExecStart=/bin/open"}, {name: closed, manifest: "ExecStart=/bin/hunter2"}]
fileAssets: [{name: motd, path: /etc/motd, content: hello}, {name: other, path: /etc/other, content: hunter2}]`,
		"slipway": "bake: {include: [open, motd]}"})
	for _, group := range []string{"brain", "web", "door"} {
		m := b.base(group)
		for _, file := range []string{
			"/etc/machine-id", "/var/lib/dbus/machine-id", "/etc/ssh/ssh_host_rsa_key", "/var/lib/systemd/random-seed", "/var/lib/cloud/instances/i-1/user-data.txt",
		} {
			write(t, m.root+file, "builder")
		}
		// The whole store, so that there are keys to take.
		b.bake(m, "--store", b.store()).succeeds()
		for name, content := range tree(t, m.root) {
			content = publicPEM.ReplaceAllString(content, "")
			for _, forbidden := range []string{"hunter2", "builder", "PRIVATE KEY", "cp1", "host-name.invalid", "ssh-ed25519", ".wants", "kubernetes/manifests", "kube_env", "sysusers"} {
				if strings.Contains(name+content, forbidden) {
					t.Errorf("%s: %s has %q", group, name, forbidden)
				}
			}
		}
		same(t, string(m.read("/etc/machine-id")), "")
		same(t, m.read("/opt/kops/bin/nodeup"), must(os.ReadFile(b.path("bin", "nodeup"))))
		if group != "door" {
			contains(t, string(m.read("/etc/motd"))+string(m.read("/lib/systemd/system/open.service")), "hello", "/bin/open")
		}
	}
}

func TestOnlyANamedHooksImageIsBaked(t *testing.T) {
	b := newBakery(t, settings{"slipway": "bake: {include: [named, idle]}", "web": `hooks:
- {name: named, execContainer: {image: "r.invalid/named:1"}}
- {name: idle, disabled: true, execContainer: {image: "r.invalid/idle:1"}}
- {name: other, execContainer: {image: "r.invalid/other:1"}}`})
	m := b.base("web")
	b.bake(m).succeeds()
	hooks := slices.DeleteFunc(slices.Collect(maps.Keys(m.bakeRecord().Images)), func(image string) bool { return !strings.HasSuffix(image, ":1") })
	same(t, hooks, []string{b.registry + "/named:1"})
	archive := regexp.MustCompile(`/var/lib/slipway/images/\w+\.tar`).Find(m.read("/lib/systemd/system/named.service"))
	contains(t, string(m.read(string(archive))), hooks[0])
}

func TestAnImageWithSELinuxOnIsLabelledAtItsFirstBoot(t *testing.T) {
	b := newBakery(t, nil)
	for config, want := range map[string]bool{"SELINUX=enforcing\n": true, "# SELINUX=enforcing\nSELINUX=disabled\n": false} {
		m := b.base("door")
		write(t, m.root+"/etc/selinux/config", config)
		same(t, strings.Contains(b.bake(m).succeeds().err, "setfiles"), want)
		_, err := os.Stat(m.root + "/.autorelabel")
		same(t, err == nil, want)
	}
}

func TestTwoBakesGiveTheSameTree(t *testing.T) {
	b := newBakery(t, nil)
	t.Setenv("SOURCE_DATE_EPOCH", "1700000000")
	first, second := b.base("web"), b.base("web")
	old := time.Unix(1600000000, 0)
	must(0, os.Chtimes(first.root+"/etc/os-release", old, old))
	b.bake(first).succeeds()
	b.bake(second, "--cache", t.TempDir()).succeeds()
	same(t, tree(t, second.root), tree(t, first.root))
	must(0, filepath.Walk(first.root, func(name string, info fs.FileInfo, err error) error {
		if want := time.Unix(1700000000, 0); err == nil && !info.ModTime().Equal(want) != strings.HasSuffix(name, "/os-release") {
			t.Errorf("%s has the time %s", name, info.ModTime())
		}
		return err
	}))
	contains(t, strings.Join(slices.Collect(maps.Keys(first.bakeRecord().Images)), " "), "/coredns:")
	// The record goes by the new times.
	for _, line := range first.nodeup("--dry-run").plan().lines() {
		if strings.Contains(line, "archive") {
			t.Errorf("a boot would %s", line)
		}
	}
}

func TestABakeForTheOtherArchitecture(t *testing.T) {
	b := newBakery(t, nil)
	b.arch = "arm64"
	m := b.base("web")
	write(t, m.root+"/bin/sh", string(must(os.ReadFile(b.path("bin", "linux-arm64", "nodeup")))))
	run(t, nodeup.Main, "bake", "--root", m.root, "--conf", b.path("out", "web.userdata"), "--store", b.path("copy")).succeeds()
	for _, program := range []string{"nodeup", "protokube"} {
		same(t, m.read("/opt/kops/bin/"+program), must(os.ReadFile(b.path("bin", "linux-arm64", program))))
	}
	b.arch = "amd64"
	b.bake(m).fails(2, "--arch is amd64", "for arm64")
}

func TestOnlyAnAddonsImageMayLackThePlatform(t *testing.T) {
	b := newBakery(t, nil)
	m := b.base("web")
	b.bake(m).succeeds()
	images := slices.Collect(maps.Keys(m.bakeRecord().Images))
	onlyForARM := func(part string) string {
		image := images[slices.IndexFunc(images, func(image string) bool { return strings.Contains(image, part) })]
		must(0, remote.Write(must(name.ParseReference(image)), must(mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: "arm64"}))))
		return image
	}
	addon := onlyForARM("/coredns:")
	contains(t, b.bake(m).succeeds().err, addon+" is left out")
	same(t, len(m.bakeRecord().Images), len(images)-1)
	same(t, len(must(os.ReadDir(m.root+"/var/lib/slipway/images"))), len(images)-1)
	sandbox := onlyForARM("/pause:")
	b.bake(m).fails(1, sandbox, "not published for linux/amd64")
}

func TestBakesThatShareACacheTakeTurns(t *testing.T) {
	b := newBakery(t, nil)
	roots, cache := []machine{b.base("web"), b.base("web"), b.base("web")}, t.TempDir()
	b.requests.Store(0)
	results := make([]result, len(roots))
	var bakes sync.WaitGroup
	for i, m := range roots {
		bakes.Go(func() { results[i] = b.bake(m, "--cache", cache, "--retries", "0") })
	}
	bakes.Wait()
	for i, m := range roots {
		results[i].succeeds()
		same(t, string(m.read("/usr/local/bin/kubelet")), "a kubelet")
	}
	together := b.requests.Swap(0)
	b.bake(b.base("web")).succeeds()
	same(t, together, b.requests.Load())
	b.bake(roots[0], "--cache", b.path("cluster.yaml")).fails(2, "--cache", "not a directory")
}

func TestABakeThatCantWorkSaysWhy(t *testing.T) {
	b := newBakery(t, settings{"web": "volumeMounts: [{device: /dev/vdb, path: /var/lib/containerd, filesystem: ext4}]"})
	m, conf := b.base("web"), b.path("out", "web.userdata")
	stock := tree(t, m.root)
	run(t, nodeup.Main, "bake", "--conf", conf, "--dry-run").fails(2, "--root")
	run(t, nodeup.Main, "bake", "--conf", conf, "--root", m.root).fails(2, "--store")
	m.nodeup("--unpack").fails(2, "unknown flag: --unpack")
	b.bake(m, "--in-place").fails(2, "--in-place is for --root /")
	b.bake(m, "--unpack").fails(2, "--unpack")
	t.Setenv("SOURCE_DATE_EPOCH", "2023-11-14")
	b.bake(m).fails(2, "SOURCE_DATE_EPOCH", "seconds since 1970")
	t.Setenv("SOURCE_DATE_EPOCH", "")
	same(t, tree(t, m.root), stock)

	b.bake(m).succeeds()
	write(t, b.path("copy", "bin", m.bakeRecord().Files["/opt/kops/bin/nodeup"].String()), "something else")
	b.bake(m).fails(1, "/opt/kops/bin/nodeup", "its SHA-256 is")
	if _, err := os.Stat(m.root + "/var/lib/slipway/baked.json"); err == nil {
		t.Error("a bake that failed left a record")
	}
	write(t, m.root+"/etc/os-release", "ID=plan9\n")
	if failed := b.bake(m); failed.code == 0 || !strings.Contains(failed.err, "plan9") {
		t.Errorf("an unknown distro gave %d: %s", failed.code, failed.err)
	}
}
