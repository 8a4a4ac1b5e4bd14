"""The four views of a whole figure (Semi-MSL, III.A), and the distances between figures in each."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from artwork.transforms import Array
from detector.cutouts import Cutout
from detector.published import outlines

VIEWS = ("colour", "edges", "skeleton", "curvature")
SIDE = 64  # pixels of the square in which edges are compared
AT_ONCE = 64  # figures that are compared with all the others


@dataclass(frozen=True)
class Views:
    """One row a figure."""

    colours: Array  # (n, 64) shares
    edges: Array  # (n, SIDE * SIDE) bool
    angles: Array  # (n, ENDS)
    maxima: Array  # (n, MAXIMA, 2)

    @classmethod
    def of(cls, figures: Sequence[Cutout]) -> Self:
        shapes = [outlines.outline_of(figure.mask) for figure in figures]
        return cls(
            np.array([figure.colours() for figure in figures], np.float32).reshape(-1, 64),
            np.array(list(map(_edges, figures)), bool).reshape(-1, SIDE**2),
            np.array(list(map(outlines.skeleton_angles, shapes)), np.float32).reshape(-1, outlines.ENDS),
            np.array(list(map(outlines.curvature_maxima, shapes)), np.float32).reshape(-1, outlines.MAXIMA, 2),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(cls)))

    def __len__(self) -> int:
        return len(self.colours)

    def __getitem__(self, which: Array | slice) -> Self:
        return type(self)(*(each[which] for each in vars(self).values()))

    def colour_distances(self, other: Self) -> Array:
        """Between the roots of the shares, or the commonest colour alone would decide."""
        return np.asarray(cdist(np.sqrt(self.colours), np.sqrt(other.colours)))

    def edge_distances(self, other: Self) -> Array:
        return np.asarray(np.maximum(_hausdorff(self.edges, other.edges), _hausdorff(other.edges, self.edges).T))

    def distances(self, other: Self) -> Array:
        """(4, these, others)."""
        parts = [self[start : start + AT_ONCE] for start in range(0, len(self), AT_ONCE)]
        return np.stack(
            [
                self.colour_distances(other),
                self.edge_distances(other),
                np.vstack([outlines.skeleton_distances(part.angles, other.angles) for part in parts]),
                np.vstack([outlines.curvature_distances(part.maxima, other.maxima) for part in parts]),
            ]
        )


def _edges(figure: Cutout) -> Array:
    """Canny's, and the silhouette's, with the figure fitted into the square."""
    longest = max(figure.mask.shape)
    margins = [((longest - side) // 2 + longest // 30,) * 2 for side in figure.mask.shape]
    layers = np.pad(np.dstack([figure.pixels * figure.mask[..., None], 255 * figure.mask]), (*margins, (0, 0)))
    return cv2.Canny(cv2.resize(layers, (SIDE, SIDE), interpolation=cv2.INTER_AREA), 100, 250) > 0


def _hausdorff(first: Array, second: Array) -> Array:
    """The mean way from an edge point of each of the first to the nearest of each of the second, as one product."""
    ways = [cv2.distanceTransform((~each).view(np.uint8).reshape(SIDE, SIDE), cv2.DIST_L2, 5) for each in second]
    shares = first / first.sum(axis=1, keepdims=True, dtype=np.float32).clip(1)
    return np.asarray(shares @ np.reshape(ways, (len(second), -1)).clip(0, SIDE).T)
