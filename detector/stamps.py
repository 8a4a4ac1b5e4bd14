"""Tells watermarks, banners and badges, which sites and shops put on everybody's art, from copies."""

import numpy as np

from artwork.geometry import Box
from artwork.transforms import corners, project, slope
from detector.copies import SAME_REGION, Copy

SPECK, SMALL = 0.012, 0.08  # shares of a sheet
STAMPED_WORKS = 3
SAME_SPOT = 0.015  # of a sheet's size
SAME_SIZE = 0.15
LEAST_DEPARTURE = 0.45  # whole pages that are traced or tiny stay under this
MOST_EVIDENCE = 700.0  # more than a watermark over a whole page gives, and less than half a page of art


def without_stamps(found: list[tuple[Copy, Box]], sheet: Box) -> list[Copy]:
    """Each copy comes with the box of its work's sheet. A logo that is enrolled by itself fills that, and stays."""
    small = [copy for copy, work_sheet in found if copy.work_box.area < SMALL * work_sheet.area]

    def is_stamp(copy: Copy, work_sheet: Box) -> bool:
        size = max(copy.work_box.area / work_sheet.area, copy.box.area / sheet.area)
        bearers = {other.key for other in small if copy.box.share_in(other.box) > SAME_REGION}
        if size < SPECK or (size < SMALL and len(bearers) >= STAMPED_WORKS):
            return True
        is_on_other_art = copy.departure > LEAST_DEPARTURE and copy.evidence < MOST_EVIDENCE
        return (size < SMALL or is_on_other_art) and _in_same_spot(copy, work_sheet, sheet)

    stamps = [copy for copy, work_sheet in found if is_stamp(copy, work_sheet)]

    def repeats_a_stamp(copy: Copy) -> bool:
        """A tiled watermark also matches itself one tile further on."""
        same = (stamp for stamp in stamps if stamp.key == copy.key and copy.evidence < MOST_EVIDENCE)
        return any(copy.work_box.share_in(stamp.work_box) > SAME_REGION for stamp in same)

    return [copy for copy, _ in found if copy not in stamps and not repeats_a_stamp(copy)]


def _in_same_spot(copy: Copy, work_sheet: Box, sheet: Box) -> bool:
    """Whether it is upright, of one size in pixels or for its sheet, and placed alike from a corner or the centre."""
    centre = corners(copy.work_box).mean(axis=0)
    linear, seen_at = slope(copy.matrix, centre), project(copy.matrix, centre[None])
    marks, work_marks = (np.vstack([corners(box), corners(box).mean(axis=0)]) for box in (sheet, work_sheet))
    stretch = np.divide(sheet[2:], work_sheet[2:])
    return any(
        np.abs(linear / size - np.eye(2)).max() < SAME_SIZE
        and (np.abs(marks + (centre - work_marks) * size - seen_at) / sheet[2:]).max(axis=1).min() < SAME_SPOT
        for size in (1, stretch, *stretch)
    )
