"""Captures as a web archive (ISO 28500)."""

import io
from collections.abc import Callable, Iterable
from datetime import UTC
from http.client import responses
from importlib.metadata import version
from typing import IO

from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from casebook.files import sha256_of
from casebook.records import Capture


def write_warc(captures: Iterable[tuple[Capture, str]], read: Callable[[str], bytes], file: IO[bytes]) -> None:
    """Each capture comes with the SHA-256 of its bytes as they were sent."""
    writer = WARCWriter(file, gzip=True, warc_version="1.1")
    about = {"software": f"Inkwatch {version('inkwatch')}", "format": "WARC File Format 1.1"}
    writer.write_record(writer.create_warcinfo_record("captures.warc.gz", about))
    for capture, sent in captures:
        body = read(sent)
        fields = {
            "WARC-Date": f"{capture.fetched_at.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%fZ}",
            "WARC-IP-Address": capture.address,
            "WARC-Payload-SHA256": sha256_of(body),  # the standard digests are SHA-1
        }
        # The body is stored whole, so a reader must not look for chunks in it.
        headers = [
            (f"X-Original-{name}" if name.lower() == "transfer-encoding" else name, value)
            for name, value in capture.headers
        ]
        status = StatusAndHeaders(f"{capture.status} {responses.get(capture.status, '')}", headers, "HTTP/1.1")
        writer.write_record(
            writer.create_warc_record(
                capture.url, "response", io.BytesIO(body), len(body), warc_headers_dict=fields, http_headers=status
            )
        )
