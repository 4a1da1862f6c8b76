package api

import (
	"encoding/base64"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/strict"
)

var (
	unitName      = regexp.MustCompile(`^\w[\w:.@\\-]{0,246}$`)
	unitList      = regexp.MustCompile(`^[\w:.@\\%-]*[\w%]( +[\w:.@\\%-]*[\w%])*$`)
	packageName   = regexp.MustCompile(`^[A-Za-z0-9][\w+.:=~-]*$`)
	sysctlLine    = regexp.MustCompile(`^[ \t]*([#;][^\r\n]*|-?[\w*][\w./*:@-]*[ \t]*=[^\r\n]*)?$`)
	envName       = regexp.MustCompile(`^[A-Za-z_][\w.-]*$`)
	imageName     = regexp.MustCompile(`^[A-Za-z0-9\[][\w.:/@+\[\]-]*$`)
	proxyURL      = regexp.MustCompile(`^https?://([!-~]*@)?([\w.-]+|\[[\w:.]+\])(:\d+)?/?$`)
	proxyExcludes = regexp.MustCompile(`^[\w.:/*\[\], \n-]*$`)
	registry      = regexp.MustCompile(`^(\*|[\w\[][\w.:\[\]-]*)$`)
)

// FileAsset checks a file's place, mode and content.
func (c Checker) FileAsset(at strict.Path, f FileAsset) {
	switch {
	case f.Path != "":
		c.absolute(at.Field("path"), f.Path)
	case c.Failed(at.Field("path")):
	case f.Name == "":
		c.Reportf(at.Field("name"), "required where there is no path")
	case !isCleanPath("/" + f.Name):
		c.Reportf(at.Field("name"), "%s can't be a file's name: change it, or set path", strict.Quote(f.Name))
	}
	if _, err := strconv.ParseUint(f.Mode, 8, 12); err != nil && f.Mode != "" {
		c.Reportf(at.Field("mode"), "want an octal mode such as 0644, found %s", strict.Quote(f.Mode))
	}
	if f.IsBase64 {
		if _, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(f.Content, "=\r\n")); err != nil {
			c.Reportf(at.Field("content"), "isBase64 is set, but: %v", err)
		}
	}
}

func isCleanPath(name string) bool {
	return path.IsAbs(name) && name != "/" && path.Clean(name) == name && !strings.ContainsFunc(name, unicode.IsControl)
}

func (c Checker) absolute(at strict.Path, name string) {
	if !isCleanPath(name) {
		c.Reportf(at, `want an absolute path with no "..", "//" or final "/", found %s`, strict.Quote(name))
	}
}

// Hook checks the parts of a hook that become a unit's name and settings.
func (c Checker) Hook(at strict.Path, h Hook) {
	if h.Name != "" && !unitName.MatchString(h.Name) {
		c.Reportf(at.Field("name"), "%s is not a systemd unit's name", strict.Quote(h.Name))
	}
	c.each(at.Field("requires"), h.Requires, unitList, "a systemd unit's name")
	c.each(at.Field("before"), h.Before, unitList, "a systemd unit's name")
	if h.ExecContainer == nil {
		return
	}
	at = at.Field("execContainer")
	if c.Required(at.Field("image"), h.ExecContainer.Image) {
		c.Image(at.Field("image"), h.ExecContainer.Image)
	}
	for _, name := range slices.Sorted(maps.Keys(h.ExecContainer.Environment)) {
		if !envName.MatchString(name) {
			c.Reportf(at.Field("environment").Field(name), "the key is not an environment variable's name")
		}
	}
}

// EnvName requires an environment variable's name.
func (c Checker) EnvName(at strict.Path, name string) {
	if c.Required(at, name) && !envName.MatchString(name) {
		c.Reportf(at, "%s is not an environment variable's name", strict.Quote(name))
	}
}

// VolumeMounts checks disks and their places.
func (c Checker) VolumeMounts(list strict.Path, mounts []VolumeMount) {
	for i, mount := range mounts {
		at := list.Index(i)
		if c.Required(at.Field("device"), mount.Device) {
			c.absolute(at.Field("device"), mount.Device)
		}
		if c.Required(at.Field("path"), mount.Path) {
			c.absolute(at.Field("path"), path.Clean(mount.Path))
		}
		if c.Required(at.Field("filesystem"), mount.Filesystem) {
			OneOf(c, at.Field("filesystem"), mount.Filesystem, "ext4", "xfs", "btrfs")
		}
		if slices.ContainsFunc(mounts[:i], func(m VolumeMount) bool { return m.Device == mount.Device || m.Path == mount.Path }) {
			c.Reportf(at, "an earlier entry has the same device or path")
		}
	}
}

// EgressProxy checks a proxy, which may be nil. Its messages leave out the host, which may hold a password.
func (c Checker) EgressProxy(at strict.Path, p *EgressProxy) {
	if p == nil {
		return
	}
	switch host := at.Field("httpProxy").Field("host"); {
	case !c.Required(host, p.HTTPProxy.Host):
	case p.HTTPProxy.Port < 0 || p.HTTPProxy.Port > 65535:
		c.Reportf(at.Field("httpProxy").Field("port"), "want a port from 1 to 65535")
	case !proxyURL.MatchString(p.URL()) || !isURL(p.URL(), "http", "https"):
		c.Reportf(host, "want a host's name or address, with the port either here or in port")
	}
	if !proxyExcludes.MatchString(p.Excludes) {
		c.Reportf(at.Field("excludes"), "want names, addresses and CIDRs, with commas between them")
	}
}

// Image reports a container image's name that is set and malformed.
func (c Checker) Image(at strict.Path, image string) {
	if image != "" && (!imageName.MatchString(image) || strings.Contains(image, "://")) {
		c.Reportf(at, "%s is not a container image's name", strict.Quote(image))
	}
}

// Packages checks names that go to the package manager.
func (c Checker) Packages(at strict.Path, names []string) {
	c.each(at, names, packageName, "a package's name")
}

// Sysctls checks lines of a sysctl file.
func (c Checker) Sysctls(at strict.Path, lines []string) {
	c.each(at, lines, sysctlLine, "one line of the form key = value")
}

func (c Checker) each(at strict.Path, values []string, valid *regexp.Regexp, what string) {
	for i, value := range values {
		if !valid.MatchString(value) {
			c.Reportf(at.Index(i), "%s is not %s", strict.Quote(value), what)
		}
	}
}

const labelRule = "up to 63 letters, digits, '.', '-' and '_', with a letter or digit at each end"

// Labels checks Kubernetes labels.
func (c Checker) Labels(at strict.Path, labels map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		c.label(at.Field(key), key, labels[key])
	}
}

func (c Checker) label(at strict.Path, key, value string) {
	if len(validation.IsQualifiedName(key)) > 0 {
		c.Reportf(at, "%s is not a valid key: after an optional domain and '/', use %s", strict.Quote(key), labelRule)
	} else if len(validation.IsValidLabelValue(value)) > 0 {
		c.Reportf(at, "%s is not a valid value: use %s", strict.Quote(value), labelRule)
	}
}

// Taints checks taints written key[=value]:effect.
func (c Checker) Taints(at strict.Path, taints []string) {
	for i, taint := range taints {
		pair, effect, _ := strings.Cut(taint, ":")
		if effect == "" {
			c.Reportf(at.Index(i), "want key=value:effect or key:effect, found %s", strict.Quote(taint))
		} else if OneOf(c, at.Index(i), effect, "NoSchedule", "PreferNoSchedule", "NoExecute") {
			key, value, _ := strings.Cut(pair, "=")
			c.label(at.Index(i), key, value)
		}
	}
}

// FeatureGates checks that each gate is on or off.
func (c Checker) FeatureGates(at strict.Path, gates map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(gates)) {
		if _, err := strconv.ParseBool(gates[name]); err != nil {
			c.Reportf(at.Field(name), "want true or false, found %s", strict.Quote(gates[name]))
		}
	}
}

// Kubelet checks kubelet's settings, which may be nil.
func (c Checker) Kubelet(at strict.Path, k *Kubelet) {
	if k == nil {
		return
	}
	c.Labels(at.Field("nodeLabels"), k.NodeLabels)
	c.Taints(at.Field("taints"), k.Taints)
	c.FeatureGates(at.Field("featureGates"), k.FeatureGates)
}

// Containerd checks the runtime's settings, which may be nil.
func (c Checker) Containerd(at strict.Path, config *Containerd) {
	if config == nil {
		return
	}
	c.Version(at.Field("version"), config.Version)
	c.Image(at.Field("sandboxImage"), config.SandboxImage)
	c.download(at.Field("packages"), config.Packages)
	if config.Runc != nil {
		c.Version(at.Field("runc").Field("version"), config.Runc.Version)
		c.download(at.Field("runc").Field("packages"), config.Runc.Packages)
	}
	if gpu := config.NvidiaGPU; gpu != nil && gpu.DriverPackage != "" && !packageName.MatchString(gpu.DriverPackage) {
		c.Reportf(at.Field("nvidiaGPU").Field("package"), "%s is not a package's name", strict.Quote(gpu.DriverPackage))
	}
	if config.GVisor != nil {
		OneOf(c, at.Field("gvisor").Field("platform"), config.GVisor.Platform, "systrap", "kvm", "ptrace")
	}
	// A registry's name becomes a folder's.
	for _, name := range slices.Sorted(maps.Keys(config.RegistryMirrors)) {
		if !registry.MatchString(name) {
			c.Reportf(at.Field("registryMirrors").Field(name), `the key is neither a registry's host nor "*"`)
		}
	}
}

func (c Checker) download(at strict.Path, p *Packages) {
	if p == nil {
		return
	}
	for _, arch := range []struct{ suffix, url, hash string }{
		{"Amd64", p.URLAMD64, p.HashAMD64},
		{"Arm64", p.URLARM64, p.HashARM64},
	} {
		if arch.url == "" && arch.hash == "" {
			continue
		}
		c.URL(at.Field("url"+arch.suffix), arch.url, "https", "http")
		if _, err := ParseDigest(arch.hash); err != nil {
			c.Reportf(at.Field("hash"+arch.suffix), "want the download's SHA-256, in 64 hex digits")
		}
	}
}
