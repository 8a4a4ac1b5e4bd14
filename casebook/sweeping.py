"""Deletes the rows and files that nothing needs any more. Evidence is always needed."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from casebook.database import Database
from casebook.files import FileStore
from casebook.records import Task

MOST_EVICTIONS = 5_000  # in one transaction

_REFERENCES = (  # table, column, and the rows that count
    ("works", "sha256", "TRUE"),
    ("captures", "sha256", "bytes > 0 OR NOT media"),
    ("captures", "wire_sha256", "wire_sha256 IS NOT NULL"),
    ("matches", "sha256", "TRUE"),
    ("matches", "picture_sha256", "TRUE"),
)
_IRREPLACEABLE = """
    SELECT sha256 FROM works UNION SELECT sha256 FROM matches UNION SELECT picture_sha256 FROM matches
    UNION SELECT coalesce(wire_sha256, sha256) FROM captures
        WHERE id IN (SELECT page_capture_id FROM sightings UNION SELECT capture_id FROM sightings)"""
_EVICTABLE = """
    WITH awaited AS MATERIALIZED (
        SELECT value FROM holders CROSS JOIN checks ON holder_id = holders.id,
            json_each('["' || replace(subject, ' ', '","') || '"]')
        WHERE task IN (SELECT value FROM json_each(:tasks)) AND checks.newest_work < holders.newest_work)
    SELECT sha256, max(bytes), max(wire_sha256) FROM captures
    WHERE media AND bytes > 0 AND sha256 NOT IN awaited AND sha256 NOT IN (SELECT sha256 FROM matches)
    GROUP BY sha256 ORDER BY max(id) LIMIT :most"""


@dataclass(repr=False, eq=False)
class Sweeping:
    db: Database
    files: FileStore

    @contextmanager
    def removal(self) -> Iterator[set[str]]:
        """Wraps the removal of works, sites or holders. Afterwards the set holds the files that went with them."""
        orphans: set[str] = set()
        with self.db.transaction():
            before = self.referenced()
            yield orphans
            self.db.run(
                """DELETE FROM sites WHERE id NOT IN (SELECT site_id FROM watches UNION SELECT site_id FROM cases
                    UNION SELECT site_id FROM sightings JOIN resources ON resources.id = page_id)"""
            )
            self.db.run("DELETE FROM matches WHERE sha256 NOT IN (SELECT sha256 FROM captures)")
            orphans |= before - self.referenced()
            self.db.run(
                """DELETE FROM checks WHERE EXISTS (
                    SELECT * FROM json_each('["' || replace(subject, ' ', '","') || '"]')
                    WHERE value NOT IN (SELECT sha256 FROM captures))"""
            )
        self._remove(orphans)

    def old_pages(self) -> None:
        """Drops earlier versions of pages, unless one is the proof that a page showed an image."""
        rows = self.db.rows(
            """DELETE FROM captures WHERE replaced_at IS NOT NULL AND NOT media
                AND NOT EXISTS (SELECT * FROM placements WHERE page_id = resource_id AND page_capture_id = captures.id)
                AND NOT EXISTS (SELECT * FROM sightings WHERE page_capture_id = captures.id)
            RETURNING sha256, wire_sha256"""
        )
        self._remove({sha256 for row in rows for sha256 in row if sha256})

    def crawled_bytes(self) -> int:
        return int(self.db.value("SELECT total(size) FROM (SELECT max(bytes) AS size FROM captures GROUP BY sha256)"))

    def evict(self, wanted_bytes: int, tasks: Collection[Task]) -> list[str]:
        """Frees that much, if the oldest images that matched nothing and await none of these tasks suffice."""
        evicted: list[str] = []
        with self.db.transaction():
            for sha256, size, wire_sha256 in self.db.rows(_EVICTABLE, tasks=list(tasks), most=MOST_EVICTIONS):
                if wanted_bytes > 0:
                    wanted_bytes -= size
                    self.db.run("UPDATE captures SET bytes = 0, wire_sha256 = NULL WHERE sha256 = :key", key=sha256)
                    evicted += filter(None, (sha256, wire_sha256))
        self._remove(evicted)
        return evicted

    def irreplaceable(self) -> set[str]:
        """The works and the evidence."""
        return set(self.db.values(_IRREPLACEABLE))

    def referenced(self) -> set[str]:
        selects = (f"SELECT {column} FROM {table} WHERE {rows}" for table, column, rows in _REFERENCES)
        return set(self.db.values(" UNION ALL ".join(selects)))

    def _remove(self, candidates: Iterable[str]) -> None:
        """Runs after the rows' deletion is committed, and looks again in case a file has found a new use."""
        in_use = " UNION ALL ".join(
            f"SELECT 1 FROM {table} WHERE {column} = :sha256 AND ({rows})" for table, column, rows in _REFERENCES
        )
        with self.db.transaction():
            for sha256 in candidates:
                if not self.db.value(in_use, sha256=sha256):
                    self.files.remove(sha256)
