"""Deletes the rows and files that nothing needs any more. Evidence is always needed."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from casebook.database import Database
from casebook.files import FileStore

_REFERENCES = (
    ("works", "sha256"),
    ("captures", "sha256"),
    ("captures", "wire_sha256"),
    ("matches", "picture_sha256"),
)


@dataclass(frozen=True)
class Sweeping:
    db: Database
    files: FileStore

    @contextmanager
    def removal(self) -> Iterator[set[str]]:
        """Wraps the removal of works, sites or holders. Afterwards the set holds the files that went with them."""
        orphans: set[str] = set()
        with self.db.transaction():
            before = self._referenced()
            yield orphans
            self.db.run(
                "DELETE FROM sites WHERE id NOT IN (SELECT site_id FROM watches UNION SELECT site_id FROM cases)"
            )
            self.db.run("DELETE FROM matches WHERE sha256 NOT IN (SELECT sha256 FROM captures)")
            orphans |= before - self._referenced()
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

    def _referenced(self) -> set[str]:
        selects = (f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL" for table, column in _REFERENCES)
        return set(self.db.values(" UNION ALL ".join(selects)))

    def _remove(self, candidates: Iterable[str]) -> None:
        """Runs after the rows' deletion is committed, and looks again in case a file has found a new use."""
        in_use = " UNION ALL ".join(f"SELECT 1 FROM {table} WHERE {column} = :sha256" for table, column in _REFERENCES)
        with self.db.transaction():
            for sha256 in candidates:
                if not self.db.value(in_use, sha256=sha256):
                    self.files.remove(sha256)
