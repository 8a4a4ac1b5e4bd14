"""A holder's works and characters, as the likeness checks of either method take them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from artwork.decoding import decode
from artwork.geometry import Box
from artwork.transforms import Array
from casebook.files import FileStore
from casebook.home import Home
from casebook.records import Character, Face, Holder, Task, Work
from detector.likeness.canon import KnownFace
from detector.likeness.roster import Likeness, Series
from detector.methods import Method
from scheduler.catalogues import read_work

DISOWNED_SHARE = 0.5  # of a face or a page
UNKNOWN_CHARACTER = "a character"


@dataclass(frozen=True)
class Cast:
    """A holder's works and characters at one moment, as the casebook has them."""

    holder: Holder
    works: list[Work]
    characters: list[Character]
    faces: list[Face]

    @classmethod
    def of(cls, home: Home, holder: Holder, task: Task = Task.LIKENESS) -> "Cast":
        if task == Task.EXACT:
            return cls(holder, home.works.all(holder), [], [])
        faces = home.characters.faces(holder)  # first, so that the rest covers them though enrolling goes on
        return cls(holder, home.works.all(holder), home.characters.all(holder), faces)


class Judge(Protocol):
    """A roster, of either method."""

    @property
    def memory(self) -> Any:
        """Its `impression` of a picture is what `assess` takes."""

    def assess(self, seen: Any, pixels: Callable[[], Array]) -> tuple[list[Likeness], list[Likeness]]: ...


@dataclass(frozen=True)
class Repertoire:
    """The same, ready to be compared with."""

    holder: Holder
    works: dict[tuple[Series, str], Work]  # by series and SHA-256
    names: dict[int, str]  # of the characters
    method: Method
    roster: Judge

    @classmethod
    def of(cls, cast: Cast, method: Method, roster: Judge) -> "Repertoire":
        works = {(work.series_id, work.sha256): work for work in cast.works}
        return cls(cast.holder, works, {each.id: each.label for each in cast.characters}, method, roster)

    def name_of(self, face: KnownFace | None) -> str | None:
        return self.names.get(face.character, UNKNOWN_CHARACTER) if face else None


def pixels_in(files: FileStore, sha256: str) -> Array:
    return decode(read_work(files, sha256), "RGB")


def is_own(work: Work, box: Box) -> bool:
    return sum(box.share_in(other) for other in work.disowned) < DISOWNED_SHARE
