"""Cuts whole figures from a plain background, by LoG edges and a flood fill (Semi-MSL, III.A)."""

from dataclasses import dataclass

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, resized

LONGEST, SHORTEST = 900, 160  # pixels of the longer side, at which figures are cut
MARGIN = 8  # of background around the image, so that a figure on its border has a closed edge
LOG_SIGMA, LEAST_EDGE = 1.0, 1.5
RIM, SAME_COLOUR = 7, 24  # how far the edges reach past a figure, and the levels by which a background varies
SMALLEST_SIDE, SMALLEST_SHARE = 24, 0.2  # the share is of the largest figure's area
PANEL = 0.85  # share of its box's border that a panel or a photograph lies along


@dataclass(frozen=True)
class Cutout:
    box: Box  # in the image
    pixels: Array  # (h, w, 3)
    mask: Array  # (h, w) of 0 and 1

    def colours(self) -> Array:
        """Its share in each of 4 x 4 x 4 bins."""
        histogram = cv2.calcHist([np.ascontiguousarray(self.pixels)], [0, 1, 2], self.mask, [4] * 3, [0, 256] * 3)
        return np.ravel(histogram / histogram.sum())


def cutouts(image: Array) -> list[Cutout]:
    """From left to right in rows. `image` is RGB."""
    scale = float(np.clip(max(image.shape), SHORTEST, LONGEST)) / max(image.shape)
    pixels = resized(image, (max(1, round(image.shape[1] * scale)), max(1, round(image.shape[0] * scale))))
    _, figure_at, stats, _ = cv2.connectedComponentsWithStats(_foreground(pixels))
    found = []
    for number, (x, y, width, height, area) in enumerate(stats[1:].tolist(), 1):
        if min(width, height) >= SMALLEST_SIDE and area >= SMALLEST_SHARE * stats[1:, 4].max():
            window = np.s_[y : y + height, x : x + width]
            if not _is_panel(mask := (figure_at[window] == number).view(np.uint8)):
                box = Box.between(x / scale, y / scale, (x + width) / scale, (y + height) / scale)
                found.append(Cutout(box, pixels[window], mask))
    row = max((each.box.height for each in found), default=1)
    top = min((each.box.y + each.box.height / 2 for each in found), default=0)
    return sorted(found, key=lambda each: (round((each.box.y + each.box.height / 2 - top) / row), each.box.x))


def _foreground(pixels: Array) -> Array:
    ground = np.median(np.vstack([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), axis=0)
    padded = cv2.copyMakeBorder(pixels, *(MARGIN,) * 4, cv2.BORDER_CONSTANT, value=ground.tolist())
    log = cv2.Laplacian(cv2.GaussianBlur(padded.astype(np.float32), (0, 0), LOG_SIGMA), cv2.CV_32F)
    edges = (np.abs(log).max(axis=2) > LEAST_EDGE).view(np.uint8)
    enclosed = _enclosed(cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)))
    differs = (np.abs(padded - ground).max(axis=2) > SAME_COLOUR).view(np.uint8)
    figures = cv2.erode(enclosed, np.ones((RIM, RIM), np.uint8)) | (enclosed & differs)
    return np.ascontiguousarray(figures[MARGIN:-MARGIN, MARGIN:-MARGIN])


def _enclosed(edges: Array) -> Array:
    """Whatever a flood from the corner does not reach."""
    flooded = cv2.floodFill(edges.copy(), None, (0, 0), (2,))[1]
    return np.asarray(flooded != 2, np.uint8)


def _is_panel(mask: Array) -> bool:
    inset = 3
    return bool(np.concatenate([mask[inset], mask[-1 - inset], mask[:, inset], mask[:, -1 - inset]]).mean() > PANEL)
