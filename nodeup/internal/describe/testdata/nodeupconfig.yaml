# A config as kOps would write it, with the parts of every role.
ClusterName: test.example.com
KubernetesVersion: 1.34.3
KubeletConfig: {cloudProvider: external, clusterDomain: cluster.local}
KubeProxy: {image: "registry.k8s.io/kube-proxy:v1.34.3", clusterCIDR: 100.96.0.0/11}
Networking: {nonMasqueradeCIDR: 100.64.0.0/10, serviceClusterIPRange: 100.64.0.0/13}
UpdatePolicy: automatic
containerdConfig: {version: 2.2.4, sandboxImage: "registry.example.com/pause:3.10"}
APIServerConfig:
  API: {publicName: api.test.example.com}
  KubeAPIServer:
    image: registry.k8s.io/kube-apiserver:v1.34.3
    etcdServers: ["https://127.0.0.1:4001"]
    etcdServersOverrides: ["/events#https://127.0.0.1:4002", "coordination.k8s.io/leases#https://127.0.0.1:4004"]
ControlPlaneConfig:
  KubeControllerManager: {image: "registry.k8s.io/kube-controller-manager:v1.34.3"}
  KubeScheduler: {image: "registry.k8s.io/kube-scheduler:v1.34.3"}
FileAssets: [{path: /var/lib/kube-scheduler/config.yaml, content: "{}"}]
