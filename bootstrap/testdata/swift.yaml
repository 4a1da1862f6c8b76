apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata: {name: test.example.com}
spec:
  cloudProvider: openstack
  kubernetesVersion: 1.34.3
  networkCIDR: 10.20.0.0/16
  subnets: [{name: inner, type: Private, cidr: 10.20.32.0/19}]
  topology: {dns: {type: None}}
  networking: {cni: {}}
  cloudConfig: {openstack: {router: {externalNetwork: external}}}
  etcdClusters:
  - {name: main, etcdMembers: [{name: a, instanceGroup: brain}]}
  - {name: events, etcdMembers: [{name: a, instanceGroup: brain}]}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: brain}
spec:
  role: Master
  image: image
  machineType: blc.1-2
  subnets: [inner]
  zones: [zone-1]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: web}
spec:
  role: Node
  image: image
  machineType: blc.1-2
  subnets: [inner]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: door}
spec:
  role: Bastion
  image: image
  machineType: blc.1-2
  subnets: [inner]
