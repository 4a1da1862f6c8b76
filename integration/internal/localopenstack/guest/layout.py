"""What the cloud offers. api.go repeats the ports, and the names that tests need."""

REGION = "region"
PAGE = 3  # so that every client has to follow pages
PUBLIC = "https://10.77.0.1"  # where a Door listens
INTERNAL = "http://127.0.0.1"

# By type: name, port and path.
APIS = {
    "identity": ("keystone", 5000, "/v3"),
    "image": ("glance", 9292, ""),
    "placement": ("placement", 8778, ""),
    "compute": ("nova", 8774, "/v2.1"),
    "network": ("neutron", 9696, ""),
    "load-balancer": ("octavia", 9876, ""),
    "volumev3": ("cinderv3", 8776, "/v3/%(project_id)s"),
    "object-store": ("swift", 8080, "/v1/AUTH_%(project_id)s"),
    "dns": ("designate", 9001, ""),
}
METADATA_PORT = 8775

LOGIN = {
    "auth_url": INTERNAL + ":5000/v3",
    "username": "admin",
    "password": "admin",
    "project_name": "admin",
    "user_domain_id": "default",
    "project_domain_id": "default",
}

ZONES = {f"zone-{z}": [f"host-{z}{h}" for h in "abc"] for z in (1, 2, 3)}
HOSTS = [host for hosts in ZONES.values() for host in hosts]
IMAGES = ["image", "image-master", "image-node"]
FLAVORS = {"blc.1-2": (1, 2048), "blc.2-4": (2, 4096)}  # cores, MiB
