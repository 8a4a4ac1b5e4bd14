"""Turns patches of a line field into short unit vectors that lie close together for the same drawn lines."""

from functools import cache
from pathlib import Path

import numpy as np

from artwork.transforms import Array

WEIGHTS_FILE = Path(__file__).parent / "weights" / "descriptor.npz"
DIMENSIONS = 32
LEADING_DIMENSIONS = 16  # trained to be a rougher but steadier descriptor by themselves


def descriptors_of(patches: Array) -> tuple[Array, Array]:
    """Descriptors (n, DIMENSIONS) from a small perceptron, and how commonplace each is.

    That is about the cosine that it reaches with the most alike of some thousands of unrelated patches.
    """
    *hidden, last = _layers()
    signal = _unit(patches)
    for layer in hidden:
        signal = signal @ layer[:-1]
        signal += layer[-1]
        np.maximum(signal, 0, out=signal)
    outputs = signal @ last[:-1] + last[-1]
    return _unit(outputs[:, :DIMENSIONS]), outputs[:, DIMENSIONS]


def _unit(rows: Array) -> Array:
    return np.asarray(rows * (1 / np.sqrt(np.einsum("ij,ij->i", rows, rows) + 1e-12))[:, None])


@cache
def _layers() -> list[Array]:
    """Each matrix ends in a row of biases."""
    with np.load(WEIGHTS_FILE) as saved:
        return [saved[name].astype(np.float32) for name in sorted(saved)]
