"""Finds the shape of the part of an overlay in which the lines agree. Outlines are convex, (n, 1, 2) int32."""

import cv2
import numpy as np

from artwork.transforms import Array
from detector.overlay import Overlay

PATCH_WINDOW = 15  # lines this close together belong to one patch
MOST_PATCHES = 8
LEAST_PATCH_EVIDENCE = 2.0
KEPT_EVIDENCE = 0.3  # share of a patch's own evidence that must be left once the gap to it is counted
RIVAL_AGREEMENT, SHARED_AGREEMENT = 0.35, 0.75
LEAST_RIVAL_SHARE = 0.33
SECTORS = 8


def filled(outline: Array, like: Array) -> Array:
    return cv2.fillConvexPoly(np.zeros_like(like), outline, (1,))


def best_outline(evidence: Array, start: Array | None = None) -> Array | None:
    """The outline that holds the most evidence, grown patch by patch."""
    count, patch_at = cv2.connectedComponents((_nearby(evidence) > 0.002).view(np.uint8), connectivity=4)
    on_line = np.flatnonzero(evidence > 0.005)
    patch_of = patch_at.ravel()[on_line]
    worth = np.bincount(patch_of, evidence.ravel()[on_line], count)[1:]
    outline = start
    held = -np.inf if start is None else np.vdot(evidence, filled(start, evidence))
    for patch in np.argsort(-worth)[: min(MOST_PATCHES, np.count_nonzero(worth >= LEAST_PATCH_EVIDENCE))].tolist():
        points = _row_ends(on_line[patch_of == patch + 1], evidence.shape[1])
        grown = cv2.convexHull(points if outline is None else np.vstack([points, outline]))
        would_hold = np.vdot(evidence, filled(grown, evidence))
        if would_hold > held + KEPT_EVIDENCE * worth[patch]:
            held, outline = would_hold, grown
    return outline


def frames_another_drawing(overlay: Overlay) -> bool:
    """Whether what agrees lies all around a part where each image has its own drawing, as on a shirt mock-up."""
    shared = overlay.crisp * (overlay.agreement > SHARED_AGREEMENT)
    rival = overlay.crisp * (overlay.agreement < RIVAL_AGREEMENT) * (_nearby(overlay.copy_lines) > 0.02)
    if rival.sum() < LEAST_RIVAL_SHARE * (rival.sum() + shared.sum()):
        return False
    count, blob_at, _, centres = cv2.connectedComponentsWithStats((_nearby(rival - shared) > 0.001).view(np.uint8))
    mass = np.bincount(blob_at.ravel(), rival.ravel(), count)
    if count == 1 or mass[blob := 1 + mass[1:].argmax()] < LEAST_RIVAL_SHARE * (mass[blob] + shared.sum()):
        return False
    hull = cv2.convexHull(_row_ends(np.flatnonzero(blob_at == blob), rival.shape[1]))
    outside = overlay.lines * (1 - filled(hull, rival))
    rows, columns = np.nonzero(outside > 0.1)
    sector = (np.arctan2(rows - centres[blob, 1], columns - centres[blob, 0]) / (2 * np.pi) % 1 * SECTORS).astype(int)
    verdicts = np.bincount(sector, (outside * (overlay.agreement - SHARED_AGREEMENT))[rows, columns], SECTORS)
    return bool(np.count_nonzero(verdicts > 0) >= SECTORS - 1)


def _nearby(values: Array) -> Array:
    return cv2.blur(values, (PATCH_WINDOW, PATCH_WINDOW))


def _row_ends(pixels: Array, width: int) -> Array:
    """Of sorted flat indexes, the first and last point of each row, which are all that a convex hull needs."""
    rows, columns = np.divmod(pixels, width)
    firsts = np.flatnonzero(np.diff(rows, prepend=-1))
    ends = np.concatenate([firsts, firsts - 1])
    return np.column_stack([columns[ends], rows[ends]]).astype(np.int32)[:, None]
