"""Seeded line drawings, and files of them."""

import io
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont


@cache
def _drawing(seed, width, height):
    rng = np.random.default_rng(seed)
    sheet = np.full((height, width), 255, np.uint8)
    for _ in range(width * height // 2600):
        heading = rng.uniform(0, 7) + np.cumsum(rng.normal(0, 0.12, 40) + rng.normal(0, 0.08))
        points = rng.uniform(0, (width, height)) + 3 * np.cumsum(np.c_[np.cos(heading), np.sin(heading)], axis=0)
        cv2.polylines(sheet, [(points * 16).astype(np.int32)], False, 0, int(rng.integers(1, 4)), cv2.LINE_AA, 4)
    return sheet


def drawing(seed, width=600, height=800):
    return _drawing(seed, width, height).copy()


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(file, kind, **options)
    return file.getvalue()


def png(seed, width=600, height=800):
    return encoded(drawing(seed, width, height), compress_level=1)


def jpeg(seed, scale=0.8, quality=70):
    return encoded(scaled(drawing(seed), scale), "JPEG", quality=quality)


@cache
def plain(number):
    """A distinct image of content size that is quick to make."""
    image = np.full((300, 200), 255, np.uint8)
    image[0, :32] = [255 * int(bit) for bit in f"{number:032b}"]
    return encoded(image)


def scaled(image, factor):
    return cv2.resize(image, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)


def pasted(piece, background, x, y):
    background[y : y + piece.shape[0], x : x + piece.shape[1]] = piece
    return background


def lettered(image, x, y, text, size=22):
    """With the text in a balloon."""
    page, font = Image.fromarray(image), ImageFont.load_default(size)
    pen = ImageDraw.Draw(page)
    left, top, right, bottom = pen.textbbox((x, y), text, font)
    pen.rounded_rectangle((left - 30, top - 30, right + 30, bottom + 30), 40, 255, 0, 3)
    pen.text((x, y), text, 0, font)
    return np.array(page)
