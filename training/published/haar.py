"""Haar features of a 24 x 24 window, valued as OpenCV values them, and a cascade of them in OpenCV's XML."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from scipy.sparse import csr_array

from artwork.transforms import Array
from detector.published.cascade import WINDOW

# Each kind is a grid of equal cells: its columns and rows, and the (column, row, weight) that offset the whole's -1.
KINDS = (
    (2, 1, ((1, 0, 2),)),
    (1, 2, ((0, 1, 2),)),
    (3, 1, ((1, 0, 3),)),
    (1, 3, ((0, 1, 3),)),
    (2, 2, ((0, 0, 2), (1, 1, 2))),
)


@cache
def all_features() -> Array:
    """(162,336, 3, 5): up to three rectangles each, as x, y, width, height and weight."""
    features = []
    for (columns, rows, cells), width, height in product(KINDS, range(1, WINDOW + 1), range(1, WINDOW + 1)):
        parts = [(column * width, row * height, width, height, weight) for column, row, weight in cells]
        shape = np.array([(0, 0, columns * width, rows * height, -1), *parts, (0, 0, 0, 0, 0)][:3])
        places = product(range(WINDOW - columns * width + 1), range(WINDOW - rows * height + 1), [0], [0], [0])
        features.append(shape + np.array(list(places), int).reshape(-1, 1, 5))
    return np.concatenate(features)


def integrals(windows: Array) -> Array:
    """(625, n): the integral images of windows (n, 24, 24), each over its deviation inside a border of one pixel."""
    inner = windows[:, 1:-1, 1:-1].reshape(len(windows), -1)
    centred = windows - inner.mean(axis=1, dtype=np.float32)[:, None, None]
    scaled = centred / (inner.shape[1] * inner.std(axis=1, dtype=np.float32).clip(1))[:, None, None]
    sums = np.pad(scaled.cumsum(axis=1).cumsum(axis=2), ((0, 0), (1, 0), (1, 0)))
    return np.ascontiguousarray(sums.reshape(len(windows), -1).T, np.float32)


def values(features: Array, sums: Array) -> Array:
    """(features, n)."""
    x, y, width, height, weight = np.moveaxis(features, -1, 0)
    corners = np.hstack([(y + dy * height) * (WINDOW + 1) + x + dx * width for dy in (0, 1) for dx in (0, 1)])
    signs = np.hstack([weight, -weight, -weight, weight]).astype(np.float32)
    rows = np.arange(len(features) + 1) * corners.shape[1]
    return np.asarray(csr_array((signs.ravel(), corners.ravel(), rows), (len(features), len(sums))) @ sums)


@dataclass(frozen=True)
class Stage:
    features: Array  # (stumps, 3, 5)
    splits: Array  # (stumps,)
    leaves: Array  # (stumps, 2): the vote below the split, and from it on
    threshold: float

    def passes(self, windows: Array) -> Array:
        below = values(self.features, integrals(windows)) < self.splits[:, None]
        return np.asarray(np.where(below, self.leaves[:, :1], self.leaves[:, 1:]).sum(axis=0) >= self.threshold)


def as_xml(stages: list[Stage]) -> str:
    lines = [
        '<?xml version="1.0"?>\n<opencv_storage><cascade><stageType>BOOST</stageType><featureType>HAAR</featureType>',
        f"<height>{WINDOW}</height><width>{WINDOW}</width>",
        "<featureParams><maxCatCount>0</maxCatCount></featureParams>\n<stages>",
    ]
    features: list[str] = []
    for stage in stages:
        lines.append(f"<_><stageThreshold>{stage.threshold:.6e}</stageThreshold><weakClassifiers>")
        for feature, split, (below, above) in zip(stage.features, stage.splits, stage.leaves, strict=True):
            nodes = f"<internalNodes>0 -1 {len(features)} {split:.6e}</internalNodes>"
            lines.append(f"<_>{nodes}<leafValues>{below:.6f} {above:.6f}</leafValues></_>")
            rectangles = "".join(f"<_>{' '.join(map(str, each))}.</_>" for each in feature.tolist() if each[-1])
            features.append(f"<_><rects>{rectangles}</rects></_>")
        lines.append("</weakClassifiers></_>")
    return "\n".join([*lines, "</stages>\n<features>", *features, "</features></cascade></opencv_storage>\n"])
