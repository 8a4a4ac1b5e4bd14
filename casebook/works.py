"""Enrolled works and their series."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from artwork.geometry import Box
from casebook.database import Database
from casebook.errors import InkwatchError, NotFoundError
from casebook.files import FileStore
from casebook.holders import key_of, tidy
from casebook.records import Holder, Series, Work

_SELECT = """
    SELECT works.id, works.holder_id, holders.name AS holder, series_id, series.title AS series, serial, works.name,
        sha256, width, height, published_on, unpublished, enrolled_at, disowned
    FROM works JOIN holders ON holders.id = works.holder_id LEFT JOIN series ON series.id = series_id"""


@dataclass(frozen=True)
class Shelf:
    """Where new works go, and what is said about their publication."""

    holder: Holder
    series_id: int | None = None
    published_on: date | None = None
    unpublished: bool = False

    def __post_init__(self) -> None:
        if self.published_on and self.unpublished:
            raise InkwatchError("give a publication date or mark the works as unpublished, not both")


def _work(disowned: list[list[int]], **columns: Any) -> Work:
    return Work(disowned=[Box(*box) for box in disowned], **columns)


@dataclass(repr=False, eq=False)
class Works:
    db: Database
    files: FileStore

    def all(self, holder: Holder | None = None) -> list[Work]:
        sql = f"{_SELECT} WHERE NOT works.removed AND (:holder IS NULL OR works.holder_id = :holder) ORDER BY works.id"
        return self.db.records(_work, sql, holder=holder and holder.id)

    def unstudied(self, holder: Holder) -> list[Work]:
        """Those whose faces have not been looked for, because they are new or the model was missing."""
        sql = f"{_SELECT} WHERE works.holder_id = :holder AND NOT works.removed AND NOT studied ORDER BY works.id"
        return self.db.records(_work, sql, holder=holder.id)

    def by_id(self, ids: list[int]) -> dict[int, Work]:
        """Includes removed works that are still evidence."""
        works = self.db.records(_work, f"{_SELECT} WHERE works.id IN (SELECT value FROM json_each(:ids))", ids=ids)
        return {work.id: work for work in works}

    def numbered(self, holder: Holder, work_id: int) -> Work:
        if (work := self.by_id([work_id]).get(work_id)) and work.holder_id == holder.id:
            return work
        raise NotFoundError("there is no such work")

    def in_series(self, holder: Holder, series_id: int | None, after: int, most: int) -> list[Work]:
        sql = f"""{_SELECT} WHERE works.holder_id = :holder AND series_id IS :series AND works.id > :after
            AND NOT works.removed ORDER BY works.id LIMIT :most"""
        return self.db.records(_work, sql, holder=holder.id, series=series_id, after=after, most=most)

    def unpublished_contents(self, holder_id: int) -> set[str]:
        return set(self.db.values("SELECT sha256 FROM works WHERE holder_id = :id AND unpublished", id=holder_id))

    def set_publication(self, work: Work, shelf: Shelf) -> None:
        with self.db.transaction():
            day = shelf.published_on and shelf.published_on.isoformat()
            self.db.update("works", work.id, published_on=day, unpublished=shelf.unpublished)
            sql = """UPDATE cases SET revision = revision + 1
                WHERE id IN (SELECT case_id FROM findings WHERE work_id = :id)"""
            self.db.run(sql, id=work.id)

    def matching(self, holder: Holder, wanted: str) -> Work:
        """The one work with this number, or whose name ends so."""
        own = f"{_SELECT} WHERE works.holder_id = :holder AND NOT works.removed"
        found = self.db.records(_work, f"{own} AND CAST(works.id AS TEXT) = :id", holder=holder.id, id=wanted)
        found = found or self.db.records(
            _work,
            f"{own} AND substr('/' || works.name, -length(:end)) = :end",
            holder=holder.id,
            end=f"/{tidy(wanted)}",
        )
        if len(found) != 1:
            problem = f"{len(found)} works" if found else "no work"
            raise InkwatchError(f"{holder.name} has {problem} called {wanted}; `inkwatch works list` gives the numbers")
        return found[0]

    def count(self, holder: Holder | None = None) -> int:
        sql = "SELECT count(*) FROM works WHERE NOT removed AND (:holder IS NULL OR holder_id = :holder)"
        return int(self.db.value(sql, holder=holder and holder.id))

    def stamp(self, holder: Holder) -> tuple[int, ...]:
        """Changes whenever the holder's works do."""
        sql = "SELECT count(*), max(serial), sum(length(disowned)) FROM works WHERE holder_id = :id AND NOT removed"
        return tuple(self.db.rows(sql, id=holder.id)[0])

    def contents(self, holder: Holder) -> list[str]:
        """The SHA-256 of each work, in the order of enrolment."""
        return self.db.values(
            "SELECT sha256 FROM works WHERE holder_id = :id AND NOT removed ORDER BY id", id=holder.id
        )

    def contents_on(self, shelf: Shelf) -> set[str]:
        sql = "SELECT sha256 FROM works WHERE holder_id = :holder AND series_id IS :series AND NOT removed"
        return set(self.db.values(sql, holder=shelf.holder.id, series=shelf.series_id))

    def add(self, shelf: Shelf, name: str, content: bytes, size: tuple[int, int], now: datetime) -> None:
        """A work that was removed comes back under its old number, so that its cases are not opened again."""
        with self.db.transaction():
            sha256 = self.files.put(content)
            self.files.secure(sha256)
            self.db.run(
                """INSERT INTO works (holder_id, series_id, serial, name, sha256, width, height, published_on,
                    unpublished, enrolled_at)
                VALUES (:holder, :series, :serial, :name, :sha256, :width, :height, :published_on, :unpublished, :now)
                ON CONFLICT DO UPDATE SET removed = FALSE, serial = :serial, name = :name,
                    published_on = :published_on, unpublished = :unpublished""",
                holder=shelf.holder.id,
                series=shelf.series_id,
                serial=self._next_serial(shelf.holder.id),
                name=name,
                sha256=sha256,
                width=size[0],
                height=size[1],
                published_on=shelf.published_on and shelf.published_on.isoformat(),
                unpublished=shelf.unpublished,
                now=now,
            )

    def set_disowned(self, work: Work, boxes: list[Box]) -> None:
        """Taking a mark back makes the work count as new, so that crawled images are compared with it again."""
        with self.db.transaction():
            serial = work.serial if set(work.disowned) <= set(boxes) else self._next_serial(work.holder_id)
            self.db.update("works", work.id, disowned=boxes, serial=serial)

    def _next_serial(self, holder_id: int) -> int:
        sql = "UPDATE holders SET newest_work = newest_work + 1 WHERE id = :id RETURNING newest_work"
        return int(self.db.value(sql, id=holder_id))

    def remove(self, works: list[Work]) -> None:
        with self.db.transaction():
            ids = [work.id for work in works]
            self.db.run("UPDATE works SET removed = TRUE WHERE id IN (SELECT value FROM json_each(:ids))", ids=ids)
            self.db.run("DELETE FROM works WHERE removed AND id NOT IN (SELECT work_id FROM findings)")

    def all_series(self, holder: Holder | None = None) -> list[Series]:
        return self.db.records(
            Series,
            """SELECT series.id, holders.name AS holder, title, urgent, count(works.id) AS works
            FROM series JOIN holders ON holders.id = series.holder_id
            LEFT JOIN works ON works.holder_id = holders.id AND series_id = series.id AND NOT works.removed
            WHERE NOT series.removed AND (:holder IS NULL OR holders.id = :holder) GROUP BY series.id""",
            holder=holder and holder.id,
        )

    def series_titles(self, holder: Holder) -> dict[int, str]:
        sql = "SELECT id, title FROM series WHERE holder_id = :id AND NOT removed ORDER BY title_key"
        return dict(map(tuple, self.db.rows(sql, id=holder.id)))

    def series_titled(self, holder: Holder, title: str) -> Series:
        for series in self.all_series(holder):
            if key_of(series.title) == key_of(title):
                return series
        raise InkwatchError(f"{holder.name} has no series called {title}")

    def ensure_series(self, holder: Holder, title: str) -> bool:
        """Returns whether the series is new."""
        added = self.db.run(
            """INSERT INTO series (holder_id, title, title_key) VALUES (:holder, :title, :key)
            ON CONFLICT DO UPDATE SET removed = FALSE WHERE removed""",
            holder=holder.id,
            title=tidy(title),
            key=key_of(title),
        )
        return added > 0

    def set_urgent(self, series: Series, urgent: bool) -> None:
        self.db.update("series", series.id, urgent=urgent)

    def remove_series(self, holder: Holder, series: Series) -> None:
        with self.db.transaction():
            self.remove([work for work in self.all(holder) if work.series_id == series.id])
            self.db.update("series", series.id, removed=True)
            for table in ("folders", "intakes"):
                self.db.run(f"DELETE FROM {table} WHERE series_id = :id", id=series.id)
