"""Loads the model, and builds from each holder's works and faces what the likeness checks compare with."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, Protocol

from artwork.decoding import decode
from artwork.geometry import Box
from artwork.transforms import Array
from casebook.files import FileStore
from casebook.home import Home
from casebook.records import Character, Face, Holder, Task, Work
from detector.likeness.backbone import Backbone
from detector.likeness.canon import Canon, KnownFace
from detector.likeness.memory import Memory
from detector.likeness.model_file import model_file
from detector.likeness.observer import Observer, load_weights
from detector.likeness.roster import Figure, Likeness, Roster, Series
from scheduler.catalogues import read_work
from scheduler.methods import LIKENESS, Method
from scheduler.pool import spread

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


@lru_cache(1)
def _observer(model_folder: Path | None, graphs: Path) -> Observer:
    return Observer(Backbone(model_file(model_folder), cache=graphs), load_weights(), spread)


def open_memory(home: Home) -> Memory:
    """Raises `ModelMissingError`. It does not touch the database, so any thread may call it."""
    folder = home.impressions / LIKENESS.stamp
    return Memory(folder, _observer(home.settings.checks.model_folder, folder))


def pixels_in(files: FileStore, sha256: str) -> Array:
    return decode(read_work(files, sha256), "RGB")


def portraits_of(memory: Memory, files: FileStore, works: dict[int, Work], faces: Iterable[Face]) -> dict[int, Array]:
    """By the number of each face."""
    by_work = defaultdict(list)
    for face in faces:
        by_work[works[face.work_id].sha256].append(face)
    portraits: dict[int, Array] = {}
    for key, own in by_work.items():
        found = memory.portraits(key, cache(partial(pixels_in, files, key)), [face.box for face in own])
        portraits |= {face.id: portrait for face, portrait in zip(own, found, strict=True)}
    return portraits


def open_repertoire(cast: Cast, memory: Memory, files: FileStore) -> Repertoire:
    works, characters = {work.id: work for work in cast.works}, {each.id: each for each in cast.characters}
    faces = [
        face
        for face in cast.faces
        if face.character_id in characters and face.work_id in works and is_own(works[face.work_id], face.box)
    ]
    portraits, pixels_of = portraits_of(memory, files, works, faces), partial(pixels_in, files)
    styles: dict[Series, tuple[dict[str, Array], ...]] = defaultdict(lambda: ({}, {}))
    for work in cast.works:
        if work.series_id and is_own(work, work.whole):
            framings = memory.framings(work.sha256, partial(pixels_of, work.sha256))
            for known_styles, sheets in zip(styles[work.series_id], framings, strict=True):
                known_styles[work.sha256] = sheets
    galleries: dict[Series, list[KnownFace]] = defaultdict(list)
    figures = []
    for face in faces:
        work, character = works[face.work_id], characters[face.character_id or 0]
        known = KnownFace(face.id, character.id, character.ignored, work.sha256, face.box)
        if not face.is_figure:
            galleries[work.series_id].append(known)
        elif not character.ignored:
            impression = memory.impression(work.sha256, partial(pixels_of, work.sha256))
            figures.append(Figure.of(work.series_id, known, portraits[face.id], impression, pixels_of(work.sha256)))
    canons = {
        series: Canon(styles[series], galleries[series], [portraits[face.id] for face in galleries[series]])
        for series in dict.fromkeys(work.series_id for work in cast.works)
    }
    return Repertoire.of(cast, LIKENESS, Roster(canons, figures, memory, pixels_of))


def is_own(work: Work, box: Box) -> bool:
    return sum(box.share_in(other) for other in work.disowned) < DISOWNED_SHARE
