"""The line field: where lines run, whatever their tone, fill, pen width or polarity.

It is one complex number for every 2 x 2 pixels. Its angle is twice the direction across the line, and its length,
under 1, says how clearly there is a line.
"""

import cv2
import numpy as np

from artwork.transforms import Array

NOISE_FLOOR = 40.0  # Sobel response below which a gradient is grain or shading
FAINTEST_FLOOR = 8.0  # pencil and sketch layers lower the floor this far
FLOOR_OF_STRONGEST = 0.2
SURROUND = 0.3  # weight of the neighbourhood's energy, which quiets whatever lies beside a strong line


def line_field(grey: Array) -> Array:
    """Grey (2h, 2w) uint8 to a field (h, w) complex64."""
    across, down = (part.astype(np.float32) for part in cv2.spatialGradient(cv2.GaussianBlur(grey, (5, 5), 1)))
    xx, yy, xy = (cv2.pyrDown(a * b) for a, b in ((across, across), (down, down), (across, down)))
    energy = xx + yy
    floor = np.clip(FLOOR_OF_STRONGEST * np.sqrt(energy.max()), FAINTEST_FLOOR, NOISE_FLOOR)
    gain = 1 / (energy + SURROUND * cv2.blur(energy, (7, 7)) + float(floor) ** 2)
    return as_complex(cv2.merge([(xx - yy) * gain, 2 * xy * gain]))


def as_complex(pairs: Array) -> Array:
    """(..., 2) float32 as (...) complex64, without a copy."""
    return pairs.view(np.complex64)[..., 0]


def as_pairs(field: Array) -> Array:
    """(...) complex64 as the (..., 2) float32 that OpenCV takes, without a copy."""
    return field[..., None].view(np.float32)
