# A cluster for kOps itself to emit, whose VPC is the lab's network.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: aws.example.com
spec:
  cloudProvider: aws
  kubernetesVersion: 1.34.3
  channel: none
  configBase: s3://lab-state/aws.example.com
  assets: {fileRepository: "http://10.77.0.1:8080/"}
  api: {dns: {}}
  authorization: {rbac: {}}
  iam: {legacy: false}
  kubelet: {anonymousAuth: false}
  networkCIDR: 10.77.0.0/24
  nonMasqueradeCIDR: 100.64.0.0/10
  subnets:
  - {name: a, type: Public, zone: eu-west-1a, cidr: 10.77.0.0/24}
  topology: {dns: {type: Public}}
  kubernetesApiAccess: [192.0.2.0/24]
  sshAccess: [192.0.2.0/24]
  networking:
    kubenet: {}
  nodeTerminationHandler: {enabled: false}
  # Amazon's time service has a link-local address.
  ntp: {managed: false}
  etcdClusters:
  - name: main
    etcdMembers:
    - {name: a, instanceGroup: control-plane}
  - name: events
    etcdMembers:
    - {name: a, instanceGroup: control-plane}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: control-plane
  labels: {kops.k8s.io/cluster: aws.example.com}
spec: {role: Master, image: IMAGE, machineType: m5.large, minSize: 1, maxSize: 1, subnets: [a]}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: web
  labels: {kops.k8s.io/cluster: aws.example.com}
spec:
  role: Node
  image: IMAGE
  machineType: t3.medium
  minSize: 1
  maxSize: 1
  subnets: [a]
  nodeLabels: {example.com/tier: web}
