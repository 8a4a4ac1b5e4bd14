"""Pairs of patches that show the same place in a drawing and in a distorted copy of it."""

from pathlib import Path

import numpy as np
from numpy.random import Generator

from artwork.transforms import Array
from detector.keypoints import Keypoints, find_patches
from detector.line_field import as_complex, line_field
from training import art
from training.distortions import blotted, moved, restyled

FARTHEST_CELLS = 0.8
WIDEST_TURN = 0.55  # length of the complex logarithm of the ratio of two frames


def patch_pairs(corpus: Path, drawings: int, seed: int) -> Array:
    """(n, 2, PATCH_SIZE) float16."""
    pages, figures = art.load(corpus, art.PAGES), art.load(corpus, art.FIGURES)
    rng = np.random.default_rng(seed)
    return np.concatenate([_pairs_from(art.drawing(pages, figures, rng), rng) for _ in range(drawings)])


def _pairs_from(drawing: Array, rng: Generator) -> Array:
    redrawn_first = rng.random() < 0.5
    copy, origin = moved(restyled(drawing, rng) if redrawn_first else drawing, rng)
    copy = blotted(copy if redrawn_first else restyled(copy, rng), rng)
    (points, patches), (copied, copied_patches) = (find_patches(line_field(grey), 3000) for grey in (drawing, copy))
    if not len(points) or not len(copied):
        return np.empty((0, 2, patches.shape[1]), np.float16)
    expected = _traced_back(copied, as_complex(origin))
    apart = np.abs(expected.position[:, None] - points.position) / np.abs(points.frame)
    near, original = np.nonzero(apart < FARTHEST_CELLS)
    alike = np.abs(np.log(expected.frame[near] / points.frame[original])) < WIDEST_TURN
    alike &= expected.left_handed[near] == points.left_handed[original]
    # One pair for each place, or two views of it would be taught to differ.
    _, first = np.unique(np.round(points.position[original[alike]] / 5), return_index=True)
    return np.stack([patches[original[alike][first]], copied_patches[near[alike][first]]], axis=1).astype(np.float16)


def _traced_back(copied: Keypoints, origin: Array) -> Keypoints:
    """Keypoints of a copy as they would lie in the original."""
    rows, columns = (
        (2 * axis).astype(int).clip(8, len(origin) - 9) for axis in (copied.position.imag, copied.position.real)
    )
    along_x = (origin[rows, columns + 8] - origin[rows, columns - 8]) / 16
    along_y = (origin[rows + 8, columns] - origin[rows - 8, columns]) / 16
    frame = along_x * copied.frame.real + along_y * copied.frame.imag
    return Keypoints(origin[rows, columns] / 2, frame, copied.left_handed ^ ((along_y / along_x).imag < 0))
