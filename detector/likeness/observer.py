"""Looks at a picture: one pass of the backbone over each sheet, and one over the crops of its faces."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from detector.likeness.backbone import Backbone
from detector.likeness.faces import face_odds, propose
from detector.likeness.impressions import WORD_SCALE, Impression
from detector.likeness.portraits import portraits, zones_of
from detector.likeness.styles import close_up
from detector.likeness.views import View, drawn_patches, fitted, view_of
from detector.sheets import cuts
from detector.vectors import unit, whitened

WEIGHTS_FILE = Path(__file__).parents[1] / "weights" / "likeness.npz"

PROPOSED_FROM = 0.17  # of the finder's score; each proposal costs a crop
SMALLEST_FACE = 38  # pixels; a face of 48 can be boxed this small
SMALLEST_PAGE = 200  # pixels on the short side; icons, buttons and banners get no series check
FEWEST_PATCHES, FEWEST_PAGE_PATCHES = 12, 40
MOST_WORDS = 4_000  # of a long strip
CLEAR_FACE = 1.5  # log odds over the least; a doubtful face, once enrolled, would draw in others like it
SAME_FACE = 0.5  # share of a box


def load_weights(file: Path = WEIGHTS_FILE) -> dict[str, Array]:
    with np.load(file) as saved:
        return {name: saved[name].astype(np.float32) for name in saved}


@dataclass(frozen=True)
class Observer:
    backbone: Backbone
    weights: Mapping[str, Array]
    each_sheet: Callable[[Callable[[Box], Impression], list[Box]], Iterable[Impression]] = map

    def observe(self, pixels: Array) -> Impression:
        """Takes RGB."""
        height, width = pixels.shape[:2]
        sheets = cuts(width, height) if min(width, height) >= SMALLEST_FACE else []
        return tidied(Impression.joined([self._nothing(), *self.each_sheet(partial(self._look_at, pixels), sheets)]))

    def _look_at(self, pixels: Array, sheet: Box) -> Impression:
        image = fitted(pixels[sheet.window])
        if (drawn := drawn_patches(image)).sum() < FEWEST_PATCHES:
            return self._nothing()
        return self.of_sheet(pixels, sheet, view_of(image, drawn, self.backbone))

    def portraits_at(self, pixels: Array, boxes: Sequence[Box]) -> Array:
        return portraits(zones_of(pixels, boxes, self.backbone), self.weights)

    def of_sheet(self, pixels: Array, sheet: Box, view: View) -> Impression:
        found = self._nothing()
        boxes, heat = proposals(view, sheet, self.weights)
        if boxes:
            zones = zones_of(pixels, boxes, self.backbone)
            found = replace(found, faces=np.array(boxes, np.int32), sureness=face_odds(heat, zones, self.weights))
            found = replace(found, portraits=portraits(zones, self.weights)).surer_than(
                float(self.weights["least_face"])
            )
        if min(sheet.width, sheet.height) >= SMALLEST_PAGE and len(view.tokens) >= FEWEST_PAGE_PATCHES:
            found = replace(found, styles=self._styles(view))
        words = unit((view.tokens[:, -1] - self.weights["word_mean"]) @ self.weights["word_axes"])
        cells = np.argwhere(view.drawn)[:, ::-1]
        spots = _in_pixels(np.hstack([cells, np.ones_like(cells)]), view, sheet)
        return replace(found, words=np.rint(words * WORD_SCALE).astype(np.int8), spots=spots)

    def close_styles(self, pixels: Array, choice: int) -> Array:
        """Of a close-up of the picture; none if that is too blank."""
        image = fitted(pixels[close_up(Box.of(pixels), choice).window])
        if (drawn := drawn_patches(image)).sum() < FEWEST_PAGE_PATCHES:
            return self._nothing().styles
        return self._styles(view_of(image, drawn, self.backbone))

    def _styles(self, view: View) -> Array:
        manner = (view.manner() - self.weights["style_mean"]) / self.weights["style_spread"]
        return whitened(manner[None], self.weights["style_nuisance"])

    def _nothing(self) -> Impression:
        widths = [self.weights[name].shape[1] for name in ("portrait_nuisance", "style_nuisance", "word_axes")]
        faces, styles, words = (np.zeros((0, width), np.float32) for width in widths)
        boxes = np.zeros((0, 4), np.int32)
        return Impression(boxes, np.zeros(0, np.float32), faces, styles, words.astype(np.int8), boxes)


def proposals(
    view: View, sheet: Box, weights: Mapping[str, Array], least: float = PROPOSED_FROM
) -> tuple[list[Box], Array]:
    """What may be faces, and the finder's score for each."""
    found, heat = propose(view.grid(), weights, least)
    corners = np.hstack([found[:, :2] - found[:, 2:] / 2, found[:, 2:]])
    boxes = [Box(*row).intersection(sheet) for row in _in_pixels(corners, view, sheet).tolist()]
    large = np.array([box.area > 0 and max(box[2:]) >= SMALLEST_FACE for box in boxes], bool)
    return [box for box, keep in zip(boxes, large, strict=True) if keep], heat[large]


def _in_pixels(boxes: Array, view: View, sheet: Box) -> Array:
    pitch = np.divide((sheet.width, sheet.height), view.drawn.shape[::-1])
    return np.asarray(np.rint(boxes * np.tile(pitch, 2) + (sheet.x, sheet.y, 0, 0)), np.int32)


def tidied(found: Impression) -> Impression:
    """Each face once, though sheets overlap, and no more words than are needed."""
    boxes, kept = found.boxes, list[int]()
    for number in np.argsort(-found.sureness, kind="stable"):
        box = boxes[number]
        if all(min(box.share_in(boxes[other]), boxes[other].share_in(box) * 3) < SAME_FACE for other in kept):
            kept.append(number)
    some = slice(None, None, 1 + len(found.words) // MOST_WORDS)
    faces = {name: getattr(found, name)[kept] for name in ("faces", "sureness", "portraits")}
    return Impression.from_arrays(
        faces | {"styles": found.styles, "words": found.words[some], "spots": found.spots[some]}
    )
