"""The home folder, which holds everything that Inkwatch knows."""

import sqlite3
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from casebook.accounts import Accounts
from casebook.captures import Captures
from casebook.cases import Cases
from casebook.characters import Characters
from casebook.checks import Checks
from casebook.database import Database
from casebook.docket import Docket
from casebook.errors import InkwatchError
from casebook.files import FileStore
from casebook.filing import Filing
from casebook.folders import Folders
from casebook.frontier import Frontier
from casebook.holders import Holders
from casebook.intakes import Intakes
from casebook.matches import Matches
from casebook.notices import Notices
from casebook.outbox import Outbox
from casebook.packs import Packs
from casebook.sites import Sites
from casebook.sweeping import Sweeping
from casebook.troubles import Troubles
from casebook.verdicts import Verdicts
from casebook.works import Works

if TYPE_CHECKING:
    from casebook.settings import Settings

DATABASE_NAME, SETTINGS_NAME = "inkwatch.sqlite", "inkwatch.toml"
SETTINGS_TEMPLATE = """\
# Digests are written to the folder `digests` until a mail server is set.
# [mail]
# host = "smtp.example.com"
# sender = "inkwatch@example.com"
# username = "inkwatch@example.com"
# password = ""
"""


T = TypeVar("T")


def lay_out(folder: Path) -> None:
    """For its owner's eyes only: it holds unpublished art and a mail password."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name in ("files", "cache", "reports", "digests", "uploads"):
        (folder / name).mkdir(mode=0o700, exist_ok=True)
    if not (settings := folder / SETTINGS_NAME).exists():
        settings.touch(mode=0o600)
        settings.write_text(SETTINGS_TEMPLATE)


class Home:
    """Use it from the thread that opened it; only `files` and the paths may be shared."""

    def __init__(self, folder: Path, create: bool = False) -> None:
        self.folder = folder
        self.is_new = not (folder / DATABASE_NAME).exists()
        self.settings_file = folder / SETTINGS_NAME
        self.impressions = folder / "cache" / "impressions"
        self.daemon_lock = folder / "daemon.lock"
        self.uploads = folder / "uploads"
        self.address_file = folder / "web-address"  # where the daemon last served the web app
        if self.is_new and not create:
            raise InkwatchError(f"there is no Inkwatch home at {folder}; `inkwatch works add` creates it")
        try:
            if self.is_new:
                lay_out(folder)
                (folder / DATABASE_NAME).touch(mode=0o600)
            self.db = Database(folder / DATABASE_NAME)
        except (OSError, sqlite3.DatabaseError) as error:
            raise InkwatchError(f"the home {folder} can't be opened: {error}") from error
        self.files = FileStore(folder / "files")
        self.holders = Holders(self.db)
        self.works = Works(self.db, self.files)
        self.sites = Sites(self.db)
        self.frontier = Frontier(self.db)
        self.matches = Matches(self.db, self.files)
        self.checks = Checks(self.db, self.matches)
        self.characters = Characters(self.db, self.checks)
        self.troubles = Troubles(self.db)
        self.captures = Captures(self.db, self.files, self.frontier, self.checks)
        self.verdicts = Verdicts(self.db)
        self.filing = Filing(self.db, self.files, self.verdicts)
        self.docket = Docket(self.db)
        self.notices = Notices(self.db)
        self.packs = Packs(self.db)
        self.accounts = Accounts(self.db)
        self.intakes = Intakes(self.db)
        self.folders = Folders(self.db)
        self.cases = Cases(self.db, self.works)
        self.outbox = Outbox(self.db)
        self.sweeping = Sweeping(self.db, self.files)

    @cached_property
    def settings(self) -> "Settings":
        from casebook.settings import load_settings  # pydantic is slow to import, and listings don't need it

        return load_settings(self.settings_file)

    async def in_thread(self, job: Callable[["Home"], T]) -> T:
        """Runs a slow job beside the event loop, with a connection of its own."""
        import asyncio  # listings don't need it

        def run() -> T:
            with Home(self.folder) as home:
                home.settings = self.settings
                return job(home)

        return await asyncio.to_thread(run)

    @property
    def web_url(self) -> str:
        """For links that leave the web app. A request's own Host header is never trusted for them."""
        web = self.settings.web
        return web.url or (self.address_file.read_text() if self.address_file.exists() else web.local_url(web.port))

    def report_file(self, case_id: int) -> Path:
        return self.folder / "reports" / f"case-{case_id}.html"

    def digest_folder(self, holder_id: int) -> Path:
        return self.folder / "digests" / f"holder-{holder_id}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.close()
