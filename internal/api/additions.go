package api

import (
	"cmp"
	"path"
	"slices"
	"strconv"
)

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

// DefaultFileAssetMode is the Mode of a FileAsset that names none.
const DefaultFileAssetMode = "0440"

// SchedulerConfigPath is the Path of the FileAsset that holds the scheduler's config.
const SchedulerConfigPath = "/var/lib/kube-scheduler/config.yaml"

// Private reports whether not everyone may read the file, and so whatever carries its text.
func (f FileAsset) Private() bool {
	mode, err := strconv.ParseUint(cmp.Or(f.Mode, DefaultFileAssetMode), 8, 12)
	return err != nil || mode&0o004 == 0
}

// Secret reports whether only its owner may read the file. No plan shows such a file, and no image holds it.
func (f FileAsset) Secret() bool {
	mode, err := strconv.ParseUint(cmp.Or(f.Mode, DefaultFileAssetMode), 8, 12)
	return err == nil && mode&0o044 == 0
}

// UnitName is the unit that a name in a Hook stands for. One without a type is a service.
func UnitName(name string) string {
	types := []string{".service", ".socket", ".target", ".timer", ".path", ".mount", ".automount", ".swap", ".slice", ".device", ".scope"}
	if slices.Contains(types, path.Ext(name)) {
		return name
	}
	return name + ".service"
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
