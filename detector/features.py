"""The features by which a sheet is looked up: keypoints with their descriptors."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from artwork.transforms import Array, resized
from detector.descriptors import descriptors_of
from detector.keypoints import Keypoints, find_patches
from detector.line_field import line_field

MOST_KEYPOINTS = 3_000
MOST_COMMONPLACE = 0.86  # past this lie frames, plain corners and arcs, which match everything and fill the index
VIEW_MARGIN = 10  # field pixels


@dataclass(frozen=True)
class Features:
    keypoints: Keypoints
    descriptors: Array

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        columns = zip(*(vars(part.keypoints).values() for part in parts), strict=True)
        return cls(Keypoints(*map(np.concatenate, columns)), np.vstack([part.descriptors for part in parts]))


def features_of(field: Array, interest: Array | None = None, most: int = MOST_KEYPOINTS) -> Features:
    keypoints, patches = find_patches(field, most, interest)
    descriptors, commonplace = descriptors_of(patches)
    telling = commonplace < MOST_COMMONPLACE
    return Features(keypoints[telling], descriptors[telling])


def features_when_smaller(
    grey: Array, scale: float, interest: Array | None = None, most: int = MOST_KEYPOINTS
) -> Features:
    """Those of a reduced sheet, whose lines merge as they do in a small picture, placed in the sheet's own field."""
    width, height = (max(2, round(side * scale / 2)) for side in grey.shape[::-1])
    field = np.pad(line_field(resized(grey, (2 * width, 2 * height))), VIEW_MARGIN)
    if interest is not None:
        interest = np.pad(resized(interest, (width, height)), VIEW_MARGIN)
    features = features_of(field, interest, most)
    points = features.keypoints
    position = (points.position - VIEW_MARGIN * (1 + 1j)) / scale
    inside = (position.real >= 0) & (position.imag >= 0)
    return Features(Keypoints(position, points.frame / scale, points.left_handed)[inside], features.descriptors[inside])
