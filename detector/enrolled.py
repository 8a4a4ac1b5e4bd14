"""An enrolled sheet: its features for the index, and the arrays on which copies of it are verified."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, resized
from detector.features import Features, features_of, features_when_smaller
from detector.lettering import lettering
from detector.line_field import as_complex, as_pairs, line_field
from detector.plates import Plate, WorkPlate, frames
from detector.sheets import Sheet
from detector.tiling import tiled_marks

KEYPOINTS_PER_SHEET, OUTLINE_KEYPOINTS = 1_600, 1_000
SHORTEST_OUTLINE = 15  # pixels
LEAST_INTEREST = 0.15  # of a keypoint on lettering or a frame; it is kept only where there is room
# A logo or a sparse drawing leaves room for the keypoints that it shows at other sizes, which fall in other places.
EXTRA_VIEWS = (0.56, 0.33, 0.23, 0.43, 0.27, 0.18, 0.75)
LEAST_UNTILED = 150  # drawing; with less left, what repeats is the art itself
LEVELS = 127  # of a signed byte


@dataclass(frozen=True)
class EnrolledSheet:
    layers: Array  # (h, w, 4) int8: the plate's field, its drawing, and where lines may count as drawing
    picture: Array  # the sheet as the bytes of a JPEG
    box: Box

    @classmethod
    def described(cls, sheet: Sheet) -> tuple[Self, Features]:
        field = line_field(sheet.grey)
        bare = Plate.of(field, sheet.box)
        allowed = _allowed(sheet.grey, bare)
        plate = WorkPlate.weighed(bare, allowed)
        layers = np.rint(np.dstack([as_pairs(plate.field), plate.drawing, allowed]) * LEVELS).astype(np.int8)
        picture = cv2.imencode(".jpg", sheet.grey, [cv2.IMWRITE_JPEG_QUALITY, 60])[1]
        return cls(layers, picture, sheet.box), _features(sheet.grey, field, plate)

    def plate(self) -> WorkPlate:
        real, imaginary, drawing, _ = cv2.split(self.layers * np.float32(1 / LEVELS))
        return WorkPlate(as_complex(cv2.merge([real, imaginary])), self.box, drawing)

    def plate_at(self, pitch: float, finest: float) -> WorkPlate:
        """The plate of the sheet drawn anew, as by `Sheet.redrawn`."""
        sheet = Sheet(np.asarray(cv2.imdecode(self.picture, cv2.IMREAD_GRAYSCALE)), self.box)
        plate = Plate.of_sheet(sheet.redrawn(self.box, pitch, finest))
        return WorkPlate.weighed(plate, self.layers[..., 3] * np.float32(1 / LEVELS))


def _allowed(grey: Array, bare: Plate) -> Array:
    """Where lines may count as drawing: not on frames, lettering or a tiled watermark."""
    unframed = (~frames(bare.field)).astype(np.float32)
    plate = WorkPlate.weighed(bare, unframed)
    allowed = (1 - resized(lettering(grey).astype(np.float32), bare.size)) * unframed
    untiled = allowed * ~tiled_marks(grey, plate)
    return np.asarray(untiled if np.vdot(untiled, plate.drawing) >= LEAST_UNTILED else allowed)


def _features(grey: Array, field: Array, plate: WorkPlate) -> Features:
    drawing, lines = (cv2.GaussianBlur(layer, (0, 0), 5) for layer in (plate.drawing, np.abs(plate.field)))
    interest = LEAST_INTEREST + np.sqrt(drawing / (lines + 1e-3))
    field_interest = resized(interest, field.shape[::-1])
    views = [features_of(field, field_interest, KEYPOINTS_PER_SHEET)]
    for scale in EXTRA_VIEWS:
        room = KEYPOINTS_PER_SHEET - sum(len(view.keypoints) for view in views)
        if room > len(views[0].keypoints) * max(scale**2, 0.2):
            views.append(features_when_smaller(grey, scale, interest, room))
    return Features.joined([*views, features_of(line_field(_outlines(grey)), field_interest, OUTLINE_KEYPOINTS)])


def _outlines(grey: Array) -> Array:
    """The sheet as a tracer sees it. Without tone and solid blacks, its keypoints fall where a tracing's do."""
    edges = cv2.Canny(cv2.GaussianBlur(grey, (0, 0), 1.4), 60, 140)
    _, edge_at, extents, _ = cv2.connectedComponentsWithStats(edges)
    is_long = extents[:, 2:4].max(axis=1) >= SHORTEST_OUTLINE
    return np.asarray(255 - edges * is_long.take(np.asarray(edge_at, np.int32)))
