"""Runs moto's server, with the faults corrected that would fail a sound client."""

import threading
from urllib.parse import parse_qsl, quote, urlencode

from moto.iam.access_control import IAMRequestBase
from moto.s3.responses import S3Response
from moto.server import main

create_request = IAMRequestBase._create_aws_request


def create_request_with_encoded_query(self):
    """moto checks signatures against a query in which / has been decoded."""
    request = create_request(self)
    path, _, query = request.url.partition("?")
    if query:
        request.url = path + "?" + urlencode(parse_qsl(query, keep_blank_values=True), quote_via=quote)
    return request


IAMRequestBase._create_aws_request = create_request_with_encoded_query

put_object, putting = S3Response.put_object, threading.Lock()


def put_object_alone(self):
    """moto checks a write's condition and then writes, so that two writers can both pass."""
    with putting:
        return put_object(self)


S3Response.put_object = put_object_alone

main()
