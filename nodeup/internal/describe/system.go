package describe

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const (
	aptProxyFile   = "/etc/apt/apt.conf.d/30proxy"
	aptUpdatesFile = "/etc/apt/apt.conf.d/20auto-upgrades"
	aptUpdatesOn   = `APT::Periodic::Update-Package-Lists "1";
APT::Periodic::Unattended-Upgrade "1";
APT::Periodic::AutocleanInterval "7";
`
	aptUpdatesOff = `APT::Periodic::Enable "0";
`
)

// system has the user's packages, and security updates.
func system(b *builder) host.Component {
	c := host.Component{Name: "system", Packages: slices.Clone(b.config.Packages)}
	d := b.facts.Distro
	if d.PackageManager == nil && len(c.Packages) > 0 {
		b.warn("packages", "%s has no package manager, so its image must hold them", d.ID)
	}
	if d.Has(distro.Locksmith) {
		mask(&c, "locksmithd.service")
	}
	if !d.Has(distro.Apt) {
		return c
	}
	if b.config.UpdatePolicy == api.UpdateExternal {
		c.Files = append(c.Files, text(aptUpdatesFile, aptUpdatesOff))
	} else {
		c.Packages, c.Files = append(c.Packages, "unattended-upgrades"), append(c.Files, text(aptUpdatesFile, aptUpdatesOn))
	}
	// kOps' user data writes this file itself.
	if proxy := b.proxy["http_proxy"]; proxy != "" && !b.fromKops() {
		if strings.ContainsAny(proxy, "\"\n\r") {
			b.refuse("Networking.egressProxy", "write a quote or a line break in the proxy's URL as %%22 or %%0A")
		}
		c.Files = append(c.Files, text(aptProxyFile, `Acquire::http::Proxy "`+proxy+"\";\n"))
	}
	return c
}

// amazonTime is reachable from every instance, even with no way out of its network.
const amazonTime = `server 169.254.169.123 prefer iburst
driftfile /var/lib/chrony/drift
makestep 1.0 3
rtcsync
`

func timeSync(b *builder) host.Component {
	c := host.Component{Name: "time"}
	d := b.facts.Distro
	if b.config.NTPUnmanaged || d.ChronyUnit == "" {
		return c
	}
	if b.boot.CloudProvider == api.AWS {
		c.Files = []host.File{borrowed(text(d.ChronyConfig, syntax.Notice+amazonTime))}
	}
	c.Packages, c.Units = []string{"chrony"}, []host.Unit{{Name: d.ChronyUnit, Watches: paths(c)}}
	return c
}

// The writer keeps the file open and mounted, so it is copied and emptied instead of renamed.
const rotationRule = `%s%s {
  rotate 5
  daily
  maxsize 100M
  copytruncate
  nodateext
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
		c.Units = []host.Unit{{Name: "logrotate.timer"}}
	}
	return c
}
