"""The pictures of a report or digest, as JPEG."""

from dataclasses import dataclass

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, bounds, corners, magnification, project, pull, resized, scaling, shifting, slope

FIGURE_SIDE, OVERLAY_SIDE, THUMBNAIL_SIDE, PORTRAIT_SIDE = 760, 900, 176, 260  # pixels
MOST_ZOOM = 1.3  # larger, and a bold line would be taken for a filled shape
LONGEST_WHOLE = 2.6  # times its short side; of a longer image, only the stretch around the region is shown
WORK_INK, COPY_INK = (0, 114, 235), (245, 110, 0)  # told apart with colour blindness too
TALLEST_JPEG = 60_000

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Figure:
    jpeg: bytes
    is_excerpt: bool


def figure(image: Array, region: Box, colour: Colour, side: int = FIGURE_SIDE) -> Figure:
    """With the region outlined."""
    whole = Box.of(image)
    short, long = sorted(whole[2:])
    shown = whole if long <= LONGEST_WHOLE * short else _opening(region.grown(short).intersection(whole), short)
    picture, box = _cut(image, shown, side), region.intersection(shown)
    if box != shown:
        zoom = picture.shape[1] / shown.width
        near, far = ((np.reshape(box.edges, (2, 2)) - shown[:2]) * zoom).round().astype(int).tolist()
        for ink, width in (((255, 255, 255), side // 110), (colour, side // 190)):
            cv2.rectangle(picture, near, far, ink, width)
    return Figure(_jpeg(picture), shown != whole)


def thumbnail(image: Array, region: Box, side: int = THUMBNAIL_SIDE) -> bytes:
    """A square from the middle of the region."""
    short = max(1, min(region[2:]))
    square = Box(region.x + (region.width - short) // 2, region.y + (region.height - short) // 2, short, short)
    return _jpeg(_cut(image, square, side))


def reduced(image: Array, width: int) -> bytes:
    """All of it, so that a point in the picture names a point in the work."""
    height = min(TALLEST_JPEG, width * image.shape[0] / image.shape[1])
    return _jpeg(_cut(image, Box.of(image), max(width, height)))


def portrait(image: Array, face: Box, side: int = PORTRAIT_SIDE) -> bytes:
    """A face with its hair, or a figure with a little room."""
    return _jpeg(_cut(image, with_room(image, face), side))


def with_room(image: Array, box: Box) -> Box:
    return box.grown(0.3 * min(box[2:])).intersection(Box.of(image))


def overlay(work: Array, copy: Array, region: Box, transform: Array) -> bytes:
    """The lines of both in their own colours, in the work's frame. Where they coincide they are nearly black."""
    to_work, size = _frame(work, region)
    original, found = (
        _inked(cv2.cvtColor(_seen_through(image, to_image, size), cv2.COLOR_RGB2GRAY), colour)
        for image, to_image, colour in ((work, to_work, WORK_INK), (copy, transform @ to_work, COPY_INK))
    )
    return _jpeg(cv2.multiply(original, found, scale=1 / 255))


def aligned(work: Array, image: Array, region: Box, transform: Array) -> bytes:
    """The image as it lies in the overlay's frame, in its own colours."""
    to_work, size = _frame(work, region)
    return _jpeg(_seen_through(image, transform @ to_work, size))


def _frame(work: Array, region: Box) -> tuple[Array, tuple[int, int]]:
    """The transform from an overlay to the work, and the overlay's size."""
    region = _opening(region, min(work.shape[:2]))
    zoom = min(OVERLAY_SIDE / max(region[2:]), MOST_ZOOM)
    size = max(1, round(region.width * zoom)), max(1, round(region.height * zoom))
    return shifting(region.x, region.y) @ scaling(1 / zoom, 1 / zoom), size


def _opening(region: Box, short: int) -> Box:
    """As much from the start of a long region as can be shown legibly."""
    most = round(2 * LONGEST_WHOLE * short)
    return Box(region.x, region.y, max(1, min(region.width, most)), max(1, min(region.height, most)))


def _seen_through(image: Array, transform: Array, size: tuple[int, int]) -> Array:
    """Reduced beforehand, so that screentone does not alias."""
    frame = corners(Box(0, 0, *size))
    part = bounds(project(transform, frame)).grown(2).intersection(Box.of(image))
    step = max(1, magnification(slope(transform, frame.mean(axis=0))))
    cut = _cut(image, part, max(part[2:]) / step)
    to_part = scaling(cut.shape[1] / part.width, cut.shape[0] / part.height) @ shifting(-part.x, -part.y)
    return pull(cut, to_part @ transform, size, outside=float(np.median(cut[::4, ::4])))


def _inked(grey: Array, colour: Colour) -> Array:
    """In this colour on white: whatever stands out from the ground, whether that is light or dark."""
    coarse = resized(grey, (max(1, grey.shape[1] // 4), max(1, len(grey) // 4)))  # medians wider than 5 are slow
    ground = resized(cv2.medianBlur(coarse, 5), grey.shape[::-1])
    blurred = cv2.GaussianBlur(grey, (0, 0), 0.7)
    is_light = np.sum((blurred[::3, ::3].astype(int) - ground[::3, ::3]) ** 3) > 0
    ink = cv2.subtract(blurred, ground) if is_light else cv2.subtract(ground, blurred)
    edges = cv2.morphologyEx(cv2.medianBlur(cv2.medianBlur(grey, 5), 5), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    lines = cv2.max(ink, cv2.convertScaleAbs(edges, alpha=0.6))
    cover = (np.sqrt(np.arange(256) / max(np.percentile(lines[::3, ::3], 96), 20)) * 1.8 - 0.6).clip(0, 1)
    return cv2.applyColorMap(lines, (255 - np.outer(cover, np.subtract(255, colour))).astype(np.uint8)[:, None])


def _cut(image: Array, box: Box, longest: float) -> Array:
    scale = min(1, longest / max(box[2:]))
    size = max(1, round(box.width * scale)), max(1, round(box.height * scale))
    return cv2.resize(image[box.window], size, interpolation=cv2.INTER_AREA)


def _jpeg(image: Array) -> bytes:
    return cv2.imencode(".jpg", cv2.cvtColor(image, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, 78])[1].tobytes()
