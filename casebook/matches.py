"""What checks found in some bytes, wherever they are served."""

from dataclasses import dataclass
from typing import Any

from artwork.geometry import Box
from casebook.database import Database
from casebook.files import FileStore, sha256_of
from casebook.records import Kind, Match, Reason

SAME_REGION = 0.8  # share of a box that lies in one already matched


def match_from(
    box: list[int], work_box: list[int], transform: list[float], kind: str, reasons: list[Any], **columns: Any
) -> Match:
    why = tuple(Reason(Box(*seen), key, name, Box(*known), who) for seen, key, name, known, who in reasons)
    return Match(
        box=Box(*box), work_box=Box(*work_box), transform=tuple(transform), kind=Kind(kind), reasons=why, **columns
    )


@dataclass(repr=False, eq=False)
class Matches:
    db: Database
    files: FileStore

    def add(self, matches: list[Match], pictures: list[bytes]) -> None:
        """The pictures are the matched pages of an archive, PDF or video."""
        parts = {sha256_of(picture): picture for picture in pictures}
        for match in filter(self._is_wanted, matches):
            columns = vars(match) | {
                name: list(getattr(match, name)) for name in ("box", "work_box", "transform", "reasons")
            }
            del columns["character"]  # it is looked up, so that a new name shows in old cases
            self.db.insert("matches", **columns)
            if match.picture_sha256 in parts:
                self.files.put(parts[match.picture_sha256])
            self.files.secure(match.sha256)
            self.files.secure(match.picture_sha256)

    def is_copy(self, match: Match) -> bool:
        """Whether exact copies of the same series already cover what a likeness points at."""
        return match.lies_in([box for _, box in self._earlier(match, Kind.EXACT)])

    def _is_wanted(self, match: Match) -> bool:
        """Not if the work or the site was removed meanwhile, or earlier matches say as much."""
        sql = "SELECT 1 FROM works, captures WHERE works.id = :work_id AND NOT removed AND captures.sha256 = :sha256"
        is_exact = match.kind == Kind.EXACT
        same = (box for work_id, box in self._earlier(match, match.kind) if work_id == match.work_id or not is_exact)
        is_new = all(match.box.share_in(box) < SAME_REGION for box in same) and (is_exact or not self.is_copy(match))
        return is_new and bool(self.db.value(sql, **vars(match)))

    def _earlier(self, match: Match, kind: Kind) -> list[tuple[int, Box]]:
        """The work and box of each match in the same picture, for the same series."""
        rows = self.db.rows(
            """SELECT work_id, box FROM matches JOIN works ON works.id = work_id
            WHERE matches.sha256 = :sha256 AND part IS :part AND kind = :kind
                AND (holder_id, series_id) IS (SELECT holder_id, series_id FROM works WHERE id = :work_id)""",
            **vars(match) | {"kind": kind},
        )
        return [(work_id, Box(*box)) for work_id, box in rows]
