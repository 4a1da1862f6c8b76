"""Does what a cloud's operator does before the first user comes."""

from keystoneauth1 import session
from keystoneauth1.identity import v3

import layout

admin = session.Session(v3.Password(**layout.LOGIN))


def call(api, method, path, **request):
    return admin.request(path, method, endpoint_filter={"service_type": api, "interface": "internal"}, **request)


def create(api, path, kind, **fields):
    return call(api, "POST", path, json={kind: fields}).json()[kind]["id"]


def catalog():
    for api, (name, port, path) in layout.APIS.items():
        if api == "identity":
            continue
        service = create("identity", "/services", "service", type=api, name=name)
        for interface, host in ("public", layout.PUBLIC), ("internal", layout.INTERNAL):
            create("identity", "/endpoints", "endpoint", service_id=service, interface=interface, region_id=layout.REGION, url=f"{host}:{port}{path}")
    create("identity", "/roles", "role", name="load-balancer_member")
    admin.invalidate()  # its token has the old catalog


def hosts_have_reported():
    return len(call("placement", "GET", "/resource_providers").json()["resource_providers"]) == len(layout.HOSTS)


def zones():
    for zone, hosts in layout.ZONES.items():
        aggregate = create("compute", "/os-aggregates", "aggregate", name=zone, availability_zone=zone)
        for host in hosts:
            call("compute", "POST", f"/os-aggregates/{aggregate}/action", json={"add_host": {"host": host}})


def image(name, **fields):
    made = call("image", "POST", "/v2/images", json=dict(fields, name=name, disk_format="raw", container_format="bare")).json()
    call("image", "PUT", made["file"], data=bytes(1024), headers={"Content-Type": "application/octet-stream"})


def network(name, cidr, **fields):
    made = create("network", "/v2.0/networks", "network", name=name, **fields)
    create("network", "/v2.0/subnets", "subnet", name=name, network_id=made, cidr=cidr, ip_version=4, enable_dhcp=False)
    return made


def offer():
    for name in layout.IMAGES:
        image(name, visibility="public")
    for name, (cores, memory) in layout.FLAVORS.items():
        create("compute", "/flavors", "flavor", name=name, vcpus=cores, ram=memory, disk=20)
    network("external", "198.18.0.0/16", **{"router:external": True})


def amphorae():
    """Lets Octavia boot a server for each balancer, and returns the network for them."""
    project = admin.get_project_id()
    call("compute", "PUT", f"/os-quota-sets/{project}", json={"quota_set": dict.fromkeys(["instances", "cores", "ram"], -1)})
    call("network", "PUT", f"/v2.0/quotas/{project}", json={"quota": dict.fromkeys(["port", "security_group", "security_group_rule"], -1)})
    image("amphora", visibility="private", tags=["amphora"])
    create("compute", "/flavors", "flavor", id="amphora", name="amphora", vcpus=1, ram=64, disk=1, **{"os-flavor-access:is_public": False})
    return network("amphorae", "198.19.0.0/16")
