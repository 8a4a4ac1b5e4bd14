"""Runs the real daemon, talks to it as a browser or a program would, and measures its processes."""

import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.request import Request, urlopen

import psutil

from casebook.accounts import Purpose
from casebook.database import utc_now
from casebook.home import Home
from casebook.records import Health
from inkwatch.web.answers import SESSION_COOKIE, csrf_token

EXACT_ONLY = "[checks]\nlikeness = false\n"


@dataclass(frozen=True)
class Usage:
    own_seconds: float  # of CPU, in the coordinator
    all_seconds: float
    megabytes: float
    handles: int


@dataclass(frozen=True)
class Daemon:
    home: Home
    process: psutil.Process
    headers: dict[str, str]
    csrf: str

    def request(self, path: str, files: Sequence[Path] = (), **fields: str) -> bytes:
        body, boundary = None, secrets.token_hex(16)
        if files:
            parts = [(f'name="{name}"', value.encode()) for name, value in (fields | {"csrf": self.csrf}).items()]
            parts += [(f'name="files"; filename="{file.name}"', file.read_bytes()) for file in files]
            opening = f"--{boundary}\r\nContent-Disposition: form-data; "
            body = b"".join(f"{opening}{head}\r\n\r\n".encode() + content + b"\r\n" for head, content in parts)
            body += f"--{boundary}--\r\n".encode()
        headers = self.headers | {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        with urlopen(Request(self.home.web_url + path, body, headers)) as reply:
            return bytes(reply.read())

    def usage(self) -> Usage:
        own = self.process.cpu_times()
        seconds, resident, handles = own.children_user + own.children_system, 0, 0
        for process in (self.process, *self.process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:2])
                resident, handles = resident + process.memory_info().rss, handles + process.num_fds()
        return Usage(own.user + own.system, seconds, resident / 2**20, handles)

    def is_idle(self) -> bool:
        home = self.home
        is_crawling = any(
            site.health == Health.PENDING or site.finished_crawl < site.crawl for site in home.sites.watched()
        )
        waiting = (
            home.checks.backlog(each, task) for each in home.holders.all() for task in home.settings.checks.tasks
        )
        return not (is_crawling or home.intakes.waiting() or any(waiting) or home.cases.unreported(1))


@contextmanager
def daemon(folder: Path) -> Iterator[Daemon]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "inkwatch", "--home", str(folder), "run", "--port", str(port)]
    with (
        (log := folder / "benchmark.log").open("w") as file,
        subprocess.Popen(command, stderr=file) as process,
        Home(folder) as home,
    ):
        try:
            until(lambda: "Watching" in log.read_text())
            user = home.accounts.all()[0]
            session, token = (
                home.accounts.issue(user, each, utc_now(), None) for each in (Purpose.SESSION, Purpose.TOKEN)
            )
            headers = {"Cookie": f"{SESSION_COOKIE}={session}", "Authorization": f"Bearer {token}"}
            yield Daemon(home, psutil.Process(process.pid), headers, csrf_token(session))
        finally:
            process.terminate()


def until(condition: Callable[[], object], pause: float = 0.1) -> None:
    while not condition():
        time.sleep(pause)
