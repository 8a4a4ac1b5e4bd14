"""Trains the cells and codes of compressed index segments. Run it after `training.descriptor`.

python -m training.quantiser CORPUS
"""

import argparse
from pathlib import Path

import faiss
import numpy as np

from artwork.transforms import Array
from detector.descriptors import LEADING_DIMENSIONS
from detector.features import features_of
from detector.line_field import line_field
from detector.segments import CELL_BITS, CODE_BITS, CODE_PARTS, QUANTISER_FILE
from training import art

DRAWINGS = 400


def centres(vectors: Array, parts: int, bits: int) -> Array:
    quantiser = faiss.ProductQuantizer(vectors.shape[1], parts, bits)
    quantiser.cp.max_points_per_centroid = 2_000
    quantiser.train(vectors)
    return np.asarray(faiss.vector_to_array(quantiser.centroids))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus, rng = parser.parse_args().corpus, np.random.default_rng(0)
    pages, figures = art.load(corpus, art.PAGES), art.load(corpus, art.FIGURES)
    drawings = (art.drawing(pages, figures, rng) for _ in range(DRAWINGS))
    vectors = np.vstack([features_of(line_field(drawing)).descriptors for drawing in drawings])
    leading = vectors[:, :LEADING_DIMENSIONS] / np.linalg.norm(vectors[:, :LEADING_DIMENSIONS], axis=1, keepdims=True)
    np.savez(QUANTISER_FILE, cells=centres(leading, 2, CELL_BITS), codes=centres(vectors, CODE_PARTS, CODE_BITS))


if __name__ == "__main__":
    main()
