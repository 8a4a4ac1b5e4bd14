"""The pictures by which a person judges one match on screen, each by its name."""

from collections.abc import Callable

import numpy as np

from artwork.transforms import Array
from casebook.records import Match, Work
from reports import pictures

CARD_SIDE, SCREEN_SIDE = 400, 1_100  # pixels


def closeups_of(match: Match) -> list[str]:
    aligned = ["overlay", "under", "over"] if match.transform else []
    pairs = [f"{side}-{number}" for number in range(len(match.reasons)) for side in ("seen", "enrolled")]
    return ["original", "copy", *aligned, *pairs]


def closeup(view: str, work: Work, match: Match, pixels: Callable[[str], Array]) -> bytes:
    name, _, number = view.partition("-")
    if number:
        reason = match.reasons[int(number)]
        key, box = (match.picture_sha256, reason.box) if name == "seen" else (reason.work_sha256, reason.work_box)
        return pictures.portrait(pixels(key), box)
    if name == "thumbnail":
        picture = pixels(match.picture_sha256)
        return pictures.thumbnail(
            picture, pictures.with_room(picture, match.box) if match.face_id else match.box, CARD_SIDE
        )
    if name == "copy":
        return pictures.figure(pixels(match.picture_sha256), match.box, pictures.COPY_INK, SCREEN_SIDE).jpeg
    original = pixels(work.sha256)
    if name == "original":
        return pictures.figure(original, match.work_box, pictures.WORK_INK, SCREEN_SIDE).jpeg
    if name == "under":
        return pictures.aligned(original, original, match.work_box, np.eye(3))
    draw = pictures.overlay if name == "overlay" else pictures.aligned
    return draw(original, pixels(match.picture_sha256), match.work_box, np.reshape(match.transform, (3, 3)))
