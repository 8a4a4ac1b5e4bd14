"""A real web site on loopback, whose pages a test sets and whose requests it reads."""

import hashlib
import json
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    body: bytes | str | Iterator[bytes] = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    method: str
    path: str
    headers: dict
    body: bytes
    time: float
    status: int = 0


def redirect(to, status=302):
    return Reply(status=status, headers={"Location": to})


def as_json(value, **headers):
    return Reply(json.dumps(value), headers={"Content-Type": "application/json", **headers})


def images(*urls):
    return "".join(f'<img src="{url}">' for url in urls)


def links(*urls):
    return "".join(f'<a href="{url}">link</a>' for url in urls)


class Site(dict):
    """Maps a path, with or without its query, to text, bytes, a `Reply`, or a function of the `Request`."""

    def __init__(self, host="127.0.0.1", tls=None):
        self.requests = []
        self._server = _Server((host, 0), _Handler)
        self._server.site = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://{host}:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def paths(self, status=None):
        return [request.path for request in self.requests if status in (None, request.status)]

    def answer(self, request):
        reply = self.get(request.path, self.get(request.path.partition("?")[0], Reply(status=404)))
        reply = reply(request) if callable(reply) else reply
        return reply if isinstance(reply, Reply) else Reply(reply)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, address):
        """Crawls are cut off and killed on purpose."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        site, sent = self.server.site, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, self.path, self.headers, sent, time.monotonic())
        site.requests.append(request)
        reply = site.answer(request)
        body, headers, request.status = reply.body, dict(reply.headers), reply.status
        if isinstance(body, str):
            body, headers = body.encode(), {"Content-Type": "text/html; charset=utf-8"} | headers
        if isinstance(body, bytes):
            headers["ETag"] = f'"{hashlib.sha1(body).hexdigest()}"'
            if reply.status == 200 and self.headers.get("If-None-Match") == headers["ETag"]:
                request.status, body = 304, b""
            headers["Content-Length"], body = len(body), [body]
        else:
            self.close_connection = True
        self.send_response(request.status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            for chunk in body:
                self.wfile.write(chunk)

    do_POST = do_GET

    def log_message(self, *_):
        pass
