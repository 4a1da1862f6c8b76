local:
  prometheus:
    summary: "{{ $labels.instance }} is down"
  kubernetes:
    common:
      cluster_name: west
      cluster_domain: west.example.com
      hyperkube: {image: "hyperkube:v1.11.3", pause_image: "registry.example.com/pause:3.10"}
      cloudprovider:
        params: {password: hunter2-cloud}
      addons:
        dns: {server: 10.200.0.53, domain: west.internal}
        virtlet: {enabled: true}
    pool:
      enabled: True
      verbosity: 4
      apiserver:
        host: 127.0.0.1
        secure_port: 6443
        members:
        - host: 10.1.0.11
        - host: 10.1.0.11
        - {host: "2001:db8::12", port: 443}
      kubelet:
        fail_on_swap: False
        daemon_opts: {max-pods: "60", rkt-path: /bin/rkt}
      network:
        calico: {enabled: true}
      surprise: 1
