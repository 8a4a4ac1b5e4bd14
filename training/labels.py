"""The corpus's drawings with their faces. All labels are model-labelled, including those in `more_faces.csv`."""

import csv
import io
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from artwork.decoding import decode
from artwork.folders import files_under
from artwork.geometry import Box
from artwork.transforms import Array

MORE_FACES = Path(__file__).with_name("more_faces.csv")
MOST_PAGES = 64
ONLY_FOR_TESTS = frozenset({"peppercarrot", "supertux"})
FIGURES = frozenset({"clipart", "comic_chat", "comicgen"})
COMMERCIAL = FIGURES | {"haruko", "page_blanche", "mimi_eunice", "selinux"}
# Weights for a fold are trained without its series. The likest pairs share a fold, and so are told apart unseen.
FOLDS = (
    frozenset({"balloon_dream", "rasetugari", "craphound", "mimi_eunice", "page_blanche"}),
    frozenset({"tencho_isoro", "ubunchu", "haruko", "selinux", "xkcd", "abstruse_goose", "peppercarrot"}),
)
# The top and the size of a standing figure's face, as shares of its height.
STANDING = {
    "aryan": (0.035, 0.115), "ava": (0.2, 0.3), "bill": (0.045, 0.135), "dee": (0.05, 0.14), "dey": (0.06, 0.13),
    "ethan": (0.045, 0.125), "evan": (0.17, 0.3), "priya": (0.03, 0.13), "ringo": (0.025, 0.13), "sophie": (0.05, 0.13),
}  # fmt: skip


@dataclass(frozen=True)
class Drawing:
    source: str  # the series or collection
    file: Path
    faces: list[Box]
    names: list[str]  # of each face's character; empty for an extra
    is_labelled: bool = True

    @cached_property
    def pixels(self) -> Array:
        return decode(self.file.read_bytes(), "RGB")

    @cached_property
    def outline(self) -> Array:
        """Where the figure is, from 0 to 1. Without transparency, that is wherever the paper around it can't flow."""
        image = Image.open(io.BytesIO(self.file.read_bytes()))
        if image.has_transparency_data:
            return np.asarray(image.convert("RGBA"), np.float32)[..., 3] / 255
        _, regions = cv2.connectedComponents(np.pad(self.pixels.min(axis=2) > 230, 1, constant_values=True).view("u1"))
        return np.asarray(regions[1:-1, 1:-1] != regions[0, 0], np.float32)


def labelled(corpus: Path) -> list[Drawing]:
    """Every drawing whose faces are known, also those that are only for tests."""
    rows = defaultdict(list)
    for table in (corpus / "faces.csv", MORE_FACES):
        for row in csv.DictReader(table.read_text().splitlines()):
            rows[corpus / row["page"]].append(row)
    drawings = []
    for file, of_file in rows.items():
        boxed = [row for row in of_file if row["x"]]
        faces = [Box(*(int(row[name]) for name in Box._fields)) for row in boxed]
        drawings.append(Drawing(file.parent.name, file, faces, [row.get("character", "") for row in boxed]))
    for collection, locate in (("comic_chat", _head), ("comicgen", _standing)):
        for file in files_under(corpus / "characters" / collection):
            if face := locate(Drawing(collection, file, [], [])):
                drawings.append(Drawing(collection, file, [face], [file.parent.name]))
    return drawings


def _head(drawing: Drawing) -> Box:
    """The picture is a head, and the face is its lower middle."""
    x, y, width, height = cv2.boundingRect((drawing.outline > 0.5).view("u1"))
    return Box.between(x + 0.15 * width, y + 0.25 * height, x + 0.85 * width, y + 0.97 * height)


def _standing(drawing: Drawing) -> Box | None:
    """None unless the figure stands with nothing beside or above its head."""
    pose = drawing.file.name
    if drawing.file.parent.name not in STANDING or any(word in pose for word in ("sitting", "yuhoo", "up", "umbrella")):
        return None
    top, size = np.multiply(STANDING[drawing.file.parent.name], len(drawing.outline))
    left, _, width, _ = cv2.boundingRect((drawing.outline[: int(top + 0.7 * size)] > 0.5).view("u1"))
    middle = left + width / 2
    return (
        Box.between(middle - 0.42 * size, top, middle + 0.42 * size, top + size)
        if size / 2 < width < 1.6 * size
        else None
    )


def unlabelled(corpus: Path, known: list[Drawing]) -> list[Drawing]:
    """The first pages of each series whose faces are not known."""
    files = {each.file for each in known}
    pages = (file for series in sorted((corpus / "pages").iterdir()) for file in files_under(series)[:MOST_PAGES])
    return [Drawing(file.parent.name, file, [], [], is_labelled=False) for file in pages if file not in files]


def face_at(box: Box, faces: list[Box]) -> int | None:
    """The first of the faces that the box is centred in, and about as large as."""
    middle = Box(box.x + box.width // 2, box.y + box.height // 2, 1, 1)
    fitting = (middle.share_in(face) and 0.5 <= max(box[2:]) / max(face[2:]) <= 2 for face in faces)
    return next((number for number, fits in enumerate(fitting) if fits), None)
