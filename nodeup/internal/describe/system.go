package describe

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

// system is what any server needs: the right time, security updates, and the user's packages.
func system(b *builder) host.Component {
	c := host.Component{Name: "system", Packages: slices.Clone(b.config.Packages)}
	if !b.config.NTPUnmanaged {
		c.Packages = append(c.Packages, "chrony")
	}
	if b.config.UpdatePolicy != api.UpdateExternal {
		c.Packages = append(c.Packages, "unattended-upgrades")
		c.Files = append(c.Files, text("/etc/apt/apt.conf.d/20auto-upgrades",
			"APT::Periodic::Update-Package-Lists \"1\";\nAPT::Periodic::Unattended-Upgrade \"1\";\nAPT::Periodic::AutocleanInterval \"7\";\n"))
	}
	return c
}

// The writer keeps the file open and mounted, so it is copied and emptied instead of renamed.
const rotationRule = `%s%s {
  rotate 5
  daily
  maxsize 100M
  copytruncate
  missingok
  notifempty
  compress
  delaycompress
}
`

// logRotation covers the logs of the other components.
func logRotation(d host.Description) host.Component {
	c := host.Component{Name: "logrotate"}
	for _, f := range d.Files() {
		if _, isLog := f.Content.(host.Log); isLog {
			name := strings.TrimSuffix(path.Base(f.Path), ".log")
			c.Files = append(c.Files, text("/etc/logrotate.d/"+name, fmt.Sprintf(rotationRule, syntax.Notice, f.Path)))
		}
	}
	if len(c.Files) > 0 {
		c.Packages = []string{"logrotate"}
		c.Files = append(c.Files, text("/etc/systemd/system/logrotate.timer.d/slipway.conf",
			syntax.Unit(section("Timer", "OnCalendar=hourly", "AccuracySec=5min"))))
	}
	return c
}

// savedConfig lets the host reboot while the store and the control plane are down.
func savedConfig(b *builder) host.Component {
	c := host.Component{Name: "nodeup"}
	for _, saved := range b.loaded.Saved {
		file := host.File{Path: saved.Path, Mode: 0o644, Scope: host.Shared, Content: host.Copy(saved.Content)}
		if b.hasPrivateText() {
			file.Mode = 0o600
		}
		c.Files = append(c.Files, file)
	}
	return c
}

// Installer describes the unit that runs nodeup, with the given arguments, at every boot.
func Installer(unitDir string, args []string) host.Description {
	b := &builder{}
	b.facts.Distro.UnitDir = unitDir
	c := host.Component{Name: "nodeup"}
	b.addUnit(&c, host.Unit{Name: "kops-configuration.service", Detached: true}, multiUser,
		section("Unit", "Description=Set this host up for Kubernetes", "Wants=network-online.target", "After=network-online.target"),
		section("Service", "Type=oneshot", "EnvironmentFile=-/etc/sysconfig/kops-configuration", "EnvironmentFile=-/etc/environment",
			"ExecStart="+syntax.ExecLine(append([]string{api.NodeupPath}, args...)...), "SyslogIdentifier=nodeup"),
	)
	return host.Description{c}
}
