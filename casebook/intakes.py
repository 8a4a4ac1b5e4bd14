"""Batches of files that wait for the daemon to enrol them, and how each went."""

import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from casebook.database import Database
from casebook.records import Holder
from casebook.works import Shelf

_SELECT = """SELECT intakes.id, intakes.holder_id, series_id, title AS series, published_on, unpublished, queued_at,
    total, done, enrolled, refusals, finished FROM intakes LEFT JOIN series ON series.id = series_id"""


@dataclass(frozen=True)
class Intake:
    id: int
    holder_id: int
    series_id: int | None
    series: str | None
    published_on: str | None
    unpublished: bool
    queued_at: datetime
    total: int
    done: int  # files
    enrolled: int  # pages
    refusals: list[list[str]]  # name and cause
    finished: bool


@dataclass(repr=False, eq=False)
class Intakes:
    db: Database

    def add(self, shelf: Shelf, files: list[tuple[Path, str]], now: datetime) -> int:
        """Each file's path, absolute or within the home, and its name as a work."""
        with self.db.transaction():
            number = self.db.insert(
                "intakes",
                holder_id=shelf.holder.id,
                series_id=shelf.series_id,
                published_on=shelf.published_on and shelf.published_on.isoformat(),
                unpublished=shelf.unpublished,
                queued_at=now,
                total=len(files),
            )
            for path, name in files:
                self.db.insert("intake_files", intake_id=number, path=os.fsencode(path), name=name)
        return number

    def waiting(self) -> list[Intake]:
        return self.db.records(Intake, f"{_SELECT} WHERE NOT finished ORDER BY intakes.id")

    def recent(self, holder: Holder, most: int) -> list[Intake]:
        sql = f"{_SELECT} WHERE intakes.holder_id = :holder ORDER BY intakes.id DESC LIMIT :most"
        return self.db.records(Intake, sql, holder=holder.id, most=most)

    def untold(self, holder: Holder) -> list[Intake]:
        """Those with refusals that no digest has named."""
        sql = f"{_SELECT} WHERE intakes.holder_id = :holder AND finished AND NOT told AND refusals != '[]'"
        return self.db.records(Intake, sql, holder=holder.id)

    def note_told(self, intake: Intake) -> None:
        self.db.update("intakes", intake.id, told=True)

    def files_left(self, intake_id: int | None = None) -> list[tuple[Path, str]]:
        sql = "SELECT path, name FROM intake_files WHERE coalesce(intake_id = :id, TRUE) ORDER BY id"
        return [(Path(os.fsdecode(path)), name) for path, name in self.db.rows(sql, id=intake_id)]

    def note_enrolled(self, intake: Intake) -> None:
        self.db.run("UPDATE intakes SET enrolled = enrolled + 1 WHERE id = :id", id=intake.id)

    def note_file(self, intake: Intake, refusals: list[tuple[str, str]]) -> None:
        """The first of the files that were left has been dealt with."""
        with self.db.transaction():
            sql = "DELETE FROM intake_files WHERE id = (SELECT min(id) FROM intake_files WHERE intake_id = :id)"
            self.db.run(sql, id=intake.id)
            self.db.run("UPDATE intakes SET done = done + 1 WHERE id = :id", id=intake.id)
            for refusal in refusals:
                sql = "UPDATE intakes SET refusals = json_insert(refusals, '$[#]', json(:refusal)) WHERE id = :id"
                self.db.run(sql, refusal=list(refusal), id=intake.id)

    def finish(self, intake: Intake) -> None:
        self.db.update("intakes", intake.id, finished=True)
