# A cluster on machines that you run yourself: one control plane, two workers
# and a bastion. `make up` boots it on this machine.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: lab.example.com
spec:
  cloudProvider: metal
  kubernetesVersion: 1.34.3
  # The state store, as the control planes see it.
  configBase: file:///srv/slipway/lab.example.com
  networkCIDR: 10.77.0.0/24
  subnets:
  - name: rack
    type: Private
    cidr: 10.77.0.0/24
  networking:
    kubenet: {}
  etcdClusters:
  - name: main
    etcdMembers:
    - name: a
      instanceGroup: control-plane
---
apiVersion: slipway/v1
kind: Slipway
metadata:
  name: lab.example.com
spec:
  etcd: plain
  controlPlanes:
  - host: cp1
    group: control-plane
    address: 10.77.0.11
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: control-plane
spec:
  role: Master
  minSize: 1
  maxSize: 1
  subnets: [rack]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: web
spec:
  role: Node
  minSize: 1
  maxSize: 1
  subnets: [rack]
  nodeLabels:
    example.com/tier: web
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: batch
spec:
  role: Node
  minSize: 1
  maxSize: 1
  subnets: [rack]
  nodeLabels:
    example.com/tier: batch
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: bastion
spec:
  role: Bastion
  minSize: 1
  maxSize: 1
  subnets: [rack]
