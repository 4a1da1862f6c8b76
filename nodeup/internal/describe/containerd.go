package describe

import (
	"cmp"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const (
	containerdConfigFile = "/etc/containerd/config.toml"
	containerdEnvFile    = "/etc/sysconfig/containerd"
)

func containerd(b *builder) host.Component {
	c := host.Component{Name: "containerd"}
	s := b.config.Containerd
	if s.SkipInstall {
		return c
	}
	c.Modules = []string{"overlay"}
	c.Archives = []host.Archive{{
		Name: "containerd", Download: b.asset(api.AssetContainerd), Dir: "/usr/bin",
		Members: []string{"bin/containerd*", "bin/ctr", "usr/local/bin/containerd*", "usr/local/bin/ctr"},
	}}
	var flags []string
	for _, f := range [][2]string{{"address", s.Address}, {"log-level", s.LogLevel}, {"root", s.Root}, {"state", s.State}} {
		if f[1] != "" {
			flags = append(flags, "--"+f[0]+"="+f[1])
		}
	}
	c.Files = []host.File{
		text(containerdConfigFile, b.containerdConfig()),
		text(containerdEnvFile, syntax.EnvFile(map[string]string{"CONTAINERD_OPTS": syntax.Words(flags)})),
	}
	b.addUnit(&c, host.Unit{Name: "containerd.service", Watches: paths(c)}, multiUser,
		section("Unit", "Description=containerd container runtime", "After=network.target local-fs.target", "StartLimitIntervalSec=0"),
		section("Service", "Type=notify", "EnvironmentFile="+containerdEnvFile, "EnvironmentFile=-/etc/environment",
			"ExecStart=/usr/bin/containerd -c "+containerdConfigFile+" $CONTAINERD_OPTS", "Restart=always", "RestartSec=2s",
			// Containers outlive a restart of the daemon.
			"Delegate=yes", "KillMode=process",
			"OOMScoreAdjust=-999", "LimitNOFILE=1048576", "LimitNPROC=infinity", "LimitCORE=infinity", "TasksMax=infinity"),
	)

	// These are read afresh at each use, so they restart nothing.
	c.Files = append(c.Files,
		program("/usr/sbin/runc", b.asset(api.AssetRunc)),
		text("/etc/crictl.yaml", b.yaml("containerdConfig.address", map[string]string{"runtime-endpoint": "unix://" + b.containerdSocket()})),
	)
	c.Files = append(c.Files, b.registryMirrors()...)
	return c
}

func (b *builder) containerdSocket() string {
	return cmp.Or(b.config.Containerd.Address, "/run/containerd/containerd.sock")
}
