from email import message_from_bytes, policy
from pathlib import Path

import pytest
from aiosmtpd.controller import Controller
from hypothesis import settings

from crawler.browser import find_chromium
from detector.likeness.model_file import ModelMissingError, model_file
from tests.support.site import Site
from tests.support.user import User, free_port
from tests.support.web import web_app

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def user(tmp_path):
    return User(tmp_path)


@pytest.fixture
def app(user):
    user("holders", "add", "Studio")
    with web_app(user) as served:
        yield served


@pytest.fixture
def start_daemon(user):
    """In a process of its own. What it said as it started is in `.greeting`."""
    processes = []

    def start(port=None):
        processes.append(process := user.start("run", "--port", port or free_port()))
        process.greeting = ""
        while "Watching" not in process.greeting:
            line = process.stderr.readline()
            assert line, process.greeting
            process.greeting += line
        return process

    yield start
    for process in processes:
        with process:
            process.kill()


@pytest.fixture
def new_site():
    sites = []
    yield lambda *arguments, **options: sites.append(Site(*arguments, **options)) or sites[-1]
    for each in sites:
        each.close()


@pytest.fixture
def site(new_site):
    return new_site()


@pytest.fixture
def corpus():
    if not (folder := Path(__file__).parents[2] / "shared" / "corpus").is_dir():
        pytest.skip("needs the corpus of real comics in ../shared/corpus")
    return folder


@pytest.fixture(scope="session")
def model():
    try:
        return model_file()
    except ModelMissingError as error:
        pytest.skip(f"needs the model: {error}")


@pytest.fixture
def artist(tmp_path, model):
    """A user with the default settings, and so with all three checks."""
    return User(tmp_path, likeness=True)


@pytest.fixture
def chromium():
    return find_chromium(None) or pytest.skip("needs Chromium on the PATH")


@pytest.fixture
def no_browser(monkeypatch):
    monkeypatch.setenv("PATH", "")


class Mailbox(list):
    """A real SMTP server that keeps what it is sent."""

    def __init__(self):
        self.port, self.refusing = free_port(), False
        self.settings = f'[mail]\nhost = "127.0.0.1"\nport = {self.port}\nsender = "watch@example.org"\n'

    async def handle_DATA(self, server, session, envelope):
        if self.refusing:
            return "451 Try again later"
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def new_mailbox():
    servers = []

    def start(**options):
        mailbox = Mailbox()
        servers.append(Controller(mailbox, "127.0.0.1", mailbox.port, **options))
        servers[-1].start()
        return mailbox

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def mailbox(user, new_mailbox):
    mailbox = new_mailbox()
    user("holders", "add", "Studio", "--email", "legal@example.org")
    user.settings(mailbox.settings + 'security = "none"\n')
    return mailbox
