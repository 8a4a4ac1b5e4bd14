"""The one pass of the backbone over a sheet, which serves both faces and series."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from artwork.transforms import Array
from detector.likeness.backbone import PATCH, Backbone, standardised

LARGEST_AREA = 200_000  # pixels; a face of 48 on a page of 1,400 still covers a patch
SMALLEST_AREA = 50_000
FLAT = 4.0  # deviation of grey values; a quarter of a page's patches are flat, and the backbone is spared them
LAYERS = (4, 6, 8)


@dataclass(frozen=True)
class View:
    drawn: Array  # (rows, columns): the patches that are not flat
    tokens: Array  # (drawn patches, LAYERS, WIDTH)

    def grid(self) -> Array:
        """The two deeper layers as (rows, columns, features), with zeros for flat patches."""
        grid = np.zeros((*self.drawn.shape, 2, self.tokens.shape[-1]), self.tokens.dtype)
        grid[self.drawn] = self.tokens[:, 1:]
        return grid.reshape(*self.drawn.shape, -1)

    def manner(self) -> Array:
        """The mean and the deviation of each feature, which say more about the hand than about the subject."""
        return np.concatenate([self.tokens.mean(axis=0), self.tokens.std(axis=0)]).ravel()


def fitted(pixels: Array) -> Array:
    """The RGB image in whole patches, and of a size that the backbone is quick on."""
    height, width = pixels.shape[:2]
    scale = math.sqrt(np.clip(width * height, SMALLEST_AREA, LARGEST_AREA) / (width * height))
    size = [max(1, round(side * scale / PATCH)) * PATCH for side in (width, height)]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def drawn_patches(image: Array) -> Array:
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    return np.asarray(grey.reshape(len(grey) // PATCH, PATCH, -1, PATCH).std(axis=(1, 3), dtype=np.float32) >= FLAT)


def view_of(image: Array, drawn: Array, backbone: Backbone) -> View:
    layers = backbone.tokens(image[None], drawn)
    return View(drawn, standardised(np.stack([layers[number][0] for number in LAYERS], axis=1)))
