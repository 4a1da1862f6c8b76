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
			asset, ok := c.packaged(n, arch)
			if !ok {
				asset, ok = c.locate(n.Release, arch)
				c.list(manifest.AssetFile{Name: n.Kind, Version: n.Version, Arch: arch, URLs: asset.URLs, SHA256: asset.SHA256})
			}
			if ok {
				found = append(found, asset)
			} else {
				unknown[arch] = append(unknown[arch], n)
			}
		}
		if len(found) == len(needs) {
			all[arch] = found
		}
	}
	if len(all) == 0 && !c.listing {
		// The user hears of the architecture that lacks least.
		arch := slices.MinFunc(api.Arches(), func(a, b api.Arch) int { return len(unknown[a]) - len(unknown[b]) })
		for _, n := range unknown[arch] {
			c.refuse(n.doc, n.path, "Slipway has no hash for %s %s; `slipway assets lock` looks it up, "+
				"and prints it for the Slipway document's spec.assets.files", n.Kind, n.Version)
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
		needs = append(needs, implied(api.AssetECRCredentialProvider, "1.31.7"))
	}
	plugins := "1.6.2"
	if kubernetes.Minor < 32 {
		plugins = "1.5.1"
	}
	if g.Config.InstallCNIAssets {
		needs = append(needs, implied(api.AssetCNIPlugins, plugins))
	}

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
	needs = append(needs, containerd, runc)
	if runtime.InstallNerdCtl {
		needs = append(needs, implied(api.AssetNerdctl, "1.7.4"))
	}
	if runtime.InstallCriCtl {
		needs = append(needs, implied(api.AssetCrictl, "1.29.0"))
	}
	return needs
}

func (c *completer) list(file manifest.AssetFile) {
	if !slices.ContainsFunc(c.files, func(f manifest.AssetFile) bool {
		return f.Name == file.Name && f.Version == file.Version && f.Arch == file.Arch
	}) {
		c.files = append(c.files, file)
	}
}

// locate looks in the Slipway document, then in the table. If neither has the
// release, the asset has its URL and no hash.
func (c *completer) locate(release assets.Release, arch api.Arch) (api.Asset, bool) {
	versions := []string{release.Version}
	// An entry without a version is never the held workers' Kubernetes.
	if release.Kind != api.AssetKubelet && release.Kind != api.AssetKubectl || release.Version == c.Version.String() {
		versions = append(versions, "")
	}
	for _, version := range versions {
		for _, file := range c.Slipway.Assets.Files {
			if file.Name == release.Kind && file.Arch == arch && file.Version == version {
				return c.remapped(file.Asset()), true
			}
		}
	}
	asset, ok := release.Lookup(arch)
	asset.URLs = []string{release.URL(arch)}
	return c.remapped(asset), ok
}

func (c *completer) remapped(asset api.Asset) api.Asset {
	if c.Spec.Assets.FileRepository == "" {
		return asset
	}
	var urls []string
	for _, url := range asset.URLs {
		if url = assets.RemapFile(c.Spec.Assets, url); !slices.Contains(urls, url) {
			urls = append(urls, url)
		}
	}
	asset.URLs = urls
	return asset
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
	return c.remapped(asset), true
}
