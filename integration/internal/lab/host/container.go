//go:build linux

package host

import (
	"fmt"
	"os"
	"strings"

	specs "github.com/opencontainers/runtime-spec/specs-go"
	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
)

const searchPath = "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

// awsDefaults keep a program that was told no endpoint from trying AWS' own.
// The gateway has none of the answers, and logs the attempt.
func (h *Host) awsDefaults() []string {
	if !h.EC2 {
		return []string{"AWS_EC2_METADATA_DISABLED=true"}
	}
	gateway := "http://" + network.Gateway.String()
	return []string{"AWS_EC2_METADATA_SERVICE_ENDPOINT=" + gateway, "AWS_ENDPOINT_URL=" + gateway}
}

// capabilityNames are Linux's capabilities in the order of their numbers. A dash
// marks one that could only act on the shared kernel, which hosts don't get.
const capabilityNames = `CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER FSETID KILL SETGID SETUID
	SETPCAP LINUX_IMMUTABLE NET_BIND_SERVICE NET_BROADCAST NET_ADMIN NET_RAW IPC_LOCK IPC_OWNER
	-SYS_MODULE -SYS_RAWIO SYS_CHROOT SYS_PTRACE SYS_PACCT SYS_ADMIN SYS_BOOT SYS_NICE
	SYS_RESOURCE -SYS_TIME SYS_TTY_CONFIG MKNOD LEASE AUDIT_WRITE -AUDIT_CONTROL SETFCAP
	-MAC_OVERRIDE -MAC_ADMIN SYSLOG -WAKE_ALARM BLOCK_SUSPEND AUDIT_READ PERFMON BPF CHECKPOINT_RESTORE`

// capabilities leaves out what this process lacks, since runc fails on those.
func capabilities() []string {
	var held []string
	for number, name := range strings.Fields(capabilityNames) {
		bounded, err := unix.PrctlRetInt(unix.PR_CAPBSET_READ, uintptr(number), 0, 0, 0)
		if err == nil && bounded == 1 && !strings.HasPrefix(name, "-") {
			held = append(held, "CAP_"+name)
		}
	}
	return held
}

// container describes one boot to runc.
func (h *Host) container(net network.Namespace) *specs.Spec {
	filesystem := func(kind, path string, options ...string) specs.Mount {
		return specs.Mount{Type: kind, Source: kind, Destination: path, Options: options}
	}
	mounts := []specs.Mount{
		filesystem("proc", "/proc"),
		filesystem("tmpfs", "/dev", "mode=755"),
		filesystem("devpts", "/dev/pts", "newinstance", "ptmxmode=0666", "mode=0620", "gid=5"),
		filesystem("tmpfs", "/dev/shm", "mode=1777"),
		filesystem("tmpfs", "/run", "mode=755"),
		filesystem("sysfs", "/sys", "ro"),
		filesystem("cgroup", "/sys/fs/cgroup", "rw"),
	}
	for _, share := range h.Shares {
		mounts = append(mounts, specs.Mount{Type: "bind", Source: share.Source, Destination: share.Path, Options: []string{"bind", "ro"}})
	}
	held := capabilities()
	return &specs.Spec{
		Version:  "1.2.0",
		Hostname: h.Name,
		Root:     &specs.Root{Path: "root"},
		Mounts:   mounts,
		Process: &specs.Process{
			Args:         []string{initPath},
			Cwd:          "/",
			Env:          append(h.awsDefaults(), "container=lab", searchPath, "HOME=/root"),
			Capabilities: &specs.LinuxCapabilities{Bounding: held, Effective: held, Permitted: held},
		},
		Linux: &specs.Linux{
			// A relative path keeps the host under the limits of whoever started the lab.
			CgroupsPath: h.Cgroup,
			Namespaces: []specs.LinuxNamespace{
				{Type: specs.PIDNamespace}, {Type: specs.MountNamespace}, {Type: specs.UTSNamespace},
				{Type: specs.IPCNamespace}, {Type: specs.CgroupNamespace},
				{Type: specs.NetworkNamespace, Path: string(net)},
			},
			// A privileged pod asks for all devices, and can't have more than its host.
			Resources: &specs.LinuxResources{Devices: []specs.LinuxDeviceCgroup{{Allow: true, Access: "rwm"}}},
			// kubelet insists on /dev/kmsg. It gets the null device, not the machine's log.
			Devices:       []specs.LinuxDevice{{Path: "/dev/kmsg", Type: "c", Major: 1, Minor: 3, FileMode: new(os.FileMode(0o644))}},
			ReadonlyPaths: []string{"/proc/bus", "/proc/fs", "/proc/irq", "/proc/sysrq-trigger"},
		},
	}
}

// Root returns a path at which the machine sees the running host's whole file
// tree, mounts included. Absolute links in it point into the machine.
func (h *Host) Root() (string, error) {
	state, err := h.state()
	if err != nil {
		return "", err
	}
	if state.Status != specs.StateRunning {
		return "", fmt.Errorf("%s is %s", h.Name, state.Status)
	}
	return fmt.Sprintf("/proc/%d/root/", state.Pid), nil
}
