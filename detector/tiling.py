"""Finds a watermark that is tiled over a work: marks that are fainter than its ink, and repeat at fixed steps."""

import cv2
import numpy as np

from artwork.transforms import Array, pull, resized, shifting
from detector.line_field import as_pairs
from detector.overlay import correlation
from detector.plates import WorkPlate

FAINT = 0.65  # of the contrast of the sheet's ink; a pattern that is the art itself keeps its strong lines
SHORTEST_STEP = 10  # plate pixels; what repeats sooner is tone or hatching
MOST_STEPS = 8
LEAST_REPEAT = 0.05  # share of the faint drawing that a step lays on itself
ALIKE, FEWEST_TWINS = 0.6, 2


def tiled_marks(grey: Array, plate: WorkPlate) -> Array:
    """A mask of the plate's shape."""
    contrast = resized(cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)), plate.size)
    is_faint = cv2.dilate(contrast, np.ones((3, 3), np.uint8)) < FAINT * contrast.max()
    field, twins = as_pairs(plate.field), np.zeros(contrast.shape, np.uint8)
    for x, y in _steps(field * (plate.drawing * is_faint)[..., None]):
        is_alike = (correlation(field, pull(field, shifting(x, y), plate.size)) > ALIKE).view(np.uint8)
        twins += is_alike + pull(is_alike, shifting(-x, -y), plate.size)
    return np.asarray(is_faint & (cv2.dilate(twins, np.ones((5, 5), np.uint8)) >= FEWEST_TWINS))


def _steps(field: Array) -> list[list[int]]:
    """The peaks of the autocorrelation of a field (h, w, 2), as x and y. Of a step and its reverse, only one."""
    height, width = (cv2.getOptimalDFTSize(3 * side // 2 + 2 * SHORTEST_STEP) for side in field.shape[:2])
    spectrum = cv2.dft(np.pad(field, ((0, height - len(field)), (0, width - field.shape[1]), (0, 0))))
    likeness = np.fft.fftshift(cv2.idft(cv2.mulSpectrums(spectrum, spectrum, 0, conjB=True))[..., 0])
    likeness = likeness - cv2.blur(likeness, (SHORTEST_STEP + 1,) * 2)
    highest = cv2.dilate(likeness, np.ones((2 * SHORTEST_STEP + 1,) * 2, np.uint8))
    rows, columns = np.nonzero((likeness == highest) & (likeness > LEAST_REPEAT * likeness.max()))
    steps = np.column_stack([columns - width // 2, rows - height // 2])[np.argsort(-likeness[rows, columns])]
    return [step for step in steps.tolist() if step > [0, 0]][:MOST_STEPS]
