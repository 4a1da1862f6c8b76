"""serve.py MODULE:FACTORY PORT serves an API that ships without a server."""

import pkgutil
import sys
from wsgiref import simple_server


class Server(simple_server.WSGIServer):
    """Has no threads: Keystone keeps a request's token on an object that all requests share."""

    request_queue_size = 128


port, factory = int(sys.argv.pop()), sys.argv.pop()  # the application parses what is left
simple_server.make_server("127.0.0.1", port, pkgutil.resolve_name(factory)(), Server).serve_forever()
