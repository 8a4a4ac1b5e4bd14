"""Someone at the command line, with a home of their own."""

import json
import socket
import subprocess
import sys
import time

from click.testing import CliRunner

from inkwatch.cli import main

HOLDER = "Studio"


class User:
    """Only the exact check is on unless `likeness` is, since the others are slow and need the model."""

    def __init__(self, folder, likeness=False):
        self.folder, self.home = folder, folder / "home"
        self._checks = "" if likeness else "\n[checks]\nlikeness = false\n"

    def _with_home(self, arguments):
        if self._checks and not (self.home / "inkwatch.toml").exists():
            self.settings("")
        return ["--home", *map(str, (self.home, *arguments))]

    def __call__(self, *arguments, status=0, typing=None):
        result = CliRunner().invoke(main, self._with_home(arguments), typing, catch_exceptions=False)
        assert result.exit_code == status, result.output
        assert "Traceback" not in result.output, result.output
        return result

    def json(self, *arguments):
        return [json.loads(line) for line in self(*arguments, "--json").stdout.splitlines()]

    def start(self, *arguments):
        """In a process of its own."""
        command = [sys.executable, "-m", "inkwatch", *self._with_home(arguments)]
        return subprocess.Popen(command, stderr=subprocess.PIPE, text=True)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def settings(self, text):
        self.write("home/inkwatch.toml", text + self._checks)

    def enrol(self, files, series="Series", holder=HOLDER):
        paths = [self.write(f"art/{name}", content) for name, content in files.items()]
        return self("works", "add", "--holder", holder, *(["--series", series] if series else []), *paths)

    def watch(self, url, *options, holder=HOLDER):
        self("sites", "add", url, "--holder", holder, "--allow-private", *options)

    def crawl(self):
        """Returns the first site, as it is afterwards."""
        self("run", "--once")
        return self.json("sites", "list")[0]

    def cases(self):
        return self.json("cases", "list")

    def preview(self, url, *options):
        """The URLs of the images that would be fetched, page by page."""
        found = self.json("sites", "preview", url, "--allow-private", "--pages", 100, *options)
        return [image["url"] for image in found if image["content_sized"]]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition):
    """For what another process does. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 90
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value
