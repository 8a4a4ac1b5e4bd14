"""The enrolled faces of one series, searched by hnswlib."""

from collections.abc import Sequence
from typing import NamedTuple

import hnswlib
import numpy as np

from artwork.transforms import Array
from detector.vectors import unit

CANDIDATES, VOTERS = 32, 3
OWN_STYLE = 0.5  # share of the series' mean face that is taken for the artist's hand rather than for a character
TRUSTED_FROM = 10  # faces; what fewer say about a series counts for less than half
LEADING_ROLE = 0.012  # who was drawn often is likelier to be drawn again
USUAL_LIKENESS = 0.3  # of a face to its nearest on other pages


def common_look(portraits: Array) -> Array:
    return np.asarray(OWN_STYLE * portraits.sum(axis=0) / (len(portraits) + TRUSTED_FROM))


class Resemblance(NamedTuple):
    nearest: list[int]  # numbers of the most alike character's faces, the best first
    likeness: float  # to that character
    familiarity: float  # to any faces of the series; 1 is as much as its own faces have


class Gallery:
    def __init__(self, portraits: Array, characters: Sequence[int], pages: Sequence[str]) -> None:
        self._common = common_look(portraits)
        self._faces = unit(portraits - self._common)
        _, self._groups, self._sizes = np.unique(characters, return_inverse=True, return_counts=True)
        self._means = np.zeros((len(self._sizes), portraits.shape[1]), np.float32)
        np.add.at(self._means, self._groups, self._faces / self._sizes[self._groups, None].astype(np.float32))
        self._voters = min(VOTERS, self._sizes.max())
        self._graph = hnswlib.Index("ip", portraits.shape[1])
        self._graph.init_index(len(portraits), M=16, ef_construction=64, random_seed=0)
        self._graph.add_items(self._faces, num_threads=1)
        self.trust = len(portraits) / (len(portraits) + TRUSTED_FROM)
        self._usual = self.trust * self._own_likeness(np.array(pages)) + (1 - self.trust) * USUAL_LIKENESS

    def search(self, portraits: Array) -> list[Resemblance]:
        faces = unit(portraits - self._common)
        return [self._resemblance(*row) for row in zip(faces, *self._near(faces), strict=True)]

    def _resemblance(self, face: Array, near: Array, likeness: Array) -> Resemblance:
        """A character must be alike both in its closest drawings and as a whole, so that no odd pose decides."""
        groups = self._groups[near]

        def to_character(group: int) -> float:
            closest = likeness[groups == group][: self._voters].sum() / self._voters
            return float(
                (closest + face @ self._means[group]) / 2
                + LEADING_ROLE * np.log(self._sizes[group] / self._sizes.max())
            )

        best = max(np.unique(groups), key=to_character)
        members = near[groups == best]
        typical = self._faces[members] @ (face + self._means[best])
        nearest = members[np.argsort(-typical, kind="stable")[:VOTERS]].tolist()
        # Some casts are drawn more evenly than others, and strangers in their style come closer too.
        allowance = float(np.sqrt(USUAL_LIKENESS / self._usual))
        return Resemblance(nearest, to_character(best) * allowance, float(likeness[:VOTERS].mean() / self._usual))

    def _own_likeness(self, pages: Array) -> float:
        some = np.arange(0, len(pages), 1 + len(pages) // 200)
        rows = zip(some, *self._near(self._faces[some]), strict=True)
        others = [likeness[pages[near] != pages[number]][:VOTERS] for number, near, likeness in rows]
        return max(USUAL_LIKENESS / 2, float(np.median([row.mean() if len(row) else USUAL_LIKENESS for row in others])))

    def _near(self, faces: Array) -> tuple[Array, Array]:
        """Numbers and likenesses, the nearest first."""
        if len(self._faces) <= 2 * CANDIDATES:  # hnswlib raises when it can't reach as many as were asked for
            likeness = faces @ self._faces.T
            near = np.argsort(-likeness, axis=1, kind="stable")[:, :CANDIDATES]
            return near, np.take_along_axis(likeness, near, axis=1)
        near, distance = self._graph.knn_query(faces, CANDIDATES, num_threads=1)
        return near.astype(int), 1 - distance
