"""Describes faces by pooling the backbone's tokens over zones of the head, after the thesis's concentric regions."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from detector.likeness.backbone import PATCH, Backbone, standardised
from detector.vectors import unit, whitened

SIDE = 12  # patches; 8 confuses far more characters, and 16 no fewer
FRAME, LIFT = 1.8, 0.1  # in face sizes: the crop's side, and how far above the face its middle is, for the hair

_Y, _X = (np.mgrid[:SIDE, :SIDE] - (SIDE - 1) / 2) * FRAME / SIDE
ROUND = np.hypot(_X, _Y) < FRAME / 2  # the corners show only background


def _zone(x: float, y: float, width: float, height: float) -> Array:
    """Gaussian weights, the same on the left and the right. All in face sizes."""
    weights = np.exp(-0.5 * (((np.abs(_X) - x) / width) ** 2 + ((_Y - y) / height) ** 2))[ROUND]
    return np.asarray(weights / weights.sum(), np.float32)


HAIR, EYES = _zone(0, -0.54, 0.32, 0.2), _zone(0, -0.06, 0.3, 0.18)
MOUTH, TEMPLES = _zone(0, 0.3, 0.26, 0.18), _zone(0.52, 0, 0.16, 0.32)
ZONES = np.stack([HAIR, EYES, MOUTH, TEMPLES])


def zones_of(pixels: Array, boxes: Sequence[Box], backbone: Backbone) -> Array:
    """(faces, zones, WIDTH), in one batched pass."""
    crops = np.stack([_crop(pixels, box) for box in boxes])
    return np.asarray(ZONES @ standardised(backbone.tokens(crops, ROUND)[-1]))


def portraits(zones: Array, weights: Mapping[str, Array]) -> Array:
    """Unit vectors, in which the ways that one character's faces vary, such as pose and mood, count for little."""
    return whitened(unit(zones - weights["zone_mean"]).reshape(len(zones), -1), weights["portrait_nuisance"])


def _crop(pixels: Array, box: Box) -> Array:
    size = max(box.width, box.height)
    side = max(2, round(FRAME * size))
    square = cv2.getRectSubPix(pixels, (side, side), (box.x + box.width / 2, box.y + box.height / 2 - LIFT * size))
    method = cv2.INTER_AREA if side > SIDE * PATCH else cv2.INTER_CUBIC
    return cv2.resize(square, (SIDE * PATCH, SIDE * PATCH), interpolation=method)
