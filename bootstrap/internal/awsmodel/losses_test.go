package awsmodel_test

import (
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
)

func TestChangesThatDestroyAreSaid(t *testing.T) {
	member := func(settings string) string { return edit(small, "Group: brain}", "Group: brain, "+settings+"}") }
	twoZones, unranged := with(subnetA, subnetB), edit(small, ", cidr: 10.1.0.0/24", "")
	for _, c := range []struct{ want, was, now string }{
		{"", small, twoZones},
		{"", small, member("volumeSize: 40, volumeType: io2")},
		{"", member("encryptedVolume: true"), small},
		{"etcdMembers: a member is gone or renamed, so the plan destroys the volume of the member a,", small, edit(small, "a, instanceGroup", "z, instanceGroup")},
		{"etcdMembers[0]: the encryption changes", small, member("encryptedVolume: true")},
		{"etcdMembers[0].instanceGroup: the group's zone changes", twoZones, edit(twoZones, "subnets: [a]", "subnets: [b]")},
		{"spec.networkCIDR: changes from 10.1.0.0/16", small, edit(small, "10.1.0.0/16", "10.1.0.0/17")},
		{"spec.networkID: changes", small, onCluster("networkID: vpc-1")},
		{"subnets[1].zone: changes from eu-west-1b", twoZones, edit(twoZones, "eu-west-1b", "eu-west-1c")},
		{"subnets[0].id: Slipway made the subnet a", onCluster("networkID: vpc-1"), edit(onCluster("networkID: vpc-1"), "{name: a, zone", "{id: subnet-1, name: a, zone")},
		{"keep it with cidr: 10.1.", unranged, edit(unranged, "eu-west-1a}\n", "eu-west-1a}\n  - {name: b, zone: eu-west-1b}\n")},
	} {
		in := mustInput(c.now)
		in.Applied = mustInput(c.was).Cluster
		warnings := buildFrom(t, in).Warnings
		if c.want == "" && len(warnings) > 0 {
			t.Errorf("a harmless change: %v", warnings)
		}
		contains(t, warnings.Error(), c.want, true)
	}

	in := mustInput(member("volumeSize: 5"))
	in.Applied = mustInput(small).Cluster
	_, problems := awsmodel.Build(in)
	contains(t, problems.Error(), "volumeSize: EBS can't shrink a volume, and this one has 20 GiB", true)
}
