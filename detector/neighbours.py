"""Near vectors, and the clusters that they form. hnswlib stands in for the thesis's k-d tree."""

import hnswlib
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from artwork.transforms import Array

MOST_EXACT = 4_000_000  # numbers in all; up to here, comparing with every vector is quicker than a graph
QUERIES_AT_ONCE = 512


class Neighbours:
    """Of unit vectors."""

    def __init__(self, vectors: Array) -> None:
        self._vectors, self._graph = vectors, None
        if vectors.size > MOST_EXACT:
            self._graph = hnswlib.Index("ip", vectors.shape[1])
            self._graph.init_index(len(vectors), M=16, ef_construction=64, random_seed=0)
            self._graph.add_items(vectors, num_threads=1)
            self._graph.set_ef(32)

    def nearest(self, queries: Array, count: int = 1) -> tuple[Array, Array]:
        """Rows and Euclidean distances (queries, at most count), the nearest first."""
        count = min(count, len(self._vectors))
        if not count or not len(queries):
            return np.empty((len(queries), count), int), np.empty((len(queries), count), np.float32)
        if self._graph is None:
            batches = np.array_split(queries, 1 + len(queries) // QUERIES_AT_ONCE)
            rows, gaps = map(np.vstack, zip(*(self._exact(batch, count) for batch in batches), strict=True))
        else:
            try:
                rows, gaps = self._graph.knn_query(queries, count, num_threads=1)
            except RuntimeError:  # it reached fewer, as happens among many equal vectors
                return self.nearest(queries, count // 2)
        return rows.astype(int), np.sqrt(2 * gaps.clip(0))

    def _exact(self, queries: Array, count: int) -> tuple[Array, Array]:
        likeness, each = queries @ self._vectors.T, np.arange(len(queries))
        rows, gaps = np.empty((len(queries), count), int), np.empty((len(queries), count), np.float32)
        for rank in range(count):  # a few passes beat a partition
            rows[:, rank] = best = likeness.argmax(axis=1)
            gaps[:, rank], likeness[each, best] = 1 - likeness[each, best], -np.inf
        return rows, gaps


def united(links: Array, count: int) -> Array:
    """The set that union-find leaves each of `count` items in, after the unions in `links` (n, 2)."""
    graph = coo_array((np.ones(len(links), bool), tuple(links.T)), (count, count))
    return np.asarray(connected_components(graph, directed=False)[1])
