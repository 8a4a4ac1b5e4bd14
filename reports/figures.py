"""Whole figures, as a contact sheet and as an animated reel. Pictures come as RGBA arrays."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from artwork.transforms import Array
from casebook.records import Character, Work
from reports.templating import templates

REEL_FORMATS = {".gif": "GIF", ".webp": "WEBP", ".png": "PNG"}
TILE_SIDE, REEL_HEIGHT, WIDEST_REEL, MARGIN = 280, 400, 800, 16  # pixels
GROUND = 232, 232, 232  # white ink shows on it too
POSE_MILLISECONDS, HOLD_MILLISECONDS = 160, 700


class Entry(NamedTuple):
    picture: Array
    work: Work
    character: Character | None
    distance: float


def render_contact_sheet(name: str, query: Array, entries: Sequence[Entry]) -> str:
    tiles = [(entry, _tile(entry.picture)) for entry in entries]
    return templates.get_template("figures.html").render(name=name, query=_tile(query), tiles=tiles)


def render_reel(poses: Sequence[Array], suffix: str) -> bytes:
    """The poses are brought to one height, since their files may be of any size, and stand on one line."""
    fitted = [ImageOps.contain(Image.fromarray(pose), (WIDEST_REEL, REEL_HEIGHT)) for pose in poses]
    width, height = (max(pose.size[axis] for pose in fitted) + 2 * MARGIN for axis in (0, 1))
    first, *rest = (_on_ground(pose, (width, height), height - MARGIN - pose.height) for pose in fitted)
    durations = [HOLD_MILLISECONDS, *[POSE_MILLISECONDS] * (len(rest) - 1), HOLD_MILLISECONDS]
    first.save(
        file := io.BytesIO(), REEL_FORMATS[suffix], save_all=True, append_images=rest, duration=durations, loop=0
    )
    return file.getvalue()


def _tile(picture: Array) -> bytes:
    figure = ImageOps.contain(Image.fromarray(picture), (TILE_SIDE - 2 * MARGIN,) * 2)
    tile = _on_ground(figure, (TILE_SIDE, TILE_SIDE), (TILE_SIDE - figure.height) // 2)
    tile.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()


def _on_ground(figure: Image.Image, size: tuple[int, int], top: int) -> Image.Image:
    ground = Image.new("RGB", size, GROUND)
    ground.paste(figure, ((size[0] - figure.width) // 2, top), figure)
    return ground
