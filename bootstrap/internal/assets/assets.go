// Package assets knows where the programs that hosts download are published,
// and the hashes of the releases that the supported Kubernetes versions can use.
package assets

import (
	_ "embed"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
)

// releases has a line for each file: kind, version, architecture and SHA-256.
//
//go:embed releases.tsv
var releases string

var locations = map[api.AssetKind]string{
	api.AssetKubelet:               "https://dl.k8s.io/release/v{version}/bin/linux/{arch}/kubelet",
	api.AssetKubectl:               "https://dl.k8s.io/release/v{version}/bin/linux/{arch}/kubectl",
	api.AssetContainerd:            "https://github.com/containerd/containerd/releases/download/v{version}/containerd-{version}-linux-{arch}.tar.gz",
	api.AssetRunc:                  "https://github.com/opencontainers/runc/releases/download/v{version}/runc.{arch}",
	api.AssetCNIPlugins:            "https://github.com/containernetworking/plugins/releases/download/v{version}/cni-plugins-linux-{arch}-v{version}.tgz",
	api.AssetCrictl:                "https://github.com/kubernetes-sigs/cri-tools/releases/download/v{version}/crictl-v{version}-linux-{arch}.tar.gz",
	api.AssetNerdctl:               "https://github.com/containerd/nerdctl/releases/download/v{version}/nerdctl-{version}-linux-{arch}.tar.gz",
	api.AssetECRCredentialProvider: "https://artifacts.k8s.io/binaries/cloud-provider-aws/v{version}/linux/{arch}/ecr-credential-provider-linux-{arch}",
}

// Release is one version of a program, written without a "v".
type Release struct {
	Kind    api.AssetKind
	Version string
}

// URL is where the program's makers publish the release.
func (r Release) URL(arch api.Arch) string {
	return strings.NewReplacer("{version}", r.Version, "{arch}", string(arch)).Replace(locations[r.Kind])
}

// Lookup returns the release's download, if its hash is in the table.
func (r Release) Lookup(arch api.Arch) (api.Asset, bool) {
	prefix := string(r.Kind) + "\t" + r.Version + "\t" + string(arch) + "\t"
	for line := range strings.Lines(releases) {
		if hash, ok := strings.CutPrefix(line, prefix); ok {
			digest, err := api.ParseDigest(strings.TrimSpace(hash))
			return api.Asset{SHA256: digest, URLs: []string{r.URL(arch)}}, err == nil
		}
	}
	return api.Asset{}, false
}
