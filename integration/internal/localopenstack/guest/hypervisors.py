"""Runs nova-compute for every host in one process, which saves the memory of the rest."""

import nova.cmd.compute  # first, since it patches the standard library for eventlet
from nova import config, objects, service
from nova.compute import rpcapi as compute_rpc
from nova.conductor import rpcapi as conductor_rpc
from nova.objects import base
from oslo_log import log
from oslo_service import service as launcher

import layout

config.parse_args(["nova-compute", "--config-file=/etc/nova/compute.conf"])
log.setup(config.CONF, "nova")
objects.register_all()
base.NovaObject.indirection_api = conductor_rpc.ConductorAPI()

hosts = launcher.ServiceLauncher(config.CONF)
for name in layout.HOSTS:
    hosts.launch_service(service.Service.create(host=name, binary="nova-compute", topic=compute_rpc.RPC_TOPIC))
hosts.wait()
