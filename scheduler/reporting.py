"""Keeps each case's evidence report up to date in the home folder."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path

from artwork.atomic import replacing
from casebook.database import utc_now
from casebook.home import Home
from casebook.records import Case, Holder
from reports.cast import render_cast
from reports.evidence import render_report
from scheduler.pool import spread

BATCH = 8


def write_report(case: Case, read: Callable[[str], bytes], file: Path) -> None:
    with replacing(file) as draft, draft.open("w", encoding="utf-8") as output:
        output.writelines(render_report(case, read, utc_now(), spread))


def write_cast(home: Home, holders: list[Holder], file: Path) -> None:
    characters = [each for holder in holders for each in home.characters.all(holder)]
    faces = [face for holder in holders for face in home.characters.faces(holder)]
    works = home.works.by_id([face.work_id for face in faces])
    with replacing(file) as draft:
        draft.write_text(render_cast(characters, faces, works, home.files.read), "utf-8")


async def write_stale_reports(home: Home, pool: Executor) -> None:
    loop = asyncio.get_running_loop()
    while cases := home.cases.unreported(BATCH):
        await asyncio.gather(
            *(
                loop.run_in_executor(pool, write_report, case, home.files.read, home.report_file(case.id))
                for case in cases
            )
        )
        for case in cases:
            home.cases.note_reported(case)
