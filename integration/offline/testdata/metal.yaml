apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata: {name: test.example.com}
spec:
  cloudProvider: metal
  kubernetesVersion: 1.34.3
  configBase: file:///srv/slipway/test.example.com
  subnets: [{name: rack, type: Private, cidr: 192.0.2.0/24}]
  etcdClusters:
  - {name: main, etcdMembers: [{name: a, instanceGroup: brain}]}
  - {name: events, etcdMembers: [{name: a, instanceGroup: brain}]}
  #cluster
---
apiVersion: slipway/v1
kind: Slipway
metadata: {name: test.example.com}
spec:
  controlPlanes:
  - {host: cp1, group: brain, address: 192.0.2.11}
  - {host: cp2, group: brain, address: 192.0.2.12}
  - {host: cp3, group: brain, address: 192.0.2.13}
  assets:
    #assets
  #slipway
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: brain}
spec:
  role: Master
  subnets: [rack]
  #brain
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: web}
spec:
  role: Node
  subnets: [rack]
  #web
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: door}
spec:
  role: Bastion
  subnets: [rack]
  #door
