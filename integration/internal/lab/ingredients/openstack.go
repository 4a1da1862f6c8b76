//go:build linux

package ingredients

import (
	"context"
	"io"
)

// openStackRecipe makes root/, a Debian 12 with OpenStack Zed and its servers.
func openStackRecipe() recipe {
	const (
		// The libraries alone: the services' own packages ask questions and start daemons.
		installed = "python3-keystone,python3-glance,python3-placement,python3-nova,python3-neutron," +
			"python3-octavia,python3-cinder,python3-swift,python3-designate,python3-pymysql,python3-memcache," +
			"mariadb-server,rabbitmq-server,memcached,procps,netbase"
		// Those are only unpacked, for their programs and paste files.
		unpacked = "glance-common glance-api nova-common nova-api nova-conductor nova-scheduler nova-compute " +
			"neutron-common designate-common cinder-common cinder-api cinder-scheduler cinder-volume " +
			"swift swift-proxy swift-account swift-container swift-object"
	)
	command := []string{
		"mmdebstrap", "--mode=root", "--variant=apt", "--include=" + installed,
		`--aptopt=Acquire::Check-Valid-Until "false"`, `--aptopt=Acquire::Check-Date "false"`,
		"--dpkgopt=force-unsafe-io",
		"--dpkgopt=path-exclude=/usr/share/man/*",
		"--dpkgopt=path-exclude=/usr/share/doc/*",
		// Most of the Python here is never imported, and compiling it takes minutes.
		`--essential-hook=chroot "$1" dpkg-divert --local --rename --add /usr/bin/py3compile && ln -s true "$1/usr/bin/py3compile"`,
		`--customize-hook=chroot "$1" sh -ec 'cd /tmp; apt-get download ` + unpacked + `; for deb in *.deb; do dpkg-deb --extract $deb /opt/services; done'`,
		"bookworm", "root",
	}
	return recipe{
		name: "openstack", inputs: command, tools: []tool{mmdebstrap},
		build: func(ctx context.Context, dir string) error {
			_, err := run(ctx, dir, nil, command...)
			return err
		},
	}
}

// OpenStack returns a directory whose root/ has OpenStack, which it builds if need be.
func OpenStack(ctx context.Context, progress io.Writer) (string, error) {
	return prepareOne(ctx, progress, openStackRecipe())
}

// Derived returns the directory of an ingredient whose recipe is the caller's.
// inputs are everything that decides what build leaves in its directory.
func Derived(ctx context.Context, progress io.Writer, name string, inputs []string, build func(ctx context.Context, dir string) error) (string, error) {
	return prepareOne(ctx, progress, recipe{name: name, inputs: inputs, build: build})
}
