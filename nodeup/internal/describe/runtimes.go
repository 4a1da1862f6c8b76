package describe

import (
	"cmp"

	"github.com/pelletier/go-toml/v2"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const runscConfigFile = "/etc/containerd/runsc.toml"

// usesNvidia is false on the hosts of a group that have no such GPU.
func (b *builder) usesNvidia() bool {
	return valueOf(valueOf(b.config.NvidiaGPU).Enabled) && b.facts.NvidiaGPU
}

func (b *builder) usesGVisor() bool {
	return valueOf(valueOf(b.config.GVisor).Enabled) && b.role == api.RoleNode
}

// runtimes installs the runtimes that pods can ask for besides runc.
func runtimes(b *builder) host.Component {
	c := host.Component{Name: "runtimes"}
	d := b.facts.Distro
	switch {
	case b.usesNvidia() && d.Has(distro.UbuntuPackages):
		c.Packages = []string{"nvidia-container-toolkit", cmp.Or(b.config.NvidiaGPU.DriverPackage, "nvidia-driver-535-server")}
		c.Repositories = []host.Repository{{
			Name:   "nvidia-container-toolkit",
			KeyURL: "https://nvidia.github.io/libnvidia-container/gpgkey",
			Source: "https://nvidia.github.io/libnvidia-container/stable/deb/" + string(b.facts.Arch) + " /",
		}}
	case b.usesNvidia():
		b.warn("NvidiaGPU", "on %s the image must hold the driver and nvidia-container-runtime", d.ID)
	}
	if !b.usesGVisor() {
		return c
	}
	if d.Has(distro.Apt) {
		c.Packages = append(c.Packages, "runsc")
		c.Repositories = append(c.Repositories, host.Repository{
			Name: "gvisor", KeyURL: "https://gvisor.dev/archive.key", Source: "https://storage.googleapis.com/gvisor/releases release main",
		})
	} else {
		b.warn("GVisor", "on %s the image must hold runsc and its shim", d.ID)
	}
	config, err := toml.Marshal(map[string]map[string]string{"runsc_config": {"platform": cmp.Or(b.config.GVisor.Platform, "systrap")}})
	if err != nil {
		b.refuse("GVisor.platform", "%v", err)
	}
	c.Files = []host.File{text(runscConfigFile, syntax.Notice+string(config))}
	return c
}

// extraRuntimes are those runtimes' tables in containerd's config.
func (b *builder) extraRuntimes() map[string]table {
	tables := map[string]table{}
	if b.usesNvidia() {
		tables["nvidia"] = table{
			"runtime_type": "io.containerd.runc.v2", "privileged_without_host_devices": false,
			"options": table{"SystemdCgroup": true, "BinaryName": "/usr/bin/nvidia-container-runtime"},
		}
	}
	if b.usesGVisor() {
		tables["runsc"] = table{
			"runtime_type": "io.containerd.runsc.v1",
			"options":      table{"TypeUrl": "io.containerd.runsc.v1.options", "ConfigPath": runscConfigFile},
		}
	}
	return tables
}
