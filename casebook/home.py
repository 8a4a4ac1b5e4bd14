"""The home folder, which holds everything that Inkwatch knows."""

import sqlite3
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from casebook.captures import Captures
from casebook.cases import Cases
from casebook.characters import Characters
from casebook.checks import Checks
from casebook.database import Database
from casebook.errors import InkwatchError
from casebook.files import FileStore
from casebook.filing import Filing
from casebook.frontier import Frontier
from casebook.holders import Holders
from casebook.matches import Matches
from casebook.outbox import Outbox
from casebook.sites import Sites
from casebook.sweeping import Sweeping
from casebook.troubles import Troubles
from casebook.works import Works

if TYPE_CHECKING:
    from casebook.settings import Settings

DATABASE_NAME = "inkwatch.sqlite"
SETTINGS_TEMPLATE = """\
# Digests are written to the folder `digests` until a mail server is set.
# [mail]
# host = "smtp.example.com"
# sender = "inkwatch@example.com"
# username = "inkwatch@example.com"
# password = ""
"""


T = TypeVar("T")


class Home:
    """Use it from the thread that opened it; only `files` and the paths may be shared."""

    def __init__(self, folder: Path, create: bool = False) -> None:
        self.folder = folder
        self.is_new = not (folder / DATABASE_NAME).exists()
        self.settings_file = folder / "inkwatch.toml"
        self.impressions = folder / "cache" / "impressions"
        if self.is_new and not create:
            raise InkwatchError(f"there is no Inkwatch home at {folder}; `inkwatch works add` creates it")
        try:
            if self.is_new:
                self._lay_out()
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
        self.filing = Filing(self.db, self.files)
        self.cases = Cases(self.db, self.works)
        self.outbox = Outbox(self.db)
        self.sweeping = Sweeping(self.db, self.files)

    def _lay_out(self) -> None:
        """For its owner's eyes only: it holds unpublished art and a mail password."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name in ("files", "cache", "reports", "digests"):
            (self.folder / name).mkdir(mode=0o700, exist_ok=True)
        (self.folder / DATABASE_NAME).touch(mode=0o600)
        if not self.settings_file.exists():
            self.settings_file.touch(mode=0o600)
            self.settings_file.write_text(SETTINGS_TEMPLATE)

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

    def report_file(self, case_id: int) -> Path:
        return self.folder / "reports" / f"case-{case_id}.html"

    def digest_folder(self, holder_id: int) -> Path:
        return self.folder / "digests" / f"holder-{holder_id}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.close()
