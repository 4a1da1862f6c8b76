# An AWS cluster whose VPC is the lab's network.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: aws.example.com
spec:
  cloudProvider: aws
  kubernetesVersion: 1.34.3
  configBase: s3://lab-state/aws.example.com
  networkCIDR: 10.77.0.0/24
  subnets:
  - {name: a, type: Public, zone: eu-west-1a, cidr: 10.77.0.0/24}
  kubernetesApiAccess: [192.0.2.0/24]
  sshAccess: [192.0.2.0/24]
  networking:
    kubenet: {}
  # Amazon's time service has a link-local address.
  ntp: {managed: false}
  etcdClusters:
  - name: main
    etcdMembers:
    - {name: a, instanceGroup: control-plane}
---
apiVersion: slipway/v1
kind: Slipway
metadata:
  name: aws.example.com
spec:
  etcd: plain
  aws:
    endpoints:
      default: http://10.77.0.1:5000
      metadata: http://10.77.0.1:5001
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: control-plane}
spec: {role: Master, image: IMAGE, machineType: m5.large, minSize: 1, maxSize: 1, subnets: [a]}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: bastion}
spec: {role: Bastion, image: IMAGE, machineType: t3.micro, minSize: 1, maxSize: 1, subnets: [a]}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: web}
spec:
  role: Node
  image: IMAGE
  machineType: t3.medium
  minSize: 1
  maxSize: 5
  subnets: [a]
  nodeLabels: {example.com/tier: web}
  fileAssets:
  - {name: edition, path: /etc/edition, content: first-edition}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: batch}
spec:
  role: Node
  image: IMAGE
  machineType: t3.medium
  minSize: 1
  maxSize: 5
  subnets: [a]
  nodeLabels: {example.com/tier: batch}
  warmPool: {minSize: 1, enableLifecycleHook: true}
