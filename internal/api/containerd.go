package api

import "encoding/json"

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
