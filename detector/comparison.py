"""Weighs the evidence that one plate shows a part of another.

It is the amount of the work's drawing that the copy follows, less the amount that it departs from. It depends on the
two pictures alone, so one threshold serves a catalogue of any size.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, bounds, corners, magnification, project, slope
from detector.overlay import CHANCE_AGREEMENT, Overlay
from detector.plates import Plate, WorkPlate
from detector.regions import best_outline, filled

WHOLE_BONUS = 2.0  # a small drawing that is there in full counts this much more
CLOSE_AGREEMENT = 0.65
GLANCE_REACH = 24  # overlay pixels


@dataclass(frozen=True)
class Pairing:
    """Two plates, and how their images are thought to lie on each other."""

    work: WorkPlate
    copy: Plate
    transform: Array  # from the work's image to the copy's
    centre: Array  # a point of the work's image where the transform is surest

    def overlay(self, reach: float | None = None) -> Overlay | None:
        """Of all that the plates share, or of what lies within `reach` overlay pixels of the centre."""
        between = np.linalg.inv(self.copy.to_image) @ self.transform @ self.work.to_image
        centre = project(np.linalg.inv(self.work.to_image), self.centre[None])[0]
        linear = slope(between, centre)
        part = shown_part(between, Box(0, 0, *self.work.size), Box(0, 0, *self.copy.size))
        if reach:
            part = part.intersection(Box.between(*centre, *centre).grown(reach / min(1, magnification(linear))))
        return Overlay.of(self.work, self.copy, between, linear, part) if part.area else None

    def glance(self) -> float:
        """The agreement around the centre, which turns most wrong guesses away cheaply."""
        overlay = self.overlay(GLANCE_REACH)
        return _mean(overlay.agreement, overlay.drawing + 0.1 * overlay.lines) if overlay else 0


@dataclass(frozen=True)
class Comparison:
    pairing: Pairing  # with its transform corrected by the lines
    overlay: Overlay
    to_image: Array  # from the overlay to the work's image
    outline: Array | None  # of the agreeing drawing, in the overlay
    evidence: float
    disowned: list[Box]  # parts of the work, marked "not mine", that the copy shows

    @classmethod
    def of(cls, pairing: Pairing, disowned: Sequence[Box]) -> Self | None:
        if not (overlay := pairing.overlay()):
            return None
        work = pairing.work
        to_image = work.to_image @ overlay.to_work
        overlay, shown = _without(overlay, np.linalg.inv(to_image), disowned)
        outline = best_outline(overlay.drawing * overlay.credit)
        inside = np.zeros_like(overlay.lines) if outline is None else filled(outline, overlay.lines)
        drawing = overlay.drawing * inside
        followed = (
            np.vdot(drawing, overlay.agreement > CLOSE_AGREEMENT) * overlay.pixel_area / (work.drawing.sum() + 1e-6)
        )
        evidence = float(np.vdot(drawing, overlay.credit) * (1 + WHOLE_BONUS * min(followed, 1) ** 3))
        corrected = pairing.transform @ to_image @ overlay.correction(inside) @ np.linalg.inv(to_image)
        return cls(replace(pairing, transform=corrected), overlay, to_image, outline, evidence, shown)


def shown_part(transform: Array, original: Box, copy: Box) -> Box:
    """The part of the original that lands in the copy."""
    back = np.linalg.inv(transform)
    depths = corners(copy) @ back[2, :2] + back[2, 2]
    return bounds(project(back, corners(copy))).intersection(original) if depths.min() * depths.max() > 0 else original


def _without(overlay: Overlay, from_image: Array, disowned: Sequence[Box]) -> tuple[Overlay, list[Box]]:
    """The overlay with no weight on the disowned boxes, and those of them in which the lines agree."""
    shown = []
    for box in disowned:
        kept = np.ones_like(overlay.lines)
        kept[bounds(project(from_image, corners(box))).window] = 0
        if _mean(overlay.agreement, overlay.lines * (1 - kept)) > CHANCE_AGREEMENT:
            shown.append(box)
        overlay = replace(overlay, drawing=overlay.drawing * kept)
    return overlay, shown


def _mean(values: Array, weights: Array) -> float:
    return float(np.vdot(values, weights) / (weights.sum() + 1e-6))
