"""Random ways in which a drawing changes when it is copied. Images are 8-bit grey."""

import cv2
import numpy as np
from numpy.random import Generator

from artwork.transforms import Array, resized


def smooth_noise(rng: Generator, shape: tuple[int, ...], wavelength: float) -> Array:
    knots = rng.standard_normal([int(side / wavelength) + 3 for side in shape[:2]], np.float32)
    return cv2.resize(knots, shape[1::-1], interpolation=cv2.INTER_CUBIC)


def restyled(grey: Array, rng: Generator) -> Array:
    """The same lines in the same places, with another pen, tone, polarity or sharpness."""
    styles = (_unchanged, _inked_over, _inked_over, _outlined, _low_resolution, _other_weight)
    image: Array = styles[rng.integers(len(styles))](grey, rng).astype(np.float32) / 255
    image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 1.3)) ** rng.uniform(0.6, 1.6)
    if rng.random() < 0.2:
        image = 1 - image
    image = image * rng.uniform(110, 255) * (1 + rng.uniform(0, 0.1) * smooth_noise(rng, grey.shape, 150))
    image += rng.uniform(0, 8) * rng.standard_normal(grey.shape, np.float32)
    return np.asarray(image.clip(0, 255), np.uint8)


def moved(grey: Array, rng: Generator) -> tuple[Array, Array]:
    """A turned, scaled, skewed and rippled copy, and for each of its pixels (h, w, 2) where it came from."""
    scale = float(np.exp(rng.uniform(-0.7, 0.4)))
    side = 4 * round(np.sqrt(grey.size) * min(scale, 1.0) / 4)
    angle = rng.uniform(0, 2 * np.pi)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    linear = turn @ (np.diag([rng.choice([-1, 1]), 1]) + rng.normal(0, 0.05, (2, 2))) / scale
    offsets = np.dstack(np.meshgrid(np.arange(side) - side / 2, np.arange(side) - side / 2))
    wavelength = rng.uniform(30, 150)
    ripple = np.dstack([smooth_noise(rng, (side, side), wavelength) for _ in "xy"]) * wavelength * rng.uniform(0, 0.035)
    origin = (offsets @ linear.T + np.array(grey.shape[::-1]) / 2 + ripple).astype(np.float32)
    sharp_enough = cv2.GaussianBlur(grey, (0, 0), 0.4 / scale)
    copy = cv2.remap(sharp_enough, origin[..., 0], origin[..., 1], cv2.INTER_LINEAR, borderValue=(255,))
    return copy, origin


def blotted(grey: Array, rng: Generator) -> Array:
    """With some patches painted out or taken from elsewhere, as by new lettering or another background."""
    cover = np.roll(grey, grey.shape[0] // 3, axis=0) if rng.random() < 0.5 else np.full_like(grey, 255)
    return np.where(smooth_noise(rng, grey.shape, 70) > rng.uniform(1, 2.5), cover, grey)


def _unchanged(grey: Array, rng: Generator) -> Array:
    return grey


def _low_resolution(grey: Array, rng: Generator) -> Array:
    height, width = grey.shape
    factor = rng.uniform(0.25, 0.6)
    return resized(resized(grey, (round(width * factor), round(height * factor))), (width, height))


def _other_weight(grey: Array, rng: Generator) -> Array:
    bolder = cv2.erode(grey, np.ones((3, 3), np.uint8))
    return bolder if rng.random() < 0.5 else cv2.threshold(grey, rng.uniform(80, 190), 255, cv2.THRESH_BINARY)[1]


def _outlined(grey: Array, rng: Generator) -> Array:
    low = rng.uniform(20, 70)
    return _penned(cv2.Canny(cv2.GaussianBlur(grey, (0, 0), rng.uniform(1, 2.2)), low, 2 * low), rng)


def _inked_over(grey: Array, rng: Generator) -> Array:
    """One even line along the middle of whatever is darker than its surroundings."""
    soft = cv2.GaussianBlur(grey, (0, 0), rng.uniform(0.7, 1.4))
    window = 2 * int(rng.integers(3, 7)) + 1
    dark = cv2.adaptiveThreshold(
        soft, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, window, rng.uniform(6, 22)
    )
    return _penned(cv2.ximgproc.thinning(dark), rng)


def _penned(lines: Array, rng: Generator) -> Array:
    """Draws hairlines with a pen, and leaves out specks and some stretches."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(lines)
    is_long: Array = stats[:, cv2.CC_STAT_AREA] > rng.uniform(4, 25)
    lines = lines * is_long[np.asarray(labels, int)]
    lines *= smooth_noise(rng, lines.shape, 14) < rng.uniform(0.8, 2.5)
    width = int(rng.integers(1, 4))
    return np.asarray(255 - cv2.dilate(lines, np.ones((width, width), np.uint8)))
