package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

// nodeSysctls has kOps' values, so that workloads behave as they did under it.
var nodeSysctls = []string{
	"# kubelet refuses to start without these.",
	"vm.overcommit_memory = 1",
	"kernel.panic = 10",
	"kernel.panic_on_oops = 1",
	"# A host that hangs reboots.",
	"kernel.softlockup_panic = 1",
	"kernel.softlockup_all_cpu_backtrace = 1",
	"# Limits that many pods share.",
	"vm.max_map_count = 1048576",
	"fs.file-max = 2097152",
	"fs.inotify.max_user_instances = 8192",
	"net.core.somaxconn = 32768",
	"net.core.netdev_max_backlog = 16384",
	"net.core.rmem_max = 16777216",
	"net.core.wmem_max = 16777216",
	"net.ipv4.tcp_rmem = 4096 87380 16777216",
	"net.ipv4.tcp_wmem = 4096 87380 16777216",
	"net.ipv4.tcp_max_syn_backlog = 8096",
	"net.ipv4.tcp_slow_start_after_idle = 0",
	"net.ipv4.tcp_tw_reuse = 1",
	"# The host routes for its pods.",
	"net.ipv4.ip_forward = 1",
}

func kernel(b *builder) host.Component {
	c := host.Component{Name: "kernel"}
	var lines []string
	if b.role != api.RoleBastion {
		c.Modules = []string{"br_netfilter"}
		c.Files = append(c.Files, text("/etc/modules-load.d/kubernetes.conf", syntax.Notice+strings.Join(c.Modules, "\n")+"\n"))
		lines = append(slices.Clone(nodeSysctls),
			"# No outgoing connection may take a NodePort.",
			"net.ipv4.ip_local_reserved_ports = "+cmp.Or(b.config.ServiceNodePortRange, "30000-32767"))
	}
	lines = append(lines, b.config.SysctlParameters...)
	if len(lines) == 0 {
		return c
	}
	for _, line := range lines {
		key, value, ok := strings.Cut(line, "=")
		switch key = strings.TrimSpace(key); {
		case strings.ContainsAny(line, "\n\r\x00"):
			b.refuse("SysctlParameters", "%q is more than one line", line)
		case key == "" && !ok || strings.HasPrefix(key, "#") || strings.HasPrefix(key, ";"):
		case !ok || key == "":
			b.refuse("SysctlParameters", "%q is not of the form key = value", line)
		default:
			c.Sysctls = append(c.Sysctls, host.Sysctl{Key: strings.TrimPrefix(key, "-"), Value: strings.TrimSpace(value)})
		}
	}
	c.Files = append(c.Files, text("/etc/sysctl.d/99-k8s-general.conf", fmt.Sprint(syntax.Notice, strings.Join(lines, "\n"), "\n")))
	return c
}
