package host

import (
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// bake applies a description to the machine while it isn't running, and gives it archives of images.
func (m *machine) bake(d Description, images map[string]BakedImage) map[string]api.Digest {
	m.t.Helper()
	m.System, m.Chroot = nil, m.system
	defer func() { m.System, m.Chroot = m.system, nil }()
	m.must(m.plan(d).Apply(m.t.Context()))
	for name := range images {
		m.write(m.ImageArchive(name), name)
	}
	digests, err := m.RecordBake(images, time.Unix(1e9, 0))
	m.must(err)
	return digests
}

func (m *machine) archives() []string {
	entries, err := m.Root.readDir(m.archivesDir())
	m.must(err)
	var images []string
	for _, entry := range entries {
		images = append(images, m.read(path.Join(m.archivesDir(), entry.Name())))
	}
	slices.Sort(images)
	return images
}

func node(podImage string) Description {
	return Description{{
		Files:  []File{{Path: "/pod", Mode: 0o644, Content: Pod{Manifest: []byte(PodDigest), Images: []string{podImage}}}},
		Units:  []Unit{{Name: "containerd"}, {Name: "kubelet", ImagesFrom: "containerd"}},
		Images: []Image{{Name: "pause"}},
	}}
}

func TestBakedImagesAreImportedBeforeKubeletCanPullThem(t *testing.T) {
	m := newMachine(t)
	m.bake(nil, map[string]BakedImage{"pause": {}, "proxy:2": {}, "proxy:1": {}, "dns": {Always: true}})
	m.system.runtimeErr = ErrNoRuntime
	m.apply(node("proxy:2"))
	calls := m.system.calls
	slices.Sort(calls[1 : len(calls)-1])
	m.want(calls, "start containerd", "import dns", "import pause", "import proxy:2", "start kubelet")
	if m.system.awaited["containerd"] != 1 {
		t.Error("the imports didn't wait for containerd")
	}
	m.want(m.archives(), "pause")

	m.system.images.Delete("pause")
	m.want(m.apply(node("proxy:2")), "create image pause")
	m.want(m.system.calls, "import pause")
}

func TestAnImageWhoseArchiveIsDamagedOrGoneIsPulled(t *testing.T) {
	m := newMachine(t)
	m.bake(nil, map[string]BakedImage{"pause": {}, "proxy": {}})
	m.must(os.Remove(m.path(m.ImageArchive("proxy"))))
	m.write(m.ImageArchive("pause"), "garbage")
	m.system.fail = map[string][]error{"import": {retry.Permanentf("invalid tar header")}}
	m.apply(node("proxy"))
	m.want(m.system.calls, "start containerd", "import garbage", "start kubelet", "pull pause")
	m.want(m.archives())
}

func TestASecondBakeDropsTheArchivesOfTheFirst(t *testing.T) {
	m := newMachine(t)
	m.bake(nil, map[string]BakedImage{"pause": {}, "proxy:1": {}})
	m.bake(nil, map[string]BakedImage{"pause": {}, "proxy:2": {}})
	m.want(m.archives(), "pause", "proxy:2")
}

func TestBakedProgramsAreKnownByTheirTimesOrElseTheirHashes(t *testing.T) {
	m := newMachine(t)
	d := Description{{
		Files:    []File{{Path: "/bin/kubelet", Mode: 0o755, Content: m.serve([]byte("kubelet"))}},
		Archives: []Archive{{Name: "tools", Download: m.serve(tarball("", "ctr")), Dir: "/bin", Members: []string{"*"}}},
	}}
	if digests := m.bake(d, nil); digests["/bin/ctr"] != api.DigestOf([]byte("ctr")) || digests["/bin/kubelet"] != api.DigestOf([]byte("kubelet")) {
		t.Errorf("the digests are %v", digests)
	}
	rewrite := func(change func(string) string, seconds int64) {
		for _, name := range []string{"kubelet", "ctr"} {
			m.must(os.WriteFile(m.path("/bin/"+name), []byte(change(name)), 0o755))
			m.must(os.Chtimes(m.path("/bin/"+name), time.Time{}, time.Unix(seconds, 0)))
		}
	}
	m.offline = true
	// Only a run that read them would notice.
	rewrite(strings.ToUpper, 1e9)
	m.want(m.apply(d))
	rewrite(strings.ToUpper, 5)
	m.want(summary(m.plan(d)), "update archive tools", "update file /bin/kubelet")

	// A copy that loses the times costs one reading, and no download.
	rewrite(strings.ToLower, 5)
	m.want(m.apply(d))
	rewrite(strings.ToUpper, 5)
	m.want(m.apply(d))
}

func TestABakeAddsARepositoryFromInsideTheRoot(t *testing.T) {
	m := newMachine(t)
	m.write("/tmp/.keep", "")
	const key = "-----BEGIN PGP PUBLIC KEY BLOCK-----"
	m.system.programs["/usr/lib/apt/apt-helper"] = func(c Command) error { return os.WriteFile(m.path(c.Args[3]), []byte(key), 0o644) }
	m.bake(Description{{Packages: []string{"runsc"}, Repositories: []Repository{{Name: "r", KeyURL: "https://r.invalid/key", Source: "https://r.invalid /"}}}}, nil)
	m.want(verbs(m.system.calls), "/usr/lib/apt/apt-helper download-file", "apt-get update", "apt-get install")
	m.want([]string{m.read("/etc/apt/keyrings/r.asc")}, key)
}
