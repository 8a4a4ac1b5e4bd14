"""Finds the faces in enrolled works and groups them into characters, and adds those that the holder marks."""

import logging
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import cache, partial

from artwork.geometry import Box
from casebook.errors import InkwatchError
from casebook.holders import key_of
from casebook.home import Home
from casebook.records import Character, Holder, Work
from casebook.troubles import MODEL
from casebook.works import Shelf
from detector.likeness.memory import Memory
from detector.likeness.model_file import ModelMissingError
from detector.likeness.observer import CLEAR_FACE
from detector.likeness.styles import worth_a_close_up
from scheduler.casts import pixels_in
from scheduler.pool import image_pool, in_order
from scheduler.rosters import open_memory, portraits_of

INSIDE = 0.7  # share of a face that lies in the holder's box
SMALLEST_FIGURE = 32  # pixels

log = logging.getLogger("inkwatch")


def memory_if_any(home: Home, is_needed: bool = True) -> Memory | None:
    """Without the model that is needed, says why, and keeps the cause for the site status and the digest."""
    try:
        memory = open_memory(home)
    except ModelMissingError as error:
        if is_needed:
            log.warning(trouble := f"The character and series checks are waiting: {error}.")
            home.troubles.note(MODEL, trouble)
        return None
    if home.settings.checks.uses_model:
        home.troubles.note(MODEL, None)
    return memory


def study(home: Home, holder: Holder, memory: Memory, pool: Executor) -> Iterator[Work]:
    """Names each work as it is done."""
    works = home.works.unstudied(holder)
    shelves = (home.works.contents_on(Shelf(holder, series)) for series in {work.series_id for work in works} if series)
    faces_in = partial(_faces_in, home, memory, {key for shelf in shelves for key in worth_a_close_up(shelf)})
    for work, faces in zip(works, in_order(pool, faces_in, works), strict=True):
        home.characters.note_studied(work, faces)
        yield work
    _group(home, holder, memory)


def _faces_in(home: Home, memory: Memory, close_ups: set[str], work: Work) -> list[Box]:
    pixels = cache(partial(pixels_in, home.files, work.sha256))
    seen = memory.impression(work.sha256, pixels)
    if work.sha256 in close_ups:
        memory.close_styles(work.sha256, pixels)  # now, on all cores, rather than at the first check
    clear = seen.surer_than(float(memory.observer.weights["least_face"]) + CLEAR_FACE).boxes
    return clear if clear or work.series_id else seen.boxes[:1]  # a loose drawing has no other page to fall back on


def _group(home: Home, holder: Holder, memory: Memory) -> None:
    faces = [face for face in home.characters.faces(holder) if not face.is_figure]
    if all(face.character_id for face in faces):
        return
    from detector.likeness.grouping import grouped  # SciPy is slow to import

    works = home.works.by_id([face.work_id for face in faces])
    for series_id in {works[face.work_id].series_id for face in faces if not face.character_id}:
        own = [face for face in faces if works[face.work_id].series_id == series_id]
        portraits = portraits_of(memory, home.files, [(works[face.work_id].sha256, face.box) for face in own])
        groups = grouped(portraits, [face.character_id for face in own])
        loose = {face.id: group for face, group in zip(own, groups, strict=True) if not face.character_id}
        home.characters.group(holder, series_id, loose)


def add_character(home: Home, holder: Holder, name: str, places: list[tuple[Work, Box | None]]) -> Character:
    """The faces in each box, or in the whole work, are this character. Where there is none, the figure itself is."""
    if not (memory := memory_if_any(home)):
        raise InkwatchError("a character can't be added until the model is there")
    if len({work.series_id for work, _ in places}) > 1:
        raise InkwatchError("a character's drawings must all be in one series")
    with image_pool() as pool:
        list(study(home, holder, memory, pool))
    series_id, faces = places[0][0].series_id, home.characters.faces(holder)
    regions = [(work, _region(home, memory, work, box)) for work, box in places]
    namesakes = (each for each in home.characters.all(holder) if each.series_id == series_id)
    with home.db.transaction():
        number = next((each.id for each in namesakes if key_of(each.label) == key_of(name)), None)
        number = number or home.characters.new(holder, series_id, name)
        for work, region in regions:
            inside = [face.id for face in faces if face.work_id == work.id and face.box.share_in(region) >= INSIDE]
            home.characters.assign(holder, inside or [home.characters.add_figure(work, region)], number)
    return home.characters.matching(holder, str(number))


def _region(home: Home, memory: Memory, work: Work, box: Box | None) -> Box:
    impression = memory.impression(work.sha256, partial(pixels_in, home.files, work.sha256))
    region = (box or (impression.extent if len(impression.spots) else work.whole)).intersection(work.whole)
    if min(region.width, region.height) < SMALLEST_FIGURE:
        size = f"{work.width} x {work.height} pixels"
        raise InkwatchError(f"the box must cover {SMALLEST_FIGURE} pixels each way of {work.name}, which is {size}")
    return region
