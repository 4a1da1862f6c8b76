classes:
- system.kubernetes.pool
parameters:
  _param:
    zone: east
    domain: ${_param:zone}_1.internal
    vip: api.east.internal
    kubelet_token: hunter2-kubelet
  linux:
    system: {name: cmp02}
  kubernetes:
    common:
      cluster_name: ${_param:zone}
      cluster_domain: ${_param:domain}
      hyperkube:
        image: registry.example.com:5000/hyperkube-amd64:v1.33.7-3
      addons:
        dns: {enabled: false, server: 10.200.0.53, domain: "${_param:domain}"}
        virtlet: {enabled: true, hosts: [cmp01, cmp02]}
    pool:
      host:
        name: ${linux:system:name}
      apiserver:
        host: ${_param:vip}
        port: 8443
        members:
        - host: 127.0.0.1
        - host: ${_param:not_here}
      address: 0.0.0.0
      token:
        kubelet: ${_param:kubelet_token}
      network: {engine: calico, mtu: 1400}
