"""Writes the services' settings."""

import shutil
from pathlib import Path

import layout

HERE = Path(__file__).parent
SWIFT_PORTS = {"object": 6200, "container": 6201, "account": 6202}  # as in the rings


def render(*files, **values):
    login = dict(layout.LOGIN, auth_type="password")
    values.update(page=layout.PAGE, login="\n".join(f"{key} = {value}" for key, value in login.items()))
    text = "\n".join((HERE / "etc" / file).read_text() for file in files)
    for name, value in values.items():
        text = text.replace("{{" + name + "}}", str(value))
    return text


def write():
    for service in "keystone", "glance", "placement", "nova", "neutron", "octavia", "cinder", "designate":
        etc = Path("/etc", service)
        settings = render("common.conf", f"{service}.conf", service=service)
        with open(etc / f"{service}.conf", "a") as file:  # it names the database already
            file.write(settings)
        if service == "nova":  # whose hosts may not know of a database
            (etc / "compute.conf").write_text(settings)
        for paste in Path("/opt/services").glob(f"**/{service}*/*api-paste.ini"):
            shutil.copy(paste, etc)

    swift = Path("/etc/swift")
    (swift / "swift.conf").write_text(render("swift.conf"))
    (swift / "proxy.conf").write_text(render("swift-proxy.conf"))
    for kind, port in SWIFT_PORTS.items():
        (swift / f"{kind}.conf").write_text(render("swift-storage.conf", kind=kind, port=port))
