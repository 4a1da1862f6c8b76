# A cluster in a private subnet, with a balancer for the API and a bastion. Set the name, the
# access lists, and your cloud's external network, zone, image and flavor. docs/openstack.md has the steps.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: openstack.example.com
spec:
  cloudProvider: openstack
  kubernetesVersion: 1.34.3
  cloudConfig:
    openstack:
      router: {externalNetwork: external} # openstack network list --external
  networkCIDR: 10.50.0.0/16
  networking: {kubenet: {}} # works only while all nodes are in one subnet
  topology:
    dns: {type: None} # the default, Public, needs a zone in Designate
  subnets:
  - {name: private, type: Private, zone: zone-1, cidr: 10.50.32.0/19}
  - {name: utility, type: Utility, zone: zone-1, cidr: 10.50.0.0/22}
  api:
    loadBalancer: {type: Public} # without Octavia, remove it and give the control plane associatePublicIp: true
  kubernetesApiAccess: [192.0.2.0/24]
  sshAccess: [192.0.2.0/24]
  authorization: {rbac: {}}
  etcdClusters:
  - name: main
    etcdMembers: [{name: a, instanceGroup: control-plane}]
  - name: events
    etcdMembers: [{name: a, instanceGroup: control-plane}]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: control-plane
spec:
  role: Master
  image: image # openstack image list; it must run cloud-init
  machineType: blc.2-4 # openstack flavor list
  minSize: 1
  subnets: [private]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: web
  annotations:
    # The default, anti-affinity, needs a hypervisor for each server.
    openstack.kops.io/serverGroupAffinity: soft-anti-affinity
spec:
  role: Node
  image: image
  machineType: blc.2-4
  minSize: 2
  subnets: [private]
  nodeLabels: {tier: web}
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: bastion
spec:
  role: Bastion
  image: image
  machineType: blc.1-2
  minSize: 1
  subnets: [utility]
