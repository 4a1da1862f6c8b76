package api

// FileAsset is a file that the user wants on hosts.
type FileAsset struct {
	Name string `json:"name,omitempty"`
	// Path defaults to /srv/kubernetes/assets/<name>.
	Path     string `json:"path,omitempty"`
	Content  string `json:"content,omitempty"`
	IsBase64 bool   `json:"isBase64,omitempty"`
	// Mode is octal, and 0440 by default.
	Mode string `json:"mode,omitempty"`
}

// Hook is a systemd unit that the user wants on hosts.
type Hook struct {
	Name     string   `json:"name,omitempty"`
	Enabled  *bool    `json:"enabled,omitempty"`
	Requires []string `json:"requires,omitempty"`
	Before   []string `json:"before,omitempty"`
	// Manifest is the [Service] section's text or, with UseRawManifest, the whole unit.
	Manifest       string         `json:"manifest,omitempty"`
	UseRawManifest bool           `json:"useRawManifest,omitempty"`
	ExecContainer  *ExecContainer `json:"execContainer,omitempty"`
}

// ExecContainer is a hook that runs a privileged container once per boot.
type ExecContainer struct {
	Image       string            `json:"image,omitempty"`
	Command     []string          `json:"command,omitempty"`
	Environment map[string]string `json:"environment,omitempty"`
}

// VolumeMount is a disk to format, if it is blank, and to mount.
type VolumeMount struct {
	Device        string   `json:"device,omitempty"`
	Filesystem    string   `json:"filesystem,omitempty"`
	FormatOptions []string `json:"formatOptions,omitempty"`
	MountOptions  []string `json:"mountOptions,omitempty"`
	Path          string   `json:"path,omitempty"`
}
