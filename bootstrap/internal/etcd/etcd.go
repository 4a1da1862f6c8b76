// Package etcd knows etcd's releases, and builds what etcd-manager needs from
// the store: its pod and its control file.
package etcd

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/blang/semver/v4"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// The latest releases of the two series that etcd-manager runs.
const (
	Latest35 = "3.5.31"
	Latest36 = "3.6.12"
)

// Image is the official image of a release.
func Image(version string) string { return "registry.k8s.io/etcd:v" + version }

// ManagerRuns reports whether etcd-manager knows a release.
func ManagerRuns(version string) bool {
	return slices.Contains(series(Latest35), version) || slices.Contains(series(Latest36), version)
}

// series lists the releases of one minor version, up to the latest.
func series(latest string) []string {
	last := semver.MustParse(latest)
	var versions []string
	for patch := range last.Patch + 1 {
		versions = append(versions, fmt.Sprintf("%d.%d.%d", last.Major, last.Minor, patch))
	}
	return versions
}

// HasImageVolumes reports whether a host can mount an image into a pod.
func HasImageVolumes(kubernetes semver.Version, runtime *api.Containerd) bool {
	containerd, err := semver.ParseTolerant(runtime.Version)
	return err == nil && kubernetes.Minor >= 33 && containerd.GTE(semver.Version{Major: 2, Minor: 1})
}

// BackupFolder is an etcd cluster's default backup store, within the cluster's store.
func BackupFolder(name api.EtcdCluster) string { return "backups/etcd/" + string(name) }

// ControlFile is the file, under the backup store, that says what cluster to keep.
const ControlFile = "control/etcd-cluster-spec"

// Control returns the content of ControlFile.
func Control(cluster manifest.EtcdCluster) ([]byte, error) {
	return json.MarshalIndent(struct {
		MemberCount int    `json:"memberCount"`
		EtcdVersion string `json:"etcdVersion"`
	}{len(cluster.Members), cluster.Version}, "", "  ")
}
