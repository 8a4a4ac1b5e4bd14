"""The faces in enrolled works, and the characters that they are grouped into."""

from dataclasses import dataclass
from typing import Any

from artwork.geometry import Box
from casebook.checks import Checks
from casebook.database import Database
from casebook.errors import InkwatchError, NotFoundError
from casebook.holders import key_of, tidy
from casebook.records import Character, Face, Holder, Task, Work

_IN_IDS = "IN (SELECT value FROM json_each(:ids))"


def _face(box: list[int], **columns: Any) -> Face:
    return Face(box=Box(*box), **columns)


@dataclass(repr=False, eq=False)
class Characters:
    db: Database
    checks: Checks

    def all(self, holder: Holder | None = None) -> list[Character]:
        """By series, and those with most faces first."""
        return self.db.records(
            Character,
            """SELECT characters.id, holders.name AS holder, characters.series_id, title AS series, characters.name,
                ignored, count(*) AS faces
            FROM characters JOIN holders ON holders.id = characters.holder_id
            LEFT JOIN series ON series.id = characters.series_id JOIN faces ON character_id = characters.id
            JOIN works ON works.id = work_id AND NOT works.removed WHERE :holder IS NULL OR holders.id = :holder
            GROUP BY characters.id ORDER BY holders.id, characters.series_id, faces DESC, characters.id""",
            holder=holder and holder.id,
        )

    def matching(self, holder: Holder, wanted: str) -> Character:
        """The one character with this number or name."""
        known = self.all(holder)
        found = [each for each in known if str(each.id) == wanted]
        found = found or [each for each in known if key_of(each.label) == key_of(wanted)]
        if len(found) != 1:
            problem = f"{len(found)} characters" if found else "no character"
            raise InkwatchError(
                f"{holder.name} has {problem} called {wanted}; `inkwatch characters list` gives the numbers"
            )
        return found[0]

    def faces(self, holder: Holder, character: Character | None = None) -> list[Face]:
        return self.db.records(
            _face,
            """SELECT faces.* FROM faces JOIN works ON works.id = work_id AND NOT removed
            WHERE holder_id = :holder AND (:character IS NULL OR character_id = :character) ORDER BY faces.id""",
            holder=holder.id,
            character=character and character.id,
        )

    def portraits(self, holder: Holder) -> dict[int, int]:
        """The first face of each character."""
        sql = """SELECT character_id, min(faces.id) FROM faces
            JOIN works ON works.id = work_id AND NOT removed WHERE holder_id = :holder GROUP BY character_id"""
        return dict(map(tuple, self.db.rows(sql, holder=holder.id)))

    def face(self, holder: Holder, face_id: int) -> Face:
        sql = "SELECT faces.* FROM faces JOIN works ON works.id = work_id WHERE faces.id = :id AND holder_id = :holder"
        for face in self.db.records(_face, sql, id=face_id, holder=holder.id):
            return face
        raise NotFoundError("there is no such face")

    def stamp(self, holder: Holder) -> tuple[int, ...]:
        """Changes whenever the faces to look for do."""
        sql = """SELECT count(*), total(faces.id * character_id), total(faces.id * ignored)
            FROM faces JOIN characters ON characters.id = character_id
            WHERE holder_id = :id"""
        return tuple(self.db.rows(sql, id=holder.id)[0])

    def note_studied(self, work: Work, faces: list[Box]) -> None:
        with self.db.transaction():
            if self.db.run("UPDATE works SET studied = TRUE WHERE id = :id AND NOT studied", id=work.id):
                for box in faces:
                    self.db.insert("faces", work_id=work.id, box=list(box))

    def add_figure(self, work: Work, box: Box) -> int:
        return self.db.insert("faces", work_id=work.id, box=list(box), is_figure=True)

    def new(self, holder: Holder, series_id: int | None, name: str | None = None) -> int:
        return self.db.insert("characters", holder_id=holder.id, series_id=series_id, name=name and tidy(name))

    def group(self, holder: Holder, series_id: int | None, groups: dict[int, int]) -> None:
        """Gives each face its character, or a new one for each negative number, unless another process just did."""
        with self.db.transaction():
            loose = self.db.values(
                f"SELECT id FROM faces WHERE id {_IN_IDS} AND character_id IS NULL", ids=list(groups)
            )
            known = set(self.db.values("SELECT id FROM characters WHERE holder_id = :id", id=holder.id))
            wanted = sorted({groups[face] for face in loose}, reverse=True)
            numbers = {group: group if group in known else self.new(holder, series_id) for group in wanted}
            for face in loose:
                self.db.update("faces", face, character_id=numbers[groups[face]])

    def assign(self, holder: Holder, face_ids: list[int], character_id: int) -> None:
        """Crawled images are compared again, since what is like these faces may now count."""
        self.db.run(f"UPDATE faces SET character_id = :to WHERE id {_IN_IDS}", to=character_id, ids=face_ids)
        self._revise_cases(character_id)
        self.checks.requeue(holder.id, Task.LIKENESS)

    def rename(self, character: Character, name: str | None) -> None:
        with self.db.transaction():
            self.db.update("characters", character.id, name=name and tidy(name))
            self._revise_cases(character.id)

    def set_ignored(self, holder: Holder, character: Character, ignored: bool) -> None:
        with self.db.transaction():
            self.db.update("characters", character.id, ignored=ignored)
            if character.ignored and not ignored:
                self.checks.requeue(holder.id, Task.LIKENESS)

    def merge(self, holder: Holder, kept: Character, others: list[Character]) -> None:
        """The character keeps the first name that any of them has, and is ignored only if all were."""
        if stranger := next((each for each in others if each.series_id != kept.series_id), None):
            raise InkwatchError(f"{kept.label} and {stranger.label} are in different series")
        ids, everyone = [each.id for each in others if each != kept], [kept, *others]
        with self.db.transaction():
            self.db.run(f"UPDATE faces SET character_id = :to WHERE character_id {_IN_IDS}", to=kept.id, ids=ids)
            self.db.run(f"DELETE FROM characters WHERE id {_IN_IDS}", ids=ids)
            self.rename(kept, next((each.name for each in everyone if each.name), None))
            if len({each.ignored for each in everyone}) > 1:
                self.db.update("characters", kept.id, ignored=False)
                self.checks.requeue(holder.id, Task.LIKENESS)

    def split(self, holder: Holder, character: Character, face_ids: list[int]) -> int:
        """Gives these faces a character of their own, and returns its number."""
        if strays := set(face_ids) - {face.id for face in self.faces(holder, character)}:
            raise InkwatchError(
                f"{character.label} has no face {min(strays)}; `inkwatch characters show` gives the numbers"
            )
        with self.db.transaction():
            self.assign(holder, face_ids, new_id := self.new(holder, character.series_id))
        return new_id

    def _revise_cases(self, character_id: int) -> None:
        """So that their reports are written again, with the new name."""
        self.db.run(
            """UPDATE cases SET revision = revision + 1 WHERE id IN (
                SELECT case_id FROM faces JOIN matches ON face_id = faces.id JOIN sightings ON match_id = matches.id
                JOIN findings ON findings.id = finding_id WHERE character_id = :id)""",
            id=character_id,
        )
