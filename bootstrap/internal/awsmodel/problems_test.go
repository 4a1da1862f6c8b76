package awsmodel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
	"github.com/slipway-k8s/slipway/internal/api"
)

func manyLabels(n int) string {
	var labels []string
	for i := range n {
		labels = append(labels, fmt.Sprintf("l%d: x", i))
	}
	return "{" + strings.Join(labels, ", ") + "}"
}

func onCluster(setting string) string { return with(inCluster, setting) }
func onWeb(setting string) string     { return with(inWeb, setting) }
func withSubnet(fields string) string { return with(subnetA, "- {name: b, "+fields+"}") }
func balancer(fields string) string   { return onCluster("api: {loadBalancer: {" + fields + "}}") }
func nodePolicy(text string) string   { return onCluster("additionalPolicies: {node: '" + text + "'}") }

const subnetB = "- {name: b, zone: eu-west-1b, cidr: 10.1.1.0/24}"

func TestBadInputIsRefused(t *testing.T) {
	const private = "zone: eu-west-1a, cidr: 10.1.1.0/24, type: Private, "
	for _, c := range [][2]string{
		{"spec.networkCIDR: required", edit(small, "  networkCIDR: 10.1.0.0/16\n", "")},
		{"spec.networkCIDR: AWS takes an IPv4 range from /16", edit(small, "10.1.0.0/16", "10.0.0.0/8")},
		{"additionalNetworkCIDRs[0]: 10.1.8.0/24 overlaps", onCluster("additionalNetworkCIDRs: [10.1.8.0/24]")},
		{"spec.networkID: want an id", onCluster("networkID: mine")},
		{"spec.configBase: on AWS the store is a folder in S3", edit(small, "s3://", "swift://")},
		{"subnets[1].cidr: 10.2.0.0/24 is outside", withSubnet("zone: eu-west-1b, cidr: 10.2.0.0/24")},
		{"subnets[1].cidr: 10.1.0.0/25 overlaps", withSubnet("zone: eu-west-1b, cidr: 10.1.0.0/25")},
		{"subnets[1].cidr: AWS takes", withSubnet("zone: eu-west-1b, cidr: 10.1.1.0/29")},
		{"subnets[1].cidr: required: no equal share", edit(withSubnet("zone: eu-west-1b"), "10.1.0.0/24", "10.1.0.0/16")},
		{"subnets[1].cidr: without it the subnet is IPv6-only", withSubnet("zone: eu-west-1a, type: Private, ipv6CIDR: '/64#1'")},
		{"subnets[1].ipv6CIDR: want an IPv6 range", withSubnet("zone: eu-west-1a, ipv6CIDR: '/64#x'")},
		{"subnets[1].zone: is in us-east-1", withSubnet("zone: us-east-1a")},
		{"subnets[1].zone: want an availability zone", withSubnet("zone: eu-west-1")},
		{"subnets[1].region: the zone", withSubnet("zone: eu-west-1b, region: us-east-1")},
		{"subnets[1].id: a subnet that exists is in a VPC that exists", withSubnet("zone: eu-west-1b, id: subnet-1")},
		{"subnets[1].type: a private subnet's NAT gateway needs", withSubnet("zone: eu-west-1b, type: Private")},
		{"subnets[1].egress: want an id", withSubnet(private + "egress: vgw-1")},
		{"subnets[1].publicIP: want the IPv4 address", withSubnet(private + "publicIP: mine")},
		{"additionalRoutes[0].cidr: the zone's route table sends", withSubnet(private + "additionalRoutes: [{cidr: 0.0.0.0/0, target: tgw-1}]")},
		{"sslCertificate: needs the class Network", balancer("sslCertificate: 'arn:aws:acm:r:1:certificate/c'")},
		{"sslPolicy: needs sslCertificate", balancer("class: Network, sslPolicy: p")},
		{"idleTimeoutSeconds: AWS takes 1 to 4000", balancer("idleTimeoutSeconds: 5000")},
		{"allocationId: only for a Public balancer of the class Network", balancer("subnets: [{name: a, allocationId: eipalloc-1}]")},
		{"privateIPv4Address: 10.9.0.1 is outside", balancer("class: Network, type: Internal, subnets: [{name: a, privateIPv4Address: 10.9.0.1}]")},
		{"spec.masterPublicName: \"api.k.example.com\" is not in the hosted zone", onCluster("dnsZone: example.org")},
		{"cloudLabels.KubernetesCluster: hosts and volumes are recognized", onCluster("cloudLabels: {KubernetesCluster: other}")},
		{`cloudLabels["k8s.io/role/master"]: hosts and volumes`, onWeb("cloudLabels: {k8s.io/role/master: '1'}")},
		{"keeps the keys that start with aws:", onWeb("cloudLabels: {'aws:x': z}")},
		{"cloudLabels.a: a tag's value has at most 256", onCluster("cloudLabels: {a: " + strings.Repeat("x", 257) + "}")},
		{"spec.cloudLabels: with the cluster's cloudLabels", onWeb("nodeLabels: " + manyLabels(45))},
		{"additionalPolicies.node: is not JSON: on its line 1", nodePolicy(`[{"Effect": }]`)},
		{"additionalPolicies.node: want a JSON list", nodePolicy(`{"Statement": []}`)},
		{"statement 1 needs one of Resource and NotResource", nodePolicy(`[{"Effect": "Allow", "Action": "a:b"}]`)},
		{"additionalPolicies.node: the inline policies", nodePolicy(`[{"Effect": "Allow", "Action": "a:b", "Resource": "` + strings.Repeat("x", 10000) + `"}]`)},
		{"additionalPolicies.nodes: want one of", onCluster("additionalPolicies: {nodes: '[]'}")},
		{"externalPolicies.node[0]: want an ARN", onCluster("externalPolicies: {node: [ReadOnly]}")},
		{"providerExtraConfig[\"a b\"]: is not an argument", onCluster("target: {terraform: {providerExtraConfig: {a b: c}}}")},
		{"spec.iam.profile: want an ARN", onWeb("iam: {profile: 'arn:aws:iam::1:role/r'}")},
		{"securityGroupOverride: sg-1 is the securityGroupOverride of a ControlPlane group", with(inBrain, "securityGroupOverride: sg-1", inWeb, "securityGroupOverride: sg-1")},
		{"additionalSecurityGroups: sg-1 is the securityGroupOverride of a Node group", with(inBrain, "additionalSecurityGroups: [sg-1]", inWeb, "securityGroupOverride: sg-1")},
		{"spec.image: want ami-ID", onWeb("image: nobody/image")},
		{"spec.machineType: want an EC2 machine type", onWeb("machineType: large")},
		{"instances[1]: m7g.large is arm64 and m5.large is amd64", onWeb("mixedInstancesPolicy: {instances: [m5.large, m7g.large]}")},
		{"onDemandAboveBase: AWS takes 0 to 100", onWeb("mixedInstancesPolicy: {onDemandAboveBase: 101}")},
		{"spec.minSize: 3 is more than maxSize", with(inWeb, "minSize: 3", inWeb, "maxSize: 2")},
		{"spec.zones[0]: none of the group's subnets", onWeb("zones: [eu-west-1b]")},
		{"spec.spotDurationInMinutes: an autoscaling group's", with(inWeb, "maxPrice: '1'", inWeb, "spotDurationInMinutes: 120")},
		{"spec.instanceInterruptionBehavior: an autoscaling group's", with(inWeb, "maxPrice: '1'", inWeb, "instanceInterruptionBehavior: stop")},
		{"instanceRequirements: a prioritized strategy", onWeb("mixedInstancesPolicy: {onDemandAllocationStrategy: prioritized, instanceRequirements: {cpu: {min: 2}}}")},
		{"spec.rootVolumeEncryptionKey: want an ARN", onWeb("rootVolumeEncryptionKey: alias/k")},
		{"volumes[0].key: want an ARN", onWeb("volumes: [{device: /dev/xvdd, size: 1, key: k}]")},
		{"volumes[0].device: each volume needs", onWeb("volumes: [{device: /dev/sda1, size: 1}]")},
		{"loadBalancer.subnets: the balancer has no subnet in eu-west-1a", with(subnetA, subnetB, inCluster, "api: {loadBalancer: {subnets: [{name: b}]}}")},
		{"spec.maxPrice: want dollars", onWeb("maxPrice: cheap")},
		{"spec.warmPool: AWS keeps no warm pool of spot", with(inCluster, "warmPool: {}", inWeb, "maxPrice: '1'")},
		{"spec.maxInstanceLifetime: AWS takes", onWeb("maxInstanceLifetime: 1h")},
		{"spec.suspendProcesses[0]: want one of", onWeb("suspendProcesses: [Rebalance]")},
		{"spec.rootVolumeType: want one of", onWeb("rootVolumeType: st1")},
		{"spec.rootVolumeThroughput: AWS takes at most 750", onWeb("rootVolumeThroughput: 1000")},
		{"volumes[0].size: AWS takes 1 to", onWeb("volumes: [{device: /dev/xvdd}]")},
		{"volumes[0].key: the volume's encryption is turned off", onWeb("volumes: [{device: /dev/xvdd, size: 1, encrypted: false, key: k}]")},
		{"spec.subnets: an etcd member's volume is in one zone", edit(withSubnet("zone: eu-west-1b"), "subnets: [a]", "subnets: [a, b]")},
		{"etcdMembers: has 2 members", edit(small, "brain}\n", "brain}\n    - {name: b, instanceGroup: other}\n") + group("other", "role: Master")},
		{"metadata.name: \"nodeupconfig-a-b\" and \"nodeupconfig-a.b\" would both be", small + group("a.b", "role: Node") + group("a-b", "role: Node")},
		{"would both be data/aws_launch_template_brain.masters", small + group("brain.masters", "role: Node")},
		{"metadata.name: is part of a tag's key", edit(small, "name: k.", "name: "+strings.Repeat("k.", 50))},
	} {
		in, problems := input(c[1])
		if problems == nil {
			_, problems = awsmodel.Build(in)
		}
		if len(problems) != 1 || !strings.Contains(problems.Error(), c[0]) || problems[0].Line == 0 {
			t.Errorf("want only %q, with a line; got:\n%v", c[0], problems)
		}
	}
}

func TestAllProblemsComeAtOnce(t *testing.T) {
	_, problems := awsmodel.Build(mustInput(with(inCluster, "networkID: mine", inBrain, "tenancy: own", inWeb, "cpuCredits: some")))
	var got []string
	for _, p := range problems {
		got = append(got, fmt.Sprint(p.File, ":", p.Line, " ", p.Path))
	}
	if want := []string{"k.yaml:8 spec.networkID", "k.yaml:25 spec.tenancy", "k.yaml:34 spec.cpuCredits"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatHasNoEffectIsSaid(t *testing.T) {
	for _, c := range [][2]string{
		{"spec.configBase: memfs:// is for tests", edit(small, "s3://", "memfs://")},
		{"spec.configBase: the Terraform can be reviewed but not planned", edit(small, "s3://", "file:///")},
		{"spec.kubernetesApiAccess: is empty", edit(small, "[192.0.2.0/24]", "[]")},
		{"subnets[1].egress: has no effect", withSubnet("zone: eu-west-1b, egress: nat-1")},
		{"idleTimeoutSeconds: has no effect", balancer("class: Network, idleTimeoutSeconds: 90")},
		{"spec.topology.bastion: has no effect", onCluster("topology: {bastion: {}}")},
		{"externalPolicies.bastion: has no effect", onCluster("externalPolicies: {bastion: ['arn:aws:iam::aws:policy/p']}")},
		{"spec.machineType: only the first", onWeb("machineType: m5.large,m6i.large")},
		{"spec.rootVolumeIops: is raised to 3000", onWeb("rootVolumeIops: 200")},
		{"spec.instanceInterruptionBehavior: has no effect", onWeb("instanceInterruptionBehavior: stop")},
		{"spec.image: its name says arm64, but t3.medium is amd64", onWeb("image: debian/debian-12-arm64-*")},
		{"spec.additionalSecurityGroups: a host is in 6", onWeb("additionalSecurityGroups: [sg-1, sg-2, sg-3, sg-4, sg-5]")},
		{"spec.networking: kubenet's pods won't reach", withSubnet("zone: eu-west-1a, cidr: 10.1.1.0/24, type: Private")},
		{"which you tag KubernetesCluster=k.example.com", edit(onCluster("networkID: vpc-1"), "{name: a, zone", "{id: subnet-1, name: a, zone")},
		{"bastion.loadBalancer: the balancer has no subnet in eu-west-1b", with(inCluster, "networking: {cni: {}}", inCluster, "sshAccess: [192.0.2.0/24]",
			inCluster, "topology: {bastion: {loadBalancer: {type: Internal}}}", subnetA, subnetB, subnetA, "- {name: c, zone: eu-west-1a, cidr: 10.1.2.0/24, type: Private}") +
			group("door", "role: Bastion, subnets: [a, b]")},
		{"spec.maxSize: only one of the group's hosts", with(inBrain, "maxSize: 3")},
	} {
		if warnings := build(t, c[1]).Warnings; len(warnings) != 1 || !strings.Contains(warnings.Error(), c[0]) {
			t.Errorf("want only %q, got:\n%v", c[0], warnings)
		}
	}

	in := mustInput(onWeb("machineType: m7g.large"))
	in.Groups[1].Architectures = []api.Arch{api.AMD64}
	contains(t, buildFrom(t, in).Warnings.Error(), "spec.machineType: m7g.large is arm64, but the store has no host binaries", true)
}
