//go:build linux

package host

import (
	"cmp"
	_ "embed" // the first process
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/lab/services"
)

//go:embed init.sh
var initScript string

const initPath = "/usr/local/sbin/lab-init"

// cloudConfig keeps cloud-init to the seed directory: it must never probe a
// metadata address, nor touch the machine's disks.
const cloudConfig = `datasource_list: [ NoCloud ]
network: {config: disabled}
growpart: {mode: "off"}
resize_rootfs: false
apt: {preserve_sources_list: true}
locale: C.UTF-8
ssh_genkeytypes: [ed25519]
`

// chronyDropIn lets chronyd run without CAP_SYS_TIME, which no host has: with -x
// it never sets the clock.
const chronyDropIn = `[Unit]
ConditionCapability=

[Service]
ExecStart=
ExecStart=!/usr/sbin/chronyd -x $DAEMON_OPTS
`

// maskedUnits would reach the shared kernel or disks, want a console, or take
// apt's lock at a random time.
var maskedUnits = []string{
	"apt-daily-upgrade.timer", "apt-daily.timer", "console-getty.service", "dev-hugepages.mount",
	"e2scrub_all.timer", "e2scrub_reap.service", "fstrim.timer", "getty.target",
	"proc-sys-fs-binfmt_misc.automount", "proc-sys-fs-binfmt_misc.mount", "sys-fs-fuse-connections.mount",
	"sys-kernel-config.mount", "sys-kernel-debug.mount", "sys-kernel-tracing.mount", "systemd-binfmt.service",
	"systemd-journald-audit.socket", "systemd-modules-load.service", "systemd-pstore.service",
}

// makeDisk mounts the host's root: an overlay on its image, with
// a /var of its own because containerd can't put overlays on an overlay.
func (h *Host) makeDisk(set ingredients.Set, spec Spec) error {
	image := cmp.Or(spec.Image, set.Root)
	for _, dir := range []string{"upper", "work", "root"} {
		if err := os.Mkdir(h.path(dir), 0o755); err != nil {
			return err
		}
	}
	if _, err := Output(exec.Command("cp", "--archive", filepath.Join(image, "var"), h.path("var"))); err != nil {
		return err
	}
	layers := fmt.Sprintf("lowerdir=%s,upperdir=%s,workdir=%s", image, h.path("upper"), h.path("work"))
	if err := unix.Mount("overlay", h.path("root"), "overlay", 0, layers); err != nil {
		return fmt.Errorf("mounting an overlay in %s, which must not be on one itself: %w", h.Dir, err)
	}
	if err := unix.Mount(h.path("var"), h.path("root", "var"), "", unix.MS_BIND, ""); err != nil {
		return fmt.Errorf("mounting /var: %w", err)
	}
	if err := h.customize(set, spec.UserData); err != nil || spec.Image != "" {
		return err
	}
	// A stock host has no identity that it shares with its siblings. An image must see to that itself.
	return h.inRoot("rm -f /etc/ssh/ssh_host_* /var/lib/dbus/machine-id /etc/machine-id; umask 222; : >/etc/machine-id")
}

// customize does what a cloud's image builder and its provisioning would do.
func (h *Host) customize(set ingredients.Set, userData []byte) error {
	libseccomp, err := os.ReadFile(set.Libseccomp)
	if err != nil {
		return err
	}
	const seed = "/var/lib/cloud/seed/nocloud/"
	type file struct {
		path    string
		mode    os.FileMode
		content string
	}
	for _, f := range []file{
		{initPath, 0o755, initScript},
		{seed + "user-data", 0o600, string(userData)},
		{seed + "meta-data", 0o600, fmt.Sprintf("instance-id: i-%s\nlocal-hostname: %q\n", h.Name, h.Name)},
		{"/etc/cloud/cloud.cfg.d/99_lab.cfg", 0o644, cloudConfig},
		{"/etc/apt/sources.list", 0o644, "deb [trusted=yes] " + services.AptURL + " ./\n"},
		{"/etc/resolv.conf", 0o644, fmt.Sprintf("nameserver %s\n", network.Gateway)},
		{"/etc/hostname", 0o644, h.Name + "\n"},
		{"/etc/hosts", 0o644, fmt.Sprintf("127.0.0.1 localhost\n::1 localhost\n%s %s\n", h.Address, h.Name)},
		{"/etc/systemd/system.conf.d/lab.conf", 0o644, "[Manager]\nDefaultEnvironment=" + strings.Join(h.awsDefaults(), " ") + "\nDefaultTimeoutStopSec=15s\n"},
		{"/etc/systemd/journald.conf.d/lab.conf", 0o644, "[Journal]\nReadKMsg=no\nAudit=no\n"},
		{"/etc/systemd/system/chrony.service.d/lab.conf", 0o644, chronyDropIn},
		{"/etc/systemd/system/systemd-sysctl.service.d/lab.conf", 0o644, "[Service]\nExecStartPost=" + initPath + " trim\n"},
		// The lab's runc needs a newer one than Debian's.
		{"/usr/local/lib/libseccomp.so.2", 0o644, string(libseccomp)},
	} {
		path := h.path("root", f.path)
		// What is there may be a link, and from here it would point into the machine.
		if err := os.RemoveAll(path); err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(f.content), f.mode); err != nil {
			return err
		}
	}
	for _, unit := range maskedUnits {
		if err := os.Symlink(os.DevNull, h.path("root/etc/systemd/system", unit)); err != nil {
			return err
		}
	}
	// A stock host has a kernel's /lib/modules, which kube-proxy mounts.
	return h.inRoot("ldconfig; mkdir -p /lib/modules")
}

func (h *Host) inRoot(script string) error {
	cmd := exec.Command("/bin/sh", "-ec", script)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = "/", []string{searchPath}, &syscall.SysProcAttr{Chroot: h.path("root")}
	_, err := Output(cmd)
	return err
}

// Var returns the machine's directory that is the host's /var. Unlike Root, it can hold another host's Image.
func (h *Host) Var() string { return h.path("var") }
