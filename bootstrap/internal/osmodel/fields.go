package osmodel

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// fieldRule sorts the fields of one type by their keys. A field that it doesn't
// name is refused, so one that is added for another cloud is never passed over.
type fieldRule struct {
	// honoured fields shape the model or the hosts. Idle ones get a warning.
	honoured, idle string
}

var (
	clusterRule = fieldRule{
		honoured: "networkID cloudLabels cloudConfig sshAccess kubernetesApiAccess nodePortAccess sshKeyName",
		idle:     "DisableSubnetTags iam target",
	}
	subnetRule = fieldRule{honoured: "name type cidr zone region id"}
	memberRule = fieldRule{honoured: "name instanceGroup volumeType volumeSize"}
	groupRule  = fieldRule{
		honoured: "image machineType zones cloudLabels associatePublicIp additionalSecurityGroups rootVolumeSize rootVolumeType",
		idle:     "rootVolumeOptimization detailedInstanceMonitoring instanceMetadata",
	}
	balancerRule       = fieldRule{honoured: "type idleTimeoutSeconds subnets", idle: "class crossZoneLoadBalancing useForInternalApi"}
	balancerSubnetRule = fieldRule{honoured: "name privateIPv4Address"}
	bastionRule        = fieldRule{honoured: "bastionPublicName"}
	// The CSI driver's settings are idle: Slipway doesn't install it.
	blockStorageRule = fieldRule{
		honoured: "bs-version ignore-volume-az override-volume-az ignore-volume-microversion createStorageClass",
		idle:     "metricsEnabled csiPluginImage csiTopologySupport clusterName",
	}
	octaviaRule = fieldRule{
		honoured: `method provider useOctavia flavorID floatingNetwork floatingNetworkID floatingSubnet manageSecurityGroups
			enableIngressHostname ingressHostnameSuffix`,
		idle: "subnetID",
	}
)

func (b *builder) checkFields() {
	c, doc := b.c, &b.c.Header
	check(b, doc, "spec", c.Spec.ClusterResources, clusterRule)
	check(b, doc, CloudPath.Field("blockStorage"), b.cloud.BlockStorage, blockStorageRule)
	check(b, doc, octaviaPath, b.cloud.Loadbalancer, octaviaRule)
	check(b, doc, "spec.topology.bastion", c.Spec.Topology.Bastion, bastionRule)
	if balancer := c.Spec.API.LoadBalancer; balancer != nil {
		check(b, doc, balancerPath, balancer, balancerRule)
		for i, subnet := range balancer.Subnets {
			check(b, doc, balancerPath.Field("subnets").Index(i), subnet, balancerSubnetRule)
		}
	}
	for i, subnet := range c.Spec.Subnets {
		path := strict.Path("spec.subnets").Index(i)
		check(b, doc, path, subnet, subnetRule)
		if subnet.Type == manifest.SubnetDualStack {
			b.refuse(doc, path.Field("type"), "on OpenStack Slipway makes only IPv4 subnets")
		}
	}
	for i, cluster := range c.Spec.EtcdClusters {
		for j, member := range cluster.Members {
			check(b, doc, strict.Path("spec.etcdClusters").Index(i).Field("etcdMembers").Index(j), member, memberRule)
		}
	}
	for _, g := range c.Groups {
		check(b, &g.Header, "spec", g.Spec.GroupResources, groupRule)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Metadata.Annotations)) {
		if key, ours := strings.CutPrefix(name, annotationPrefix); ours {
			b.refuse(doc, annotationPath(key), "set this on an InstanceGroup")
		}
	}
	if b.cloud.Monitor != nil && b.cloud.Loadbalancer == nil {
		b.warn(doc, CloudPath.Field("monitor"), "has no effect without a loadbalancer section")
	}
}

// check applies a rule to the fields of settings that are set, and not to false.
func check[T any](b *builder, doc *manifest.Header, at strict.Path, settings T, rule fieldRule) {
	var fields map[string]json.RawMessage
	data, err := json.Marshal(settings)
	if err == nil {
		err = json.Unmarshal(data, &fields)
	}
	if err != nil {
		b.refuse(doc, at, "%v", err)
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		switch {
		case string(fields[key]) == "false", slices.Contains(strings.Fields(rule.honoured), key):
		case slices.Contains(strings.Fields(rule.idle), key):
			b.warn(doc, at.Field(key), "has no effect on OpenStack")
		case strings.Contains(strings.ToLower(key), "encrypt"):
			b.unsupported(doc, at.Field(key), "on OpenStack a volume is encrypted only if its type is, so name such a type in place of this")
		default:
			b.unsupported(doc, at.Field(key), "Slipway does not implement this on OpenStack")
		}
	}
}

func (b *builder) unsupported(doc *manifest.Header, path strict.Path, message string) {
	if text, ignored := b.c.Options.Unsupported(message); ignored {
		b.warn(doc, path, "%s", text)
	} else {
		b.refuse(doc, path, "%s", text)
	}
}
