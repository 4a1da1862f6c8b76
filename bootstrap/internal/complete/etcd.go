package complete

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/slipway-k8s/slipway/bootstrap/internal/etcd"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

func (c *completer) etcd() {
	plain := c.written.Etcd() == manifest.EtcdPlain
	if !plain && c.Metal() {
		c.refuse(&c.written.Slipway.Header, "spec.etcd", "Slipway does not implement etcd-manager on metal: use plain")
	}
	c.Spec.EtcdClusters = slices.Clone(c.Spec.EtcdClusters)
	for i := range c.Spec.EtcdClusters {
		cluster, path := &c.Spec.EtcdClusters[i], strict.Path("spec.etcdClusters").Index(i)
		cluster.Version = strings.TrimPrefix(cluster.Version, "v")
		if plain {
			c.plainEtcd(cluster, path)
		} else {
			c.managedEtcd(cluster, path)
		}
	}
}

func (c *completer) plainEtcd(cluster *manifest.EtcdCluster, path strict.Path) {
	listed, actual := map[string]bool{}, map[string]bool{}
	for _, member := range cluster.Members {
		listed[member.InstanceGroup] = true
	}
	for _, host := range c.Slipway.ControlPlanes {
		actual[host.Group] = true
	}
	if !maps.Equal(listed, actual) {
		c.warn(&c.Header, path.Field("etcdMembers"),
			"has no effect: plain etcd runs on all of the Slipway document's controlPlanes, whose groups differ from these")
	}
	cluster.Version = cmp.Or(cluster.Version, etcd.Latest36)
	cluster.Image = cmp.Or(cluster.Image, c.Slipway.Assets.Images["etcd"], etcd.Image(cluster.Version))
	if c.PlainEtcd == nil {
		c.PlainEtcd = &api.PlainEtcd{Image: cluster.Image}
	} else if c.PlainEtcd.Image != cluster.Image {
		c.refuse(&c.Header, path, "with plain etcd, all etcd clusters must have the same version and image")
	}
}

func (c *completer) managedEtcd(cluster *manifest.EtcdCluster, path strict.Path) {
	if cluster.Version == "" {
		cluster.Version = etcd.Latest36
		if c.Version.Minor < 34 {
			cluster.Version = etcd.Latest35
		}
	}
	if !etcd.ManagerRuns(cluster.Version) {
		c.refuse(&c.Header, path.Field("version"), "etcd-manager runs 3.5.0 to %s and 3.6.0 to %s", etcd.Latest35, etcd.Latest36)
	}
	cluster.Image = cmp.Or(cluster.Image, c.Slipway.Assets.Images["etcd"])
	cluster.CPURequest = cmp.Or(cluster.CPURequest, new(resource.MustParse("200m")))
	cluster.MemoryRequest = cmp.Or(cluster.MemoryRequest, new(resource.MustParse("100Mi")))
	cluster.Manager.BackupRetentionDays = cmp.Or(cluster.Manager.BackupRetentionDays, new(uint32(90)))

	backups := &cluster.Backups.BackupStore
	*backups = strings.TrimRight(cmp.Or(*backups, c.URL("backups/etcd/"+string(cluster.Name))), "/")
	if !strings.HasPrefix(*backups, c.URL("backups/")) {
		c.refuse(&c.Header, path.Field("backups").Field("backupStore"),
			"must be under %s: Slipway writes etcd-manager's control file there, and only writes the cluster's store", c.URL("backups/"))
	}
}
