"""A plate is a sheet's line field at half its size, on which aligned lines are compared."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, resized, scaling, shifting
from detector.line_field import as_complex, as_pairs, line_field
from detector.sheets import Sheet

BEND_SIGMA = 3.0  # plate pixels over which a line must turn, cross or end to count as drawing
SLIGHTEST_BEND, FULL_BEND = 0.08, 0.48  # 0 is a straight line, and 1 is lines in all directions
SHORTEST_FRAME = 27  # plate pixels


@dataclass(frozen=True)
class Plate:
    field: Array  # (h, w) complex64
    box: Box  # the part of the image that it shows

    @classmethod
    def of(cls, field: Array, box: Box) -> Self:
        return cls(as_complex(cv2.pyrDown(as_pairs(field))), box)

    @classmethod
    def of_sheet(cls, sheet: Sheet) -> Self:
        return cls.of(line_field(sheet.grey), sheet.box)

    @property
    def size(self) -> tuple[int, int]:
        return self.field.shape[1], self.field.shape[0]

    @cached_property
    def to_image(self) -> Array:
        pitch = scaling(self.box.width / self.size[0], self.box.height / self.size[1])
        return np.asarray(shifting(self.box.x, self.box.y) @ pitch @ shifting(-3 / 8, -3 / 8))

    @property
    def field_to_image(self) -> Array:
        """For keypoints. The shifts here and above are there because `pyrDown` centres on every other pixel."""
        return np.asarray(self.to_image @ shifting(1 / 4, 1 / 4) @ scaling(0.5, 0.5))


@dataclass(frozen=True)
class WorkPlate(Plate):
    """A plate of an enrolled work, which also knows which of its lines are the artist's drawing."""

    drawing: Array  # (h, w) float32, from 0 to 1

    @classmethod
    def weighed(cls, plate: Plate, allowed: Array) -> Self:
        """Lines count where `allowed`, a map of any size. Balloons and hatching count little, as they hardly bend."""
        strength = np.abs(plate.field)
        prevailing = np.abs(as_complex(cv2.GaussianBlur(as_pairs(plate.field), (0, 0), BEND_SIGMA)))
        bend = 1 - prevailing / (cv2.GaussianBlur(strength, (0, 0), BEND_SIGMA) + 1e-3)
        weight = ((bend - SLIGHTEST_BEND) / (FULL_BEND - SLIGHTEST_BEND)).clip(0, 1)
        return cls(plate.field, plate.box, strength * weight * resized(allowed, plate.size))


def frames(field: Array) -> Array:
    """A mask of a plate's long upright and level lines, with their corners."""
    mask: Array = np.zeros(field.shape, np.uint8)
    for sign, shape in ((1, (-1, 1)), (-1, (1, -1))):
        along, gap = (np.ones(length, np.uint8).reshape(shape) for length in (SHORTEST_FRAME, 5))
        ruled = (sign * field.real > np.maximum(0.12, 4 * np.abs(field.imag))).view(np.uint8)
        mask |= cv2.dilate(cv2.morphologyEx(cv2.morphologyEx(ruled, cv2.MORPH_CLOSE, gap), cv2.MORPH_OPEN, along), gap)
    return cv2.dilate(mask, np.ones((3, 3), np.uint8)) > 0
