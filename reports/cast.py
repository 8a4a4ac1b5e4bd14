"""A contact sheet of the characters, with the numbers that naming, merging and splitting take."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from artwork.decoding import decode
from casebook.records import Character, Face, Work
from reports.pictures import portrait
from reports.templating import templates

MOST_FACES, SIDE = 60, 128


def render_cast(
    characters: list[Character], faces: list[Face], works: dict[int, Work], read: Callable[[str], bytes]
) -> str:
    pixels = lru_cache(1)(lambda sha256: decode(read(sha256), "RGB"))
    shown = defaultdict[int | None, list[tuple[Face, bytes]]](list)
    for face in sorted(faces, key=lambda face: face.work_id):
        if len(own := shown[face.character_id]) < MOST_FACES:
            own.append((face, portrait(pixels(works[face.work_id].sha256), face.box, SIDE)))
    return templates.get_template("cast.html").render(characters=characters, shown=shown)
