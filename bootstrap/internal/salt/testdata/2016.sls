kubernetes:
  common:
    addons:
      dns: {server: 10.9.9.9, domain: unused.example}
  pool:
    enabled: true
    master:
      host: 10.1.0.10
      apiserver:
        members:
        - host: 10.1.0.11
        - host: 10.1.0.12
      etcd:
        members:
        - host: 10.1.0.11
    host:
      name: Node_7
      label:
        rack: {value: 12, enabled: true}
        retired: {value: x, enabled: false}
        node-role.kubernetes.io/edge: {value: "true", enabled: true}
    address: 10.1.0.57
    cluster_dns: 10.200.0.53
    cluster_domain: east.internal
    kubelet: {config: /etc/pods/, allow_privileged: True}
    token: {kubelet: hunter2-kubelet}
    network: {engine: flannel}
