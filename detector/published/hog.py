"""Histograms of oriented gradients (thesis, 2.3.3), for all the regions of a sheet at once."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from artwork.transforms import Array

CELLS = 8
BATCH = 250_000  # pixels of patches; their arrays then stay in the processor's cache


@dataclass(frozen=True)
class Ellipses:
    """Complex arrays of one length: each region's centre, and its half axes that become a patch's x and y."""

    centre: Array
    across: Array
    along: Array

    @classmethod
    def upright(cls, squares: Array) -> "Ellipses":
        """From rows of centre x, centre y and side."""
        x, y, side = squares.T
        return cls(x + 1j * y, side / 2 + 0j, 0.5j * side)

    def __len__(self) -> int:
        return len(self.centre)

    def __getitem__(self, which: Array | slice) -> "Ellipses":
        return Ellipses(self.centre[which], self.across[which], self.along[which])

    def magnified(self, factor: float) -> "Ellipses":
        return Ellipses(self.centre, factor * self.across, factor * self.along)

    @property
    def size(self) -> Array:
        """The radius of a circle of the same area."""
        return np.asarray(np.sqrt(np.abs(self.across * self.along)))

    @property
    def edges(self) -> Array:
        """(n, 4): left, top, right and bottom."""
        middle = np.column_stack([self.centre.real, self.centre.imag])
        reach = np.column_stack([np.hypot(part(self.across), part(self.along)) for part in (np.real, np.imag)])
        return np.hstack([middle - reach, middle + reach])


def patches(grey: Array, regions: Ellipses, side: int) -> Array:
    """(n, side, side). Each is sampled from the level of a pyramid on which its lines don't alias."""
    steps = (np.arange(side) + 0.5) * 2 / side - 1
    grid = np.array([np.ones(side**2), np.tile(steps, side), np.repeat(steps, side)], np.float32)
    pitch = 2 * regions.size / side
    level_of = np.log2(pitch.clip(1)).round().astype(int)
    found = np.empty((len(regions), side**2), np.uint8)
    for level in range(level_of.max(initial=-1) + 1):
        if len(own := np.flatnonzero(level_of == level)):
            frames = np.column_stack([regions.centre[own] - 0.5 - 0.5j, regions.across[own], regions.along[own]])
            x, y = (part.astype(np.float32) / 2**level @ grid for part in (frames.real, frames.imag))
            found[own] = cv2.remap(grey, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        grey = cv2.pyrDown(grey)
    return found.reshape(-1, side, side)


@dataclass(frozen=True)
class Hog:
    bins: int
    block: int  # cells a side
    cell: int  # pixels a side

    @property
    def length(self) -> int:
        return self.bins * (self.block * (CELLS - self.block + 1)) ** 2

    def of(self, grey: Array, regions: Ellipses) -> Array:
        """(n, length), ordered by block, by cell within it, and by bin."""
        side = CELLS * self.cell
        cut = patches(grey, regions.magnified((side + 2) / side), side + 2)
        found = np.empty((len(cut), self.length), np.float32)
        for start in range(0, len(cut), step := BATCH // side**2):
            found[start : start + step] = self._normalised(self._histograms(cut[start : start + step]))
        return found

    def _histograms(self, cut: Array) -> Array:
        """(n, 64, bins). A gradient is shared between its two nearest bins, and between its nearest cells."""
        side = CELLS * self.cell
        across = (cut[:, 1:-1, 2:].astype(np.float32) - cut[:, 1:-1, :-2]).reshape(-1, side)
        down = (cut[:, 2:, 1:-1].astype(np.float32) - cut[:, :-2, 1:-1]).reshape(-1, side)
        magnitude, angle = (each.ravel() for each in cv2.cartToPolar(across, down))
        angle = np.multiply(angle, self.bins / np.pi, dtype=np.float32)
        lower = angle.astype(np.int32)
        upper_share = (angle - lower.astype(np.float32)) * magnitude
        planes = np.zeros((self.bins, len(lower)), np.float32)
        pixels, plane_at = np.arange(len(lower)), np.arange(2 * self.bins + 2) % self.bins * len(lower)
        planes.ravel()[plane_at.take(lower) + pixels] = magnitude - upper_share
        planes.ravel()[plane_at[1:].take(lower) + pixels] = upper_share
        pooling = _pooling(self.cell)
        cells = pooling.T @ (planes.reshape(-1, side) @ pooling).reshape(-1, side, CELLS)
        return np.asarray(cells.reshape(self.bins, len(cut), -1).transpose(1, 2, 0))

    def _normalised(self, cells: Array) -> Array:
        """Equation 2.4, as the usual L2 norm of each block. Its 1 is raised to the level of paper grain."""
        blocks = np.sqrt(cells)[:, _cells_of_blocks(self.block)].reshape(len(cells), -1, self.block**2 * self.bins)
        grain = 4 * (self.block * self.cell) ** 2
        blocks /= np.sqrt(np.einsum("nbf,nbf->nb", blocks, blocks) + grain)[..., None] * (CELLS - self.block + 1)
        return np.asarray(blocks.reshape(len(cells), -1))

    def half_turn(self) -> Array:
        """The order of the features that describes the same region upside down."""
        return np.arange(self.length).reshape(-1, self.bins)[::-1].ravel()

    def sources(self) -> Array:
        """For each feature, the number of its cell and bin, which up to `block`² features share."""
        return np.ravel(_cells_of_blocks(self.block)[:, None] * self.bins + np.arange(self.bins))

    def mirror(self) -> Array:
        """The order that describes its mirror image."""
        blocks = CELLS - self.block + 1
        features = np.arange(self.length).reshape(blocks, blocks, self.block, self.block, self.bins)
        return np.asarray(features[:, ::-1, :, ::-1, -np.arange(self.bins)].ravel())


@cache
def _pooling(cell: int) -> Array:
    """(pixels, cells): the share of each pixel of a row that each cell gets."""
    apart = (np.arange(CELLS * cell)[:, None] + 0.5) / cell - np.arange(CELLS) - 0.5
    return np.asarray((1 - np.abs(apart)).clip(0), np.float32)


@cache
def _cells_of_blocks(block: int) -> Array:
    return np.lib.stride_tricks.sliding_window_view(np.arange(CELLS**2).reshape(CELLS, CELLS), (block, block)).ravel()
