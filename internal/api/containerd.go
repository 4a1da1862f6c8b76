package api

import (
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Containerd configures the container runtime.
type Containerd struct {
	Version      string `json:"version,omitempty"`
	Runc         *Runc  `json:"runc,omitempty"`
	SandboxImage string `json:"sandboxImage,omitempty"`
	LogLevel     string `json:"logLevel,omitempty"`
	Address      string `json:"address,omitempty"`
	Root         string `json:"root,omitempty"`
	State        string `json:"state,omitempty"`
	// RegistryMirrors maps a registry, or "*" for all, to the URLs to try first.
	RegistryMirrors map[string][]string `json:"registryMirrors,omitempty"`
	// ConfigOverride replaces config.toml.
	ConfigOverride string `json:"configOverride,omitempty"`
	// ConfigAdditions maps dotted TOML keys to values of any type.
	ConfigAdditions map[string]json.RawMessage `json:"configAdditions,omitempty"`
	// SkipInstall leaves containerd, its unit and its config to the image.
	SkipInstall    bool `json:"skipInstall,omitempty"`
	SELinuxEnabled bool `json:"selinuxEnabled,omitempty"`
	// Packages overrides the download. The emitter turns it into an asset.
	Packages *Packages `json:"packages,omitempty"`
	// InstallCriCtl and InstallNerdCtl have the emitter add those assets.
	InstallCriCtl  bool `json:"installCriCtl,omitempty"`
	InstallNerdCtl bool `json:"installNerdCtl,omitempty"`
	// UseECRCredentialsForMirrors has kubelet send ECR's credentials for the mirrored registries too.
	UseECRCredentialsForMirrors bool `json:"useECRCredentialsForMirrors,omitempty"`
	NRI                         *NRI `json:"nri,omitempty"`
	// Hosts go by the copies of these two at the top of the nodeupconfig.
	NvidiaGPU *NvidiaGPU `json:"nvidiaGPU,omitempty"`
	GVisor    *GVisor    `json:"gvisor,omitempty"`
}

// UsesNvidia reports whether the "nvidia" runtime is switched on. The receiver may be nil.
func (c *Containerd) UsesNvidia() bool {
	return c != nil && c.NvidiaGPU != nil && c.NvidiaGPU.Enabled != nil && *c.NvidiaGPU.Enabled
}

// UsesGVisor reports whether the "runsc" runtime is switched on. The receiver may be nil.
func (c *Containerd) UsesGVisor() bool {
	return c != nil && c.GVisor != nil && c.GVisor.Enabled != nil && *c.GVisor.Enabled
}

// NRI configures the Node Resource Interface. Enabled defaults to true.
type NRI struct {
	Enabled                   *bool            `json:"enabled,omitempty"`
	PluginRegistrationTimeout *metav1.Duration `json:"pluginRegistrationTimeout,omitempty"`
	PluginRequestTimeout      *metav1.Duration `json:"pluginRequestTimeout,omitempty"`
}

// NvidiaGPU installs the driver and the "nvidia" runtime on hosts that have such a GPU.
type NvidiaGPU struct {
	Enabled       *bool  `json:"enabled,omitempty"`
	DriverPackage string `json:"package,omitempty"`
	// The rest configures addons.
	DevicePluginImage string `json:"image,omitempty"`
	DCGMExporter      *struct {
		Enabled bool `json:"enabled,omitempty"`
	} `json:"dcgmExporter,omitempty"`
}

// GVisor installs the "runsc" runtime on workers.
type GVisor struct {
	Enabled  *bool  `json:"enabled,omitempty"`
	Platform string `json:"platform,omitempty"`
}

// Image is a container image in a tarball.
type Image struct {
	Name    string   `json:"name,omitempty"`
	Sources []string `json:"sources,omitempty"`
	Hash    Digest   `json:"hash,omitzero"`
}

// Runc chooses the OCI runtime's release.
type Runc struct {
	Version  string    `json:"version,omitempty"`
	Packages *Packages `json:"packages,omitempty"`
}

// Packages overrides a download for each architecture.
type Packages struct {
	HashAMD64 string `json:"hashAmd64,omitempty"`
	HashARM64 string `json:"hashArm64,omitempty"`
	URLAMD64  string `json:"urlAmd64,omitempty"`
	URLARM64  string `json:"urlArm64,omitempty"`
}
