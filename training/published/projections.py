"""The principal components of regions' HOG."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from scipy.linalg import eigh

from artwork.transforms import Array
from detector.published.hog import Hog
from detector.published.mser import stable_regions
from detector.sheets import sheets_of

REGIONS, OF_A_SHEET = 60_000, 250  # the thesis's number, from many drawings


def fit_projection(
    drawings: Iterable[Array], hog: Hog, magnification: float, dimensions: int, rng: Generator
) -> dict[str, Array]:
    """Every region counts both ways up, so that a half turn either keeps a component or negates it."""
    total, products, count = np.zeros(hog.length), np.zeros((hog.length, hog.length), np.float32), 0
    for sheet in (sheet for grey in drawings for sheet in sheets_of(grey)):
        regions = stable_regions(sheet.grey)
        features = hog.of(sheet.grey, regions[rng.permutation(len(regions))[:OF_A_SHEET]].magnified(magnification))
        total, count = total + features.sum(axis=0), count + len(features)
        products += features.T @ features
        if count >= REGIONS:
            break
    turn = hog.half_turn()
    mean = (total + total[turn]) / (2 * count)
    covariance = (products + products[np.ix_(turn, turn)]) / (2 * count) - np.outer(mean, mean)
    components = eigh(covariance, subset_by_index=(hog.length - dimensions, hog.length - 1))[1][:, ::-1]
    half_turn = np.sign((components * components[turn]).sum(axis=0))
    arrays = {"mean": mean, "components": components, "half_turn": half_turn}
    return {name: each.astype(np.float16) for name, each in arrays.items()}
