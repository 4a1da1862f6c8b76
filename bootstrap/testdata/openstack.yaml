apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: test.example.com
spec:
  cloudProvider: openstack
  kubernetesVersion: 1.34.3
  configBase: swift://state/test.example.com
  cloudConfig:
    openstack:
      router: {externalNetwork: external}
  topology: {dns: {type: None}}
  networkCIDR: 10.1.0.0/16
  kubernetesApiAccess: [192.0.2.0/24]
  sshAccess: [198.51.100.0/24]
  subnets:
  - {name: a, type: Private, region: region, zone: zone-1, cidr: 10.1.0.0/24}
  etcdClusters:
  - name: main
    etcdMembers:
    - {name: a, instanceGroup: brain}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: brain
spec:
  role: Master
  image: image
  machineType: blc.1-2
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: web
spec:
  role: Node
  image: image
  machineType: blc.1-2
  minSize: 2
