"""Two ways to hold vectors, behind one interface: in a graph while they are few, and compressed once they are many."""

from pathlib import Path
from typing import Any, Protocol, Self

import faiss
import hnswlib
import numpy as np

from artwork.transforms import Array
from detector.descriptors import DIMENSIONS, LEADING_DIMENSIONS

QUANTISER_FILE = Path(__file__).parent / "weights" / "quantiser.npz"
CELL_BITS = 8  # for each half of the leading dimensions: 65,536 cells in all
CODE_PARTS, CODE_BITS = 16, 4
PROBED_CELLS = 6


class Segment(Protocol):
    @classmethod
    def load(cls, path: Path) -> Self: ...

    def save(self, path: Path) -> None: ...

    def add(self, vectors: Array, names: Array) -> None: ...

    def search(self, vectors: Array, count: int) -> tuple[Array, Array]:
        """Squared distances and labels (n, at most count), nearest first. A label of -1 means none."""

    def __len__(self) -> int: ...


class GraphSegment:
    """hnswlib, on one thread so that the same additions always build the same graph."""

    dimensions, edges, effort = DIMENSIONS, 10, 40

    def __init__(self) -> None:
        self._graph = hnswlib.Index("l2", self.dimensions)
        self._graph.init_index(0, M=self.edges, ef_construction=self.effort)

    @classmethod
    def load(cls, path: Path) -> Self:
        segment = cls()
        segment._graph = hnswlib.Index("l2", cls.dimensions)
        segment._graph.load_index(str(path))
        return segment

    def save(self, path: Path) -> None:
        self._graph.save_index(str(path))
        if path.stat().st_size != self._graph.index_file_size():  # it says nothing when a write fails
            raise OSError(f"{path} could not be written in full")

    def add(self, vectors: Array, names: Array) -> None:
        self._graph.resize_index(len(self) + len(vectors))
        self._graph.add_items(vectors, names, num_threads=1)

    def search(self, vectors: Array, count: int) -> tuple[Array, Array]:
        try:
            names, distances = self._graph.knn_query(vectors, min(count, len(self)), num_threads=1)
        except RuntimeError:  # it reached fewer, as happens in a tiny graph or among many equal vectors
            return self.search(vectors, count // 2)
        return distances, names.astype(np.int64)

    def __len__(self) -> int:
        return int(self._graph.element_count)


class CompressedSegment:
    """faiss: 8 bytes a vector, filed in cells by a quantiser that was trained once."""

    def __init__(self, lists: Any = None) -> None:
        if lists is None:
            with np.load(QUANTISER_FILE) as saved:
                lists = _empty_lists(saved["cells"], saved["codes"])
        self._lists = lists
        self._lists.nprobe = PROBED_CELLS

    @classmethod
    def load(cls, path: Path) -> Self:
        with path.open("rb") as file:  # faiss can't open every path itself
            return cls(faiss.read_index(faiss.PyCallbackIOReader(file.read)))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            faiss.write_index(self._lists, faiss.PyCallbackIOWriter(file.write))

    def add(self, vectors: Array, names: Array) -> None:
        self._lists.add_with_ids(vectors, names)

    def search(self, vectors: Array, count: int) -> tuple[Array, Array]:
        faiss.omp_set_num_threads(1)  # it holds for this thread only; images are spread over the cores
        distances, names = self._lists.search(vectors, count)
        return distances, names

    def __len__(self) -> int:
        return int(self._lists.ntotal)


def _empty_lists(cell_centres: Array, code_centres: Array) -> Any:
    cells = faiss.MultiIndexQuantizer(LEADING_DIMENSIONS, 2, CELL_BITS)
    faiss.copy_array_to_vector(cell_centres, cells.pq.centroids)
    cells.is_trained, cells.ntotal = True, 4**CELL_BITS
    quantiser = faiss.IndexPreTransform(faiss.NormalizationTransform(LEADING_DIMENSIONS), cells)
    quantiser.prepend_transform(faiss.RemapDimensionsTransform(DIMENSIONS, LEADING_DIMENSIONS, False))
    lists = faiss.IndexIVFPQFastScan(quantiser, DIMENSIONS, cells.ntotal, CODE_PARTS, CODE_BITS)
    faiss.copy_array_to_vector(code_centres, lists.pq.centroids)
    lists.by_residual, lists.is_trained = False, True
    return lists
