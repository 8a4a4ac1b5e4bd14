"""CMR-HOG (thesis, 3.3.3): chosen HOG features of eight ever larger regions around a face."""

import numpy as np

from artwork.transforms import Array
from detector.cache import Arrays
from detector.published.hog import Ellipses, Hog
from detector.vectors import unit

HOG = Hog(bins=6, block=3, cell=12)
LAYERS, CHOSEN = 8, 140
TILTS = (0, -0.2, 0.2, -0.4, 0.4)  # radians
POSES = 2 * len(TILTS)


def layers_of(grey: Array, squares: Array) -> Array:
    """(faces, POSES, LAYERS, 1,944), for rows of centre x, centre y and side.

    The first pose is as drawn. The others tilt and mirror it, since HOG knows nothing of either.
    """
    faces = Ellipses.upright(squares)
    across = np.multiply.outer(faces.across, np.outer(np.exp(1j * np.array(TILTS)), 1 + np.arange(LAYERS) / 8)).ravel()
    regions = Ellipses(np.repeat(faces.centre, len(TILTS) * LAYERS), across, 1j * across)
    drawn = HOG.of(grey, regions).reshape(-1, len(TILTS), LAYERS, HOG.length)
    return np.hstack([drawn, drawn[..., HOG.mirror()]])


def portraits_of(layers: Array, weights: Arrays) -> Array:
    """(faces, POSES, LAYERS * CHOSEN) unit vectors."""
    chosen = layers[..., np.arange(LAYERS)[:, None], weights["chosen"]]
    return unit((chosen - weights["usual_face"]).reshape(len(layers), POSES, LAYERS * CHOSEN))
