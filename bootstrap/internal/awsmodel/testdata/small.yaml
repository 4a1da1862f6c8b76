apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: k.example.com
spec:
  cloudProvider: aws
  kubernetesVersion: 1.34.3
  configBase: s3://state/k.example.com
  networkCIDR: 10.1.0.0/16
  kubernetesApiAccess: [192.0.2.0/24]
  subnets:
  - {name: a, zone: eu-west-1a, cidr: 10.1.0.0/24}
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
  subnets: [a]
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: web
spec:
  role: Node
  subnets: [a]
