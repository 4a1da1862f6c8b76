package describe

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/coreos/go-systemd/v22/unit"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

// mountWord is what a mount unit can hold: it has no way to quote.
var mountWord = regexp.MustCompile(`^[\w@+=:,./"-]*$`)

// volumes are formatted and mounted by nodeup, and at later boots by systemd before anything can write there.
func volumes(b *builder) host.Component {
	c := host.Component{Name: "volumes"}
	for i, v := range b.config.VolumeMounts {
		field, options := fmt.Sprintf("VolumeMounts[%d]", i), strings.Join(v.MountOptions, ",")
		volume := host.Volume{
			Device: v.Device, Path: path.Clean(v.Path), Filesystem: cmp.Or(v.Filesystem, host.DefaultFilesystem),
			FormatOptions: v.FormatOptions, MountOptions: v.MountOptions,
		}
		switch {
		case !path.IsAbs(volume.Device) || !path.IsAbs(volume.Path) || volume.Path == "/":
			b.refuse(field, "device and path must be absolute paths")
		case slices.ContainsFunc(append(ownPaths(), b.facts.Distro.UnitDir, "/usr/lib"), func(own string) bool { return within(own, volume.Path) }):
			b.refuse(field+".path", "a mount at %s would hide nodeup's own files; mount a directory inside it", volume.Path)
		case slices.ContainsFunc(c.Volumes, func(other host.Volume) bool { return other.Path == volume.Path }):
			b.refuse(field+".path", "another volume is mounted at %s", volume.Path)
		case !mountWord.MatchString(volume.Device + volume.Path + volume.Filesystem + options):
			b.refuse(field, `its device, path, filesystem and mountOptions may hold only letters, digits and _@+=:,./"-`)
		}
		needers := []string{"containerd.service.requires", "kubelet.service.requires"}
		if b.role == api.RoleBastion {
			needers = []string{multiUser + ".wants"}
		}
		b.addUnitFile(&c, unit.UnitNamePathEscape(volume.Path)+".mount", syntax.Unit(
			section("Unit", "Description=Volume at "+volume.Path, "Before=containerd.service kubelet.service"),
			section("Mount", "What="+volume.Device, "Where="+volume.Path, "Type="+volume.Filesystem, "Options="+cmp.Or(options, "defaults")),
		), needers...)
		c.Volumes = append(c.Volumes, volume)
	}
	return c
}

// volumePaths is for a unit to watch, so that it doesn't go on using what a new mount has hidden.
func (b *builder) volumePaths() []string {
	var dirs []string
	for _, v := range b.config.VolumeMounts {
		dirs = append(dirs, path.Clean(v.Path))
	}
	return dirs
}
