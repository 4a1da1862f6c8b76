# Three control planes and three workers on machines that you run yourself. It
# goes on when any one control plane fails. `bin/lab up -f examples/ha.yaml`
# boots it on this machine.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: ha.example.com
spec:
  cloudProvider: metal
  kubernetesVersion: 1.34.3
  configBase: file:///srv/slipway/ha.example.com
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
  name: ha.example.com
spec:
  etcd: plain
  controlPlanes:
  - {host: cp1, group: control-plane, address: 10.77.0.11}
  - {host: cp2, group: control-plane, address: 10.77.0.12}
  - {host: cp3, group: control-plane, address: 10.77.0.13}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: control-plane
spec:
  role: Master
  subnets: [rack]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: web
spec:
  role: Node
  minSize: 3
  maxSize: 3
  subnets: [rack]
  nodeLabels:
    example.com/tier: web
