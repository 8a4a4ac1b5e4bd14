"""Finds regions of two pictures that show the same kind of thing in the same way, by their words."""

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from detector.likeness.impressions import Impression

MOTIF_SIDE = 5  # patches
ALIKE_WORDS = 0.55
FEWEST_WORDS = 6


def motifs(seen: Impression, known: Impression, most: int, besides: list[Box]) -> list[tuple[Box, Box]]:
    """The squares around the likest patches whose neighbours are alike too, outside the given boxes."""
    likeness = seen.meanings() @ known.meanings().T
    partners, here, there = likeness.argmax(axis=1), _cells(seen), _cells(known)
    near = _near(here) & _near(there[partners])
    strength = near @ likeness.max(axis=1).clip(0) ** 2
    found: list[tuple[Box, Box]] = []
    for word in np.argsort(-strength, kind="stable"):
        if len(found) == most or near[word].sum() < FEWEST_WORDS:
            break
        box = _square(seen, word)
        if not any(box.share_in(other) > 0.1 for other in (*besides, *(each for each, _ in found))):
            found.append((box, _square(known, partners[word])))
    return found


def words_in(impression: Impression, box: Box) -> Array:
    left, top, right, bottom = box.edges
    x, y = (impression.spots[:, :2] + impression.spots[:, 2:] / 2).T
    return np.asarray(impression.meanings()[(left <= x) & (x < right) & (top <= y) & (y < bottom)])


def figure_like(seen: Impression, words: Array) -> Box | None:
    """The largest patchwork of words like a figure's. It stands in for the face finder where there is no face."""
    if not len(words) or not len(seen.words):
        return None
    alike = (seen.meanings() @ words.T).max(axis=1) > ALIKE_WORDS
    if alike.sum() < FEWEST_WORDS:
        return None
    x, y = _cells(seen)[alike].T
    marks = np.zeros((y.max() + 1, x.max() + 1), np.uint8)
    marks[y, x] = 1
    regions = cv2.connectedComponents(cv2.dilate(marks, np.ones((2, 2), np.uint8)))[1][y, x]
    spots = seen.spots[alike][regions == np.bincount(regions).argmax()]
    return Box.around(Box(*spot) for spot in spots.tolist()) if len(spots) >= FEWEST_WORDS else None


def _cells(impression: Impression) -> Array:
    return np.asarray(np.rint(impression.spots[:, :2] / impression.spots[:, 2:].mean(axis=0)), np.int32)


def _near(cells: Array) -> Array:
    x, y = cells.T
    return np.asarray(np.maximum(np.abs(x[:, None] - x), np.abs(y[:, None] - y)) <= MOTIF_SIDE // 2)


def _square(impression: Impression, word: int) -> Box:
    spot = Box(*impression.spots[word].tolist())
    return spot.grown(spot.width * (MOTIF_SIDE // 2)).intersection(impression.extent)
