"""Images that copy nothing enrolled: crops and variations of other art, text pages, blank pages and panel grids."""

from itertools import pairwise

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from artwork.transforms import Array, resized
from training import art
from training.distortions import restyled, smooth_noise

ART = (
    "pages/tencho_isoro",
    "pages/haruko",
    "pages/page_blanche",
    "pages/abstruse_goose",
    "pages/mimi_eunice",
    "clipart",
)
WORDS = (
    "the a of and to you I it is that what was we he she they this not but so if then there here now never always "
    "think know going really just like about time people thing right well okay yes no why how wait look come back"
)


def innocent(groups: list[list[Array]], rng: Generator) -> Array:
    kind = rng.random()
    if kind < 0.85:
        return _variation(art.pick(groups, rng), rng)
    page = np.full((rng.integers(900, 1400), rng.integers(700, 1000)), 255, np.uint8)
    if kind < 0.91:
        return _written_on(page, rng)
    if kind < 0.98:
        return _ruled(page if rng.random() < 0.5 else _written_on(page, rng), rng)
    return np.asarray((page - 20 + 4 * smooth_noise(rng, page.shape, rng.uniform(2, 200))).clip(0, 255), np.uint8)


def _variation(image: Array, rng: Generator) -> Array:
    height, width = (max(1, round(side * rng.uniform(0.4, 1))) for side in image.shape)
    top, left = rng.integers(image.shape[0] - height + 1), rng.integers(image.shape[1] - width + 1)
    scale = rng.uniform(0.6, 1.6)
    image = resized(
        image[top : top + height, left : left + width], (max(8, int(width * scale)), max(8, int(height * scale)))
    )
    if rng.random() < 0.3:
        image = cv2.flip(image, 1)
    if rng.random() < 0.3:
        turn = cv2.getRotationMatrix2D((image.shape[1] / 2, image.shape[0] / 2), rng.uniform(-180, 180), 1)
        image = cv2.warpAffine(image, turn, image.shape[::-1], borderValue=(255,))
    return restyled(image, rng) if rng.random() < 0.3 else image


def _written_on(page: Array, rng: Generator) -> Array:
    size = int(rng.integers(14, 48))
    text = "\n".join(" ".join(rng.choice(WORDS.split(), rng.integers(2, 14))) for _ in range(len(page) // size))
    image = Image.fromarray(page)
    ImageDraw.Draw(image).text((50, 50), text.upper() if rng.random() < 0.5 else text, 0, ImageFont.load_default(size))
    return np.array(image)


def _ruled(page: Array, rng: Generator) -> Array:
    gutter, pen = int(rng.integers(4, 16)), int(rng.integers(2, 6))
    rows = np.linspace(30, page.shape[0] - 30, rng.integers(3, 7)).astype(int).tolist()
    for top, bottom in pairwise(rows):
        for left, right in pairwise(np.linspace(30, page.shape[1] - 30, rng.integers(2, 5)).astype(int).tolist()):
            cv2.rectangle(page, (left + gutter, top + gutter), (right - gutter, bottom - gutter), (0,), pen)
    return page
