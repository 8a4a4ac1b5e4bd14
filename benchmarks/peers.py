"""The usual ways to find copies, each behind the interface that the benchmark drives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Protocol

import cv2
import faiss
import numpy as np
import pdqhash

from artwork.transforms import Array, resized

FEATURES = 2_000
LARGEST_AREA = 1_000_000
SHORTLIST = 5
NEIGHBOURS = 3
INLIER_PIXELS = 6.0


class Finder(Protocol):
    def enrol(self, works: Iterable[tuple[str, Array]]) -> None: ...

    def best(self, grey: Array) -> tuple[str | None, float]:
        """The most likely work, and a score that is higher for a surer match."""


class Pdq:
    """A hash of the whole image, in 8 orientations."""

    def enrol(self, works: Iterable[tuple[str, Array]]) -> None:
        hashes = {name: pdqhash.compute(self._prepared(grey))[0] for name, grey in works}
        self._names, self._index = list(hashes), faiss.IndexBinaryFlat(256)
        self._index.add(np.packbits(np.array(list(hashes.values()), np.uint8), axis=1))

    def best(self, grey: Array) -> tuple[str | None, float]:
        hashes = np.packbits(np.array(pdqhash.compute_dihedral(self._prepared(grey))[0], np.uint8), axis=1)
        distances, works = self._index.search(hashes, 1)
        return self._names[works.ravel()[distances.argmin()]], 256.0 - distances.min()

    @staticmethod
    def _prepared(grey: Array) -> Array:
        return cv2.cvtColor(resized(grey, (512, 512)), cv2.COLOR_GRAY2RGB)


class LocalFeatures(ABC):
    """Nearest neighbours with a ratio test, a vote for works, then MAGSAC on the few best."""

    ratio: float

    @abstractmethod
    def _detector(self) -> cv2.Feature2D: ...

    @abstractmethod
    def _build(self, descriptors: Array) -> None: ...

    @abstractmethod
    def _search(self, descriptors: Array) -> tuple[Array, Array]:
        """Distances and rows (n, NEIGHBOURS)."""

    def _describe(self, grey: Array) -> tuple[Array, Array] | None:
        scale = min(1.0, np.sqrt(LARGEST_AREA / grey.size))
        size = max(1, round(grey.shape[1] * scale)), max(1, round(grey.shape[0] * scale))
        keypoints, descriptors = self._detector().detectAndCompute(resized(grey, size), None)
        return (np.asarray(cv2.KeyPoint.convert(keypoints)), descriptors) if keypoints else None

    def enrol(self, works: Iterable[tuple[str, Array]]) -> None:
        described = {name: features for name, grey in works if (features := self._describe(grey))}
        points, descriptors = zip(*described.values(), strict=True)
        self._names, self._points = list(described), np.vstack(points)
        self._work_of = np.repeat(np.arange(len(points)), [len(each) for each in points])
        self._build(np.vstack(descriptors))

    def best(self, grey: Array) -> tuple[str | None, float]:
        if not (features := self._describe(grey)):
            return None, 0
        distances, rows = self._search(features[1])
        distinct = distances[:, 0] < self.ratio * distances[:, -1]
        copied, rows = features[0][distinct], rows[distinct, 0]
        works, votes = np.unique(self._work_of[rows], return_counts=True)
        scores: list[tuple[str | None, float]] = [(None, 0)]
        for work in works[np.argsort(-votes)[: min(SHORTLIST, np.count_nonzero(votes >= 4))]]:
            pairs = self._work_of[rows] == work
            original = self._points[rows[pairs]]
            _, inliers = cv2.findHomography(original, copied[pairs], cv2.USAC_MAGSAC, INLIER_PIXELS, maxIters=1_000)
            if inliers is not None:  # many keypoints that land on one are one piece of evidence
                scores.append((self._names[work], len(np.unique(original[inliers.ravel() > 0].round(), axis=0))))
        return max(scores, key=lambda scored: scored[1])


class Orb(LocalFeatures):
    ratio = 0.9

    def _detector(self) -> cv2.Feature2D:
        return cv2.ORB.create(FEATURES)

    def _build(self, descriptors: Array) -> None:
        self._index = faiss.IndexBinaryHNSW(256, 16)
        self._index.add(descriptors)

    def _search(self, descriptors: Array) -> tuple[Array, Array]:
        distances, rows = self._index.search(descriptors, NEIGHBOURS)
        return distances, rows


class RootSift(LocalFeatures):
    ratio = 0.85

    def _detector(self) -> cv2.Feature2D:
        return cv2.SIFT.create(FEATURES)

    def _build(self, descriptors: Array) -> None:
        self._rooted_works = self._rooted(descriptors)
        self._index = cv2.flann.Index(self._rooted_works, {"algorithm": 1, "trees": 4})

    def _search(self, descriptors: Array) -> tuple[Array, Array]:
        rows, squared = self._index.knnSearch(self._rooted(descriptors), NEIGHBOURS, params={"checks": 32})
        return np.sqrt(squared), rows

    @staticmethod
    def _rooted(descriptors: Array) -> Array:
        return np.asarray(np.sqrt(descriptors / (descriptors.sum(axis=1, keepdims=True) + 1e-7)))
