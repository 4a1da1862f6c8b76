# A private cluster that uses most of what a new VPC can have.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: k.example.com
spec:
  cloudProvider: aws
  kubernetesVersion: 1.34.3
  configBase: s3://state/k.example.com
  networkCIDR: 10.1.0.0/16
  additionalNetworkCIDRs: [10.2.0.0/16]
  networking: {calico: {}}
  cloudLabels: {team: tools}
  kubernetesApiAccess: [192.0.2.0/24, "2001:db8::/32", pl-1]
  sshAccess: [198.51.100.0/24]
  nodePortAccess: [203.0.113.0/24]
  dnsZone: example.com
  topology:
    dns: {type: Private}
    bastion: {bastionPublicName: door.k.example.com}
  api:
    loadBalancer:
      class: Network
      type: Internal
      useForInternalApi: true
      sslCertificate: arn:aws:acm:eu-west-1:111122223333:certificate/c
      accessLog: {bucket: logs, bucketPrefix: api}
      subnets: [{name: a, privateIPv4Address: 10.1.1.10}]
  iam: {allowContainerRegistry: true, permissionsBoundary: "arn:aws:iam::111122223333:policy/fence"}
  additionalPolicies:
    node: '[{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::home/${aws:userid}/*"}]'
  externalPolicies:
    master: ["arn:aws:iam::aws:policy/AmazonSSMManagedInstanceCore"]
  target:
    terraform:
      providerExtraConfig: {max_retries: "3"}
      filesProviderExtraConfig: {region: us-east-2}
  subnets:
  - name: a
    zone: eu-west-1a
    type: DualStack
    cidr: 10.1.1.0/24
    ipv6CIDR: /64#1f
    additionalRoutes:
    - {cidr: 10.8.0.0/16, target: pcx-1}
    - {cidr: 10.9.0.0/16, target: i-1}
  - {name: b, zone: eu-west-1b, type: Private, cidr: 10.2.1.0/24, publicIP: 192.0.2.9}
  - {name: c, zone: eu-west-1c, type: Private, cidr: 10.1.3.0/24, egress: tgw-1}
  - {name: edge-a, zone: eu-west-1a, type: Utility, cidr: 10.1.11.0/24, ipv6CIDR: /64#1}
  - {name: edge-b, zone: eu-west-1b, type: Utility, cidr: 10.1.12.0/24, ipv6CIDR: /64#2}
  etcdClusters:
  - name: main
    etcdMembers:
    - {name: a, instanceGroup: brain, volumeType: io2, volumeIops: 500, kmsKeyId: "arn:aws:kms:eu-west-1:111122223333:key/k"}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: brain}
spec:
  role: Master
  subnets: [a]
  image: ami-0123
  tenancy: dedicated
  rootVolumeOptimization: true
  instanceProtection: true
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: door}
spec: {role: Bastion}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: warm}
spec:
  role: Node
  image: ssm:/images/worker
  warmPool: {minSize: 1, maxSize: 3, enableLifecycleHook: true}
  volumes: [{device: /dev/xvdd, size: 200, type: st1, deleteOnTermination: false}]
  cpuCredits: unlimited
  maxInstanceLifetime: 48h
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: spot}
spec:
  role: Node
  subnets: [b]
  image: debian/debian-13-arm64-*
  machineType: m7g.large
  maxPrice: "0.1"
  instanceInterruptionBehavior: terminate
  minSize: 0
  taints: ["spot=yes:NoSchedule"]
  iam: {profile: "arn:aws:iam::111122223333:instance-profile/team/own"}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: sized}
spec:
  role: Node
  subnets: [b, c]
  capacityRebalance: true
  securityGroupOverride: sg-own
  mixedInstancesPolicy:
    onDemandAboveBase: 0
    spotAllocationStrategy: price-capacity-optimized
    instanceRequirements: {cpu: {min: "2", max: "8"}, memory: {min: 4Gi}, excludedInstanceTypes: ["t2.*"]}
