#!/bin/sh
# The first process of a lab host. It fences off the settings of the kernel that
# the host shares with the machine, then becomes systemd.
#
# /proc/sys turns read-only, except for net/, which the host's network namespace
# makes its own. Each machine-wide setting that a node writes gets a plain file
# in its place.
set -eu
shadows=/dev/.sysctl

# Unlike a real setting, a plain file keeps the tail of a longer, earlier value
# when its writer doesn't truncate, and systemd-sysctl doesn't.
if [ "${1:-}" = trim ]; then
	for file in "$shadows"/values/*; do
		value=$(head -n 1 "$file")
		echo "$value" >"$file"
	done
	exit
fi

# Nothing can be made in /proc. To add to a directory there, cover it with a
# real one that has the old entries mounted in it.
make_extensible() {
	copy=$(mktemp -d -p "$shadows")
	chmod 755 "$copy"
	for entry in "$1"/*; do
		if [ -d "$entry" ]; then mkdir "$copy/${entry##*/}"; else : >"$copy/${entry##*/}"; fi
		mount --rbind "$entry" "$copy/${entry##*/}"
	done
	mount --rbind "$copy" "$1"
}

# shadow KEY VALUE
shadow() {
	target=/proc/sys/$(echo "$1" | tr . /)
	if [ ! -e "$target" ]; then
		parent=${target%/*}
		while [ ! -d "$parent" ]; do parent=${parent%/*}; done
		if [ "$(stat -f -c %T "$parent")" = proc ]; then make_extensible "$parent"; fi
		mkdir -p "${target%/*}"
		: >"$target"
	fi
	echo "$2" >"$shadows/values/$1"
	mount --bind "$shadows/values/$1" "$target"
}

mkdir -p "$shadows/values"
mount --bind /proc/sys /proc/sys
mount --bind /proc/sys/net /proc/sys/net
mount -o remount,bind,ro /proc/sys

# The values are a stock kernel's, so that a host starts the same on any machine.
shadow fs.file-max 65536
shadow fs.inotify.max_user_instances 128
shadow fs.inotify.max_user_watches 8192
shadow kernel.keys.root_maxbytes 25000000
shadow kernel.keys.root_maxkeys 1000000
shadow kernel.panic 0
shadow kernel.panic_on_oops 0
shadow kernel.softlockup_all_cpu_backtrace 0
shadow kernel.softlockup_panic 0
shadow vm.max_map_count 65530
shadow vm.overcommit_memory 0
shadow vm.panic_on_oom 0

# These are machine-wide although they are under net/.
shadow net.core.netdev_max_backlog 1000
shadow net.core.rmem_default 212992
shadow net.core.rmem_max 212992
shadow net.core.wmem_default 212992
shadow net.core.wmem_max 212992
shadow net.ipv4.neigh.default.gc_thresh1 128
shadow net.ipv4.neigh.default.gc_thresh2 512
shadow net.ipv4.neigh.default.gc_thresh3 1024
if [ -d /proc/sys/net/netfilter ]; then
	shadow net.netfilter.nf_conntrack_max 262144
	shadow net.netfilter.nf_hooks_lwtunnel 0
fi

# journald and kubelet tell one boot from the next by this.
shadow kernel.random.boot_id "$(cat /proc/sys/kernel/random/uuid)"

# kubelet needs shared mounts, and systemd leaves them private in a container.
mount --make-rshared /
exec /sbin/init
