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
	if !plain {
		c.warnOfLowerAddresses()
	} else if !c.Metal() {
		c.warn(&c.written.Slipway.Header, "spec.etcd", "plain etcd keeps the cluster's data, and its snapshots, on the control plane's own disk: "+
			"all is lost when that instance is replaced. Use etcd-manager for a cluster that must last")
	}
	c.Spec.EtcdClusters = slices.Clone(c.Spec.EtcdClusters)
	for i := range c.Spec.EtcdClusters {
		cluster, path := &c.Spec.EtcdClusters[i], strict.Path("spec.etcdClusters").Index(i)
		cluster.Version = strings.TrimPrefix(cluster.Version, "v")
		if c.Metal() {
			c.metalMembers(cluster, path)
		}
		if plain {
			c.plainEtcd(cluster, path)
		} else {
			c.managedEtcd(cluster, path)
		}
	}
}

func (c *completer) metalMembers(cluster *manifest.EtcdCluster, path strict.Path) {
	listed, actual := map[string]bool{}, map[string]bool{}
	for _, member := range cluster.Members {
		listed[member.InstanceGroup] = true
	}
	for _, host := range c.Slipway.ControlPlanes {
		actual[host.Group] = true
	}
	if !maps.Equal(listed, actual) {
		c.warn(&c.Header, path.Field("etcdMembers"),
			"has no effect: on metal etcd runs on all of the Slipway document's controlPlanes, whose groups differ from these")
	}
}

func (c *completer) plainEtcd(cluster *manifest.EtcdCluster, path strict.Path) {
	cluster.Version = cmp.Or(cluster.Version, etcd.Latest36)
	cluster.Image = cmp.Or(c.ownImage(&c.Header, path.Field("image"), cluster.Image), c.Image("etcd", etcd.Image(cluster.Version)))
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
	if cluster.Image != "" {
		c.warn(&c.Header, path.Field("image"), "has no effect on etcd-manager, in kOps too: set the Slipway document's spec.assets.images.etcd")
	}
	cluster.CPURequest = cmp.Or(cluster.CPURequest, new(resource.MustParse("200m")))
	cluster.MemoryRequest = cmp.Or(cluster.MemoryRequest, new(resource.MustParse("100Mi")))
	cluster.Manager.BackupRetentionDays = cmp.Or(cluster.Manager.BackupRetentionDays, new(uint32(90)))

	backups, field := &cluster.Backups.BackupStore, path.Field("backups").Field("backupStore")
	if c.Metal() {
		// Hosts may see the store read-only, or only a copy of it.
		*backups = cmp.Or(*backups, "file:///var/lib/etcd-backups/"+string(cluster.Name))
	}
	*backups = strings.TrimRight(cmp.Or(*backups, c.URL(etcd.BackupFolder(cluster.Name))), "/")
	switch {
	case c.Metal():
		if dir, local := etcd.LocalDir(*backups); local && dir == "" {
			c.refuse(&c.Header, field, "a file URL has three slashes and an absolute path")
		}
	case strings.HasPrefix(*backups, c.URL("backups/")):
	case strings.HasPrefix(*backups+"/", c.URL("")):
		c.refuse(&c.Header, field, "within the cluster's store, it must be under %s", c.URL("backups/"))
	default:
		c.warn(&c.Header, field, "is outside the cluster's store, where this release of Slipway can't write: "+
			"etcd won't start until you copy the store's %s to %s/%s", c.EtcdControlKey(*cluster), *backups, etcd.ControlFile)
	}
}

// EtcdControlKey is where the store holds an etcd cluster's control file.
func (c *Cluster) EtcdControlKey(cluster manifest.EtcdCluster) string {
	folder, inside := strings.CutPrefix(cluster.Backups.BackupStore, c.URL(""))
	if !inside {
		folder = etcd.BackupFolder(cluster.Name)
	}
	return folder + "/" + etcd.ControlFile
}

// etcdDisks lists the directories that etcd-manager needs on a group's metal hosts.
func (c *completer) etcdDisks(g *Group) []api.EtcdDisk {
	if c.PlainEtcd != nil {
		return nil
	}
	var disks []api.EtcdDisk
	for _, cluster := range c.Spec.EtcdClusters {
		backups, _ := etcd.LocalDir(cluster.Backups.BackupStore)
		for i, member := range etcd.Members(c.Name, cluster.Name, c.Slipway.ControlPlanes) {
			if member.Group == g.Name {
				disks = append(disks, api.EtcdDisk{
					Host: member.Host, Cluster: cluster.Name, DataDir: member.DataDir(), BackupDir: backups, Founder: i == 0,
				})
			}
		}
	}
	return disks
}

// warnOfLowerAddresses foresees a fault that shows only after a restart: on
// metal etcd-manager listens on its host's lowest address, and can't be told another.
func (c *completer) warnOfLowerAddresses() {
	for i, address := range c.Addresses() {
		if c.Metal() && len(c.Addresses()) > 1 && c.Spec.PodCIDR.Addr().Less(address) {
			c.warn(&c.written.Slipway.Header, strict.Path("spec.controlPlanes").Index(i).Field("address"),
				"etcd-manager listens on its host's lowest address, which may come to be one of the pods' range %s: "+
					"choose a podCIDR above the control planes' addresses", c.Spec.PodCIDR)
			return
		}
	}
}
