"""PCA-HOG (thesis, 2.3.3): a region's HOG on its principal components, the same whichever end of its axis is up."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from artwork.transforms import Array
from detector.published.hog import Ellipses, Hog
from detector.vectors import unit

WEIGHTS = Path(__file__).parents[1] / "weights" / "published"


@cache
def weights_in(file: Path) -> Mapping[str, Array]:
    with np.load(file) as saved:
        return {name: each.astype(np.float32) if each.dtype == np.float16 else each for name, each in saved.items()}


@dataclass(frozen=True)
class Projection:
    hog: Hog
    magnification: float
    mean: Array  # (features,)
    components: Array  # (features, dimensions)
    half_turn: Array  # (dimensions,): turning a region over keeps a component (1), or negates it (-1)

    @classmethod
    def of(cls, hog: Hog, magnification: float, weights: Mapping[str, Array]) -> Self:
        return cls(hog, magnification, weights["mean"], weights["components"], weights["half_turn"])

    def describe(self, grey: Array, regions: Ellipses) -> Array:
        """Unit vectors (n, dimensions)."""
        return unit(
            self.hog.of(grey, regions.magnified(self.magnification)) @ self.components - self.mean @ self.components
        )

    def lean(self, vectors: Array) -> Array:
        """The strongest component that a half turn negates."""
        return vectors[:, self.half_turn.argmin()]

    def upright(self, vectors: Array) -> Array:
        """An axis has two ends, and the thesis does not say which is up. Here it is the one that leans positive."""
        return np.where(self.lean(vectors)[:, None] < 0, vectors * self.half_turn, vectors)
