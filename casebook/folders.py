"""Folders on this machine whose new files are enrolled."""

from dataclasses import dataclass
from pathlib import Path

from casebook.database import Database
from casebook.records import Holder
from casebook.works import Shelf


@dataclass(frozen=True)
class Folder:
    id: int
    holder_id: int
    holder: str
    series_id: int | None
    series: str | None
    path: str
    unpublished: bool
    seen: dict[str, list[int]]  # each file's size and time when it was taken
    trouble: str | None


@dataclass(repr=False, eq=False)
class Folders:
    db: Database

    def all(self, holder: Holder | None = None) -> list[Folder]:
        return self.db.records(
            Folder,
            """SELECT folders.*, holders.name AS holder, title AS series
            FROM folders JOIN holders ON holders.id = folders.holder_id LEFT JOIN series ON series.id = series_id
            WHERE :holder IS NULL OR holders.id = :holder ORDER BY folders.id""",
            holder=holder and holder.id,
        )

    def add(self, shelf: Shelf, path: Path) -> None:
        self.db.run(
            """INSERT INTO folders (holder_id, series_id, path, unpublished)
            VALUES (:holder, :series, :path, :unpublished)
            ON CONFLICT DO UPDATE SET series_id = :series, unpublished = :unpublished""",
            holder=shelf.holder.id,
            series=shelf.series_id,
            path=str(path),
            unpublished=shelf.unpublished,
        )

    def note(self, folder: Folder, seen: dict[str, list[int]], trouble: str | None) -> None:
        if (seen, trouble) != (folder.seen, folder.trouble):
            self.db.update("folders", folder.id, seen=seen, trouble=trouble)

    def remove(self, folder: Folder) -> None:
        self.db.run("DELETE FROM folders WHERE id = :id", id=folder.id)
