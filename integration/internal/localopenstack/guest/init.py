"""The cloud's first process: when it ends, so does every other.

It prints its progress, and closes its output after the word "ready". With
--lifeline it ends when its input does.
"""

import os
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import configure
import furnish
import layout

LOGS = Path("/state/log")
daemons = {}

os.environ.update(
    PYTHONPATH=str(configure.HERE),
    RABBITMQ_NODENAME="rabbit@localhost",
    RABBITMQ_MNESIA_BASE="/run/rabbit",
    RABBITMQ_LOG_BASE=str(LOGS),
    # Erlang spins while it waits, unless told not to.
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS="+S 1 +sbwt none +sbwtdcpu none +sbwtdio none",
)


def spawn(name, command):
    with open(LOGS / f"{name}.log", "a") as log:
        return subprocess.Popen(command.split(), stdin=subprocess.DEVNULL, stdout=log, stderr=log)


def fail(name):
    sys.exit(f"{name} failed:\n" + (LOGS / f"{name}.log").read_text()[-4000:])


def start(name, command=None):
    daemons[name] = spawn(name, command or name)


def run(command):
    name = command.split()[0]
    if spawn(name, command).wait() != 0:
        fail(name)


def wait_for(what, condition):
    print("waiting for", what, flush=True)
    while not condition():
        for name, daemon in daemons.items():
            if daemon.poll() is not None:
                fail(name)
        time.sleep(0.3)


def listening(*ports):
    def answers(port):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    return lambda: all(map(answers, ports))


def logged(name, words, times=1):
    return lambda: (LOGS / f"{name}.log").read_text().count(words) >= times


def start_identity():
    start("mariadb", "mariadbd --skip-grant-tables")
    start("memcached", "memcached --user=root --listen=127.0.0.1")
    start("rabbitmq", "/usr/lib/rabbitmq/bin/rabbitmq-server")
    authority = "-subj /CN=lab-openstack -keyout /state/ca.key -out /state/ca.pem"
    door = "-subj /CN=door -keyout /state/door.key -out /state/door.pem -CA /state/ca.pem -CAkey /state/ca.key"
    door += " -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:" + layout.PUBLIC.removeprefix("https://")
    for certificate in authority, door:
        run(f"openssl req -x509 -newkey rsa:2048 -nodes -days 365 {certificate}")
    wait_for("the database", listening(3306, 11211))
    run(
        f"keystone-manage bootstrap --bootstrap-password {layout.LOGIN['password']} --bootstrap-region-id {layout.REGION}"
        f" --bootstrap-public-url {layout.PUBLIC}:5000/v3 --bootstrap-internal-url {layout.LOGIN['auth_url']}"
    )
    start("keystone", "python3 -m serve keystone.server.wsgi:initialize_public_application 5000")
    start("placement", "python3 -m serve placement.wsgi:init_application 8778")
    wait_for("Keystone, Placement and the message queue", listening(5000, 8778, 5672))
    furnish.catalog()


def start_services():
    start("glance", "glance-api --config-file /etc/glance/glance.conf")
    start("neutron", "neutron-server --config-file /etc/neutron/neutron.conf")
    start("octavia-api", "octavia-api --config-file /etc/octavia/octavia.conf")
    start("nova-compute", "python3 -m hypervisors")
    for service, parts in {"nova": "conductor scheduler api", "cinder": "api scheduler volume", "designate": "central api worker mdns"}.items():
        for part in parts.split():
            start(f"{service}-{part}")
    for kind in "proxy", *configure.SWIFT_PORTS:
        start(f"swift-{kind}", f"swift-{kind}-server /etc/swift/{kind}.conf --verbose")
    wait_for("the other APIs", listening(*(port for _, port, _ in layout.APIS.values()), *configure.SWIFT_PORTS.values(), layout.METADATA_PORT))


def open_for_business():
    furnish.offer()
    with open("/etc/octavia/octavia.conf", "a") as settings:
        settings.write(f"[controller_worker]\namp_boot_network_list = {furnish.amphorae()}\n")
    start("octavia-worker", "octavia-worker --config-file /etc/octavia/octavia.conf")
    run(f"designate-manage pool update --file {configure.HERE}/etc/pools.yaml")
    wait_for("the hypervisors", furnish.hosts_have_reported)
    run("nova-manage cell_v2 discover_hosts")
    furnish.zones()
    wait_for("Cinder's back ends", logged("cinder-volume", "Driver post RPC initialization completed", len(layout.ZONES)))
    wait_for("Octavia's worker", logged("octavia-worker", "Starting V2 consumer"))


def follow_lifeline():
    sys.stdin.read()
    os._exit(0)


if "--lifeline" in sys.argv:
    threading.Thread(target=follow_lifeline, daemon=True).start()
LOGS.mkdir()
Path("/run/mysqld").mkdir()
configure.write()
start_identity()
start_services()
open_for_business()
print("ready", flush=True)
for stream in 1, 2:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
while True:
    os.wait()
