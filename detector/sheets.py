"""Cuts an image into sheets of a size that the checks are made for. A page is one sheet; a strip is many."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, resized

LARGEST_AREA = 900_000  # pixels; finer detail than this is screentone and paper grain
SMALLEST_AREA = 300_000  # smaller images are enlarged, so that their detail reaches the finest cells
MOST_ENLARGEMENT = 3.0
LONGEST_WHOLE = 3.5  # times its short side; a longer image is a strip
STRIP_SHEET_LENGTH = 2.0  # times the strip's width
STRIP_OVERLAP = 0.25  # share of a sheet, so that a drawing on a cut is whole on one side
SHORTEST_STRIP_SHEET = 1_000  # pixels; keeps a thin rule from becoming thousands of sheets
SIDE_STEP = 4  # sides are multiples of this, so that they can be halved twice


@dataclass(frozen=True)
class Sheet:
    grey: Array
    box: Box  # the part of the image that it shows

    @property
    def pitch(self) -> float:
        """Pixels of the image to one of the sheet."""
        return self.box.width / int(self.grey.shape[1])

    def redrawn(self, part: Box, pitch: float, finest: float) -> "Sheet":
        """A part at another pitch, with no detail under `finest`. All three are in pixels of the image."""
        per_pixel = np.tile(np.divide(self.grey.shape[::-1], (self.box.width, self.box.height)), 2)
        left, top, right, bottom = np.rint(np.subtract(part.edges, self.box[:2] * 2) * per_pixel).astype(int)
        coarse = resized(self.grey[top : max(bottom, top + 1), left : max(right, left + 1)], _size(part, 1 / finest))
        return Sheet(resized(coarse, _size(part, 1 / pitch)), part)


def sheets_of(grey: Array) -> Iterator[Sheet]:
    for box in cuts(grey.shape[1], grey.shape[0]):
        scale = min(math.sqrt(np.clip(box.area, SMALLEST_AREA, LARGEST_AREA) / box.area), MOST_ENLARGEMENT)
        yield Sheet(resized(grey[box.window], _size(box, scale)), box)


def _size(box: Box, scale: float) -> tuple[int, int]:
    width, height = (max(1, round(side * scale / SIDE_STEP)) * SIDE_STEP for side in (box.width, box.height))
    return width, height


def cuts(width: int, height: int) -> list[Box]:
    short, long = sorted((width, height))
    length = max(round(short * STRIP_SHEET_LENGTH), SHORTEST_STRIP_SHEET)
    if long <= length * LONGEST_WHOLE / STRIP_SHEET_LENGTH:
        return [Box(0, 0, width, height)]
    count = 1 + math.ceil((long - length) / (length * (1 - STRIP_OVERLAP)))
    starts = np.linspace(0, long - length, count).astype(int).tolist()
    return [Box(0, start, width, length) if height > width else Box(start, 0, length, height) for start in starts]
