package complete

import (
	"slices"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/slipway-k8s/slipway/bootstrap/internal/assets"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// need is a release that a group's hosts download, and the field that chose it.
type need struct {
	assets.Release
	// packages is the manifest's own source for it, if any.
	packages *api.Packages
	doc      *manifest.Header
	path     strict.Path
}

// downloads returns the assets of each architecture for which all are known.
func (c *completer) downloads(g *Group, kubernetes semver.Version) map[api.Arch][]api.Asset {
	needs := c.needs(g, kubernetes)
	all := map[api.Arch][]api.Asset{}
	unknown := map[api.Arch][]need{}
	for _, arch := range api.Arches() {
		var found []api.Asset
		for _, n := range needs {
			if asset, ok := c.locate(n, arch); ok {
				found = append(found, asset)
			} else {
				unknown[arch] = append(unknown[arch], n)
			}
		}
		if len(found) == len(needs) {
			all[arch] = found
		}
	}
	if len(all) == 0 {
		// The user is told how to finish the architecture that lacks least.
		arch := slices.MinFunc(api.Arches(), func(a, b api.Arch) int { return len(unknown[a]) - len(unknown[b]) })
		for _, n := range unknown[arch] {
			c.refuse(n.doc, n.path, "Slipway has no hash for %s %s; add this to the Slipway document's spec.assets.files: "+
				"{name: %[1]s, arch: %[3]s, urls: [%[4]q], sha256: <its SHA-256>}", n.Kind, n.Version, arch, n.URL(arch))
		}
	}
	return all
}

func (c *completer) needs(g *Group, kubernetes semver.Version) []need {
	doc, path := &c.Header, strict.Path("spec.kubernetesVersion")
	if !kubernetes.Equals(c.Version) {
		doc, path = &c.written.Slipway.Header, "spec.workerKubernetesVersion"
	}
	implied := func(kind api.AssetKind, version string) need {
		return need{Release: assets.Release{Kind: kind, Version: version}, doc: doc, path: path}
	}
	needs := []need{implied(api.AssetKubelet, kubernetes.String()), implied(api.AssetKubectl, kubernetes.String())}
	if c.Spec.CloudProvider == api.AWS {
		needs = append(needs, implied(assets.ECRCredentialProvider, "1.31.7"))
	}
	plugins := "1.6.2"
	if kubernetes.Minor < 32 {
		plugins = "1.5.1"
	}
	needs = append(needs, implied(api.AssetCNIPlugins, plugins))

	runtime := g.Config.Containerd
	if runtime.SkipInstall {
		return needs
	}
	containerd := need{
		Release:  assets.Release{Kind: api.AssetContainerd, Version: strings.TrimPrefix(runtime.Version, "v")},
		packages: runtime.Packages, doc: &c.Header, path: "spec.containerd.version",
	}
	runc := need{
		Release:  assets.Release{Kind: api.AssetRunc, Version: strings.TrimPrefix(runtime.Runc.Version, "v")},
		packages: runtime.Runc.Packages, doc: &c.Header, path: "spec.containerd.runc.version",
	}
	if own := g.Spec.Containerd; own != nil {
		if own.Version != "" || own.Packages != nil {
			containerd.doc = &g.Header
		}
		if own.Runc != nil {
			runc.doc = &g.Header
		}
	}
	return append(needs, containerd, runc)
}

// locate looks in the manifest's packages, then in the Slipway document, then in the table.
func (c *completer) locate(n need, arch api.Arch) (api.Asset, bool) {
	if asset, ok := c.packaged(n, arch); ok {
		return asset, true
	}
	for _, file := range c.Slipway.Assets.Files {
		if file.Name == n.Kind && file.Arch == arch && c.isRelease(file, n.Release) {
			return file.Asset(), true
		}
	}
	return n.Lookup(arch)
}

// isRelease tells the two kubelets apart while workers are held back: an entry
// is the workers' if its URL names their version, and else the control planes'.
func (c *completer) isRelease(file manifest.AssetFile, release assets.Release) bool {
	held := c.Slipway.WorkerKubernetesVersion
	if held == "" || held == c.Spec.KubernetesVersion || release.Kind != api.AssetKubelet && release.Kind != api.AssetKubectl {
		return true
	}
	forWorkers := slices.ContainsFunc(file.URLs, func(url string) bool { return strings.Contains(url, held+"/") })
	return forWorkers == (release.Version == held)
}

func (c *completer) packaged(n need, arch api.Arch) (api.Asset, bool) {
	var asset api.Asset
	if n.packages == nil {
		return asset, false
	}
	hash, url := n.packages.HashAMD64, n.packages.URLAMD64
	if arch == api.ARM64 {
		hash, url = n.packages.HashARM64, n.packages.URLARM64
	}
	if hash == "" && url == "" {
		return asset, false
	}
	path := strict.Path(strings.TrimSuffix(string(n.path), ".version")).Field("packages")
	if err := asset.UnmarshalText([]byte(hash + "@" + url)); err != nil {
		c.refuse(n.doc, path, "%s needs both an http or https URL and a SHA-256 of 64 hex digits", arch)
	} else if asset.Kind() != n.Kind {
		c.refuse(n.doc, path, "hosts know a download by its file name, which must be like that of %s", n.URL(arch))
	}
	return asset, true
}
