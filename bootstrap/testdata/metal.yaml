apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: test.example.com
spec:
  cloudProvider: metal
  kubernetesVersion: 1.34.3
  configBase: file:///srv/state/test.example.com
  subnets:
  - name: rack
    cidr: 192.0.2.0/24
  etcdClusters:
  - name: main
    etcdMembers:
    - name: a
      instanceGroup: brain
---
apiVersion: slipway/v1
kind: Slipway
metadata:
  name: test.example.com
spec:
  etcd: plain
  controlPlanes:
  - {host: cp1, group: brain, address: 192.0.2.11}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: brain
spec:
  role: Master
  subnets: [rack]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: door
spec:
  role: Bastion
  subnets: [rack]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: web
spec:
  role: Node
  subnets: [rack]
  nodeLabels:
    tier: front
    owner: front
