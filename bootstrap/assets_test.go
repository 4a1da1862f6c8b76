package bootstrap_test

import (
	"debug/elf"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/assets"
	listing "github.com/slipway-k8s/slipway/bootstrap/internal/inventory"
	"github.com/slipway-k8s/slipway/internal/api"
)

func (s *site) assets(verb, manifests string, args ...string) result {
	return s.run(manifests, append([]string{"assets", verb, "-f", "-"}, args...)...)
}

func (s *site) listed(manifests string, args ...string) (all listing.Inventory) {
	s.t.Helper()
	if err := json.Unmarshal([]byte(s.assets("list", manifests, append(args, "-o", "json")...).ok().out), &all); err != nil {
		s.t.Fatal(err)
	}
	return all
}

var imageField = regexp.MustCompile(`(?im)(?:image|reference): "?([^\s"]+)"?$`)

// fetched reads what hosts would fetch from the emitted text, by another way than the list's.
func (s *site) fetched() (files, images []string) {
	for key, content := range s.output() {
		if group, ok := strings.CutSuffix(strings.TrimPrefix(key, "out/"), ".userdata"); ok {
			config := s.config(group)
			for _, asset := range slices.Concat(slices.Collect(maps.Values(config.Assets))...) {
				files = append(files, asset.URLs[0]+" "+asset.SHA256.String())
				for _, url := range asset.URLs {
					contains(s.t, url, "https://files.test/all/", true)
				}
			}
			images = append(images, config.WarmPoolImages...)
		}
		if strings.Contains(key, "/igconfig/") || strings.Contains(key, "/addons/") || strings.Contains(key, "/manifests/etcd/") {
			for _, match := range imageField.FindAllStringSubmatch(content, -1) {
				images = append(images, match[1])
			}
		}
	}
	return distinct(files), distinct(images)
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }

func TestAllThatHostsFetchIsListedAndRedirected(t *testing.T) {
	folder := newSite(t)
	folder.write("lantern-1.0.0.tgz", string(lantern(t, "1.0.0", "amber")))
	chart := "{name: lantern, version: 1.0.0, repository: 'file://" + folder.dir + "'}"
	hash := api.DigestOf(nil).String()
	const slipway, inAssets = "---\napiVersion: slipway/v1\nkind: Slipway\nspec:\n", "  assets:\n"

	for name, c := range map[string]struct {
		manifests, mirror, prefix string
		among                     []string
	}{
		"metal with held workers and a chart": {
			add(t, metal, inSlipway, "charts: ["+chart+"]", inSlipway, "workerKubernetesVersion: 1.33.7", inSlipway, "assets:"),
			"containerRegistry: r.test/k8s", "r.test/k8s/",
			[]string{"registry.k8s.io/kube-proxy:v1.33.7", "registry.k8s.io/kube-proxy:v1.34.3", "images.example.com/lantern/lantern:1"},
		},
		"every image and file of the user's own": {
			add(t, metal, inCluster, "kubeAPIServer: {image: own.test/api:1}", inCluster, "kubeControllerManager: {image: own.test/kcm:1}",
				inCluster, "kubeScheduler: {image: own.test/scheduler:1}", inCluster, "kubeProxy: {image: 'own.test:5000/proxy:1'}",
				inCluster, "kubeDNS: {coreDNSImage: own.test/dns:1, cpaImage: own.test/cpa:1}",
				inCluster, "hooks: [{name: all, execContainer: {image: busybox}}]", inWeb, "hooks: [{name: one, execContainer: {image: own.test/hook:1}}]",
				inCluster, "containerd: {sandboxImage: own.test/pause:1, packages: {urlAmd64: 'https://own.test/containerd-2.2.4-linux-amd64.tar.gz', hashAmd64: "+hash+"}}",
				inWeb, "containerd: {sandboxImage: own.test/pause:2}",
				inSlipway, "assets:\n    images: {etcd: own.test/etcd:1}\n"+
					"    files: [{name: kubelet, arch: amd64, urls: ['https://own.test/a/kubelet', 'https://other.test/b/kubelet'], sha256: "+hash+"}]"),
			"containerProxy: p.test", "p.test/",
			[]string{"busybox", "own.test/pause:2", "own.test/etcd:1", "own.test:5000/proxy:1"},
		},
		"AWS with etcd-manager and a warm pool": {
			add(t, aws, inWeb, "warmPool: {additionalImages: [own.test/warm:1]}") + slipway +
				"  charts: [{name: aws-cloud-controller-manager, enabled: false}, {name: aws-ebs-csi-driver, enabled: false}]\n" +
				inAssets + "    images: {etcd-manager: own.test/manager:1, etcd: own.test/etcd:1}\n",
			"containerProxy: p.test, containerRegistry: r.test", "r.test/",
			[]string{"own.test/warm:1", "own.test/manager:1", "own.test/etcd:1"},
		},
	} {
		for _, pinned := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/pinned=%t", name, pinned), func(t *testing.T) {
				s := keyedSite(t)
				manifests := add(t, c.manifests, inCluster, "assets: {fileRepository: 'https://files.test/all', "+c.mirror+"}")
				if pinned {
					pins := map[string]string{}
					for _, image := range s.listed(manifests, "--offline").Images {
						pins[image.Name] = "sha256:" + publishedHash(image.Name).String()
					}
					manifests = add(t, manifests, inAssets, "  digests: "+string(must(json.Marshal(pins))))
				}
				all := s.listed(manifests, "--offline")
				s.build("bin/linux-arm64", elf.EM_AARCH64, "first")
				s.emit(manifests).ok()

				var files, images, names []string
				for _, file := range all.Files {
					files = append(files, file.Mirror+" "+file.SHA256.String())
				}
				for _, image := range all.Images {
					if !strings.HasPrefix(image.Mirror, c.prefix) || image.Pinned != pinned {
						t.Errorf("not redirected, or wrongly pinned: %+v", image)
					}
					pulled := image.Mirror
					// containerd would not keep a sandbox image that has both a tag and a digest.
					if pinned && strings.Contains(image.Name, "/pause:") {
						pulled, _, _ = assets.SplitImage(pulled)
					}
					images, names = append(images, strings.TrimSuffix(pulled+"@"+image.Digest, "@")), append(names, image.Name)
				}
				gotFiles, gotImages := s.fetched()
				equal(t, "files", gotFiles, distinct(files))
				equal(t, "images", gotImages, distinct(images))
				for _, name := range c.among {
					equal(t, name, slices.Contains(names, name), true)
				}
			})
		}
	}
}

func TestAnImageThatKopsWouldLeaveIsRenamedWithAWarning(t *testing.T) {
	s := newSite(t)
	own := add(t, metal, inCluster, "assets: {containerRegistry: r.test}", inCluster, "kubeScheduler: {image: own.test/scheduler:1}")
	s.check(own).ok("spec.kubeScheduler.image: unlike under kOps", "r.test/own.test-scheduler:1")
	contains(t, s.check(edit(t, own, "own.test/", "r.test/")).ok().err, "kubeScheduler", false)
}

func TestListSaysWhatItLeavesOut(t *testing.T) {
	s := newSite(t)
	s.assets("list", withLantern(t, "https://charts.invalid", "1.0.0"), "--offline").refused("lantern 1.0.0", "its images can't be known")
	addons := add(t, metal, inCluster, "addons: [{manifest: 'file:///srv/own.yaml'}]")
	s.assets("list", addons, "--offline").ok("spec.addons: the images of these addons are not listed")
	more := s.assets("list", add(t, addons, inSlipway, "assets: {additionalImages: [own.test/app:1]}"), "--offline").ok()
	contains(t, more.out, "own.test/app:1", true)
	equal(t, "warnings", more.err, "")

	pool := s.listed(outsideExample(t), "--offline")
	equal(t, "a pool's images", pool.Images, []listing.Image{{Name: "registry.k8s.io/pause:3.10.1", UsedBy: []string{"pool"}}})
}

func TestListTakesAStoredClustersChartsFromTheStore(t *testing.T) {
	s := keyedSite(t)
	s.emit(withLantern(t, lanternServer(t).HTTP, "1.0.0"), online).ok()
	s.untouched(func() {
		contains(t, s.stored("assets", "list", "--offline").ok().out, "images.example.com/lantern/lantern:1", true)
	})
}

func TestBadPinsAreRefused(t *testing.T) {
	digest := "sha256:" + api.DigestOf(nil).String()
	for pins, message := range map[string]string{
		"{'a:1': " + digest[7:] + "}":            "want sha256:",
		"{'a@" + digest + "': " + digest + "}":   "has a digest of its own",
		"{'https://a.test/b:1': " + digest + "}": "is not a container image's name",
	} {
		newSite(t).check(add(t, metal, inSlipway, "assets: {digests: "+pins+"}")).refused("spec.assets.digests", message)
	}
}
