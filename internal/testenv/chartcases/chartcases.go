// Package chartcases has clusters that, between them, ask for every built-in chart and set every field that one carries.
package chartcases

import (
	"fmt"
	"strings"
)

// Minors are the versions of Kubernetes that the charts are chosen for.
var Minors = []uint64{31, 32, 33, 34, 35, 36}

// Case is a cluster.
type Case struct {
	Name, Cloud string
	// Spec is more lines of the Cluster's spec, unindented.
	Spec string
	// Slipway is the Slipway document's spec, without its braces.
	Slipway string
	// Charts names the rows that it asks for, with spaces between.
	Charts string
}

// From returns the case with all its charts in one repository.
func (c Case) From(repository string) Case {
	var entries []string
	for name := range strings.FieldsSeq(c.Charts) {
		entries = append(entries, fmt.Sprintf("{name: %s, repository: %q}", name, repository))
	}
	c.Slipway = "charts: [" + strings.Join(entries, ", ") + "], " + c.Slipway
	return c
}

// Manifest returns the cluster's documents.
func (c Case) Manifest(minor uint64) string {
	place, slipway, machine := "", c.Slipway, ""
	switch c.Cloud {
	case "aws":
		place = ", zone: eu-west-1a"
	case "openstack":
		place, machine = ", region: one", ", image: debian, machineType: small, zones: [nova]"
	case "metal":
		slipway = "controlPlanes: [{host: cp1, group: brain, address: 10.1.0.11}], " + slipway
	}
	if !strings.Contains(c.Spec, "etcdClusters:") {
		c.Spec += "\netcdClusters: [" + etcd("main") + "]"
	}
	return fmt.Sprintf(`apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata: {name: k.example.com}
spec:
  cloudProvider: %s
  kubernetesVersion: 1.%d.0
  configBase: s3://state/k.example.com
  networkCIDR: 10.1.0.0/16
  subnets: [{name: a, cidr: 10.1.0.0/24%s}]
  %s
---
{apiVersion: slipway/v1, kind: Slipway, spec: {%s}}
---
{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, metadata: {name: brain}, spec: {role: Master, subnets: [a]%s}}
---
{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, metadata: {name: web}, spec: {role: Node, subnets: [a]%[6]s}}
`, c.Cloud, minor, place, strings.ReplaceAll(c.Spec, "\n", "\n  "), slipway, machine)
}

func etcd(name string) string {
	return "{name: " + name + ", etcdMembers: [{name: a, instanceGroup: brain}]}"
}

const (
	onAWS       = " aws-cloud-controller-manager aws-ebs-csi-driver"
	onOpenStack = " openstack-cloud-controller-manager openstack-cinder-csi"

	rootDir = "\nkubelet: {rootDir: /data/kubelet}"
	proxy   = "\negressProxy: {httpProxy: {host: proxy.example.com, port: 3128}}"
	labels  = "\ncloudLabels: {team: 'a: \"b\" #c'}"
)

// Plain leave every setting to its default.
var Plain = []Case{
	{Name: "amazonvpc", Cloud: "aws", Charts: "amazonvpc" + onAWS, Spec: "networking: {amazonvpc: {}}"},
	{Name: "calico", Cloud: "openstack", Charts: "calico" + onOpenStack, Spec: "networking: {calico: {}}"},
	{Name: "cilium", Cloud: "metal", Charts: "cilium", Spec: "networking: {cilium: {}}"},
	{Name: "flannel", Cloud: "metal", Charts: "flannel", Spec: "networking: {flannel: {}}"},
}

// Tuned give no setting its default, so that each makes a difference.
var Tuned = []Case{
	{Name: "aws-tuned", Cloud: "aws", Charts: "amazonvpc" + onAWS, Spec: `networking:
  amazonvpc:
    imageName: r.example.com/cni:1
    initImageName: r.example.com/init:1
    networkPolicyAgentImage: r.example.com/agent:1
    env: [{name: WARM_IP_TARGET, value: "5"}]
cloudControllerManager:
  image: r.example.com:5000/ccm:1
  cpuRequest: 50m
  logLevel: 4
  controllers: ["*", -tagging]
  allowUntaggedCloud: true
  concurrentNodeSyncs: 5
  nodeStatusUpdateFrequency: 10m
cloudConfig:
  awsEBSCSIDriver:
    version: v1.60.0
    kubeAPIQPS: 1500m
    kubeAPIBurst: 7
    volumeAttachLimit: 20
    podAnnotations: {example.com/a: b}` + rootDir + proxy + labels},

	{Name: "openstack-tuned", Cloud: "openstack", Charts: "flannel" + onOpenStack, Spec: `networking:
  flannel: {backend: vxlan, iptablesResyncSeconds: 30}
cloudControllerManager: {image: "r.example.com/ccm:1", cpuRequest: 50m, logLevel: 4, clusterName: "007", controllers: ["*", -route]}
cloudConfig:
  openstack:
    blockStorage: {csiPluginImage: "r.example.com/cinder:1", csiTopologySupport: false, metricsEnabled: true, clusterName: blue}` + rootDir + proxy},

	{Name: "calico-tuned", Cloud: "aws", Charts: "calico aws-cloud-controller-manager", Spec: `networking:
  calico:
    registry: r.example.com/quay
    cpuRequest: 300m
    encapsulationMode: vxlan
    vxlanMode: Always
    mtu: 8951
    ipv4AutoDetectionMethod: skip-interface=docker.*, br0
    allowIPForwarding: true
    awsSrcDstCheck: DoNothing
    wireguardEnabled: true
    chainInsertMode: append
    iptablesBackend: NFT
    nftablesMode: Enabled
    logSeverityScreen: warning
    prometheusMetricsEnabled: true
    prometheusMetricsPort: 9191
    prometheusGoMetricsEnabled: true
    prometheusProcessMetricsEnabled: true
    typhaPrometheusMetricsEnabled: true
    typhaPrometheusMetricsPort: 9193
cloudConfig: {awsEBSCSIDriver: {managed: false}}` + proxy},

	{Name: "calico-pinned", Cloud: "metal", Charts: "calico", Spec: `networking:
  calico: {version: v3.30.7, ipipMode: Never, ipv4AutoDetectionMethod: kubernetes-internal-ip}
assets: {containerRegistry: r.example.com/all}`},

	{Name: "cilium-eni", Cloud: "aws", Charts: "cilium" + onAWS, Spec: `networking:
  cilium: {version: v1.18.12, ipam: eni, enableHostReachableServices: true}` + proxy + labels},

	{Name: "cilium-native", Cloud: "metal", Charts: "cilium", Slipway: "etcd: etcd-manager", Spec: `networking:
  cilium:
    ipam: cluster-pool
    tunnel: disabled
    autoDirectNodeRoutes: true
    disableMasquerade: true
    chainingMode: portmap
    enableL7Proxy: false
    disableEndpointCRD: true
    bpfLBSock: true
    bpfLBSockHostNSOnly: true
    etcdManaged: true
    identityAllocationMode: kvstore
etcdClusters: [` + etcd("main") + ", " + etcd("cilium") + "]"},

	{Name: "cilium-tuned", Cloud: "metal", Charts: "cilium", Spec: `networking:
  cilium:
    registry: r.example.com
    cpuRequest: 50m
    memoryRequest: 256Mi
    agentPodAnnotations: {example.com/a: b}
    operatorPodAnnotations: {example.com/c: d}
    clusterName: blue
    clusterID: 7
    extraConfig: {debug-verbose: flow, enable-ipv6: "true"}
    tunnel: geneve
    enableUnreachableRoutes: true
    enableBPFMasquerade: true
    cniExclusive: false
    enableEncryption: true
    encryptionType: wireguard
    nodeEncryption: true
    enableNodePort: true
    enableServiceTopology: true
    enableLocalRedirectPolicy: true
    bpfLBAlgorithm: maglev
    bpfLBMaglevTableSize: "65521"
    ingress:
      enforceHttps: false
      enableSecretsSync: false
      loadBalancerAnnotationPrefixes: a.example.com b.example.com
      defaultLoadBalancerMode: shared
      sharedLoadBalancerServiceName: door
    gatewayAPI: {enableSecretsSync: false}
    enablePolicy: always
    enableHostFirewall: true
    toFqdnsDnsRejectResponseCode: nameError
    identityChangeGracePeriod: 9s
    bpfCTGlobalTCPMax: 2097152
    bpfCTGlobalAnyMax: 1048576
    bpfNATGlobalMax: 2097152
    bpfNeighGlobalMax: 1048576
    bpfPolicyMapMax: 32768
    bpfLBMapMax: 1048576
    preallocateBPFMaps: true
    debug: true
    monitorAggregation: maximum
    enableEndpointHealthChecking: false
    enablePrometheusMetrics: true
    agentPrometheusPort: 9191
    metrics: [+cilium_bpf_map_pressure]
    hubble: {metrics: ["dns:query;ignoreAAAA", drop]}`},
}
