"""Matching faces by CMR-HOG (thesis, 3.3.3.4)."""

from typing import NamedTuple

import numpy as np

from artwork.transforms import Array
from detector.neighbours import Neighbours

VOTERS, SHOWN = 12, 3


class Nearest(NamedTuple):
    rows: list[int]  # faces of one character, the nearest first
    distance: float  # to the first


class Gallery:
    def __init__(self, portraits: Array, characters: Array) -> None:
        """From (faces, poses, features), and the number of each one's character, or 0 if that is unknown."""
        self._faces = Neighbours(np.ascontiguousarray(portraits[:, 0]))
        self._groups = np.where(characters > 0, characters, -1 - np.arange(len(characters)))

    def search(self, portraits: Array) -> list[Nearest]:
        """The nearest faces vote by rank. Where no character is known, that is the thesis's single nearest."""
        return [self._elected(*self._faces.nearest(poses, VOTERS)) for poses in portraits]

    def _elected(self, rows: Array, distances: Array) -> Nearest:
        order = np.argsort(distances, axis=None, kind="stable")
        _, firsts = np.unique(rows.ravel()[order], return_index=True)  # each face in the pose that suits it best
        voters = order[np.sort(firsts)[:VOTERS]]
        groups = self._groups[rows.ravel()[voters]]
        votes = (groups == groups[:, None]) @ (1 / (2 + np.arange(len(groups))))
        winners = voters[groups == groups[votes.argmax()]]
        return Nearest(rows.ravel()[winners[:SHOWN]].tolist(), float(distances.ravel()[winners[0]]))
