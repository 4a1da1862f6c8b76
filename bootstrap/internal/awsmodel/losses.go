package awsmodel

import (
	"slices"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// warnOfLosses names the changes for which Terraform destroys what a running cluster lives on.
// They are not refused: with three members, replacing one volume at a time is how etcd is moved or encrypted.
func (b *builder) warnOfLosses() {
	if b.Applied == nil {
		return
	}
	b.warnOfNetworkLosses(&b.Applied.Spec)
	if b.Cluster.PlainEtcd != nil {
		return
	}
	for i, cluster := range b.spec.EtcdClusters {
		for _, old := range b.Applied.Spec.EtcdClusters {
			if old.Name == cluster.Name {
				b.warnOfVolumeLosses(b.at("spec.etcdClusters").index(i).key("etcdMembers"), old.Members, cluster.Members)
			}
		}
	}
}

func (b *builder) warnOfNetworkLosses(old *manifest.ClusterSpec) {
	if old.NetworkID != b.spec.NetworkID {
		b.at("spec.networkID").warn("changes, so the plan moves the whole cluster to another VPC")
	} else if old.NetworkID == "" && old.NetworkCIDR != b.spec.NetworkCIDR {
		b.at("spec.networkCIDR").warn("changes from %s, so the plan replaces the VPC and all that is in it", old.NetworkCIDR)
	}
	for i, now := range b.spec.Subnets {
		at := b.at("spec.subnets").index(i)
		for _, was := range old.Subnets {
			switch {
			case was.Name != now.Name || was.ID != "":
			case now.ID != "":
				at.key("id").warn("Slipway made the subnet %s, so the plan destroys it", was.Name)
			case was.Zone != now.Zone:
				at.key("zone").warn("changes from %s, so the plan replaces the subnet, which must have no hosts", was.Zone)
			case was.CIDR != now.CIDR:
				at.key("cidr").warn("changes to %s, so the plan replaces the subnet, which must have no hosts: keep it with cidr: %s", now.CIDR, was.CIDR)
			}
		}
	}
}

func (b *builder) warnOfVolumeLosses(at field, old, members []manifest.EtcdMember) {
	const loss = "so the plan destroys the volume of the member %s, with its data; etcd survives only if most members keep theirs"
	for _, was := range old {
		i := slices.IndexFunc(members, func(m manifest.EtcdMember) bool { return m.Name == was.Name })
		if i < 0 {
			at.warn("a member is gone or renamed, "+loss, was.Name)
			continue
		}
		at, before, after := at.index(i), etcdDisk(was), etcdDisk(members[i])
		switch {
		case !slices.Equal(memberZones(b.Applied, was), memberZones(b.Cluster, members[i])):
			at.key("instanceGroup").warn("the group's zone changes, "+loss, was.Name)
		// Encryption that is no longer asked for stays as it is.
		case after.encrypted && !before.encrypted, after.key != "" && after.key != before.key:
			at.warn("the encryption changes, "+loss, was.Name)
		case after.size < before.size:
			at.key("volumeSize").refuse("EBS can't shrink a volume, and this one has %d GiB", before.size)
		}
	}
}
