"""Homographies as 3 x 3 arrays, on coordinates in which a pixel's top left corner is whole."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from artwork.geometry import Box

Array = NDArray[Any]


def scaling(x_factor: float, y_factor: float) -> Array:
    return np.diag([x_factor, y_factor, 1.0])


def shifting(x: float, y: float) -> Array:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])


def project(transform: Array, points: Array) -> Array:
    """Where points (n, 2) land."""
    moved = points @ transform[:, :2].T + transform[:, 2]
    return np.asarray(moved[:, :2] / moved[:, 2:])


def corners(box: Box) -> Array:
    left, top, right, bottom = box.edges
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def bounds(points: Array) -> Box:
    return Box.between(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


def slope(transform: Array, point: Array) -> Array:
    """The 2 x 2 linear map that the transform amounts to near a point."""
    x, y, depth = transform @ (*point, 1)
    return np.asarray((transform[:2, :2] - np.outer((x / depth, y / depth), transform[2, :2])) / depth)


def magnification(linear: Array) -> float:
    return float(np.sqrt(abs(np.linalg.det(linear))))


def turn_of(linear: Array) -> tuple[int, float]:
    """A 2 x 2 map as a flip of x (-1, else 1), and the clockwise turn in radians that follows it."""
    (a, b), (c, d) = linear.tolist()
    side = 1 if a * d > b * c else -1
    return side, float(np.arctan2(side * c - b, side * a + d))


def affine_fit(points: Array, landed: Array) -> Array:
    """The affine transform that best sends points (n, 2) to where they landed, by least squares."""
    return np.vstack([np.linalg.lstsq(np.column_stack([points, np.ones(len(points))]), landed)[0].T, (0, 0, 1)])


def pull(image: Array, transform: Array, size: tuple[int, int], outside: float = 0) -> Array:
    """A picture of `size` (width, height) whose every point shows `image` where `transform` sends that point."""
    between_centres = shifting(-0.5, -0.5) @ transform @ shifting(0.5, 0.5)  # OpenCV counts from pixel centres
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(image, between_centres, size, flags=flags, borderValue=(outside,) * 4)


def resized(image: Array, size: tuple[int, int]) -> Array:
    """Resize to (width, height) without aliasing. Halving first is much faster than one general reduction by area."""
    while min(image.shape[1] / size[0], image.shape[0] / size[1]) >= 2:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return cv2.resize(image, size)
