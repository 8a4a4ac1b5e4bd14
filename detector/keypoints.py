"""Finds keypoints in a line field, at all scales, and samples the field around each.

All scales are laid out in one atlas, two pixels a cell, so that every step is one call for all of them.
"""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from artwork.transforms import Array, resized
from detector.line_field import as_complex, as_pairs

FINEST_CELL = 6  # field pixels
LEVELS_PER_OCTAVE = 3
SMALLEST_LEVEL = 9  # atlas pixels; a patch is 12 across
GUTTER = 7  # atlas pixels between levels, so that no patch reaches into the next level
FAINTEST_PEAK = 0.03
COARSE_BONUS = 0.35  # power of the cell size by which peaks are ranked; coarse ones are few, and thumbnails need them
WINDOW_SIGMA = 3.0

_steps = np.arange(6) * 2 - 5.0
_square = (_steps + 1j * _steps[:, None]).ravel()
GRID = _square[np.abs(_square) < 7].astype(np.complex64)  # 6 x 6 cells without the corners
PATCH_SIZE = 5 * len(GRID)


@dataclass(frozen=True)
class Keypoints:
    """Arrays of one length."""

    position: Array  # complex64, in field pixels
    frame: Array  # complex64: its length is the cell size and its angle is the keypoint's direction
    left_handed: Array  # bool; a mirror flips it

    def __getitem__(self, which: Array) -> Self:
        return type(self)(self.position[which], self.frame[which], self.left_handed[which])

    def __len__(self) -> int:
        return len(self.position)


def find_patches(field: Array, most: int, interest: Array | None = None) -> tuple[Keypoints, Array]:
    """The strongest keypoints, and their patches (n, PATCH_SIZE), which rotation and mirroring don't change.

    `interest`, of the field's shape, weighs the strength of keypoints by where they lie.
    """
    atlas = _Atlas(field)
    density = 3 * np.sqrt(atlas.strength)
    rows, columns, peak = _peaks(density)
    position, cell, inside = atlas.locate(rows, columns)
    rank = peak * cell**COARSE_BONUS
    if interest is not None:
        rank *= interest[position.imag.astype(int) * inside, position.real.astype(int) * inside]
    best = np.flatnonzero(inside)[np.argsort(-rank[inside], kind="stable")[:most]]
    rows, columns = rows[best], columns[best]

    direction = _direction(density, rows, columns)
    prevailing = as_complex(_blurred(atlas.harmonics, WINDOW_SIGMA)[rows, columns, :2].copy())
    left_handed = (prevailing * direction.conj() ** 2).imag < 0
    keypoints = Keypoints(position[best], (direction * cell[best]).astype(np.complex64), left_handed)
    return keypoints, _patches(atlas, (columns + 1j * rows).astype(np.complex64), direction, left_handed)


class _Atlas:
    """A field's strength (h, w) and its first and second harmonics (h, w, 4), at every scale."""

    def __init__(self, field: Array) -> None:
        self.field_size = np.array(field.shape[::-1])
        self.sizes = self._level_sizes()
        self.origins = self._shelved(self.sizes)
        shape = tuple((self.origins + self.sizes).max(axis=0)[::-1] + GUTTER)
        self.level = np.full(shape, -1, np.int8)
        strength = np.abs(field)
        second = field * field * (1 / (strength + 1e-6))
        self.strength = np.abs(self._laid_out(strength, shape))  # interpolation can round to just under zero
        self.harmonics = self._laid_out(as_pairs(np.dstack([field, second])).reshape(*field.shape, 4), (*shape, 4))

    def _level_sizes(self) -> Array:
        cells = FINEST_CELL * 2 ** (np.arange(10 * LEVELS_PER_OCTAVE) / LEVELS_PER_OCTAVE)
        sizes = np.maximum(1, np.rint(2 * self.field_size / cells[:, None])).astype(int)
        return np.asarray(sizes[: max(1, np.count_nonzero(sizes.min(axis=1) >= SMALLEST_LEVEL))])

    @staticmethod
    def _shelved(sizes: Array) -> Array:
        shelf_width = sizes[:2, 0].sum() + 3 * GUTTER
        origins, x, y, next_y = [], GUTTER, GUTTER, 0
        for width, height in sizes.tolist():
            if x + width + GUTTER > shelf_width:
                x, y = GUTTER, next_y
            origins.append((x, y))
            x, next_y = x + width + GUTTER, max(next_y, y + height + GUTTER)
        return np.array(origins)

    def _laid_out(self, channels: Array, shape: tuple[int, ...]) -> Array:
        atlas = np.zeros(shape, np.float32)
        for level, ((x, y), (width, height)) in enumerate(zip(self.origins.tolist(), self.sizes.tolist(), strict=True)):
            if level % LEVELS_PER_OCTAVE == 0:
                channels = cv2.blur(resized(channels, (3 * width // 2, 3 * height // 2)), (3, 3))
            atlas[y : y + height, x : x + width] = resized(channels, (width, height))
            self.level[y : y + height, x : x + width] = level
        return _blurred(atlas, 0.6)

    def locate(self, rows: Array, columns: Array) -> tuple[Array, Array, Array]:
        """For atlas pixels: the position in the field, the cell size, and whether they lie in a level at all."""
        level = self.level[rows, columns]
        pitch = (self.field_size / self.sizes)[level]
        position = (np.column_stack([columns, rows]) - self.origins[level] + 0.5) * pitch
        return as_complex(position.astype(np.float32)), pitch.sum(axis=1), level >= 0


def _blurred(image: Array, sigma: float) -> Array:
    side = 2 * round(2.2 * sigma) + 1
    return cv2.GaussianBlur(image, (side, side), sigma, borderType=cv2.BORDER_CONSTANT)


def _peaks(density: Array) -> tuple[Array, Array, Array]:
    """Rows, columns and heights of the blobs of much or little line."""
    blob = cv2.absdiff(_blurred(density, 1.2), _blurred(density, 2.2))
    at = np.flatnonzero(blob >= np.maximum(cv2.dilate(blob, np.ones((3, 3), np.uint8)), FAINTEST_PEAK))
    return *np.divmod(at, blob.shape[1]), blob.ravel()[at]


def _direction(density: Array, rows: Array, columns: Array) -> Array:
    """Unit complex numbers towards the centroid of the density in a Gaussian window, which is its blur's gradient."""
    smooth = _blurred(density, WINDOW_SIGMA)
    uphill = smooth[rows, columns + 1] - smooth[rows, columns - 1]
    uphill = uphill + 1j * (smooth[rows + 1, columns] - smooth[rows - 1, columns]) + 1e-9
    return np.asarray(uphill / np.abs(uphill), np.complex64)


def _patches(atlas: _Atlas, centres: Array, direction: Array, left_handed: Array) -> Array:
    if not len(centres):
        return np.empty((0, PATCH_SIZE), np.float32)
    where = as_pairs(centres[:, None] + direction[:, None] * np.stack([GRID, GRID.conj()])[left_handed.astype(int)])
    strength, harmonics = (
        cv2.remap(channels, where[..., 0], where[..., 1], cv2.INTER_LINEAR)
        for channels in (atlas.strength, atlas.harmonics)
    )
    root = np.sqrt(strength + 0.01)
    first, second = np.moveaxis(harmonics.view(np.complex64), 2, 0)
    unturn = direction.conj()[:, None] ** 2
    turned = np.hstack([first * unturn, second * (unturn**2 / 2)]) * np.tile(1 / root, 2)
    np.conjugate(turned, out=turned, where=left_handed[:, None])
    return np.hstack([root - 0.8 * root.mean(axis=1, keepdims=True), turned.view(np.float32)])
