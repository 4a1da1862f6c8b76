# Workers for a control plane that something else runs, such as kubeadm.
# See docs/outside-control-plane.md.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: pool.example.com
spec:
  cloudProvider: metal
  kubernetesVersion: 1.34.3
  # These two must be the cluster's own. Pods get the range's tenth address for DNS.
  serviceClusterIPRange: 10.96.0.0/12
  clusterDNSDomain: cluster.local
  # The cluster's network plugin runs as a DaemonSet, as does its kube-proxy.
  networking:
    cni: {}
---
apiVersion: slipway/v1
kind: Slipway
metadata:
  name: pool.example.com
spec:
  outsideControlPlane:
    endpoints:
    - 10.0.0.11:6443
    - 10.0.0.12:6443
    - 10.0.0.13:6443
    # A stand-in. kubeadm keeps yours in /etc/kubernetes/pki/ca.crt.
    caCertificate: |
      -----BEGIN CERTIFICATE-----
      MIIBejCCASGgAwIBAgIUYQ9t1s9F/8iC4QrTqQQt49rsf8swCgYIKoZIzj0EAwIw
      EjEQMA4GA1UEAwwHZXhhbXBsZTAgFw0yNjEyMjYyMTMzMjFaGA8yMTI2MTIwMjIx
      MzMyMVowEjEQMA4GA1UEAwwHZXhhbXBsZTBZMBMGByqGSM49AgEGCCqGSM49AwEH
      A0IABNId76SlzjUEQFLwoE1FtWk6mnbZGTvuEJMJPPBFwMoofNdlZQ6SxT+c3uFo
      w99MYCYBopWy/I1Je5ul5d+cGdijUzBRMB0GA1UdDgQWBBQyhFd4SaH+pOTYOyEi
      hrxFInKLlDAfBgNVHSMEGDAWgBQyhFd4SaH+pOTYOyEihrxFInKLlDAPBgNVHRMB
      Af8EBTADAQH/MAoGCCqGSM49BAMCA0cAMEQCIFsBRoKgLUonZsB2lzkEV1f1zz6Y
      er/OGb594q13XJOyAiB7nm8cWRinG6jU9YPM69vHNgSo4pE2QBu40MYBtCKFUw==
      -----END CERTIFICATE-----
  assets:
    # A web server with a copy of the store's bin/ folder.
    hostBinaries:
    - https://mirror.example.com/slipway
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: pool
spec:
  role: Node
  nodeLabels:
    example.com/tier: batch
