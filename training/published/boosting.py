"""One stage of the cascade, by Gentle AdaBoost on stumps."""

import numpy as np
from numpy.random import Generator
from scipy.sparse import csr_array

from artwork.transforms import Array
from training.published.haar import Stage, all_features, integrals, values

# Of each stage. The thesis keeps 0.995, which faces in profile and in many hands make unreachable.
DETECTION_RATE, FALSE_POSITIVE_RATE = 0.98, 0.5
MOST_STUMPS = 150
POOL = 5_000  # features that a stage draws, to choose among
SMALLEST_FEATURE = 8  # pixels
BINS = 16


def fit_stage(faces: Array, others: Array, rng: Generator) -> Stage:
    """From windows (n, 24, 24). Stumps are added until enough of the others fail."""
    is_face = np.arange(len(faces) + len(others)) < len(faces)
    areas = all_features()[:, 0, 2:4].prod(axis=1)
    pool = all_features()[rng.choice(np.flatnonzero(areas >= SMALLEST_FEATURE), POOL, replace=False)]
    edges, bins = _binned(values(pool, integrals(np.concatenate([faces, others]))))
    tally = _tally(bins, is_face)
    sign, votes = np.where(is_face, 1, -1), np.zeros(len(is_face))
    prior = np.where(is_face, 1 / len(faces), 1 / len(others))
    stumps = []
    while True:
        weights = prior * np.exp(-sign * votes)
        feature, split, leaves = _best_stump(tally @ (weights / weights.sum()).astype(np.float32))
        stumps.append((pool[feature], edges[feature, split], leaves))
        votes += np.where(bins[feature] <= split, *leaves)
        threshold = float(np.quantile(votes[is_face], 1 - DETECTION_RATE, method="lower")) - 1e-4
        if np.mean(votes[~is_face] >= threshold) <= FALSE_POSITIVE_RATE or len(stumps) == MOST_STUMPS:
            features, splits, all_leaves = map(np.array, zip(*stumps, strict=True))
            return Stage(features, splits, all_leaves, threshold)


def _binned(table: Array) -> tuple[Array, Array]:
    """Each feature's quantiles, and the bin that each of its values falls in."""
    some = np.sort(table[:, :: 1 + table.shape[1] // 500], axis=1)
    edges = some[:, np.arange(1, BINS) * some.shape[1] // BINS] + np.float32(1e-6)
    bins = np.zeros(table.shape, np.uint8)
    for edge in edges.T:
        bins += table >= edge[:, None]
    return edges, bins


def _tally(bins: Array, is_face: Array) -> csr_array:
    """The matrix that sums the samples' weights by feature, class and bin, so that a round is one product."""
    keys = bins + np.uint8(BINS) * is_face
    counts = np.concatenate([[0], *(np.bincount(row, minlength=2 * BINS) for row in keys)])
    samples = np.argsort(keys, axis=1, kind="stable").astype(np.int32).ravel()
    return csr_array((np.ones(keys.size, np.float32), samples, counts.cumsum().astype(np.int32)))


def _best_stump(histograms: Array) -> tuple[int, int, Array]:
    """The feature and bin with the least squared error, and the mean response on either side."""
    running = histograms.reshape(-1, 2, BINS).cumsum(axis=2)
    sides = np.stack([running[..., :-1], running[..., -1:] - running[..., :-1]])  # side, feature, class, split
    lead = sides[:, :, 1] - sides[:, :, 0]
    means = lead / (sides.sum(axis=2) + 1e-4)
    feature, split = divmod(int((lead * means).sum(axis=0).argmax()), BINS - 1)
    return feature, split, means[:, feature, split].astype(float)
