"""Local feature regions (thesis, 2.3.2): the areas that lines enclose, which outlast tracing, as ellipses."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from scipy.spatial import KDTree

from artwork.transforms import Array
from detector.published.hog import Ellipses

PITCH = 2  # pixels of a sheet to one of the view in which regions are sought
BLUR = 0.6  # melts screentone, and closes the gaps in a traced line
DELTA = 2  # grey levels; a thin line is faint at that pitch
SMALLEST, LARGEST = 10, 6_000  # areas at that pitch
MOST_ELONGATION = 6.0
SAME_SHAPE, NESTED = 0.25, 12  # MSER finds most areas at several thresholds, alike within this share of their size
MOST_REGIONS = 1_800
MOST_POINTS = 256  # of a region, from which its moments are taken


def stable_regions(grey: Array) -> Ellipses:
    """The largest first, each with its long axis as `along`."""
    nothing = Ellipses.upright(np.empty((0, 3)))
    if min(grey.shape) < 4 * PITCH:
        return nothing
    small = cv2.resize(grey, None, fx=1 / PITCH, fy=1 / PITCH, interpolation=cv2.INTER_AREA)
    point_sets, boxes = cv2.MSER.create(DELTA, SMALLEST, LARGEST).detectRegions(cv2.GaussianBlur(small, (0, 0), BLUR))
    if not point_sets:
        return nothing
    _, firsts = np.unique(np.asarray(boxes, np.int16).view(np.int64), return_index=True)
    regions = _ellipses([point_sets[each] for each in firsts.tolist()])
    regions = regions[np.abs(regions.along) < MOST_ELONGATION * np.abs(regions.across)]
    regions = regions[np.argsort(-regions.size, kind="stable")]
    return regions[_distinct(regions)[:MOST_REGIONS]]


def _ellipses(point_sets: Sequence[Any]) -> Ellipses:
    """With the same mean and covariance. As complex numbers, the mean square of the offsets gives the long axis."""
    samples = [points[:: 1 + len(points) // MOST_POINTS] for points in point_sets]
    counts = np.array([len(each) for each in samples])
    points = np.concatenate(samples).astype(float).view(complex).ravel()
    powers = points, points**2, points.real**2 + points.imag**2
    centre, square, power = (np.add.reduceat(each, counts.cumsum() - counts) / counts for each in powers)
    stretch, spread = square - centre**2, power - np.abs(centre) ** 2 + 1 / 6  # a pixel's own variance
    axis = PITCH * np.exp(0.5j * np.angle(stretch))
    long, short = (np.sqrt(2 * (spread + sign * np.abs(stretch))) for sign in (1, -1))
    return Ellipses(PITCH * (centre + 0.5 + 0.5j), -1j * axis * short, axis * long)


def _distinct(regions: Ellipses) -> Array:
    """The numbers of those that repeat no earlier one that is kept."""
    kept, size = np.ones(len(regions), bool), regions.size
    if len(regions) > 1:
        centres = np.column_stack([regions.centre.real, regions.centre.imag])
        apart, near = KDTree(centres).query(centres, min(NESTED, len(regions)))
        repeats = (apart < SAME_SHAPE * size[:, None]) & (size[near] > np.exp(-SAME_SHAPE) * size[:, None])
        repeats &= near > np.arange(len(near))[:, None]
        for number in np.flatnonzero(repeats.any(axis=1)).tolist():
            if kept[number]:
                kept[near[number][repeats[number]]] = False
    return np.flatnonzero(kept)
