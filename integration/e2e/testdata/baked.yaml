apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata: {name: baked.example.com}
spec:
  cloudProvider: metal
  kubernetesVersion: 1.34.3
  configBase: file:///srv/slipway/baked.example.com
  subnets: [{name: rack, type: Private, cidr: 10.77.0.0/24}]
  networking: {kubenet: {}}
  etcdClusters: [{name: main, etcdMembers: [{name: a, instanceGroup: control-plane}]}]
  hooks:
  - {name: early, before: [kubelet.service], manifest: "Type=oneshot\nExecStart=/bin/sh -c 'systemctl is-active kubelet >/run/early; true'"}
---
apiVersion: slipway/v1
kind: Slipway
metadata: {name: baked.example.com}
spec:
  controlPlanes: [{host: cp1, group: control-plane, address: 10.77.0.11}]
  bake: {include: [early]}
  assets:
    images: {pause: SANDBOX}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: control-plane}
spec: {role: Master, subnets: [rack]}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: web}
spec: {role: Node, minSize: 3, maxSize: 3, subnets: [rack]}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: batch}
spec:
  role: Node
  subnets: [rack]
  hooks:
  - execContainer: {image: "lab.invalid/busybox:1", command: [touch, /rootfs/run/from-container]}
