"""Semi-MSL (III.B): one space of few dimensions for several views, from labelled and unlabelled figures.

The paper gives no patch matrices, so this is a reconstruction: discriminative locality alignment for labelled
figures, and Laplacian eigenmaps for unlabelled ones.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.linalg import eigh
from scipy.sparse.csgraph import dijkstra, laplacian
from scipy.spatial.distance import cdist

from artwork.transforms import Array
from detector.published.views import Views

FEWEST_DIMENSIONS, MOST_DIMENSIONS = 3, 50
FIGURES_A_DIMENSION = 14  # with as many dimensions as figures, all would be equally far apart
NEIGHBOURS, FRIENDS, RIVALS = 10, 10, 3  # in a patch: of any label, of the same, and of another
REPULSION = 0.1  # DLA's beta
SHARING = 3.0  # the paper's r; towards 1 the best view takes all the weight
LEAST_COST = 0.15  # or a view that says little, such as the colour of ink, fits perfectly and takes all the weight
MOST_LEARNED = 800  # figures
MOST_ROUNDS, SETTLED = 10, 1e-3


@dataclass(frozen=True)
class Subspace:
    points: Array  # (figures, dimensions)
    weights: Array  # (views,): the paper's sigma

    @classmethod
    def learned(cls, distances: Array, labels: Array, dimensions: int | None = None) -> Self:
        """From distances (views, figures, figures), and for each figure its character's number, or 0."""
        weights = np.full(len(distances), 1 / len(distances))
        if len(labels) < 2:
            return cls(np.zeros((len(labels), 1)), weights)
        suitable = min(max(len(labels) // FIGURES_A_DIMENSION, FEWEST_DIMENSIONS), MOST_DIMENSIONS)
        dimensions = min(dimensions or suitable, len(labels) // 2)
        alignments = np.array([_alignment(view, labels) for view in distances])
        for _ in range(MOST_ROUNDS):
            combined = np.tensordot(weights**SHARING, alignments, 1)
            # Adding a constant moves the solution in which all figures coincide to the far end of the spectrum.
            points = eigh(combined + np.trace(combined) / len(labels), subset_by_index=(0, dimensions - 1))[1]
            merits = ((alignments @ points * points).sum(axis=(1, 2)) + 1e-9) ** (1 / (1 - SHARING))
            weights, earlier = merits / merits.sum(), weights
            if np.abs(weights - earlier).max() < SETTLED:
                break
        return cls(points, weights)

    def place(self, distances: Array) -> Array:
        """New figures, by their distances (views, new, figures), each where its own patches cost least."""
        pull = _nearest(distances, NEIGHBOURS) / (distances**4 + 1e-12)  # a known figure lands on itself
        shares = np.tensordot(self.weights**SHARING, pull / pull.sum(axis=2, keepdims=True), 1)
        return np.asarray(shares @ self.points / shares.sum(axis=1, keepdims=True))


def _alignment(distances: Array, labels: Array) -> Array:
    """The sum of all patches' matrices. Each is a star's Laplacian, so the sum is that of all the stars together."""
    others = np.where(np.eye(len(labels), dtype=bool), np.inf, distances)
    near = _nearest(others, NEIGHBOURS)
    reach = (distances * near).sum(axis=1) / near.sum(axis=1)  # each one's own, so that no outlier is cut loose
    heat = near * np.exp(-((distances / (reach[:, None] + 1e-9)) ** 2))
    both, same = np.outer(labels, labels) > 0, labels == labels[:, None]
    friends = _nearest(np.where(both & same, others, np.inf), FRIENDS)
    rivals = _nearest(np.where(both & ~same, others, np.inf), RIVALS)
    stars = np.where(both, friends - REPULSION * rivals, heat)
    matrix = laplacian(stars + stars.T)
    # Repulsion can make a view's cost negative, and the weights need it positive. A shift moves no solution.
    lowest = eigh(matrix, eigvals_only=True, subset_by_index=(0, 0))[0] if rivals.any() else 0
    return np.asarray(matrix + (LEAST_COST * matrix.diagonal().mean() - min(lowest, 0)) * np.eye(len(labels)))


def _nearest(distances: Array, count: int) -> Array:
    """True for the nearest of each row, unless they are infinitely far. Among few figures, fewer are near."""
    count = min(count, max(1, distances.shape[-1] // 3))
    chosen = np.zeros(distances.shape, bool)
    np.put_along_axis(chosen, np.argpartition(distances, count - 1)[..., :count], True, axis=-1)
    return np.asarray(chosen & np.isfinite(distances))


@dataclass(frozen=True)
class FigureSpace:
    """Learning takes the cube of the number of figures, so a large collection is learned from a sample."""

    sample: Views
    subspace: Subspace
    points: Array  # of every figure

    @classmethod
    def of(cls, figures: Views, labels: Array) -> Self:
        some = np.linspace(0, len(figures) - 1, min(len(figures), MOST_LEARNED)).round().astype(int)
        sample = figures[some]
        subspace = Subspace.learned(sample.distances(sample), labels[some])
        points = np.empty((len(figures), subspace.points.shape[1]))
        points[some], rest = subspace.points, np.setdiff1d(np.arange(len(figures)), some)
        for start in range(0, len(rest), MOST_LEARNED):
            batch = rest[start : start + MOST_LEARNED]
            points[batch] = subspace.place(figures[batch].distances(sample))
        return cls(sample, subspace, points)

    def distances_from(self, figure: Views) -> Array:
        return np.asarray(cdist(self.subspace.place(figure.distances(self.sample)), self.points)[0])


def smooth_path(poses: Views, first: int, last: int) -> list[int]:
    """Clip synthesis (IV.B). A step costs the fourth power of its length, so many small ones beat a leap.

    Its length is also measured by edges, because a few dimensions can fold unlike poses onto one point.
    """
    points = FigureSpace.of(poses, np.zeros(len(poses), int)).points  # labels would draw the poses together
    steps = sum(each / (each.mean() + 1e-9) for each in (cdist(points, points), poses.edge_distances(poses)))
    _, came_from = dijkstra(steps**4 + 1e-6, indices=last, return_predecessors=True)
    path = [first]
    while path[-1] != last:
        path.append(int(came_from[path[-1]]))
    return path
