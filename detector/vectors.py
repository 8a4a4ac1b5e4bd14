"""Small steps on rows of vectors."""

import numpy as np

from artwork.transforms import Array


def unit(rows: Array) -> Array:
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + np.float32(1e-9)))


def whitened(rows: Array, nuisance: Array) -> Array:
    """Shrinks each of the orthogonal nuisance directions by its squared length."""
    return unit(rows - rows @ nuisance.T @ nuisance)


def logistic(logits: Array | float) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(np.divide(logits, 2)))
