"""Finds lettering in any script: many separate small marks of like size, set close together on a plain ground."""

import cv2
import numpy as np

from artwork.transforms import Array

SMALLEST_MARK, LARGEST_MARK = 4, 90  # pixels of a sheet
REACH = 0.45  # a mark's neighbours lie within this many of its own size
FEWEST_MARKS = 4
LEAST_INK = 0.1  # share of a block that its marks cover; an eye, a nose and a mouth cover less
MOST_OTHER_INK = 0.45  # as much again of longer lines means that the marks are details of a drawing
FAINTEST_INK = 18  # grey levels below the surroundings
LEAST_CONTRAST = 60  # grey levels between a block's ink and its ground
ROUGHEST_GROUND = 0.17  # deviation of the ground, as a share of that contrast


def lettering(grey: Array) -> Array:
    """A mask of the sheet's shape that is true on blocks of dark or light lettering."""
    return np.asarray(_dark_lettering(grey) | _dark_lettering(255 - grey))


def _dark_lettering(grey: Array) -> Array:
    ink = cv2.adaptiveThreshold(grey, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 31, FAINTEST_INK)
    marks = _marks(ink)
    count, block_at, blocks, _ = cv2.connectedComponentsWithStats(_reach_of(marks, grey.shape))
    block_of = block_at[marks[:, 1], marks[:, 0]]
    mark_ink = np.bincount(block_of, marks[:, 4], count)
    all_ink, ink_shade, _ = _shades(grey, block_at, ink > 0, count)
    _, ground_shade, roughness = _shades(grey, block_at, cv2.dilate(ink, np.ones((3, 3), np.uint8)) == 0, count)
    contrast = ground_shade - ink_shade
    is_lettering = np.bincount(block_of, minlength=count) >= FEWEST_MARKS
    is_lettering &= (mark_ink >= LEAST_INK * blocks[:, 4]) & (all_ink <= (1 + MOST_OTHER_INK) * mark_ink)
    is_lettering &= (contrast >= LEAST_CONTRAST) & (roughness <= ROUGHEST_GROUND * contrast)
    return np.asarray(is_lettering.take(np.asarray(block_at, np.int32)))


def _marks(ink: Array) -> Array:
    """Rows of x, y, width, height and area."""
    shapes = cv2.connectedComponentsWithStats(ink)[2][1:]
    size = shapes[:, 2:4].max(axis=1)
    compact = shapes[:, 4] >= 0.13 * shapes[:, 2] * shapes[:, 3]
    return np.asarray(shapes[(size >= SMALLEST_MARK) & (size <= LARGEST_MARK) & compact])


def _reach_of(marks: Array, shape: tuple[int, ...]) -> Array:
    reach = np.zeros(shape, np.uint8)
    for x, y, width, height, _ in marks.tolist():
        margin = round(max(width, height) * REACH / 2) + 2
        reach[max(0, y - margin) : y + height + margin, max(0, x - margin) : x + width + margin] = 1
    return reach


def _shades(grey: Array, block_at: Array, where: Array, count: int) -> tuple[Array, Array, Array]:
    """For each block: the number, mean and deviation of its chosen pixels."""
    where = where & (block_at > 0)
    blocks, shades = block_at[where], grey[where].astype(np.float64)
    number = np.bincount(blocks, minlength=count)
    mean, square = (np.bincount(blocks, power, count) / np.maximum(number, 1) for power in (shades, shades**2))
    return number, mean, np.sqrt(np.maximum(square - mean**2, 0))
