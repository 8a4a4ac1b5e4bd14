"""Looks a home over. Each examination returns what it found, or raises what is wrong."""

import asyncio
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from artwork.limits import GIGA
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Health
from detector.likeness.model_file import ModelMissingError, model_file
from reports.wording import counted
from scheduler.mailing import MAIL_ERRORS, mail_server
from scheduler.standing import is_daemon_running
from scheduler.storage import lack_of_room


@dataclass(frozen=True)
class Diagnosis:
    subject: str
    ok: bool
    detail: str


def examine(home: Home) -> Iterator[Diagnosis]:
    for subject, examination in EXAMINATIONS.items():
        try:
            yield Diagnosis(subject, True, examination(home))
        except (InkwatchError, ModelMissingError, sqlite3.DatabaseError, *MAIL_ERRORS) as error:
            yield Diagnosis(subject, False, str(error))
            if subject == "settings":  # the rest depend on them
                return


def _settings(home: Home) -> str:
    return f"{home.settings_file} is valid" if home.settings else ""


def _mail(home: Home) -> str:
    async def log_in() -> None:
        async with mail_server(mail):
            pass

    if not (mail := home.settings.mail).host:
        return "no server is set, so digests are written to files"
    asyncio.run(log_in())
    if failed := [letter for letter in home.outbox.waiting() if letter.error]:
        raise InkwatchError(f"{counted(len(failed), 'message')} could not be sent: {failed[0].error}")
    return f"{mail.host} lets Inkwatch in"


def _model(home: Home) -> str:
    checks = home.settings.checks
    return f"{model_file(checks.model_folder)} is whole" if checks.uses_model else "the checks that need it are off"


def _browser(home: Home) -> str:
    from crawler.browser import find_chromium  # Scrapy is slow to import

    if not (found := find_chromium(home.settings.crawl.chromium)) and home.settings.crawl.chromium:
        raise InkwatchError(f"{home.settings.crawl.chromium} is no program, or the extra `browser` is not installed")
    return found or "none, so JavaScript readers are not rendered and packs have no screenshot"


def _disk(home: Home) -> str:
    if lack := lack_of_room(home):
        raise InkwatchError(lack)
    free, used = shutil.disk_usage(home.folder).free / GIGA, home.sweeping.crawled_bytes() / GIGA
    return f"{free:.1f} GB free; crawled files take {used:.1f} GB of the cap of {home.settings.storage.gigabytes:g}"


def _database(home: Home) -> str:
    if faults := home.db.faults():
        raise InkwatchError(f"it is damaged ({faults[0]}); restore a backup")
    return "whole"


def _files(home: Home) -> str:
    needed = home.sweeping.irreplaceable()
    if lost := sorted(sha256 for sha256 in needed if not home.files.is_whole(sha256)):
        raise InkwatchError(
            f"{counted(len(lost), 'file')} of works or evidence missing or damaged, such as {home.files.path(lost[0])};"
            " copy them from a backup"
        )
    return f"{counted(len(needed), 'file')} of works and evidence, all whole"


def _watching(home: Home) -> str:
    failing = [site for site in home.sites.watched() if site.health not in (Health.OK, Health.PENDING)]
    if failing:
        raise InkwatchError(f"{counted(len(failing), 'site')} not fully watched; see `inkwatch sites list`")
    return f"the daemon is {'running' if is_daemon_running(home) else 'not running'}, and no site is failing"


EXAMINATIONS: dict[str, Callable[[Home], str]] = {
    "settings": _settings,
    "mail": _mail,
    "model": _model,
    "browser": _browser,
    "disk": _disk,
    "database": _database,
    "files": _files,
    "watching": _watching,
}
