"""Lays the lines of a checked sheet over those of an enrolled one, and measures where they agree."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, magnification, pull, resized, scaling, shifting, turn_of
from detector.line_field import as_complex, as_pairs
from detector.plates import Plate, WorkPlate

# All lengths are in the overlay's pixels, which are those of the coarser plate.
WINDOW = 9  # over which agreement is measured
TONE_SHARE = 0.7  # of the field's mean over the window is taken to be tone or hatching, and is left out
CHANCE_AGREEMENT = 0.5  # unrelated drawings that keypoints have lined up rarely pass this
QUIET = 0.0003  # field energy under which there is no line to agree with
RIPPLE_WINDOW = 13  # at half size; cloth, paper and a tracing hand shift lines no more abruptly than this
RIPPLE_STIFFNESS = 0.00004
OVERSAMPLING = 1.25  # of a copy that is smaller than the work


@dataclass(frozen=True)
class Overlay:
    """Arrays of one shape, in the frame of the enrolled work."""

    to_work: Array  # from this frame to the work's plate
    lines: Array  # strength of the work's lines
    drawing: Array  # the share of that which is drawing
    copy_lines: Array
    agreement: Array  # from -1 to 1
    ripple: Array  # (h, w, 2): how far the copy's lines lay from the work's

    @classmethod
    def of(cls, work: WorkPlate, copy: Plate, transform: Array, linear: Array, part: Box) -> Self:
        """Compares `part` of the work's plate. `transform` leads to the copy's plate, and is about `linear` there."""
        scale = magnification(linear)
        zoom = min(1.0, scale * OVERSAMPLING)
        size = max(4, round(part.width * zoom)), max(4, round(part.height * zoom))
        to_work = shifting(part.x, part.y) @ scaling(part.width / size[0], part.height / size[1])
        original, drawing = (resized(layer[part.window], size) for layer in (as_pairs(work.field), work.drawing))

        source, to_source = as_pairs(copy.field), transform @ to_work
        if scale > 1.3:
            shrunk = max(1, round(copy.size[0] / scale)), max(1, round(copy.size[1] / scale))
            source, to_source = resized(source, shrunk), scaling(*np.divide(shrunk, copy.size)) @ to_source
        copied = cv2.transform(pull(source, to_source, size), _unturning(linear))
        ripple = _ripple(original, copied)
        columns, rows = np.arange(size[0], dtype=np.float32), np.arange(size[1], dtype=np.float32)[:, None]
        copied = cv2.remap(copied, ripple[..., 0] + columns, ripple[..., 1] + rows, cv2.INTER_LINEAR)
        lines, copy_lines = np.abs(as_complex(original)), np.abs(as_complex(copied))
        return cls(to_work, lines, drawing, copy_lines, correlation(original, copied), ripple)

    @cached_property
    def credit(self) -> Array:
        """What a unit of line is worth as evidence. It is negative where lines agree no better than by chance."""
        return np.asarray(np.maximum(self.agreement, 0) ** 2 - CHANCE_AGREEMENT**2)

    @cached_property
    def crisp(self) -> Array:
        """The drawing, favouring clear lines: art is far clearer than the folds of a cloth or a faint watermark."""
        return np.asarray(self.drawing * self.lines**2)

    @property
    def pixel_area(self) -> float:
        """In pixels of the work's plate."""
        return float(self.to_work[0, 0] * self.to_work[1, 1])

    def correction(self, inside: Array) -> Array:
        """The affine map of this frame that accounts for most of the ripple of the agreeing lines."""
        rows, columns = np.nonzero((inside * self.lines * self.credit)[::3, ::3] > 0.02)
        if len(rows) < 12:
            return np.eye(3)
        points = np.column_stack([3 * columns + 0.5, 3 * rows + 0.5, np.ones(len(rows))])
        shift = np.linalg.lstsq(points, self.ripple[3 * rows, 3 * columns])[0].T
        return np.asarray(np.eye(3) + np.vstack([shift, (0, 0, 0)]))


def _unturning(linear: Array) -> Array:
    """The 2 x 2 map on a copy's field values that undoes its rotation and mirroring."""
    side, turn = turn_of(linear)
    twice = 2 * turn
    return np.array([[np.cos(twice), np.sin(twice)], [-side * np.sin(twice), side * np.cos(twice)]], np.float32)


def _dot(first: Array, second: Array, window: int) -> Array:
    """The local mean of the product of two fields (h, w, 2)."""
    product = first * second
    return np.asarray(cv2.blur(product[..., 0] + product[..., 1], (window, window)))


def correlation(first: Array, second: Array) -> Array:
    """How well the lines of two fields (h, w, 2) agree around each pixel, from -1 to 1."""
    first, second = (field - TONE_SHARE * cv2.blur(field, (WINDOW, WINDOW)) for field in (first, second))
    energy = (_dot(first, first, WINDOW) + QUIET) * (_dot(second, second, WINDOW) + QUIET)
    return np.asarray(_dot(first, second, WINDOW) / np.sqrt(energy))


def _ripple(original: Array, copied: Array) -> Array:
    """One Lucas-Kanade step. Its window is so wide that it can't bend one drawing into another."""
    coarse, coarse_copy = cv2.pyrDown(original), cv2.pyrDown(copied)
    mean, difference = (coarse + coarse_copy) * 0.5, coarse - coarse_copy
    across, down = (cv2.Sobel(mean, -1, dx, dy, ksize=1, scale=0.25) for dx, dy in ((1, 0), (0, 1)))
    xx, yy = (_dot(part, part, RIPPLE_WINDOW) + RIPPLE_STIFFNESS for part in (across, down))
    xy, xt, yt = (_dot(a, b, RIPPLE_WINDOW) for a, b in ((across, down), (across, difference), (down, difference)))
    gain = 1 / (xx * yy - xy * xy)
    shift: Array = cv2.merge([(yy * xt - xy * yt) * gain, (xx * yt - xy * xt) * gain])
    return cv2.resize(shift, original.shape[1::-1])
