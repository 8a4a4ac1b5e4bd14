"""A short code for a picture that hardly changes when it is encoded anew or resized."""

import cv2
import numpy as np

from artwork.transforms import Array

SIDE, FREQUENCIES = 64, 16


def fingerprint(grey: Array) -> str:
    """256 bits, in hexadecimal: which of the slowest cosine waves are stronger than the median."""
    small = cv2.resize(grey, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.float32)
    waves = cv2.dct(small)[1 : FREQUENCIES + 1, 1 : FREQUENCIES + 1]
    return np.packbits(waves > np.median(waves)).tobytes().hex()
