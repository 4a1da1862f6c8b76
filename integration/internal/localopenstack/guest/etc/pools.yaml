# Designate asks its own mDNS whether a change has spread, so each has at once.
- name: default
  attributes: {}
  ns_records:
    - {hostname: ns.lab.invalid., priority: 1}
  nameservers:
    - &mdns {host: 127.0.0.1, port: 5354}
  targets:
    - {type: fake, masters: [*mdns], options: *mdns}
