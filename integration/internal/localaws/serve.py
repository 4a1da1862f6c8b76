"""Runs moto's server, with the faults corrected that would fail a sound client."""

from urllib.parse import parse_qsl, quote, urlencode

from moto.iam.access_control import IAMRequestBase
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

main()
