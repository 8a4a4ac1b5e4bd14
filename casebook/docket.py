"""Finds and counts cases without reading them whole. A page of them costs the same however many there are."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from casebook.database import Database
from casebook.records import STATUSES, Holder, Kind, Presence

LAST_ID = 2**62


@dataclass(frozen=True)
class Selection:
    """Whatever is left out may be anything. Each field is a column with an index."""

    holder_id: int | None = None
    status: str | None = None
    kind: Kind | None = None
    presence: Presence | None = None
    series_id: int | None = None
    site_id: int | None = None

    @property
    def sql(self) -> str:
        given = [f"cases.{name} = :{name}" for name, value in vars(self).items() if value is not None]
        # Naming every status lets SQLite read the newest few of each from an index.
        return " AND ".join(given if self.status else [*given, f"status IN {STATUSES}"])


@dataclass(frozen=True)
class Entry:
    """A case as a list shows it."""

    id: int
    kind: str
    status: str
    presence: str
    series: str | None
    title: str
    page_url: str
    opened_at: datetime
    has_note: bool
    works: int
    newest_finding: int
    sighting_id: int  # the one to show


@dataclass(repr=False, eq=False)
class Docket:
    db: Database

    def ids(self, selection: Selection, before: int = LAST_ID, most: int = -1) -> list[int]:
        """The newest first."""
        sql = f"SELECT id FROM cases WHERE {selection.sql} AND id < :before ORDER BY id DESC LIMIT :most"
        return self.db.values(sql, **vars(selection), before=before, most=most)

    def next_newer(self, selection: Selection, case_id: int) -> int | None:
        sql = f"SELECT id FROM cases WHERE {selection.sql} AND id > :id ORDER BY id LIMIT 1"
        newer: int | None = self.db.value(sql, **vars(selection), id=case_id)
        return newer

    def count(self, selection: Selection, most: int = -1) -> int:
        sql = f"SELECT count(*) FROM (SELECT 1 FROM cases WHERE {selection.sql} LIMIT :most)"
        return int(self.db.value(sql, **vars(selection), most=most))

    def entries(self, ids: list[int]) -> list[Entry]:
        return self.db.records(
            Entry,
            """SELECT cases.id, kind, status, presence, series.title AS series, cases.title, page_url, opened_at,
                note != '' AS has_note, count(*) AS works, max(findings.id) AS newest_finding,
                min((SELECT min(id) FROM sightings WHERE finding_id = findings.id)) AS sighting_id
            FROM cases JOIN findings ON case_id = cases.id LEFT JOIN series ON series.id = series_id
            WHERE cases.id IN (SELECT value FROM json_each(:ids)) GROUP BY cases.id ORDER BY cases.id DESC""",
            ids=ids,
        )

    def by_week(self, holder: Holder, now: datetime, weeks: int) -> list[tuple[int, int]]:
        """How many cases were opened, and how many removed, in each of the last weeks. The oldest comes first."""

        def counts(moment: str, condition: str) -> dict[int, Any]:
            sql = f"""SELECT CAST((julianday(:now) - julianday({moment})) / 7 AS INTEGER) AS ago, count(*) FROM cases
                WHERE holder_id = :holder AND status IN ('new', 'infringing') AND {condition} GROUP BY ago"""
            return dict(map(tuple, self.db.rows(sql, now=now, holder=holder.id)))

        opened, removed = counts("opened_at", "TRUE"), counts("presence_since", "presence = 'removed'")
        return [(opened.get(ago, 0), removed.get(ago, 0)) for ago in reversed(range(weeks))]
