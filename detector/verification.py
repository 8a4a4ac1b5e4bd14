"""Decides whether an alignment shows a copy, looking only as closely as it must."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, bounds, corners, magnification, project, slope
from detector.alignment import Alignment
from detector.comparison import WHOLE_BONUS, Comparison, Pairing, shown_part
from detector.enrolled import EnrolledSheet
from detector.overlay import CHANCE_AGREEMENT
from detector.plates import Plate
from detector.regions import best_outline, filled, frames_another_drawing
from detector.sheets import Sheet

LEAST_EVIDENCE = 60.0  # unrelated drawings that share a circle or two reach about 55
LEAST_FOR_A_SCRAP = 1.4 * LEAST_EVIDENCE
SCRAP, OTHER_ART = 0.05, 0.6  # a share of the work's sheet, and a departure
DOUBTFUL = 0.4 * LEAST_EVIDENCE, 2.5 * LEAST_EVIDENCE
LEAST_DRAWING = LEAST_EVIDENCE / ((0.9**2 - CHANCE_AGREEMENT**2) * (1 + WHOLE_BONUS))  # for even a good copy to pass
MOST_STRETCH = 2.0  # ratio of a transform's axes
MOST_SCALE = 25.0
GLANCE_AGREEMENT = 0.33
SECOND_LOOK_SUPPORT = 7.0
OTHER_SCALE = 1.5  # ratio of sharpness past which two plates show different detail
SMALL_COPY, MOST_ENLARGEMENT = 330, 2.5  # a copy of fewer pixels a side is enlarged for its second look


@dataclass(frozen=True)
class Verified:
    """In the pixels of the two images."""

    transform: Array  # from the work to the copy
    work_box: Box
    box: Box
    evidence: float
    departure: float  # share of the work's drawing that the copy could show, but does not follow
    drawing: float  # amount of the work's drawing in the region
    disowned: list[Box]  # parts of the copy that show what is marked "not mine"

    def is_copy_of(self, work_sheet: Box) -> bool:
        """A scrap amid other art needs more evidence, since a new drawing of a character can share its eyes."""
        is_scrap = self.departure > OTHER_ART and self.work_box.area < SCRAP * work_sheet.area
        return self.evidence >= (LEAST_FOR_A_SCRAP if is_scrap else LEAST_EVIDENCE)


def verify(
    work: EnrolledSheet, sheet: Sheet, plate: Plate, guess: Alignment, disowned: Sequence[Box]
) -> Verified | None:
    """None unless the checked sheet, whose plate is given, shows enough of the work's drawing or a disowned part."""
    centre = guess.anchors[np.abs(guess.anchors - guess.anchors.mean(axis=0)).sum(axis=1).argmin()]
    longer, shorter = np.linalg.svd(slope(guess.transform, centre), compute_uv=False)
    if not 1 / MOST_SCALE < shorter <= longer < min(MOST_SCALE, MOST_STRETCH * shorter):
        return None
    work_plate = work.plate()
    from_field, to_copy = work_plate.field_to_image, plate.field_to_image
    transform = to_copy @ guess.transform @ np.linalg.inv(from_field)
    pairing = Pairing(work_plate, plate, transform, project(from_field, centre[None])[0])

    best = _compared(pairing, disowned) if pairing.glance() >= GLANCE_AGREEMENT else None
    doubtful = not best or best.evidence < LEAST_EVIDENCE
    if doubtful and guess.support >= SECOND_LOOK_SUPPORT and (alike := _at_one_scale(pairing, work, sheet)):
        best = _compared(alike, disowned)
    if best and best.evidence >= LEAST_EVIDENCE and frames_another_drawing(best.overlay):
        best = replace(best, evidence=0)
    return _measured(best, pairing) if best and (best.evidence >= LEAST_EVIDENCE or best.disowned) else None


def _compared(pairing: Pairing, disowned: Sequence[Box]) -> Comparison | None:
    """A close call is compared again, with the transform that the lines themselves suggest."""
    first = Comparison.of(pairing, disowned)
    return Comparison.of(first.pairing, disowned) if first and DOUBTFUL[0] < first.evidence < DOUBTFUL[1] else first


def _at_one_scale(pairing: Pairing, work: EnrolledSheet, sheet: Sheet) -> Pairing | None:
    """New plates of both at the sharpness of the coarser, if they differ much in that or the copy is small."""
    scale = magnification(slope(pairing.transform, pairing.centre))
    work_pitch = pairing.work.to_image[0, 0] / 4  # all pitches are in the pixels of the work's image
    work_finest, copy_finest = max(1, work_pitch), max(1, sheet.pitch) / scale
    shown = shown_part(pairing.transform, work.box, sheet.box)
    place = bounds(project(pairing.transform, corners(shown))).grown(8 * sheet.pitch).intersection(sheet.box)
    finest = max(work_finest, copy_finest)
    enlargement = np.clip(SMALL_COPY * finest / np.sqrt(max(shown.area, 1)), 1, MOST_ENLARGEMENT)
    alike = 1 / OTHER_SCALE < copy_finest / work_finest < OTHER_SCALE
    if (alike and enlargement == 1) or min(place.width, place.height) < 8:
        return None
    pitch = max(work_pitch, finest / enlargement)
    copy = Plate.of_sheet(sheet.redrawn(place, pitch * scale, finest * scale))
    return replace(pairing, work=work.plate_at(pitch, finest), copy=copy)


def _measured(comparison: Comparison, first: Pairing) -> Verified:
    overlay, transform = comparison.overlay, comparison.pairing.transform
    # Lettering and frames prove nothing, but they are part of what was taken.
    found = best_outline(overlay.lines * overlay.credit, comparison.outline)
    outline = project(comparison.to_image, np.zeros((1, 2)) if found is None else found[:, 0] + 0.5)
    on_plate = np.rint(project(np.linalg.inv(first.work.to_image), outline) - 0.5).astype(np.int32)
    return Verified(
        transform / transform[2, 2],
        bounds(outline).intersection(first.work.box),
        bounds(project(transform, outline)).intersection(first.copy.box),
        comparison.evidence,
        float(np.vdot(overlay.crisp, overlay.agreement < CHANCE_AGREEMENT) / (overlay.crisp.sum() + 1e-6)),
        float(np.vdot(first.work.drawing, filled(on_plate, first.work.drawing))),
        [bounds(project(transform, corners(box))) for box in comparison.disowned],
    )
