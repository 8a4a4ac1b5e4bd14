"""The web app on a port of its own, and people and programs who use it."""

import html
import json
import re
import secrets
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from casebook.home import Home
from inkwatch.web.server import serving
from tests.support.user import free_port

PASSWORD = "correct horse battery"


@contextmanager
def web_app(user):
    """Without the daemon; `user.crawl()` does its work."""
    with Home(user.home) as home, serving(home, port := free_port(), lambda: True):
        yield App(user, port)


@dataclass
class App:
    user: object
    port: int

    def visitor(self):
        return Client(self.port)

    def member(self, email, holder=None):
        """Invited and logged in, with an API token. With no holder, an operator."""
        link = self.user("users", "invite", email, *(["--holder", holder] if holder else ["--operator"])).stdout
        client = self.visitor()
        assert client.post(urlsplit(link.strip()).path, password=PASSWORD).status == 303
        client.csrf = re.search(r'name="csrf" value="(\w+)"', client.get("/account").text)[1]
        client.token = self.user("tokens", "add", email, "tests").stdout.strip()
        return client


@dataclass
class Answer:
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode(errors="replace")

    @property
    def words(self):
        return html.unescape(self.text)

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    def __init__(self, port):
        self.port, self.cookies, self.csrf, self.token = port, SimpleCookie(), "", ""

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, files=None, headers=None, **fields):
        """JSON to the API, and otherwise what a browser sends."""
        if path.startswith("/api") and not files:
            return self.send("POST", path, json.dumps(fields), {"Content-Type": "application/json"})
        fields = {"csrf": self.csrf} | fields
        kind, body = (
            _multipart(fields, files) if files else ("application/x-www-form-urlencoded", urlencode(fields, True))
        )
        return self.send("POST", path, body, {"Content-Type": kind} | (headers or {}))

    def send(self, method, path, body=None, headers=None):
        known = {"Cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())}
        known |= {"Authorization": f"Bearer {self.token}"} if self.token else {}
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.request(method, path, body, known | (headers or {}))
        reply = connection.getresponse()
        answer = Answer(reply.status, reply.headers, reply.read())
        connection.close()
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(line)
        return answer


def _multipart(fields, files):
    boundary = secrets.token_hex(8)
    parts = [(f'name="{name}"', str(value).encode()) for name, value in fields.items()]
    parts += [(f'name="files"; filename="{name.replace(chr(34), "%22")}"', content) for name, content in files.items()]
    body = b"".join(
        f"--{boundary}\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + content + b"\r\n"
        for head, content in parts
    )
    return f"multipart/form-data; boundary={boundary}", body + f"--{boundary}--\r\n".encode()
