"""Packs a sheet's number and a keypoint into the 63 bits of an index label, so that a search needs no side table."""

import numpy as np

from artwork.transforms import Array
from detector.keypoints import Keypoints

POSITION_BITS, SIZE_BITS, ANGLE_BITS = 12, 6, 7
SIZE_STEPS = 6  # an octave
SHEET_SHIFT = 2 * POSITION_BITS + SIZE_BITS + ANGLE_BITS + 1

_sizes = 2 ** (np.arange(2**SIZE_BITS) / SIZE_STEPS)
_FRAMES = np.outer(_sizes, np.exp(2j * np.pi * np.arange(2**ANGLE_BITS) / 2**ANGLE_BITS)).astype(np.complex64).ravel()


def pack(sheet: int, keypoints: Keypoints) -> Array:
    fields = (
        (keypoints.position.real, POSITION_BITS),
        (keypoints.position.imag, POSITION_BITS),
        (np.log2(np.abs(keypoints.frame)) * SIZE_STEPS, SIZE_BITS),
        (np.angle(keypoints.frame) / (2 * np.pi) * 2**ANGLE_BITS, ANGLE_BITS),
        (keypoints.left_handed * 1.0, 1),
    )
    labels = np.full(len(keypoints), sheet, np.int64)
    for values, bits in fields:
        labels = labels << bits | np.rint(values).astype(np.int64) % 2**bits
    return labels


def sheets_in(labels: Array) -> Array:
    return labels >> SHEET_SHIFT


def keypoints_in(labels: Array) -> Keypoints:
    position = labels >> (1 + SIZE_BITS + ANGLE_BITS)
    x, y = (position >> POSITION_BITS) % 2**POSITION_BITS, position % 2**POSITION_BITS
    return Keypoints((x + 1j * y).astype(np.complex64), _FRAMES[(labels >> 1) % len(_FRAMES)], labels % 2 == 1)
