package api

import (
	"errors"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Asset is a download. Its text form is <sha256>@<url>[,<mirror>...].
type Asset struct {
	SHA256 Digest
	URLs   []string
}

// MarshalText implements encoding.TextMarshaler.
func (a Asset) MarshalText() ([]byte, error) {
	return []byte(a.SHA256.String() + "@" + strings.Join(a.URLs, ",")), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (a *Asset) UnmarshalText(text []byte) error {
	hash, urls, ok := strings.Cut(string(text), "@")
	digest, err := ParseDigest(strings.TrimPrefix(hash, "sha256:"))
	if !ok || err != nil {
		return errors.New("an asset is written <sha256>@<url>, with 64 hex digits")
	}
	*a = Asset{SHA256: digest, URLs: strings.Split(urls, ",")}
	for _, raw := range a.URLs {
		if u, err := url.Parse(raw); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return errors.New("an asset's URLs must start with http:// or https://")
		}
	}
	return nil
}

// FileName is the last part of the first URL's path.
func (a Asset) FileName() string {
	if len(a.URLs) == 0 {
		return ""
	}
	u, err := url.Parse(a.URLs[0])
	if err != nil {
		return ""
	}
	return path.Base(u.Path)
}

// AssetKind is the program that an asset holds.
type AssetKind string

// The assets that nodeup installs.
const (
	AssetKubelet               AssetKind = "kubelet"
	AssetKubectl               AssetKind = "kubectl"
	AssetContainerd            AssetKind = "containerd"
	AssetRunc                  AssetKind = "runc"
	AssetCNIPlugins            AssetKind = "cni-plugins"
	AssetCrictl                AssetKind = "crictl"
	AssetNerdctl               AssetKind = "nerdctl"
	AssetECRCredentialProvider AssetKind = "ecr-credential-provider"
	// AssetProtokube is kOps' own, for gossip.
	AssetProtokube AssetKind = "protokube"
)

var assetNames = map[AssetKind]*regexp.Regexp{
	AssetKubelet:               regexp.MustCompile(`^kubelet$`),
	AssetKubectl:               regexp.MustCompile(`^kubectl$`),
	AssetContainerd:            regexp.MustCompile(`^(cri-containerd|containerd|docker).*\.(tar\.gz|tgz)$`),
	AssetRunc:                  regexp.MustCompile(`^runc(\.amd64|\.arm64)?$`),
	AssetCNIPlugins:            regexp.MustCompile(`^cni.*\.(tar\.gz|tgz)$`),
	AssetCrictl:                regexp.MustCompile(`^crictl.*\.(tar\.gz|tgz)$`),
	AssetNerdctl:               regexp.MustCompile(`^nerdctl.*\.(tar\.gz|tgz)$`),
	AssetECRCredentialProvider: regexp.MustCompile(`^ecr-credential-provider(-linux-(amd64|arm64))?$`),
	AssetProtokube:             regexp.MustCompile(`^protokube(-linux-(amd64|arm64))?$`),
}

// AssetKinds lists the kinds, sorted.
func AssetKinds() []AssetKind { return slices.Sorted(maps.Keys(assetNames)) }

// Kind tells what the asset holds, or "" if nothing known. The format has no
// label for it, so the file name is all there is to go by.
func (a Asset) Kind() AssetKind {
	name := a.FileName()
	for kind, pattern := range assetNames {
		if pattern.MatchString(name) {
			return kind
		}
	}
	return ""
}
