"""Enrols, for the daemon, the files that were uploaded or appeared in a watched folder."""

import asyncio
import logging
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import groupby
from pathlib import Path

from artwork.pages import Page, pages_in
from casebook.home import Home
from casebook.intakes import Intake
from casebook.works import Shelf
from scheduler.isolation import CRASHED, Isolated
from scheduler.watchdog import watchdog

ABANDONED_SECONDS = 86_400

log = logging.getLogger("inkwatch")


async def take_in(home: Home) -> None:
    loop = asyncio.get_running_loop()
    with Isolated() as room:
        for intake in home.intakes.waiting():
            most = None
            while files := home.intakes.files_left(intake.id)[:most]:
                try:
                    await loop.run_in_executor(room, _enrol_files, home.folder, intake, files)
                except BrokenExecutor:
                    await loop.run_in_executor(room, _enrol_files, home.folder, intake, [])  # or no file is to blame
                    if most == 1:
                        _note_file(home, intake, files[0][0], [(files[0][1], CRASHED)])
                    most = 1  # one at a time shows which file it was
            try:
                await loop.run_in_executor(room, _find_characters, home.folder, intake)
            finally:
                home.intakes.finish(intake)


def _enrol_files(folder: Path, intake: Intake, files: list[tuple[Path, str]]) -> None:
    from scheduler.enrolling import Fate, enrol  # only the isolated process needs the detectors
    from scheduler.sources import Source

    with Home(folder) as home, watchdog(home.settings.checks.page_seconds) as alive:
        day = date.fromisoformat(intake.published_on) if intake.published_on else None
        shelf = Shelf(home.holders.numbered(intake.holder_id), intake.series_id, day, intake.unpublished)
        paths = {Source(name, name, partial(_some_pages, folder / path, name)): path for path, name in files}
        alive(largest := max((file.stat().st_size for path, _ in files if (file := folder / path).exists()), default=0))
        for source, results in groupby(enrol(home, shelf, paths), lambda result: result.source):
            refusals = []
            for result in results:
                alive(largest)
                refusals += [(result.page.name, result.cause)] if result.cause else []
                if result.fate == Fate.ENROLLED:
                    home.intakes.note_enrolled(intake)
            _note_file(home, intake, paths[source], refusals)


def _some_pages(file: Path, name: str) -> Iterator[Page]:
    pages = pages_in(file, name)
    yield next(pages, Page(name, error="it holds no pages"))
    yield from pages


def _note_file(home: Home, intake: Intake, path: Path, refusals: list[tuple[str, str]]) -> None:
    home.intakes.note_file(intake, refusals)
    for name, cause in refusals:
        log.warning("Not enrolled: %s: %s", name, cause)
    if not path.is_absolute():  # an upload
        (home.folder / path).unlink(missing_ok=True)


def _find_characters(folder: Path, intake: Intake) -> None:
    from scheduler.enrolling import find_characters

    with Home(folder) as home:
        list(find_characters(home, home.holders.numbered(intake.holder_id)))


def sweep_uploads(home: Home) -> None:
    """Deletes what a kill, or the removal of a holder, left behind."""
    wanted = {home.folder / path for path, _ in home.intakes.files_left()}
    for file in set(home.uploads.iterdir()) - wanted:
        with suppress(FileNotFoundError):
            if time.time() - file.stat().st_mtime > ABANDONED_SECONDS:
                file.unlink()
