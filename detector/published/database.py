"""The database of local features (thesis, 2.3.4): a graph, and the clusters that span pages and so prove nothing."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import hnswlib
import numpy as np

from artwork.transforms import Array
from detector import labels
from detector.index import Index
from detector.neighbours import united
from detector.published.local_features import DIMENSIONS
from detector.segments import GraphSegment

SAME_PATTERN = 0.55  # the thesis's Tc
LINKED_NEIGHBOURS, SEARCH_BREADTH = 4, 16
EDITION_SHARE = 0.15  # of a work's regions; with this many on another, the two are editions or frames of one drawing


class LinkedSegment(GraphSegment):
    """It notes near pairs as they are added, so that one more work costs no new search of the old ones."""

    dimensions, edges, effort = DIMENSIONS, 12, 48

    def __init__(self) -> None:
        super().__init__()
        self.links = np.empty((0, 2), np.int64)  # labels

    @classmethod
    def load(cls, path: Path) -> Self:
        segment = cls()
        with np.load(path) as saved:
            state = {name: each if each.ndim else each.item() for name, each in saved.items()}
        segment.links = state.pop("links")
        segment._graph = hnswlib.Index(state)
        segment._graph.set_ef(SEARCH_BREADTH)
        return segment

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, links=self.links, **self._graph.__getstate__()[0])

    def add(self, vectors: Array, names: Array) -> None:
        super().add(vectors, names)
        distances, near = self.search(vectors, 1 + LINKED_NEIGHBOURS)
        close = (distances < SAME_PATTERN**2) & (labels.sheets_in(near) != labels.sheets_in(names)[:, None])
        self.links = np.vstack([self.links, np.column_stack([names[np.nonzero(close)[0]], near[close]])])

    def names(self) -> Array:
        return np.array(self._graph.get_ids_list(), np.int64)


@dataclass(frozen=True)
class Database:
    index: Index
    drawing_of: Array  # for each sheet, a number that it shares with the editions of its work
    pruned: Array  # sorted labels

    @classmethod
    def of(cls, index: Index) -> Self:
        """Editions don't prune each other, or a page that is enrolled twice could never be found."""
        segments = [each for each in index.segments.values() if isinstance(each, LinkedSegment)]
        names = np.concatenate([np.empty(0, np.int64), *(each.names() for each in segments)])
        links = np.vstack([np.empty((0, 2), np.int64), *(each.links for each in segments)])
        numbers = {key: number for number, key in enumerate(dict.fromkeys(key for key, _ in index.sheets.values()), 1)}
        work_of = np.zeros(max(*index.sheets, labels.sheets_in(names).max(initial=0), 0) + 1, int)  # 0 if removed
        work_of[list(index.sheets)] = [numbers[key] for key, _ in index.sheets.values()]
        links = links[work_of[labels.sheets_in(links)].all(axis=1)]
        drawing_of = _drawings(
            links, work_of, np.bincount(work_of[labels.sheets_in(names)], minlength=len(numbers) + 1)
        )
        members, ends = np.unique(links, return_inverse=True)
        cluster_of, ends = united(ends.reshape(-1, 2), len(members)), ends.reshape(-1, 2)
        first, second = drawing_of[labels.sheets_in(links)].T
        return cls(index, drawing_of, members[np.isin(cluster_of, cluster_of[ends[first != second, 0]])])

    def is_pruned(self, names: Array) -> Array:
        return np.searchsorted(self.pruned, names, "right") > np.searchsorted(self.pruned, names)


def _drawings(links: Array, work_of: Array, regions: Array) -> Array:
    onto = np.unique(np.column_stack([links[:, 0], work_of[labels.sheets_in(links[:, 1])]]), axis=0)
    pairs, shared = np.unique(
        np.column_stack([work_of[labels.sheets_in(onto[:, 0])], onto[:, 1]]), axis=0, return_counts=True
    )
    return united(pairs[shared >= EDITION_SHARE * regions[pairs[:, 0]]], len(regions))[work_of]
