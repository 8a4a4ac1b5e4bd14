"""A small inking kit: smooth shapes, brush lines that swell and taper, and lettering."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from artwork.transforms import Array, project, scaling, shifting

Colour = tuple[int, int, int]
OVERSAMPLING = 2
INK: Colour = (30, 30, 52)
PAPER: Colour = (255, 252, 243)


def _points(path: str) -> Array:
    """From "x,y x,y ...". A point that is given twice is a corner."""
    return np.array([point.split(",") for point in path.split()], float)


def _spline(points: Array, closed: bool) -> Array:
    """A Catmull-Rom curve through the points."""
    knots = np.vstack([points[-1], points, points[:2]] if closed else [points[0], points, points[-1]])
    t = np.linspace(0, 1, 12, endpoint=False)[:, None]
    spans = [
        b + (c - a) * t / 2 + (2 * a - 5 * b + 4 * c - d) * t**2 / 2 + (3 * b - a - 3 * c + d) * t**3 / 2
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
        if (b != c).any()
    ]
    return np.vstack([*spans, points[0] if closed else points[-1]])


class Pen:
    """Draws on one sheet. A `tracing` pen leaves out all colour, and its hand wobbles."""

    def __init__(self, width: int, height: int, colour: Colour = PAPER, tracing: bool = False, seed: int = 7) -> None:
        self.sheet = np.full((height * OVERSAMPLING, width * OVERSAMPLING, 3), colour, np.uint8)
        self.random = np.random.default_rng(seed)
        self._frame, self._tracing = scaling(OVERSAMPLING, OVERSAMPLING), tracing

    @contextmanager
    def at(self, x: float, y: float, size: float = 1, turn: float = 0, mirrored: bool = False) -> Iterator[None]:
        outer, rotation = self._frame, np.vstack([cv2.getRotationMatrix2D((0, 0), -turn, size), (0, 0, 1)])
        self._frame = outer @ shifting(x, y) @ rotation @ scaling(-1 if mirrored else 1, 1)
        yield
        self._frame = outer

    def line(self, path: str, width: float = 3, colour: Colour = INK) -> None:
        self._stroke(self._placed(_spline(_points(path), closed=False)), width, colour, tapered=True)

    def shape(self, path: str, fill: Colour, width: float = 3, smooth: bool = True) -> None:
        points = _points(path)
        self._filled(_spline(points, closed=True) if smooth else np.vstack([points, points[0]]), fill, width)

    def oval(self, x: float, y: float, wide: float, tall: float, fill: Colour, width: float = 3) -> None:
        angles = np.linspace(0, 2 * np.pi, 48)
        self._filled(np.column_stack([x + wide * np.cos(angles), y + tall * np.sin(angles)]), fill, width)

    def write(self, x: float, y: float, text: str, size: int = 19, colour: Colour = INK) -> None:
        if not self._tracing:
            image, font = Image.fromarray(self.sheet), ImageFont.load_default(size * OVERSAMPLING)
            centre = tuple(project(self._frame, np.array([[x, y]]))[0])
            ImageDraw.Draw(image).text(centre, text, colour, font, "mm", 8, "center", stroke_width=size / 30)
            self.sheet = np.array(image)

    def picture(self) -> Image.Image:
        return Image.fromarray(self.sheet).reduce(OVERSAMPLING)

    def _placed(self, points: Array) -> Array:
        placed = project(self._frame, points)
        return placed + 2.2 * np.sin(placed[:, ::-1] / 37 + placed / 91) if self._tracing else placed

    def _filled(self, points: Array, fill: Colour, width: float) -> None:
        placed = self._placed(points)
        if width or not self._tracing:
            cv2.fillPoly(self.sheet, [(placed * 16).astype(np.int32)], PAPER if self._tracing else fill, cv2.LINE_AA, 4)
        if width or (self._tracing and fill == INK):
            self._stroke(placed, width or 2, INK, tapered=False)

    def _stroke(self, points: Array, width: float, colour: Colour, tapered: bool) -> None:
        along = np.linspace(0, np.pi, len(points))
        pressure = 0.35 + 0.8 * np.sin(along) if tapered else 1 + 0.2 * np.sin(6 * along)
        widths = width * OVERSAMPLING * pressure * (abs(np.linalg.det(self._frame)) / OVERSAMPLING**2) ** 0.3
        ends: Sequence[tuple[int, int]] = (points * 16).astype(int).tolist()
        for start, end, thickness in zip(ends, ends[1:], widths.tolist(), strict=False):
            pen = (INK, 3) if self._tracing else (colour, max(1, round(thickness)))
            cv2.line(self.sheet, start, end, *pen, cv2.LINE_AA, 4)
