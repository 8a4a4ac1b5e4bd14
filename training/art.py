"""The drawings that the weights are trained on, and new pages pasted together from them."""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from artwork.decoding import decode
from artwork.folders import files_under
from artwork.transforms import Array, resized
from training.distortions import smooth_noise

# Only art whose licence allows commercial use. `docs/detection.md` gives the credits.
PAGES = ("pages/haruko", "pages/page_blanche", "pages/mimi_eunice")
FIGURES = ("characters/comic_chat", "characters/comicgen", "clipart")


def load(corpus: Path, folders: tuple[str, ...]) -> list[list[Array]]:
    """The grey images of each folder."""
    return [[decode(file.read_bytes()) for file in files_under(corpus / folder)] for folder in folders]


def pick(groups: list[list[Array]], rng: Generator) -> Array:
    group = groups[rng.integers(len(groups))]
    return group[rng.integers(len(group))]


def drawing(pages: list[list[Array]], figures: list[list[Array]], rng: Generator) -> Array:
    """A collage, or a real page at a random size."""
    if rng.random() < 0.6:
        return collage(pages, figures, rng, (840, 840))
    page = pick(pages, rng)
    factor = np.sqrt(rng.uniform(3e5, 1e6) / page.size)
    return resized(page, (4 * round(page.shape[1] * factor / 4), 4 * round(page.shape[0] * factor / 4)))


def collage(pages: list[list[Array]], figures: list[list[Array]], rng: Generator, size: tuple[int, int]) -> Array:
    """A page of `size` (width, height) like no other: a patchwork of bent pieces of pages, with figures on top."""
    sheet = np.full(size[::-1], 255, np.uint8)
    for top in range(0, size[1], 280):
        for left in range(0, size[0], 280):
            panel = sheet[top : top + 280, left : left + 280]
            panel[:] = _bent(pick(pages, rng), panel.shape, rng.uniform(0.7, 1.6), rng)
    for _ in range(size[0] * size[1] // 40_000):
        figure = pick(figures, rng)
        side = int(rng.integers(90, 330))
        left, top = (int(rng.integers(length - side)) for length in size)
        factor = side / max(figure.shape)
        small = resized(figure, (max(2, round(figure.shape[1] * factor)), max(2, round(figure.shape[0] * factor))))
        place = sheet[top : top + side, left : left + side]
        pasted = _bent(small, place.shape, 1, rng)
        np.copyto(place, pasted, where=cv2.blur(pasted, (7, 7)) < 245)
    return sheet


def _bent(image: Array, shape: tuple[int, ...], step: float, rng: Generator) -> Array:
    """A piece of the image, turned and rippled so much that it is a new drawing."""
    grid = np.arange(shape[1]) - shape[1] / 2 + 1j * (np.arange(shape[0]) - shape[0] / 2)[:, None]
    ripple = 9 * (smooth_noise(rng, shape, 70) + 1j * smooth_noise(rng, shape, 70))
    centre = complex(*rng.uniform(0.3, 0.7, 2) * image.shape[::-1])
    origin = ((grid + ripple) * step * np.exp(2j * np.pi * rng.random()) + centre).astype(np.complex64)
    return cv2.remap(image, origin.real.copy(), origin.imag.copy(), cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
